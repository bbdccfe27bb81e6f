"""What a report says. The page gets it as JSON, and only draws it. Times are local, as `2025-03-01 09:00`."""

from typing import Literal

import msgspec

from rasa_erc.conversation import Distress, Trend

# The most pressing first.
Group = Literal["high", "elevated", "eased", "calm"]
Unit = Literal["hour", "day", "week", "month", "year", "message"]


class Feeling(msgspec.Struct, frozen=True, kw_only=True):
    label: str
    confidence: float
    negativity: float
    distress: Distress
    trend: Trend
    intrinsic: list[tuple[str, float | None]]  # strongest first, with their scores
    attended: list[int]  # in a transcript, indexes into its messages; until then, as in `Reading`


class Message(msgspec.Struct, frozen=True, kw_only=True):
    speaker: str
    is_reply: bool
    session: int = 0
    time: str | None = None
    text: str | None
    response: str | None = None
    feeling: Feeling | None


class Case(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """One conversation with one assistant, judged by its most pressing session."""

    id: str
    assistant: str
    turns: int
    sessions: int
    group: Group
    severity: float
    focus: int  # the turn to open it at, from 0
    troubled: int | None  # when its latest session with distress ended, or else its latest; a stored time
    came_back: Group | None  # how the latest session went, if that is a later one


class Transcript(msgspec.Struct, frozen=True, kw_only=True):
    case: Case
    start: int  # how many turns come before `messages`
    messages: list[Message]


class Period(msgspec.Struct, kw_only=True):
    start: str | int
    emotions: dict[str, int]
    distress: dict[str, int]


class Overview(msgspec.Struct, frozen=True, kw_only=True):
    """The users' messages over time or, where there are no times, by their number in the conversation."""

    unit: Unit
    width: int  # of a period, in units
    periods: list[Period]
    first: str | None = None
    last: str | None = None
    high_by_week: tuple[float, float] | None = None  # the share in high distress: the week before, and the last week


class ReplyEffect(msgspec.Struct, frozen=True, kw_only=True):
    """The users' mean negativity around one of the bot's replies."""

    assistant: str
    uses: int
    before: float
    after: float
    usual: float  # after any reply of this assistant, to users who felt as these did
    verdict: Literal["clear", "usual", "few"]
    example: Transcript  # its focus is the reply


class ReplyEffects(msgspec.Struct, frozen=True, kw_only=True):
    compared: int
    better: list[ReplyEffect]
    worse: list[ReplyEffect]


class Report(msgspec.Struct, frozen=True, kw_only=True):
    source: str
    made: str
    models: list[str]
    turns: int
    unread: int  # the users' turns with no reading
    groups: dict[str, dict[Group, int]]  # conversations, by assistant
    overview: Overview
    transcripts: list[Transcript]
    replies: ReplyEffects
