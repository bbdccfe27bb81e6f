"""Runs a callback just after Rasa has added an event to the tracker of the message being handled.

Rasa has no hook there. Slots set inside `process` land before the message, and events from a policy come a turn late,
so this wraps `update` on the one tracker object that serves the request.
"""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from rasa.shared.core.events import Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_erc.plugin.failures import log_failure

logger = logging.getLogger(__name__)


def after_each_event(tracker: DialogueStateTracker, callback: Callable[[Event], None]) -> None:
    update = tracker.update

    def update_then_call(event: Event, *args: Any, **kwargs: Any) -> None:
        update(event, *args, **kwargs)
        try:
            callback(event)
        except Exception as error:  # the bot must answer whatever happens here
            log_failure(logger, "Could not follow an event", error)

    tracker.update = update_then_call


def after_user_message(
    tracker: DialogueStateTracker, message_id: str | None, callback: Callable[[UserUttered], None]
) -> None:
    """Call `callback` with the event each time the message is added; two-stage fallback adds it twice."""

    def call_on_message(event: Event) -> None:
        if isinstance(event, UserUttered) and event.message_id == message_id:
            callback(event)

    after_each_event(tracker, call_on_message)


def set_slots(tracker: DialogueStateTracker, values: Mapping[str, Any]) -> None:
    """Set the declared slots whose value changes. Rasa copies every `SlotSet` into each later session."""
    for name, value in values.items():
        slot = tracker.slots.get(name)
        # A slot that Rasa fills from entities or text is the bot's own, whatever its name.
        if slot and slot.value != value and all(mapping.get("type") == "custom" for mapping in slot.mappings):
            tracker.update(SlotSet(name, value))
