"""The latest user messages of a session, and which slots speak for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from rasa.shared.core.events import Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_erc.live.events import READING_KEY, latest_spans
from rasa_erc.live.slots import CRISIS
from rasa_erc.plugin.trackers import RESTORED_KEY, PlainEvent, PlainEvents


def was_measured(message: UserUttered, name: str) -> bool:
    """Whether the component that fills this message slot read the message."""
    return message.parse_data.get(CRISIS if name == CRISIS else READING_KEY) is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class UserTurn:
    """A user message, and the events between it and the next."""

    message: UserUttered
    events: list[Event]

    def slots_set(self) -> dict[str, object]:
        changes = (event for event in self.events if event.type_name == SlotSet.type_name)
        return {event.key: event.value for event in changes if RESTORED_KEY not in event.metadata}

    def is_fresh(self, name: str) -> bool:
        """Whether a message slot describes this message. Test stories have no readings: they set the slot."""
        return was_measured(self.message, name) or name in self.slots_set()


def latest_turns(tracker: DialogueStateTracker) -> Iterator[UserTurn]:
    """This session's turns, newest first, with those that a form answered or a fallback took back."""
    for span in latest_spans(PlainEvents(tracker)):
        if isinstance(span.message, PlainEvent):
            following = [cast(PlainEvent, event).source for event in span.following]
            yield UserTurn(message=span.message.source, events=following)
