"""Errands, first messages, distress and GoEmotions. Run as `python -m benchmarks.accuracy`."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.held_out import held_out
from rasa_erc.conversation import DISTRESS_LEVELS, USER, Dialogue
from rasa_erc.corpora.labels import is_scored
from rasa_erc.corpora.public import read_corpus
from rasa_erc.evaluation.evaluate import evaluate
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.training.data.sources import relabel


def macro_f1(recognizer: Recognizer, dialogues: Sequence[Dialogue], *, context: bool = True) -> float:
    metrics = evaluate(recognizer, dialogues, context=context).label
    assert metrics is not None
    return metrics.macro_f1


def errands(recognizer: Recognizer) -> None:
    texts = Path(__file__).with_name("errands.txt").read_text(encoding="utf-8").splitlines()
    readings = [recognizer.conversation().add(USER, text) for text in texts]
    calm = np.mean([(reading.label, reading.distress) == ("neutral", "low") for reading in readings])
    print(f"Errands read as neutral with low distress: {calm:.1%} of {len(texts)}")


def first_messages(recognizer: Recognizer, dialogues: Sequence[Dialogue]) -> None:
    openings = []
    for dialogue in dialogues:
        first = next(index for index, turn in enumerate(dialogue.turns) if is_scored(turn))
        openings.append(replace(dialogue, turns=dialogue.turns[: first + 1]))
    scores = [macro_f1(recognizer, openings, context=context) for context in (True, False)]
    print(f"Users' {len(openings)} first messages: macro-F1 {scores[0]:.1f} in context, {scores[1]:.1f} alone")


def distress(recognizer: Recognizer, dialogues: Sequence[Dialogue]) -> None:
    pairs = [
        (DISTRESS_LEVELS.index(turn.distress), DISTRESS_LEVELS.index(reading.distress))
        for dialogue in dialogues
        for turn, reading in zip(dialogue.turns, recognizer.read(dialogue.turns), strict=True)
        if turn.distress
    ]
    truth, found = np.array(pairs).T
    for level, name in ((1, "elevated or high"), (2, "high")):
        raised = found >= level
        print(
            f"Distress {name} ({np.sum(truth >= level)} turns): recall {raised[truth >= level].mean():.1%}; raised on "
            f"{raised[truth < level].mean():.1%} of the other turns and {raised[truth == 0].mean():.1%} of calm ones"
        )


def goemotions(recognizer: Recognizer, folder: Path) -> None:
    mapping = json.loads((folder / "ekman_mapping.json").read_text()) | {"neutral": ["neutral"]}
    comments = relabel(read_corpus("goemotions", folder, "test"), mapping, recognizer.labels)
    single = [comment for comment in comments if comment.turns[0].label]
    print(
        f"GoEmotions test, {len(single):,} comments with one Ekman label: macro-F1 {macro_f1(recognizer, single):.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder with the goemotions corpus")
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    recognizer, dialogues = Recognizer.load(arguments.model), held_out("dialogues")
    errands(recognizer)
    first_messages(recognizer, dialogues)
    distress(recognizer, dialogues)
    for language in ("en", "ko"):
        scores = [macro_f1(recognizer, held_out(kind, f"{language}-*")) for kind in ("dialogues", "messages")]
        print(f"Held out, {language}: macro-F1 {scores[0]:.1f} on dialogues, {scores[1]:.1f} on single messages")
    if arguments.data:
        goemotions(recognizer, arguments.data / "goemotions")


if __name__ == "__main__":
    main()
