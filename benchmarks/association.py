"""IER against IER + EAD on labelled dialogues, and what live EAD costs. Run as `python -m benchmarks.association`."""

import argparse
import time
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from sklearn.metrics import f1_score
from transformers import AutoModel, AutoTokenizer

from benchmarks.held_out import held_out
from benchmarks.messages import is_korean
from rasa_erc.association import LiveAssociation, Preset
from rasa_erc.conversation import Dialogue, Reading, Turn
from rasa_erc.corpora.labels import is_scored, present
from rasa_erc.corpora.public import read_corpus
from rasa_erc.inference.recognizer import Recognizer

VARIANTS: dict[str, tuple[Preset, bool]] = {
    "IER alone": ("off", False),
    "fitted, live": ("fitted", False),
    "fitted, joined": ("fitted", True),
    "paper, live": ("paper", False),
    "paper, joined": ("paper", True),
}
WORD_VECTORS = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
KOREAN_NAMES = {
    "anger": "분노",
    "disgust": "혐오",
    "fear": "공포",
    "joy": "행복",
    "neutral": "중립",
    "sadness": "슬픔",
    "surprise": "놀람",
}


class Similarity:
    """The paper's emotional similarity: the cosine of the mean word vectors of a sentence and of emotions' names."""

    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(WORD_VECTORS).backend_tokenizer
        vectors = AutoModel.from_pretrained(WORD_VECTORS).get_input_embeddings().weight.detach().numpy()
        self._vectors = vectors - vectors.mean(axis=0)

    def __call__(self, text: str, emotions: Sequence[str]) -> float:
        names = " ".join(KOREAN_NAMES[name] if is_korean(text) else name for name in emotions)
        one, other = (self._vectors[self._tokenizer.encode(part).ids[1:-1]].sum(axis=0) for part in (text, names))
        return float(one @ other / max(1e-9, np.linalg.norm(one) * np.linalg.norm(other)))


def measure(title: str, dialogues: Sequence[Dialogue], base: Recognizer, similarity: Similarity) -> None:
    turns: list[Turn] = [turn for dialogue in dialogues for turn in dialogue.turns if is_scored(turn)]
    readings: dict[str, list[Reading]] = defaultdict(list)
    for dialogue in dialogues:  # variant after variant, while the encoder's cache holds the dialogue
        for name, (preset, joined) in VARIANTS.items():
            variant = copy(base)
            variant.manifest = replace(base.manifest, association=base.manifest.association.preset(preset))
            read = variant.read(dialogue.turns, joined=joined)
            readings[name] += [reading for turn, reading in zip(dialogue.turns, read, strict=True) if is_scored(turn)]

    gold = np.mean([similarity(turn.text, present(turn)) for turn in turns])
    print(f"\n{title}, {len(turns):,} turns; similarity of the labels {gold:.3f}")
    for name, found in readings.items():
        pairs = list(zip(turns, found, strict=True))
        f1 = f1_score([turn.label for turn in turns], [reading.intrinsic[0] for reading in found], average="macro")
        top = [sorted(reading.intrinsic_scores, key=reading.intrinsic_scores.__getitem__)[-3:] for reading in found]
        recall = np.mean([label in three for turn, three in zip(turns, top, strict=True) for label in present(turn)])
        similar = np.mean([similarity(turn.text, reading.intrinsic) for turn, reading in pairs])
        print(f"  {name:15} top-1 macro-F1 {100 * f1:.1f}  top-3 recall {100 * recall:.1f}  similarity {similar:.3f}")
    for preset in ("fitted", "paper"):
        both = list(zip(readings[f"{preset}, live"], readings[f"{preset}, joined"], strict=True))
        first = np.mean([live.intrinsic[0] == joined.intrinsic[0] for live, joined in both])
        whole = np.mean([live.intrinsic == joined.intrinsic for live, joined in both])
        print(f"  {preset}: live and joined agree on the top emotion {first:.1%}, on the whole list {whole:.1%}")


def live_cost(recognizer: Recognizer) -> None:
    logits, settings = np.random.default_rng(0).normal(size=(2000, 7)), recognizer.manifest.association.preset("paper")
    live = LiveAssociation(settings)
    begin = time.process_time()
    for number, turn in enumerate(logits):
        live.add(number % 2, turn, 15).mix(settings)
    print(f"Live EAD: {1000 * (time.process_time() - begin) / len(logits):.3f} ms a turn")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder with the meld and dailydialog corpora")
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    recognizer, similarity = Recognizer.load(arguments.model), Similarity()
    live_cost(recognizer)
    measure("Our Korean dialogues", held_out("dialogues", "ko-*"), recognizer, similarity)
    for name in ("meld", "dailydialog") if arguments.data else ():
        measure(name, read_corpus(name, arguments.data / name, "test"), recognizer, similarity)


if __name__ == "__main__":
    main()
