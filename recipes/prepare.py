"""Writes the public corpora, with our labels, as the dialogue files that recipes/bundled.yml reads.

Each corpus gets a folder in `prepared/`, which git ignores, as it holds other people's text. `all.jsonl` is the corpus
with its makers' labels, if any. The same dialogues are divided among `labelled-random.jsonl` and
`labelled-picked.jsonl`, with our labels, and `text.jsonl`, with none.
"""

import argparse
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import msgspec

from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.errors import ErcError
from recipes.corpora import READERS
from recipes.labelled import with_labels

PREPARED = Path(__file__).with_name("prepared")


def prepare(data: Path, out: Path = PREPARED) -> None:
    for corpus, read in READERS.items():
        parts: dict[str, list[Dialogue]] = defaultdict(list, all=list(read(data / corpus)))
        for sample, dialogue in with_labels(corpus, parts["all"]):
            if sample:
                parts[f"labelled-{sample}"].append(dialogue)
            else:
                turns = tuple(Turn(turn.speaker, turn.text) for turn in dialogue.turns)
                parts["text"].append(replace(dialogue, turns=turns))
        (out / corpus).mkdir(parents=True, exist_ok=True)
        for part, dialogues in parts.items():
            (out / corpus / f"{part}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(dialogues))
        print(f"{corpus}: {', '.join(f'{len(found):,} {part}' for part, found in sorted(parts.items()))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m recipes.prepare", description=__doc__)
    parser.add_argument("data", type=Path, help=f"holds a folder for each of {', '.join(READERS)}")
    try:
        prepare(parser.parse_args().data)
    except ErcError as error:
        sys.exit(str(error))
