"""The emotions that a story asks for, and which story wins where several fit."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rasa.shared.core.constants import SLOTS
from rasa.shared.core.domain import State

from rasa_erc.live.slots import CRISIS, DISTRESS, EMOTION, HAS_PREFIX, TREND, is_message_slot

# The message slots of one state, as Rasa's features. Trained models store these.
SlotFeatures = dict[str, tuple[float, ...]]

_PRECEDENCE = {CRISIS: 0, DISTRESS: 1, EMOTION: 2, HAS_PREFIX: 3, TREND: 4}


def message_features(state: State) -> SlotFeatures:
    return {name: feature for name, feature in state.get(SLOTS, {}).items() if is_message_slot(name)}


def with_message_features(state: State, features: SlotFeatures) -> State:
    """The state with these message slots in place of its own."""
    slots = {name: feature for name, feature in state.get(SLOTS, {}).items() if not is_message_slot(name)} | features
    rest = {part: value for part, value in state.items() if part != SLOTS}
    return {**rest, SLOTS: slots} if slots else rest


def fits(wanted: SlotFeatures, actual: Mapping[str, Any]) -> bool:
    return all(actual.get(name) == feature for name, feature in wanted.items())


def rank(history: Sequence[SlotFeatures]) -> list[tuple[int, list[tuple[int, str]]]]:
    """Sorts the winner first: newest turn first, the story that names more, then the weightier slot.

    Two stories that fit one conversation rank equal only if they ask for the very same thing.
    """
    return [(-len(features), _by_precedence(features)) for features in reversed(history)]


def _by_precedence(names: Iterable[str]) -> list[tuple[int, str]]:
    return sorted((_PRECEDENCE.get(name, _PRECEDENCE[HAS_PREFIX]), name) for name in names)
