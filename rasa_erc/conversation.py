"""Plain data that every layer shares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

import msgspec

USER = "user"
BOT = "bot"

Distress = Literal["low", "elevated", "high"]
Trend = Literal["improving", "stable", "worsening"]
DISTRESS_LEVELS: tuple[Distress, ...] = get_args(Distress)
TRENDS: tuple[Trend, ...] = get_args(Trend)

Concern = Literal["self_harm", "abuse", "threat"]
Signal = Literal["self_harm", "crisis", "abuse", "threat", "frustration"]  # what a model's signal heads can detect
CONCERNS: tuple[Concern, ...] = get_args(Concern)


@dataclass(frozen=True, slots=True)
class Turn:
    """One message, and what a corpus says about it."""

    speaker: str
    text: str
    label: str | None = None
    emotions: tuple[str, ...] = ()  # every emotion present, where there is more than `label`
    unknown: tuple[str, ...] = ()  # emotions that the corpus does not judge: neither present nor absent
    distress: Distress | None = None
    accepted: tuple[str, ...] = ()  # the labels that would be right too, where a reader could not choose
    signals: tuple[Signal, ...] | None = None  # None where the corpus does not judge them


@dataclass(frozen=True, slots=True)
class Dialogue:
    """Turns in the order they were said."""

    id: str
    turns: tuple[Turn, ...]
    scenario: str | None = None  # dialogues that share one stay on the same side of a split


@dataclass(frozen=True, slots=True)
class Reading:
    """How the speaker of one turn feels."""

    label: str  # the top emotion, in context
    confidence: float
    scores: dict[str, float]  # a calibrated probability for each label; they sum to 1
    intrinsic: list[str]  # up to three emotions present, strongest first
    distress: Distress
    trend: Trend
    intrinsic_scores: dict[str, float] = field(default_factory=dict)  # each 0..1, independent of the others
    attended: list[int] = field(default_factory=list)  # earlier turns the graph weighted most; 1 is the one before
    concerns: list[Concern] = field(default_factory=list)  # what a counsellor would ask about, strongest first
    crisis: bool = False  # a clear statement of suicide or self-harm; it implies the concern `self_harm`
    frustrated: bool = False  # fed up with the service or this chat
    signals: dict[str, float] = field(default_factory=dict)  # the probability of each concern, and of frustration

    def to_dict(self) -> dict[str, Any]:
        """The reading as JSON data, as it stands in `parse_data["emotion"]`."""
        return msgspec.to_builtins(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Reading":
        """The inverse of `to_dict`. Some tracker stores hand whole numbers back as floats."""
        return msgspec.convert(data, cls, strict=False)


def speaker_numbers(turns: Iterable[Turn], known: dict[str, int]) -> list[int]:
    """Speakers count by first appearance, so that no result depends on their names. New ones are added to `known`."""
    return [known.setdefault(turn.speaker, len(known)) for turn in turns]
