"""The manifest of a model folder: a stored format, so a change needs a new `FORMAT_VERSION` or a default."""

import hashlib
from os import PathLike
from pathlib import Path

import msgspec

from rasa_erc.association import AssociationSettings
from rasa_erc.conversation import Signal
from rasa_erc.errors import ModelError
from rasa_erc.mood import MoodSettings
from rasa_erc.nn.settings import GraphSettings, Positive
from rasa_erc.safety.concerns import SignalCalibration

FORMAT_VERSION = 2
BUNDLED = Path(__file__).parents[1] / "bundled"

MANIFEST = "manifest.json"
CARD = "README.md"
TOKENIZER = "tokenizer.json"
DICTIONARY = "dictionary.json"
ENCODER = "encoder.onnx"
HEAD = "head.onnx"
GRAPH = "graph.onnx"
WEIGHTS = "trainable.safetensors"
CONTENTS = (TOKENIZER, DICTIONARY, ENCODER, HEAD, GRAPH, WEIGHTS)
SIGNAL_POOL = "signal-pool.onnx"
SIGNAL_CONTEXT = "signal-context.onnx"
SIGNAL_CONTENTS = (SIGNAL_POOL, SIGNAL_CONTEXT)  # only in a model that has signal heads

Folder = str | PathLike[str] | None


class Preprocessing(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    max_characters: Positive = 2000  # cut first, so that a huge message costs no more than a long one
    max_tokens: Positive = 128  # in one window, which is what the encoder reads at a time
    max_windows: Positive = 1  # with one, only the start of a long message is read; with more, both ends
    okt: bool = False
    lowercase: bool = False
    emoji_words: bool = False


class Calibration(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    temperature: float = 1.0
    min_confidence: float = 0.0


class _Format(msgspec.Struct):
    format_version: int


class Manifest(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format_version: int = FORMAT_VERSION
    name: str
    labels: tuple[str, ...]
    negative: tuple[str, ...]
    neutral: str | None
    regression: bool = False  # the outputs are ratings; `load` refuses such a model
    preprocessing: Preprocessing
    graph: GraphSettings
    calibration: Calibration = Calibration()
    association: AssociationSettings = AssociationSettings()
    mood: MoodSettings = MoodSettings()
    heads: dict[Signal, SignalCalibration] = {}  # the signal heads, in the order of their outputs
    checksums: dict[str, str]  # SHA-256 of each of `files`

    def __post_init__(self) -> None:
        if strangers := {*self.negative, self.neutral} - {*self.labels, None}:
            raise ValueError(f"{strangers} must be among the labels")
        if set(self.checksums) != set(self.files):
            raise ValueError(f"checksums must name exactly {', '.join(self.files)}")

    @property
    def files(self) -> tuple[str, ...]:
        return CONTENTS + SIGNAL_CONTENTS if self.heads else CONTENTS

    @property
    def version(self) -> str:
        """Names this model in histories; it changes with the weights."""
        return f"{self.name}-{checksum(''.join(self.checksums[name] for name in self.files).encode())[:8]}"

    @classmethod
    def load(cls, folder: Folder = None) -> "Manifest":
        """The manifest of a model that gives emotions; the bundled model's by default."""
        manifest = read_manifest(folder)
        if manifest.regression:
            raise ModelError(
                f"{folder} is a regression model: it gives ratings, not emotions. Use it with `rasa-erc evaluate`."
            )
        return manifest

    def save(self, folder: Path) -> None:
        (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")

    def copy(self, source: Folder, folder: Path) -> None:
        """Write this manifest into `folder`, with the checked files of `source`."""
        for name in self.files:
            (folder / name).write_bytes(self.read(source, name))
        self.save(folder)

    def read(self, folder: Folder, name: str) -> bytes:
        """One of the model's files, checked against its checksum."""
        path = locate(folder) / name
        data = _read(path)
        if checksum(data) != self.checksums[name]:
            raise ModelError(f"{path} is damaged: it does not match its checksum. Copy or train the model again.")
        return data


def read_manifest(folder: Folder) -> Manifest:
    """The manifest of any model folder."""
    path = locate(folder) / MANIFEST
    data = _read(path)
    try:
        found = msgspec.json.decode(data, type=_Format).format_version
        if found > FORMAT_VERSION:
            raise ModelError(f"{path} is of format {found}, from a newer release. Upgrade rasa-erc.")
        # An older format lacks only fields that have defaults.
        return msgspec.structs.replace(msgspec.json.decode(data, type=Manifest), format_version=FORMAT_VERSION)
    except msgspec.DecodeError as error:
        raise ModelError(f"{path} is damaged: {error}") from error


def locate(folder: Folder) -> Path:
    return BUNDLED if folder is None else Path(folder).expanduser()


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ModelError(f"{path.parent} is not a whole model folder: {path.name}: {error.strerror}") from error
