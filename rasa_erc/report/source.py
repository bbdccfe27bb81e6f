"""What a report needs from a history or a file, so that everything else is written once."""

from collections.abc import Iterator
from datetime import datetime
from typing import Protocol

import msgspec

from rasa_erc.conversation import Distress, Reading
from rasa_erc.mood import MoodSettings
from rasa_erc.report.content import Case, Feeling, Message

REPLY_CHARACTERS = 300  # replies with no name are told apart by this much of their text


class Line(msgspec.Struct, array_like=True, gc=False):
    """The little that is counted of each turn."""

    assistant: str
    session: int
    time: int | None
    speaker: str  # BOT for every reply
    label: str | None  # None for a reply, a button, or a turn that the model failed on
    distress: Distress  # like `negativity`, it means nothing where there is no label
    negativity: float
    reply: str | None  # its name, or else its text
    model: str | None


class Source(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def mood(self) -> MoodSettings:
        """That of the model which read the turns."""

    def conversations(self) -> Iterator[tuple[str, list[Line]]]:
        """Each conversation with each assistant: its id, and its turns in the order they were said."""

    def messages(self, case: Case, start: int, stop: int) -> list[Message]:
        """A slice of one of `conversations`, in full."""


def feeling(reading: Reading, negativity: float) -> Feeling:
    scores = {name: round(score, 2) for name, score in reading.intrinsic_scores.items()}
    return Feeling(
        label=reading.label,
        confidence=round(reading.confidence, 2),
        negativity=round(negativity, 2),
        distress=reading.distress,
        trend=reading.trend,
        intrinsic=[(name, scores.get(name)) for name in reading.intrinsic],
        attended=reading.attended,
    )


def local_minute(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"
