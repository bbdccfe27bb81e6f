"""IEMOCAP (Busso et al. 2008), in the six-class setting that DialogueGCN reports on."""

import re
from collections.abc import Iterator
from pathlib import Path

from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.corpora.public.layout import Split, expecting
from rasa_erc.errors import InputError
from rasa_erc.text.files import read_lines

_LABELS = {"hap": "happy", "sad": "sad", "neu": "neutral", "ang": "angry", "exc": "excited", "fru": "frustrated"}
_SPOKEN = re.compile(r"(Ses\w+) \[[\d.]+-[\d.]+\]:(.*)")
_JUDGED = re.compile(r"\[([\d.]+) - [\d.]+\]\s+(Ses\w+_([FM])\d+)\s+(\w+)")


def read_iemocap(folder: Path, split: Split) -> Iterator[Dialogue]:
    """Session 5 is the test set. The last tenth of the other sessions' dialogues, by name, is for validation."""
    sessions = "5" if split == "test" else "1-4"
    paths = sorted(folder.rglob(f"Session[{sessions}]/dialog/transcriptions/Ses*.txt"))
    if not paths:
        raise InputError(f"{folder}: found no Session[{sessions}]/dialog/transcriptions")
    cut = len(paths) - max(1, len(paths) // 10)
    for path in {"train": paths[:cut], "validation": paths[cut:], "test": paths}[split]:
        if turns := _turns(path):
            yield Dialogue(id=path.stem, turns=turns)


def _turns(path: Path) -> tuple[Turn, ...]:
    """Turns with any other label, or none agreed, are left out, as in the published results."""
    texts = {spoken[1]: spoken[2].strip() for spoken in map(_SPOKEN.match, read_lines(path)) if spoken}
    evaluations = map(_JUDGED.match, read_lines(path.parents[1] / "EmoEvaluation" / path.name))
    with expecting(path, "a line for each turn that EmoEvaluation labels"):
        judged = sorted((found for found in evaluations if found), key=lambda found: float(found[1]))
        return tuple(
            Turn(speaker=speaker, text=texts[name], label=_LABELS[label])
            for _, name, speaker, label in (found.groups() for found in judged)
            if label in _LABELS
        )
