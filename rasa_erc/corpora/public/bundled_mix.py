"""Readers for the corpora that only the bundled model's recipe uses."""

import re
from collections.abc import Iterator
from pathlib import Path

from rasa_erc.conversation import BOT, USER, Dialogue, Turn
from rasa_erc.corpora.public.layout import Split, expecting, find_file, named_rows
from rasa_erc.corpora.sheets import delimited_rows
from rasa_erc.text_files import read_lines

_BRIGHTER_EMOTIONS = ("anger", "fear", "joy", "sadness", "surprise")

_XED_TEXT_COLUMNS = {"en-annotated.tsv": 0, "neu_en.txt": 1}
# In order. One of XED's files has spaces around every sign, and both have the marks of subtitles.
_XED_SPACING = (
    (re.compile(r"[♪*]"), ""),
    (re.compile(r"(?<=\w) - (?=\w)"), "-"),
    (re.compile(r"(?<!\S)-+(?!\S)"), ""),  # the speaker changes
    (re.compile(r"\.\.\.(?:\s+\.\.\.)+"), "..."),  # the subtitle changes
    (re.compile(r"(?<=in) '(?!\w)"), "'"),  # goin '
    (re.compile(r"\s+(?=[.,:;!?%)])|(?<=[$(])\s+|^[\s.,]+|\s+$"), ""),
    (re.compile(r"\s+"), " "),
)


def read_brighter(folder: Path, split: Split) -> Iterator[Dialogue]:
    """BRIGHTER's English intensities, 0 to 3. An intensity of 1 is too faint to call present or absent."""
    for where, row in named_rows(find_file(folder, f"track_b/{'dev' if split == 'validation' else split}/eng.csv")):
        with expecting(where, f"the columns id and text, and a number each for {', '.join(_BRIGHTER_EMOTIONS)}"):
            name, text, levels = row["id"], row["text"], {emotion: int(row[emotion]) for emotion in _BRIGHTER_EMOTIONS}
        clear = tuple(emotion for emotion, level in levels.items() if level > 1)
        faint = tuple(emotion for emotion, level in levels.items() if level == 1)
        turn = Turn(USER, text, label=None if clear or faint else "neutral", emotions=clear, unknown=faint)
        yield Dialogue(name, (turn,))


def read_chatbot_data(folder: Path, split: Split) -> Iterator[Dialogue]:
    """Korean pairs of a message and a counselling answer. Its labels are topics, so they are left out."""
    if split == "train":
        for number, (where, row) in enumerate(named_rows(find_file(folder, "ChatbotData.csv"))):
            with expecting(where, "the columns Q and A"):
                yield Dialogue(str(number), (Turn(USER, row["Q"]), Turn(BOT, row["A"])))


def read_curse_comments(folder: Path, split: Split) -> Iterator[Dialogue]:
    """Messy Korean comments, without emotion labels."""
    if split == "train":
        for number, line in enumerate(read_lines(find_file(folder, "dataset.txt"))):
            if text := line.rpartition("|")[0]:
                yield Dialogue(str(number), (Turn(USER, text),))


def read_xed(folder: Path, split: Split) -> Iterator[Dialogue]:
    """English subtitle lines, without their labels: the neutral ones have lost their commas, which gives them away.

    Lines with [PERSON] in place of a name, or with no word, are left out, as nobody types those.
    """
    if split != "train":
        return
    for name, column in _XED_TEXT_COLUMNS.items():
        path = find_file(folder, name)
        for number, (where, cells) in enumerate(delimited_rows(path, "\t", quoted=False), start=1):
            with expecting(where, "a subtitle and its labels, with a tab between them"):
                text = cells[column]
            for pattern, replacement in _XED_SPACING:
                text = pattern.sub(replacement, text)
            if "[" not in text and any(map(str.isalpha, text)):
                yield Dialogue(f"{path.stem}-{number}", (Turn(USER, text),))
