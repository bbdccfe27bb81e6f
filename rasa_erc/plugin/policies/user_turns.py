"""The latest user messages of a session, and which slots speak for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from rasa.shared.core.events import Event, Restarted, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_erc.live.slots import CRISIS, READING_KEY, is_emotion_slot

_SESSION_BOUNDS = (Restarted.type_name, SessionStarted.type_name)


def is_message_slot(name: str) -> bool:
    """Whether a slot describes one message, and so goes stale on a button press or an external event."""
    return name == CRISIS or is_emotion_slot(name)


def was_measured(message: UserUttered, name: str) -> bool:
    """Whether the component that fills this message slot read the message."""
    return message.parse_data.get(CRISIS if name == CRISIS else READING_KEY) is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class UserTurn:
    """A user message, and the events between it and the next."""

    message: UserUttered
    events: list[Event]

    def slots_set(self) -> dict[str, object]:
        return {event.key: event.value for event in self.events if event.type_name == SlotSet.type_name}

    def is_fresh(self, name: str) -> bool:
        """Whether a message slot describes this message. Test stories have no readings: they set the slot."""
        return was_measured(self.message, name) or name in self.slots_set()


def latest_turns(tracker: DialogueStateTracker) -> Iterator[UserTurn]:
    """This session's turns, newest first, with those that a form answered or a fallback took back."""
    events: list[Event] = []
    newer_id = None
    for event in reversed(tracker.events):
        if event.type_name in _SESSION_BOUNDS:
            return
        if event.type_name != UserUttered.type_name:
            events.append(event)
            continue
        if event.message_id is None or event.message_id != newer_id:  # two-stage fallback adds a message twice
            yield UserTurn(message=event, events=events[::-1])
        events, newer_id = [], event.message_id
