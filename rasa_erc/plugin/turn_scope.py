"""Trackers in which an emotion slot has a value only on the turn that the value describes.

Rasa keeps a slot until it is set again. A story that names an emotion means that turn alone, and a button press
says nothing about how the user feels, so the emotion policies learn and predict on these trackers instead.
"""

import copy
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionReverted,
    AllSlotsReset,
    Event,
    Restarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_erc.plugin.user_turns import is_message_slot, was_measured

_RESETS = {kind.type_name for kind in (AllSlotsReset, Restarted, ActionReverted, UserUtteranceReverted)}


@dataclass(slots=True)
class _TurnStart:
    """Follows each message, and stays where `applied_events` drops the messages that a form answered."""

    type_name: ClassVar[str] = "turn_start"
    message: UserUttered


def branching_slots(domain: Domain) -> dict[str, Any]:
    """The message slots that policies can see, with their initial values."""
    return {
        slot.name: slot.initial_value
        for slot in domain.slots
        if slot.influence_conversation and is_message_slot(slot.name)
    }


def scope_conversation(tracker: DialogueStateTracker, domain: Domain, *, restate: bool = False) -> DialogueStateTracker:
    """A read-only view of a live tracker. `restate` sets the slots on every turn, for a reader that cuts the past."""
    if not (initial := branching_slots(domain)):
        return tracker
    view = copy.copy(tracker)
    view.events = _mark_turns(tracker.events)
    applied = list(_scope(view.applied_events(), initial, restate=restate))
    view.events = tracker.events
    view.applied_events = lambda: applied
    return view


def scope_stories(trackers: Iterable[TrackerWithCachedStates], domain: Domain) -> list[TrackerWithCachedStates]:
    """The stories among the training trackers, each emotion unset again at the message after the one it follows."""
    initial = branching_slots(domain)
    return [_scope_story(tracker, initial) for tracker in trackers if not tracker.is_rule_tracker]


def _scope_story(tracker: TrackerWithCachedStates, initial: Mapping[str, Any]) -> TrackerWithCachedStates:
    named = any(isinstance(event, SlotSet) and event.key in initial for event in tracker.events)
    if not named and all(value is None for value in initial.values()):
        return tracker
    scoped = tracker.init_copy()
    scoped.sender_id = tracker.sender_id
    for event in _scope(_mark_turns(tracker.events), initial, restate=False):
        scoped.update(event)
    return scoped


def _mark_turns(events: Iterable[Event]) -> list[Any]:
    marked = []
    for event in events:
        marked.append(event)
        if event.type_name == UserUttered.type_name:
            marked.append(_TurnStart(event))
    return marked


def _scope(marked: Iterable[Any], initial: Mapping[str, Any], *, restate: bool) -> Iterator[Event]:
    actual = dict(initial)
    shown = dict.fromkeys(initial)
    yield from (SlotSet(name, None) for name, value in initial.items() if value is not None)
    started = False  # what is set before the first message was carried over from another session
    for event in marked:
        kind = event.type_name  # several times faster than `isinstance` on Rasa's abstract classes
        if kind == _TurnStart.type_name:
            started = True
            for name, value in actual.items():
                fresh = value if was_measured(event.message, name) else None
                if restate or name not in shown or shown[name] != fresh:
                    shown[name] = fresh
                    yield SlotSet(name, fresh)
        elif kind == SlotSet.type_name and event.key in actual:
            actual[event.key] = event.value
            if started:
                shown[event.key] = event.value
                yield event
        else:
            if kind in _RESETS:
                actual, shown = dict(initial), {}
            yield event
