"""A recipe: the YAML file that says what to train, on which data, and how. docs/training.md has every key."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import yaml
from msgspec.structs import replace

from rasa_erc.conversation import Signal
from rasa_erc.corpora.public import Split
from rasa_erc.errors import InputError
from rasa_erc.inference.manifest import Preprocessing
from rasa_erc.nn.settings import Count, GraphSettings, Positive, Share, WordNetwork
from rasa_erc.text.files import read_lines

Weight = Annotated[float, msgspec.Meta(ge=0)]
Task = Literal["classification", "multi-label", "regression"]
METRICS: dict[Task, tuple[str, ...]] = {
    "classification": ("macro_f1", "weighted_f1", "micro_f1", "micro_f1_without_neutral", "acceptable"),
    "multi-label": ("macro_f1", "micro_f1"),
    "regression": ("mae",),
}


class Settings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt key is an error, not a silent default."""


class Encoder(Settings, frozen=True, kw_only=True):
    """Either `name` or `network`."""

    name: str | None = None  # a pretrained encoder: on the Hugging Face hub, or a folder
    network: WordNetwork | None = None  # a small network over word vectors
    word_vectors: str | None = None  # a GloVe file to start them from, relative to the recipe
    vocabulary: Positive | None = None  # export only this many tokens

    def __post_init__(self) -> None:
        if (self.name is None) == (self.network is None):
            raise ValueError("an encoder needs either `name` or `network`")
        if self.word_vectors is not None and self.network is None:
            raise ValueError("`word_vectors` goes with `network`; a pretrained encoder brings its own")


class Source(Settings, frozen=True, kw_only=True):
    """Either `files` or `corpus`."""

    files: str | None = None  # a pattern, relative to the recipe
    validation: str | None = None  # patterns too, where the files come with their splits
    test: str | None = None
    held_out: Share = 0.1  # of the scenarios or dialogues, for each of validation and test that is not given
    only: Literal["validation", "test"] | None = None  # all of the files are this split, and never trained on
    corpus: str | None = None  # a public corpus
    folder: str | None = None  # that holds the corpus, under --data; the corpus's name by default
    train_on: Split = "train"
    labels: dict[str, tuple[str, ...]] | None = None  # each of the recipe's labels, and the source's names for it
    single_label: bool = False  # of a turn's several emotions, keep the one that comes first in `labels`
    scored: bool = True  # whether its validation and test splits choose and measure the model
    balance: bool = False  # samples take equally many of each label
    credit: str = ""  # for the card

    def __post_init__(self) -> None:
        if (self.files is None) == (self.corpus is None):
            raise ValueError("a source needs either `files` or `corpus`")
        if self.corpus is not None and (self.validation or self.test or self.only):
            raise ValueError("`validation`, `test` and `only` go with `files`; a corpus has its own splits")
        if self.scored and self.train_on == "test":
            raise ValueError("a source that is scored cannot train on its test split")


class Stage(Settings, frozen=True, kw_only=True):
    """One run of the optimiser. Each stage starts from the best epoch of the one before."""

    name: str
    mix: dict[str, Positive | Literal["all"]]  # dialogues an epoch, from each source
    context: bool = True  # if false, the encoder and the head learn from single turns, and the graph is left out
    per_label: Positive | None = None  # without context: an epoch takes this many of the mix's turns for each label
    epochs: Positive = 1
    patience: Positive = 5  # epochs without a better validation score before the stage stops
    batch_turns: Positive = 48
    learning_rate: Weight = 1e-3  # of the head and the graph
    encoder_learning_rate: Weight = 5e-5  # at 0 the encoder is frozen; see `Recipe.is_cached`
    frozen_layers: Count = 0  # the encoder's lowest layers stay as they are, which is quicker
    encoder_dropout: Share = 0.1
    weight_decay: Weight = 0.01
    class_weights: Share = 0.0  # the power of inverse frequency: 0 is none, 1 is full
    contrastive: Weight = 0.0  # the weight of the supervised contrastive loss on the turns' vectors
    distil_to: tuple[Count, ...] | None = None  # keep these encoder layers, and imitate the model as it was
    student: str | None = None  # with `distil_to`: the layers are this other pretrained encoder's
    remix: Share = 0.0  # with `distil_to`: share of the users' turns that are cut or blended with another
    greet: Share = 0.0  # share of the dialogues opened by a user that get a bot's opening line from another
    chain: Share = 0.0  # share of dialogues that continue another, so that the graph meets long ones
    noise: Share = 0.0  # share of turns that are retyped carelessly
    bury: Share = 0.0  # share of lone messages that are put among calm sentences
    int8: bool = False  # a teacher of a `student`, or a frozen encoder, runs as it would be served: twice as fast
    seed: Count | None = None  # the recipe's by default

    def __post_init__(self) -> None:
        if self.per_label is not None and self.context:
            raise ValueError("`per_label` picks single turns, so it needs `context: false`")
        if self.distil_to is None and (self.student is not None or self.remix):
            raise ValueError("`student` and `remix` go with `distil_to`")
        if self.distil_to is not None and not self.encoder_learning_rate:
            raise ValueError("`distil_to` needs an `encoder_learning_rate` above 0")
        if self.distil_to is not None and (not self.distil_to or len(set(self.distil_to)) < len(self.distil_to)):
            raise ValueError("`distil_to` needs one or more layers, all different")


