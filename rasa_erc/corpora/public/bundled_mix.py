"""Readers for the corpora that only the bundled model's recipe uses."""

import csv
from pathlib import Path

from rasa_erc.conversation import BOT, USER, Dialogue, Turn

_BRIGHTER_EMOTIONS = ("anger", "fear", "joy", "sadness", "surprise")


def read_brighter(folder: Path, split: str) -> list[Dialogue]:
    """BRIGHTER's English intensities, 0 to 3. An intensity of 1 is too faint to call present or absent."""
    dialogues = []
    for row in _rows(folder / "track_b" / ("dev" if split == "validation" else split) / "eng.csv"):
        levels = {emotion: int(row[emotion]) for emotion in _BRIGHTER_EMOTIONS}
        clear = tuple(emotion for emotion, level in levels.items() if level > 1)
        faint = tuple(emotion for emotion, level in levels.items() if level == 1)
        turn = Turn(USER, row["text"], label=None if clear or faint else "neutral", emotions=clear, unknown=faint)
        dialogues.append(Dialogue(row["id"], (turn,)))
    return dialogues


def read_chatbot_data(folder: Path, split: str) -> list[Dialogue]:
    """Korean pairs of a message and a counselling answer. Its labels are topics, so they are left out."""
    rows = _rows(folder / "ChatbotData.csv") if split == "train" else []
    return [Dialogue(str(number), (Turn(USER, row["Q"]), Turn(BOT, row["A"]))) for number, row in enumerate(rows)]


def read_curse_comments(folder: Path, split: str) -> list[Dialogue]:
    """Messy Korean comments, without emotion labels."""
    lines = (folder / "dataset.txt").read_text(encoding="utf-8").splitlines() if split == "train" else []
    return [Dialogue(str(number), (Turn(USER, line.rpartition("|")[0]),)) for number, line in enumerate(lines)]


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
