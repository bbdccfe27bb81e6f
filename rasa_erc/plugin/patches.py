"""Every patch of Rasa, each where Rasa has no hook. docs/architecture.md lists them."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial, wraps
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.graph_components.validators.default_recipe_validator import DefaultV1RecipeValidator
from rasa.shared.core.events import AllSlotsReset, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import RuleStep, StoryStep
from rasa.shared.importers.importer import TrainingDataImporter

from rasa_erc.conversation import BOT, USER
from rasa_erc.live import slots
from rasa_erc.live.events import as_turn
from rasa_erc.live.failures import logging_failure
from rasa_erc.plugin.checks.problems import check_training_setup
from rasa_erc.plugin.component import SlotFiller
from rasa_erc.plugin.fillers import slot_fillers
from rasa_erc.plugin.trackers import PlainEvent, is_custom, set_slots

logger = logging.getLogger(__name__)


def apply() -> None:
    """Patch Rasa's classes. Importing `rasa_erc.plugin` does this."""
    _wrap(MessageProcessor, "_handle_message_with_tracker", _handle_message)
    _wrap(DefaultV1RecipeValidator, "validate", _validate)
    _wrap(DialogueStateTracker, "export_stories", _export_stories)
    _wrap(YAMLStoryReader, "read_from_parsed_yaml", _read_stories)


def _wrap(owner: type, name: str, wrapper: Callable[..., Any]) -> None:
    original = getattr(owner, name)
    setattr(owner, name, wraps(original)(lambda *args, **kwargs: wrapper(original, *args, **kwargs)))


def _handle_message(
    handle: Callable[..., Awaitable[None]], self: MessageProcessor, message: UserMessage, tracker: DialogueStateTracker
) -> Awaitable[None]:
    """Watch the request's tracker. A component could not: with a remote NLU, its `process` never runs."""
    with logging_failure(logger, "Could not watch a conversation"):
        if fillers := slot_fillers(self):
            watch(tracker, fillers, message.message_id)
    return handle(self, message, tracker)


def watch(tracker: DialogueStateTracker, fillers: Sequence[SlotFiller], message_id: str) -> None:
    """Wrap `update` on this one tracker, so that the fillers act just after each of its turns.

    Slots set while a message is parsed would land before it, and events from a policy come a turn late.
    """
    update = partial(type(tracker).update, tracker)

    def update_and_fill(event: Event, *args: Any, **kwargs: Any) -> None:
        kind = getattr(event, "type_name", None)
        held = _message_slots(tracker) if kind == AllSlotsReset.type_name else {}
        update(event, *args, **kwargs)
        set_slots(tracker, held, restoring=True)  # they describe the message, for the whole of its turn
        for filler in fillers if kind in (USER, BOT) else ():
            with logging_failure(logger, "Could not follow an event"):
                if kind == USER and event.message_id == message_id:  # two-stage fallback adds it twice
                    set_slots(tracker, filler.slot_values(tracker, as_turn(PlainEvent(event))))
                else:
                    filler.after_turn(tracker)

    tracker.update = update_and_fill


def _message_slots(tracker: DialogueStateTracker) -> dict[str, Any]:
    return {name: slot.value for name, slot in tracker.slots.items() if slots.is_message_slot(name) and is_custom(slot)}


def _validate(
    validate: Callable[..., TrainingDataImporter], self: DefaultV1RecipeValidator, importer: TrainingDataImporter
) -> TrainingDataImporter:
    """Add our checks to Rasa's own, which run first on every kind of training.

    A component could not check from `train`: Rasa skips that when it is cached, gives an NLU component neither domain
    nor stories, and may train for minutes first.
    """
    check_training_setup(self._graph_schema, importer)
    return validate(self, importer)


def _export_stories(export: Callable[..., str], self: DialogueStateTracker, *args: Any, **kwargs: Any) -> str:
    """Leave our slots out of what `rasa interactive` exports: a story is not about how its author happened to feel."""
    ours, without = _message_slots(self), self.init_copy()
    without.sender_id = self.sender_id
    without.events.extend(event for event in self.events if not (isinstance(event, SlotSet) and event.key in ours))
    return export(without, *args, **kwargs)


def _read_stories(read: Callable[..., list[StoryStep]], *args: Any, **kwargs: Any) -> list[StoryStep]:
    """Leave our slots out of a story that names all four usual ones. Only a recording of a tracker does."""
    steps = read(*args, **kwargs)
    for step in steps:
        named = {event.key for event in step.events if isinstance(event, SlotSet) and slots.is_message_slot(event.key)}
        if named >= {slots.EMOTION, slots.EMOTIONS, slots.DISTRESS, slots.TREND} and not isinstance(step, RuleStep):
            step.events = [event for event in step.events if not (isinstance(event, SlotSet) and event.key in named)]
    return steps
