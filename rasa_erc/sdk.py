"""Typed access to emotions from a custom action. It imports neither Rasa nor a model.

def run(self, dispatcher, tracker, domain):
    reading = latest_reading(tracker)
    if reading and "fear" in reading.intrinsic: ...
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from rasa_erc.conversation import Reading
from rasa_erc.live.slots import CRISIS, READING_KEY

TEST_CHANNEL = "rasa-erc-test"  # the input channel of the messages that `rasa-erc test` sends


class Tracker(Protocol):
    """The part of `rasa_sdk.Tracker` that is read here."""

    @property
    def events(self) -> Sequence[Mapping[str, Any]]: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class UserMessage:
    text: str
    intent: str | None
    reading: Reading | None  # None for a button, an external event, or where the model failed
    crisis: bool


def latest_reading(tracker: Tracker) -> Reading | None:
    """The reading of the newest message. Unlike the slots, it is never left over from an earlier one."""
    return next((_message(event).reading for event in _newest_first(tracker)), None)


def session_messages(tracker: Tracker) -> list[UserMessage]:
    """What the user has said in this session, oldest first, with answers to forms and messages that fell back."""
    return [_message(event) for event in _newest_first(tracker)][::-1]


def is_test(tracker: Tracker) -> bool:
    """Whether `rasa-erc test` sent the newest message, so that an action can leave real systems alone."""
    return next((event.get("input_channel") == TEST_CHANNEL for event in _newest_first(tracker)), False)


def _newest_first(tracker: Tracker) -> Iterator[Mapping[str, Any]]:
    taken_back = 0
    newer_id = None
    for event in reversed(tracker.events):
        kind = event.get("event")
        if kind in ("session_started", "restart"):
            return
        if kind == "action" and event.get("name") == "action_back":
            taken_back += 2  # `/back` itself, and the message before it
        elif kind == "user" and (newer_id is None or event.get("message_id") != newer_id):
            newer_id = event.get("message_id")  # two-stage fallback adds a message twice
            if taken_back:
                taken_back -= 1
            else:
                yield event


def _message(event: Mapping[str, Any]) -> UserMessage:
    parsed = event.get("parse_data") or {}
    reading = parsed.get(READING_KEY)
    return UserMessage(
        text=event.get("text") or "",
        intent=(parsed.get("intent") or {}).get("name"),
        reading=None if reading is None else Reading.from_dict(reading),
        crisis=parsed.get(CRISIS) is True,
    )