class Recipe(Settings, frozen=True, kw_only=True):
    name: str
    task: Task = "classification"
    labels: tuple[str, ...]  # for regression, the columns of ratings
    negative: tuple[str, ...] = ()  # the labels that count towards distress
    positive: tuple[str, ...] = ()  # those that ease it; by default `joy`
    neutral: str | None = None
    signals: tuple[Signal, ...] = ()  # each gets a head
    encoder: Encoder
    preprocessing: Preprocessing = Preprocessing()
    slang: tuple[str, ...] = ()  # files that extend the slang dictionary, relative to the recipe
    head_size: Positive = 128
    graph: GraphSettings = GraphSettings()
    sources: dict[str, Source]
    stages: tuple[Stage, ...]
    metric: str = "macro_f1"  # chooses each stage's best epoch
    seed: Count = 0
    notes: str = ""  # Markdown, for the card

    def __post_init__(self) -> None:
        if len(set(self.labels)) != len(self.labels) or len(self.labels) < (1 if self.task == "regression" else 2):
            raise ValueError("`labels` needs two or more labels, all different")
        mapped = {label for source in self.sources.values() for label in source.labels or ()}
        if strangers := {*self.negative, *self.positive, self.neutral, *mapped} - {*self.labels, None}:
            raise ValueError(f"{strangers} must be among `labels`")
        if unlisted := {name for stage in self.stages for name in stage.mix} - {*self.sources}:
            raise ValueError(f"{unlisted} must be among `sources`")
        if held := {name for stage in self.stages for name in stage.mix if self.sources[name].only}:
            raise ValueError(f"{held} has `only`, so no stage can train on it")
        if len(set(self.signals)) < len(self.signals) or (self.signals and self.task == "regression"):
            raise ValueError("`signals` must all be different, and regression cannot have them")
        if not self.stages or len({stage.name for stage in self.stages}) < len(self.stages):
            raise ValueError("a recipe needs one or more stages, with different names")
        if self.metric not in METRICS[self.task]:
            raise ValueError(f"for {self.task}, `metric` must be one of {', '.join(METRICS[self.task])}")
        if not self.stages[-1].context and not self.graph.shortcut:
            raise ValueError("without `shortcut`, the graph cannot pass on the head's scores: add a stage with context")
        if self.task == "regression" and any(s.per_label or s.distil_to or s.contrastive for s in self.stages):
            raise ValueError("`per_label`, `distil_to` and `contrastive` need labels, so regression cannot use them")

    @property
    def final_encoder(self) -> str | None:
        """The pretrained encoder from which the exported one is made."""
        return next((stage.student for stage in reversed(self.stages) if stage.student), self.encoder.name)

    def seed_of(self, stage: Stage) -> int:
        return self.seed if stage.seed is None else stage.seed

    def is_cached(self, stage: Stage) -> bool:
        """Whether a stage trains the graph alone, on vectors that are worked out once. A new head must learn first."""
        return not stage.encoder_learning_rate and stage.context and stage != self.stages[0]

    def reseeded(self, seed: int) -> "Recipe":
        """The same recipe with another seed for its last stage, and so the same checkpoints before that."""
        last = replace(self.stages[-1], seed=None if seed == self.seed else seed)
        return replace(self, stages=(*self.stages[:-1], last))


def load_recipe(path: Path, changes: Sequence[str] = ()) -> Recipe:
    """Each change is `KEY=VALUE`, such as `graph.live=false` or `stages.encoder.epochs=3`."""
    try:
        data = yaml.safe_load("".join(read_lines(path)))
        for change in changes:
            key, equals, value = change.partition("=")
            if not equals:
                raise InputError(f"--set {change}: write KEY=VALUE, such as graph.live=false")
            data = _changed(data, key.split("."), yaml.safe_load(value), change)
        recipe = msgspec.convert(data, Recipe, strict=False)  # YAML takes 1e-3 for text
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        where = f"{path} with --set {' '.join(changes)}" if changes else path
        raise InputError(f"{where}: {re.sub(r'`[$][.]', '`', str(error))}") from error

    def locate(name: str) -> str:
        return str(path.parent / Path(name).expanduser())

    vectors = recipe.encoder.word_vectors
    encoder = replace(recipe.encoder, word_vectors=vectors and locate(vectors))
    return replace(recipe, encoder=encoder, slang=tuple(map(locate, recipe.slang)))


def _changed(data: Any, keys: Sequence[str], value: Any, change: str) -> Any:
    """A copy with one value set, since YAML's anchors share their data. Stages go by their names."""
    if not keys:
        return value
    key, *rest = keys
    if data is None or isinstance(data, dict):
        return {**(data or {}), key: _changed((data or {}).get(key), rest, value, change)}
    names = [item.get("name") for item in data if isinstance(item, dict)] if isinstance(data, list) else []
    if key not in names:
        choices = f" The stages are {', '.join(map(str, names))}." if names else ""
        raise InputError(f"--set {change}: the recipe has no `{key}` there.{choices}")
    index = names.index(key)
    return [*data[:index], _changed(data[index], rest, value, change), *data[index + 1 :]]
