"""Typed access to emotions from a custom action. It imports neither Rasa nor a model.

def run(self, dispatcher, tracker, domain):
    reading = latest_reading(tracker)
    if reading and "fear" in reading.intrinsic: ...
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from rasa_erc.conversation import Reading
from rasa_erc.live.events import Event, intent_of, latest_spans, recorded_crisis, recorded_reading

__all__ = ["TEST_CHANNEL", "Tracker", "UserMessage", "is_test", "latest_reading", "session_messages"]

TEST_CHANNEL = "rasa-erc-test"  # the input channel of the messages that `rasa-erc test` sends


class Tracker(Protocol):
    """The part of `rasa_sdk.Tracker` that is read here."""

    @property
    def events(self) -> Sequence[Event]: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class UserMessage:
    text: str
    intent: str | None
    reading: Reading | None  # None for a button, an external event, or where the model failed
    crisis: bool


def latest_reading(tracker: Tracker) -> Reading | None:
    """The reading of the newest message. Unlike the slots, it is never left over from an earlier one."""
    return next(map(recorded_reading, _newest_first(tracker)), None)


def session_messages(tracker: Tracker) -> list[UserMessage]:
    """What the user has said in this session, oldest first, with answers to forms and messages that fell back."""
    return [_message(event) for event in _newest_first(tracker)][::-1]


def is_test(tracker: Tracker) -> bool:
    """Whether `rasa-erc test` sent the newest message, so that an action can leave real systems alone."""
    return next((event.get("input_channel") == TEST_CHANNEL for event in _newest_first(tracker)), False)


def _newest_first(tracker: Tracker) -> Iterator[Event]:
    return (span.message for span in latest_spans(tracker.events) if span.message and not span.is_taken_back)


def _message(event: Event) -> UserMessage:
    return UserMessage(
        text=event.get("text") or "",
        intent=intent_of(event),
        reading=recorded_reading(event),
        crisis=recorded_crisis(event),
    )
