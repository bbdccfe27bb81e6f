"""The two corpora of scenes from Friends: MELD (Poria et al. 2019) and EmoryNLP (Zahiri and Choi 2018)."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

import msgspec

from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.corpora.public.layout import Split, expecting, find_file, named_rows
from rasa_erc.text.files import read_lines

# Older copies of MELD hold Windows-1252 punctuation as the control characters of the same numbers.
_PUNCTUATION = {code: bytes([code]).decode("cp1252") for code in (0x85, *range(0x91, 0x98))}


def read_meld(folder: Path, split: Split) -> Iterator[Dialogue]:
    """Dialogue numbers restart in each split, so ids start with the split."""
    path = find_file(folder, f"{'dev' if split == 'validation' else split}_sent_emo.csv")
    dialogues: dict[int, list[tuple[int, Turn]]] = {}
    for where, row in named_rows(path):
        with expecting(where, "the columns Utterance, Speaker, Emotion, Dialogue_ID and Utterance_ID"):
            turn = Turn(speaker=row["Speaker"], text=row["Utterance"].translate(_PUNCTUATION), label=row["Emotion"])
            dialogues.setdefault(int(row["Dialogue_ID"]), []).append((int(row["Utterance_ID"]), turn))
    for number, turns in dialogues.items():
        yield Dialogue(id=f"{split}-{number}", turns=tuple(turn for _, turn in sorted(turns, key=lambda pair: pair[0])))


class _Utterance(msgspec.Struct):
    speakers: Annotated[list[str], msgspec.Meta(min_length=1)]  # a line said in chorus counts as the first one's
    transcript: str
    emotion: str


class _Scene(msgspec.Struct):
    utterances: list[_Utterance]


class _Episode(msgspec.Struct):
    scenes: list[_Scene]


class _Season(msgspec.Struct):
    episodes: list[_Episode]


def read_emorynlp(folder: Path, split: Split) -> Iterator[Dialogue]:
    """The makers' JSON, or else CoMPM's text files. Labels are EmoryNLP's own, in lower case."""
    official, compm = {"train": ("trn", "train"), "validation": ("dev", "dev"), "test": ("tst", "test")}[split]
    path = find_file(folder, f"emotion-detection-{official}.json", f"EMORY_{compm}.txt")
    for number, turns in enumerate(_official_scenes(path) if path.suffix == ".json" else _compm_scenes(path)):
        yield Dialogue(id=f"{split}-{number}", turns=tuple(turns))


def _official_scenes(path: Path) -> Iterator[list[Turn]]:
    with expecting(path, "EmoryNLP's JSON of episodes, scenes and utterances"):
        season = msgspec.json.decode("".join(read_lines(path)), type=_Season)
    for episode in season.episodes:
        for scene in episode.scenes:
            yield [
                Turn(speaker=said.speakers[0], text=said.transcript.strip(), label=said.emotion.lower())
                for said in scene.utterances
            ]


def _compm_scenes(path: Path) -> Iterator[list[Turn]]:
    for filled, lines in groupby(enumerate(read_lines(path), start=1), key=lambda line: bool(line[1].strip())):
        if filled:
            yield [_compm_turn(line, f"{path}, row {number}") for number, line in lines]


def _compm_turn(line: str, where: str) -> Turn:
    with expecting(where, "a speaker, a text and a label, with tabs between them"):
        speaker, text, label = (cell.strip() for cell in line.split("\t"))
    return Turn(speaker=speaker, text=text, label=label.lower())
