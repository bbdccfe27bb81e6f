"""Joins the labels in `recipes/labels` to the text of their corpora."""

import csv
import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal, cast

import msgspec

from rasa_erc.conversation import USER, Dialogue, Signal, Turn

LABELS = Path(__file__).with_name("labels")
LABELLED_TURNS = 24  # of a longer dialogue

Sample = Literal["random", "picked"]


def turn_keys(dialogue: Dialogue) -> Iterator[str]:
    """For each turn, a hash of the dialogue up to and including it."""
    digest = hashlib.sha256()
    for turn in dialogue.turns:
        digest.update(f"{turn.speaker}\t{' '.join(turn.text.split())}\n".encode())
        yield digest.hexdigest()[:12]


def with_labels(corpus: str, dialogues: Iterable[Dialogue]) -> Iterator[tuple[Sample | None, Dialogue]]:
    """Each dialogue and its sample. One with our labels is cut after the last of them; the others stay as they are."""
    path = LABELS / f"{corpus}.tsv"
    rows = csv.DictReader(path.read_text().splitlines() if path.exists() else (), delimiter="\t")
    labels = {row["key"]: row for row in rows}
    seen = set()
    for dialogue in dialogues:
        keyed = list(zip(dialogue.turns, turn_keys(dialogue), strict=True))
        said = [index for index, (turn, _) in enumerate(keyed[:LABELLED_TURNS]) if turn.speaker == USER]
        if not said or (last := keyed[said[-1]][1]) not in labels:
            yield None, dialogue
        elif last not in seen:  # a copy would count twice
            seen.add(last)
            turns = tuple(_labelled(turn, labels.get(key)) for turn, key in keyed[: said[-1] + 1])
            yield cast(Sample, labels[last]["sample"]), replace(dialogue, turns=turns)


def _labelled(turn: Turn, row: Mapping[str, str] | None) -> Turn:
    if row is None:
        return turn
    accepted = tuple(row["accepted"].split(","))
    signals = msgspec.convert(list(filter(None, row["signals"].split(","))), tuple[Signal, ...])
    return Turn(turn.speaker, turn.text, label=accepted[0], accepted=accepted, signals=signals)
