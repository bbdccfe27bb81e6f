"""What adapting a model to a bot's own conversations takes, and its checks. Free of torch."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from rasa_erc.conversation import Dialogue
from rasa_erc.corpora.fields import label_name
from rasa_erc.corpora.files import read_dialogues
from rasa_erc.corpora.labels import check_labels, is_scored, labels_in
from rasa_erc.errors import InputError
from rasa_erc.inference.manifest import Manifest
from rasa_erc.training.data.leaks import wording
from rasa_erc.training.data.sources import draw

MAX_TURNS = 50_000  # the encoder's output for all of them is held in memory
HELD_OUT = 0.2
MIN_HELD_OUT_TURNS = 30  # fewer cannot tell a better model from a luckier one
PIECE_TURNS = 50  # a longer dialogue, such as a whole chat export, is cut up, so that a part can be held out


class LabelSet(NamedTuple):
    labels: tuple[str, ...]
    negative: tuple[str, ...]
    neutral: str | None


def choose_labels(
    base: Manifest, labels: Sequence[str] | None, negative: Sequence[str] | None, neutral: str | None
) -> LabelSet:
    """The model's own, or the user's, spelt as they are when read from a file."""
    names = base.labels if labels is None else tuple(map(label_name, labels))
    if len(set(names)) < max(len(names), 2) or not all(names):
        raise InputError("`labels` needs two or more labels, all different.")
    if set(names) == set(base.labels):
        names = base.labels
    if negative is None and (new := [name for name in names if name not in base.labels]):
        raise InputError(
            f"Say which labels count towards `emotion_distress`, such as `negative: [{new[0]}]`, or `negative: []`."
        )
    chosen = LabelSet(
        labels=names,
        negative=tuple(name for name in base.negative if name in names)
        if negative is None
        else tuple(dict.fromkeys(map(label_name, negative))),
        neutral=(base.neutral if base.neutral in names else None) if neutral is None else label_name(neutral),
    )
    if strangers := [name for name in (*chosen.negative, chosen.neutral) if name not in (*names, None)]:
        raise InputError(f"`negative` and `neutral` must be among the labels ({', '.join(names)}): {strangers[0]!r}")
    return chosen


def read_conversations(path: Path, labels: Sequence[str], base: Manifest) -> list[Dialogue]:
    """The file's dialogues that have labels, in pieces."""
    dialogues = list(read_dialogues(path))
    found = labels_in(dialogues)
    own = ", ".join(sorted(found))
    check_labels(dialogues, labels, where=str(path), advice=f"Correct it or, to use your own, set `labels: [{own}]`.")
    if lacking := [label for label in labels if label not in found and label not in base.labels]:
        raise InputError(f"{path}: no turn is labelled {lacking[0]!r}, so the model cannot learn it.")
    # A file that never names an emotion says nothing against it, and the model must not unlearn it.
    unknown = tuple(label for label in labels if label not in found)
    pieces = [
        replace(dialogue, turns=tuple(replace(turn, unknown=unknown) for turn in turns))
        for dialogue in dialogues
        for start in range(0, len(dialogue.turns), PIECE_TURNS)
        if any(map(is_scored, turns := dialogue.turns[start : start + PIECE_TURNS]))
    ]
    if not pieces:
        raise InputError(f"{path}: no turn has a label, other than the bot's own. Fill in the `label` of some.")
    if (count := sum(len(piece.turns) for piece in pieces)) > MAX_TURNS:
        raise InputError(f"{path}: {count:,} turns are over the limit of {MAX_TURNS:,}. Use `rasa-erc train`.")
    return pieces


def hold_out(pieces: Sequence[Dialogue]) -> tuple[list[Dialogue], list[Dialogue]]:
    """Those to train on and those to test on: none, if they would be too few. Copies stay on one side."""
    whole = len({piece.scenario or piece.id for piece in pieces}) >= 1 / HELD_OUT
    places: dict[str, float] = {}
    for piece in pieces:
        places.setdefault(wording(piece), draw((piece.scenario or piece.id) if whole else wording(piece)))

    def place(piece: Dialogue) -> float:
        return places[wording(piece)]

    train: list[Dialogue] = []
    held: list[Dialogue] = []
    total, taken = count_scored(pieces), 0
    for _, same in groupby(sorted(pieces, key=place), key=place):
        group = list(same)
        if taken < HELD_OUT * total and taken + count_scored(group) <= 2 * HELD_OUT * total:
            held += group
            taken += count_scored(group)
        else:
            train += group
    return (train, held) if taken >= MIN_HELD_OUT_TURNS else (list(pieces), [])


def count_scored(dialogues: Sequence[Dialogue]) -> int:
    return sum(is_scored(turn) for dialogue in dialogues for turn in dialogue.turns)
