"""Runs a callback just after Rasa has added the message being parsed to its tracker.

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


def after_user_message(
    tracker: DialogueStateTracker, message_id: str | None, callback: Callable[[UserUttered], None]
) -> None:
    """Call `callback` with the event each time the message is added; two-stage fallback adds it twice."""
    update = tracker.update

    def update_then_call(event: Event, *args: Any, **kwargs: Any) -> None:
        update(event, *args, **kwargs)
        if isinstance(event, UserUttered) and event.message_id == message_id:
            try:
                callback(event)
            except Exception as error:  # the bot must answer whatever happens here
                log_failure(logger, "Could not finish a message", error)

    tracker.update = update_then_call


def set_slots(tracker: DialogueStateTracker, values: Mapping[str, Any]) -> None:
    """Set the declared slots whose value changes. Rasa copies every `SlotSet` into each later session."""
    for name, value in values.items():
        if name in tracker.slots and tracker.slots[name].value != value:
            tracker.update(SlotSet(name, value))
