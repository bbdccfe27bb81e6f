"""A recipe: the YAML file that says what to train, on which data, and how."""

from pathlib import Path
from typing import Literal

import msgspec

from rasa_erc.corpora.public import Split
from rasa_erc.errors import InputError
from rasa_erc.inference.manifest import Preprocessing
from rasa_erc.nn.settings import Count, GraphSettings, Positive, Share


class Settings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt key is an error, not a silent default."""


class Encoder(Settings, frozen=True, kw_only=True):
    name: str  # on the Hugging Face hub, or a folder
    vocabulary: Positive | None = None  # export only this many tokens


class Source(Settings, frozen=True, kw_only=True):
    """Either `files` or `corpus`."""

    files: str | None = None  # a pattern, relative to the recipe
    held_out: Share = 0.1  # of the files' scenarios or dialogues: this share for validation, and again for test
    corpus: str | None = None  # a public corpus, in the folder of that name under --data
    train_on: Split = "train"
    labels: dict[str, tuple[str, ...]] | None = None  # each of the recipe's labels, and the source's names for it
    scored: bool = True  # whether its validation and test splits choose and measure the model
    balance: bool = False  # samples take equally many of each label
    credit: str = ""  # for the card

    def __post_init__(self) -> None:
        if (self.files is None) == (self.corpus is None):
            raise ValueError("a source needs either `files` or `corpus`")


class Stage(Settings, frozen=True, kw_only=True):
    """One run of the optimiser. Each stage starts from the best epoch of the one before."""

    name: str
    mix: dict[str, Positive | Literal["all"]]  # dialogues an epoch, from each source
    epochs: Positive = 1
    patience: Positive = 5  # epochs without a better validation score before the stage stops
    batch_turns: Positive = 48
    learning_rate: float = 1e-3  # of the head and the graph
    encoder_learning_rate: float = 5e-5  # at 0 the encoder and the head are frozen, and their vectors cached
    frozen_layers: Count = 0  # the encoder's lowest layers stay as they are, which is quicker
    encoder_dropout: Share = 0.1
    weight_decay: float = 0.01
    class_weights: Share = 0.0  # the power of inverse frequency: 0 is none, 1 is full
    distil_to: tuple[Count, ...] | None = None  # keep these encoder layers, and imitate the model as it was
    chain: Share = 0.0  # share of dialogues that continue another, so that the graph meets long ones
    noise: Share = 0.0  # share of turns that are retyped carelessly


class Recipe(Settings, frozen=True, kw_only=True):
    name: str
    labels: tuple[str, ...]
    negative: tuple[str, ...] = ()  # the labels that count towards distress
    neutral: str | None = None
    encoder: Encoder
    preprocessing: Preprocessing = Preprocessing()
    head_size: Positive = 128
    graph: GraphSettings = GraphSettings()
    sources: dict[str, Source]
    stages: tuple[Stage, ...]
    metric: Literal["macro_f1", "weighted_f1", "micro_f1_without_neutral"] = "macro_f1"
    bf16: bool = False  # about twice as fast on processors that have it, far slower on others
    seed: int = 0
    notes: str = ""  # Markdown, for the card

    def __post_init__(self) -> None:
        if len(set(self.labels)) != len(self.labels) or len(self.labels) < 2:
            raise ValueError("`labels` needs two or more labels, all different")
        mapped = {label for source in self.sources.values() for label in source.labels or ()}
        if strangers := {*self.negative, self.neutral, *mapped} - {*self.labels, None}:
            raise ValueError(f"{strangers} must be among `labels`")
        if strangers := {name for stage in self.stages for name in stage.mix} - {*self.sources}:
            raise ValueError(f"{strangers} must be among `sources`")
        if not self.stages:
            raise ValueError("a recipe needs a stage")


def load_recipe(path: Path) -> Recipe:
    try:
        return msgspec.yaml.decode(path.read_bytes(), type=Recipe)
    except msgspec.DecodeError as error:
        raise InputError(f"{path}: {error}") from error
