"""Loads a recipe's sources as splits of dialogues that use the recipe's labels."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.corpora.files import read_dialogues
from rasa_erc.corpora.public import Split, read_corpus
from rasa_erc.errors import InputError
from rasa_erc.training.recipe import Recipe, Source

Splits = dict[Split, list[Dialogue]]


def load_sources(recipe: Recipe, *, recipe_folder: Path, data: Path | None) -> dict[str, Splits]:
    sources = {}
    for name, source in recipe.sources.items():
        splits = _read(source, recipe_folder, data)
        if source.labels is not None:
            splits = {split: relabel(found, source.labels, recipe.labels) for split, found in splits.items()}
        for dialogues in splits.values():
            check_labels(dialogues, recipe.labels, where=f"source {name}")
        if not splits["train"]:
            raise InputError(f"Source {name} has no dialogues to train on.")
        sources[name] = splits
    if not any(turn.label for dialogue in scored(recipe, sources, "validation") for turn in dialogue.turns):
        raise InputError("No labelled turn is left for validation. Add dialogues, or raise `held_out`.")
    return sources


def scored(recipe: Recipe, sources: Mapping[str, Splits], split: Split) -> list[Dialogue]:
    return [dialogue for name, splits in sources.items() if recipe.sources[name].scored for dialogue in splits[split]]


def _read(source: Source, recipe_folder: Path, data: Path | None) -> Splits:
    if source.corpus is None:
        pattern = recipe_folder.absolute() / str(source.files)
        paths = sorted(Path(pattern.anchor).glob(str(pattern.relative_to(pattern.anchor))))
        if not paths:
            raise InputError(f"No file matches {pattern}")
        return split_by_scenario([dialogue for path in paths for dialogue in read_dialogues(path)], source.held_out)
    if data is None:
        raise InputError(f"The recipe uses {source.corpus}: give the folder that holds it with --data.")
    folder = data / source.corpus
    return {
        "train": read_corpus(source.corpus, folder, source.train_on),
        "validation": read_corpus(source.corpus, folder, "validation") if source.scored else [],
        "test": read_corpus(source.corpus, folder, "test") if source.scored else [],
    }


def split_by_scenario(dialogues: Sequence[Dialogue], held_out: float) -> Splits:
    """Split by a hash of the scenario, so that adding dialogues never moves one out of the test split."""
    splits: Splits = {"train": [], "validation": [], "test": []}
    for dialogue in dialogues:
        digest = hashlib.sha256((dialogue.scenario or dialogue.id).encode()).digest()
        draw = int.from_bytes(digest[:4], "big") / 2**32
        splits["test" if draw < held_out else "validation" if draw < 2 * held_out else "train"].append(dialogue)
    return splits


def relabel(
    dialogues: Sequence[Dialogue], mapping: Mapping[str, Sequence[str]], labels: Sequence[str]
) -> list[Dialogue]:
    """Translate a source's labels. Those it has no name for are unknown; a turn left with none is unlabelled."""
    ours = {theirs: label for label, names in mapping.items() for theirs in names}
    lacking = tuple(label for label in labels if label not in mapping)

    def translate(turn: Turn) -> Turn:
        emotions = tuple(dict.fromkeys(ours[name] for name in present(turn) if name in ours))
        unknown = tuple(ours[name] for name in turn.unknown if name in ours)
        label = emotions[0] if len(emotions) == 1 else ours.get(turn.label or "")
        return replace(turn, label=label, emotions=emotions, unknown=lacking + unknown)

    return [replace(dialogue, turns=tuple(map(translate, dialogue.turns))) for dialogue in dialogues]


def present(turn: Turn) -> tuple[str, ...]:
    """Every emotion that the turn is labelled with, its label first."""
    return tuple(dict.fromkeys((turn.label, *turn.emotions) if turn.label else turn.emotions))


def check_labels(dialogues: Sequence[Dialogue], labels: Sequence[str], *, where: str) -> None:
    for dialogue in dialogues:
        for number, turn in enumerate(dialogue.turns, 1):
            if strangers := [label for label in present(turn) if label not in labels]:
                raise InputError(
                    f"{where}, dialogue {dialogue.id}, turn {number}: "
                    f"the label {strangers[0]!r} is not one of {', '.join(labels)}"
                )
