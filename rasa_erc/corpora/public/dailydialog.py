"""DailyDialog (Li et al. 2017), in its makers' layout or ConvLab-3's."""

import zipfile
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path

import msgspec

from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.corpora.public.layout import Split, expecting, find_file, numbered_label
from rasa_erc.text.files import read_lines

_LABELS = ("neutral", "anger", "disgust", "fear", "joy", "sadness", "surprise")
_CONVLAB_LABELS = {"no emotion": "neutral", "happiness": "joy"}


class _Turn(msgspec.Struct):
    utterance: str
    emotion: str


class _Dialogue(msgspec.Struct):
    data_split: str
    turns: list[_Turn]


def read_dailydialog(folder: Path, split: Split) -> Iterator[Dialogue]:
    """ConvLab's copy comes first: it holds every split, and the two layouts space punctuation differently."""
    path = find_file(folder, "dialogues.json", "data.zip", f"dialogues_{split}.txt")
    for number, said in enumerate(_original(path, split) if path.suffix == ".txt" else _convlab(path, split)):
        turns = (Turn(speaker="AB"[index % 2], text=text, label=label) for index, (text, label) in enumerate(said))
        yield Dialogue(id=f"{split}-{number}", turns=tuple(turns))


def _original(path: Path, split: Split) -> Iterator[Iterable[tuple[str, str]]]:
    labels = find_file(path.parent, f"dialogues_emotion_{split}.txt")
    for row, (line, numbers) in enumerate(zip_longest(read_lines(path), read_lines(labels), fillvalue=""), start=1):
        texts = [text.strip() for text in line.split("__eou__") if text.strip()]
        with expecting(f"{labels}, row {row}", f"{len(texts)} labels from 0 to 6, one for each turn in {path.name}"):
            said = list(zip(texts, (numbered_label(number, _LABELS) for number in numbers.split()), strict=True))
        if said:
            yield said


def _convlab(path: Path, split: Split) -> Iterator[Iterable[tuple[str, str]]]:
    with expecting(path, "ConvLab's dialogues.json"):
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                data = archive.read("data/dialogues.json")
        else:
            data = path.read_bytes()
        dialogues = msgspec.json.decode(data, type=list[_Dialogue])
    for dialogue in dialogues:
        if dialogue.data_split == split:
            yield [(turn.utterance, _CONVLAB_LABELS.get(turn.emotion, turn.emotion)) for turn in dialogue.turns]
