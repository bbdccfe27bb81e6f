"""Loads a recipe's sources as splits of dialogues that use the recipe's labels."""

import hashlib
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rasa_erc.conversation import BOT, Dialogue, Turn
from rasa_erc.corpora.fields import label_name
from rasa_erc.corpora.files import read_dialogues
from rasa_erc.corpora.labels import check_labels, has_target, labels_in, present
from rasa_erc.corpora.public import SPLITS, Split, read_corpus
from rasa_erc.corpora.ratings import EMOBANK, read_emobank, read_rated_table
from rasa_erc.errors import InputError
from rasa_erc.training.recipe import Recipe, Source

Splits = dict[Split, list[Dialogue]]

FEW_VALIDATION_TURNS = 30


def load_sources(recipe: Recipe, *, recipe_folder: Path, data: Path | None) -> dict[str, Splits]:
    sources = {}
    ratings = recipe.labels if recipe.task == "regression" else None
    for name, source in recipe.sources.items():
        splits = _read_corpus(source, data, ratings) if source.corpus else _read_files(source, recipe_folder, ratings)
        if source.labels is not None:
            _warn_of_unused([theirs for names in source.labels.values() for theirs in names], splits["train"], name)
            splits = {split: relabel(found, source.labels, recipe.labels) for split, found in splits.items()}
        for dialogues in splits.values():
            check_labels(dialogues, recipe.labels, where=f"source {name}")
        if source.single_label:
            order = list(source.labels or recipe.labels)
            splits = {split: [_keep_single(item, order) for item in found] for split, found in splits.items()}
        if not splits["train"] and not source.only:
            raise InputError(f"Source {name} has no dialogues to train on.")
        sources[name] = splits
    turns = [turn for dialogue in scored(recipe, sources, "validation") for turn in dialogue.turns]
    counts = (lambda turn: turn.label) if recipe.task == "classification" else has_target
    if not (judged := sum(bool(counts(turn)) for turn in turns if turn.speaker != BOT)):
        raise InputError(
            "No labelled turn is left for validation, other than the bot's own. Add dialogues, or raise `held_out`. "
            "A table needs a `dialogue` column to be split, and turns with only `emotions` need `task: multi-label`."
        )
    if judged < FEW_VALIDATION_TURNS:
        print(
            f"Labelled turns for validation: only {judged}, so its scores are mostly chance. "
            "Add dialogues, or raise `held_out`.",
            file=sys.stderr,
        )
    if ratings is None:
        _warn_of_unused(recipe.labels, [item for splits in sources.values() for item in splits["train"]], recipe.name)
    return sources


def scored(recipe: Recipe, sources: Mapping[str, Splits], split: Split) -> list[Dialogue]:
    return [dialogue for name, splits in sources.items() if recipe.sources[name].scored for dialogue in splits[split]]


def read_file(path: Path, ratings: Sequence[str] | None) -> list[Dialogue]:
    """With labels, or with the ratings of these names."""
    return list(read_dialogues(path) if ratings is None else read_rated_table(path, ratings))


def read_split(corpus: str, folder: Path, split: Split, ratings: Sequence[str] | None) -> list[Dialogue]:
    if (corpus == EMOBANK) != (ratings is not None):
        raise InputError(f"Regression needs ratings, and other tasks need labels. Only {EMOBANK} has ratings.")
    return read_corpus(corpus, folder, split) if ratings is None else read_emobank(folder, split, ratings)


def _read_files(source: Source, recipe_folder: Path, ratings: Sequence[str] | None) -> Splits:
    def read(name: str) -> list[Dialogue]:
        pattern = recipe_folder.absolute() / Path(name).expanduser()
        root = Path(pattern.anchor)
        paths = [pattern] if pattern.exists() else sorted(root.glob(str(pattern.relative_to(root))))
        if not paths:
            raise InputError(f"No file matches {pattern}")
        return [dialogue for path in paths for dialogue in read_file(path, ratings)]

    if source.only:
        return {split: read(str(source.files)) if split == source.only else [] for split in SPLITS}
    given: dict[Split, str | None] = {"validation": source.validation, "test": source.test}
    missing = [split for split in reversed(given) if given[split] is None]
    splits = split_by_scenario(read(str(source.files)), source.held_out, missing)
    return splits | {split: read(pattern) for split, pattern in given.items() if pattern is not None}


def _read_corpus(source: Source, data: Path | None, ratings: Sequence[str] | None) -> Splits:
    if data is None:
        raise InputError(f"The recipe uses {source.corpus}: give the folder that holds it with --data.")

    def read(split: Split) -> list[Dialogue]:
        return read_split(str(source.corpus), data / (source.folder or str(source.corpus)), split, ratings)

    if not source.scored:
        return {"train": read(source.train_on), "validation": [], "test": []}
    if source.train_on == "validation":
        return split_by_scenario(read("validation"), source.held_out, ["validation"]) | {"test": read("test")}
    return {"train": read("train"), "validation": read("validation"), "test": read("test")}


def split_by_scenario(
    dialogues: Sequence[Dialogue], held_out: float, names: Sequence[Split] = ("test", "validation")
) -> Splits:
    """Split by a hash of the scenario, so that adding dialogues never moves one out of the test split."""
    splits: Splits = {"train": [], "validation": [], "test": []}
    for dialogue in dialogues:
        place = draw(dialogue.scenario or dialogue.id)
        held = [name for number, name in enumerate(names, start=1) if place < number * held_out]
        splits[held[0] if held else "train"].append(dialogue)
    return splits


def draw(name: str) -> float:
    """A number from 0 up to 1 that looks random, and is the same for this name on every machine."""
    return int.from_bytes(hashlib.sha256(name.encode(errors="replace")).digest()[:4], "big") / 2**32


def relabel(
    dialogues: Sequence[Dialogue], mapping: Mapping[str, Sequence[str]], labels: Sequence[str]
) -> list[Dialogue]:
    """Translate a source's labels. Those it has no name for are unknown; a turn left with none is unlabelled."""
    # Users' files have been through `label_name`, and corpora have not.
    ours = {name: label for label, names in mapping.items() for theirs in names for name in (label_name(theirs),)} | {
        theirs: label for label, names in mapping.items() for theirs in names
    }
    lacking = tuple(label for label in labels if label not in mapping)

    def translate(turn: Turn) -> Turn:
        emotions = tuple(dict.fromkeys(ours[name] for name in present(turn) if name in ours))
        unknown = tuple(ours[name] for name in turn.unknown if name in ours)
        label = emotions[0] if len(emotions) == 1 else ours.get(turn.label or "")
        accepted = tuple(ours[name] for name in turn.accepted if name in ours)
        return replace(turn, label=label, emotions=emotions, unknown=lacking + unknown, accepted=accepted)

    return [replace(dialogue, turns=tuple(map(translate, dialogue.turns))) for dialogue in dialogues]


def _keep_single(dialogue: Dialogue, order: Sequence[str]) -> Dialogue:
    turns = (
        replace(turn, label=turn.label or min(turn.emotions, key=order.index, default=None), emotions=())
        for turn in dialogue.turns
    )
    return replace(dialogue, turns=tuple(turns))


def _warn_of_unused(labels: Sequence[str], dialogues: Sequence[Dialogue], where: str) -> None:
    found = labels_in(dialogues)
    if unused := [label for label in labels if not {label, label_name(label)} & found]:
        print(f"{where}: no turn to train on is labelled {', '.join(unused)}.", file=sys.stderr)
