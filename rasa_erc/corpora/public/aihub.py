"""AI-Hub's two Korean emotion workbooks: single sentences (단발성) and dialogues (연속적)."""

import logging
import zlib
from collections.abc import Iterator
from pathlib import Path

from rasa_erc.conversation import USER, Dialogue, Turn
from rasa_erc.corpora.fields import label_name
from rasa_erc.corpora.public.layout import Split
from rasa_erc.corpora.sheets import Sheet, workbook_sheets
from rasa_erc.errors import InputError

logger = logging.getLogger(__name__)

_LABELS = {"anger", "disgust", "fear", "joy", "neutral", "sadness", "surprise"}
_TYPOS = {"ㅈ중립": "중립", "ㄴ중립": "중립", "중림": "중립", "줄": "중립", "분ㄴ": "분노", "분": "분노"}


def read_sentences(folder: Path, split: Split) -> Iterator[Dialogue]:
    """One-turn dialogues."""
    for number, (_, text, label) in enumerate(_rows(folder, "sentence", "emotion"), start=1):
        if text and _split_of(text) == split:
            yield Dialogue(id=f"sentence-{number}", turns=(Turn(speaker=USER, text=text, label=label),))


def read_dialogues(folder: Path, split: Split) -> Iterator[Dialogue]:
    """`S` in the first column starts a dialogue, in which A and B take turns."""
    dialogues: list[list[Turn]] = []
    for marker, text, label in _rows(folder, "발화", "감정"):
        if marker.upper() == "S" or not dialogues:
            dialogues.append([])
        if text:
            dialogues[-1].append(Turn(speaker="AB"[len(dialogues[-1]) % 2], text=text, label=label))
    for number, turns in enumerate(filter(None, dialogues), start=1):
        if _split_of("".join(turn.text for turn in turns)) == split:
            yield Dialogue(id=f"dialogue-{number}", turns=tuple(turns))


def _split_of(text: str) -> Split:
    """AI-Hub gives no splits. These are 80/10/10 by the text itself, so that copies fall on the same side."""
    tenth = zlib.crc32(text.encode()) % 10
    return "test" if tenth == 0 else "validation" if tenth == 1 else "train"


def _find_sheet(folder: Path, *columns: str) -> tuple[Sheet, list[int]]:
    """Both workbooks may share a folder, under any names; ~$ marks Excel's lock files."""
    for path in sorted(folder.rglob("[!~.]*.xlsx")):
        for sheet in workbook_sheets(path):
            header = [cell.casefold() for cell in sheet.header.cells]
            if set(columns) <= set(header):
                return sheet, [header.index(column) for column in columns]
    raise InputError(f"{folder}: found no xlsx workbook with the columns {' and '.join(columns)}")


def _rows(folder: Path, text_column: str, label_column: str) -> Iterator[tuple[str, str, str | None]]:
    """Each row's first cell, text and label."""
    sheet, columns = _find_sheet(folder, text_column, label_column)
    unknown, wordless = [], []
    for where, cells in sheet.rows:
        text, written = (cells[column] if column < len(cells) else "" for column in columns)
        label = label_name(_TYPOS.get(written, written))
        if label and label not in _LABELS:
            unknown.append(where)
        if not text:
            wordless.append(where)
        yield cells[0], text, label if label in _LABELS else None
    if wordless:
        logger.warning("%d rows have no text and are left out; the first is %s", len(wordless), wordless[0])
    if unknown:
        logger.warning(
            "%d rows have an unknown label and count as unlabelled; the first is %s", len(unknown), unknown[0]
        )
