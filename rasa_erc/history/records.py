"""What the history hands back, and how to ask for it. Every time is in UTC."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from rasa_erc.conversation import DISTRESS_LEVELS, USER, Distress, Reading
from rasa_erc.errors import InputError


@dataclass(frozen=True, slots=True, kw_only=True)
class Filter:
    """Which turns to look at. `emotion` and `distress` match only what users said."""

    conversation: str | None = None
    assistant: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    emotion: str | None = None
    distress: Distress | None = None  # this level or a higher one

    def __post_init__(self) -> None:
        if self.distress not in (None, *DISTRESS_LEVELS):
            raise InputError(f"distress must be one of {', '.join(DISTRESS_LEVELS)}, not {self.distress!r}")


EVERYTHING = Filter()


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredTurn:
    assistant: str
    conversation: str
    session: datetime  # when it started
    position: int  # in the session, from 1
    time: datetime
    speaker: str
    text: str | None  # None where the bot stores no text
    response: str | None  # a bot turn's name in the domain
    reading: Reading | None  # None where the model failed
    negativity: float | None
    model: str | None
    second_reading: Reading | None  # from `relabel`
    second_model: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Session:
    """One visit of one user."""

    conversation: str
    started: datetime
    turns: tuple[StoredTurn, ...]

    @property
    def ended(self) -> datetime:
        return self.turns[-1].time

    @property
    def readings(self) -> list[Reading]:
        """The user's, in order."""
        return [turn.reading for turn in self.turns if turn.speaker == USER and turn.reading]

    @property
    def emotions(self) -> Counter[str]:
        """How many of the user's turns had each label."""
        return Counter(reading.label for reading in self.readings)

    @property
    def peak_distress(self) -> Distress:
        return highest(reading.distress for reading in self.readings)


@dataclass(frozen=True, slots=True, kw_only=True)
class ConversationSummary:
    conversation: str
    started: datetime
    ended: datetime
    sessions: int
    turns: int
    emotions: Counter[str]  # of the user's turns
    peak_distress: Distress


@dataclass(frozen=True, slots=True, kw_only=True)
class Count:
    """How many of the users' turns in one period had this label and distress."""

    start: datetime
    label: str
    distress: Distress
    turns: int


def highest(levels: Iterable[Distress]) -> Distress:
    return max(levels, key=DISTRESS_LEVELS.index, default=DISTRESS_LEVELS[0])


def group_sessions(turns: Iterable[StoredTurn]) -> Iterator[Session]:
    for (conversation, started), group in groupby(turns, lambda turn: (turn.conversation, turn.session)):
        yield Session(conversation=conversation, started=started, turns=tuple(group))
