"""The triggers of `EscalationPolicy`: how they are written, and when one holds."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Annotated, Any

import msgspec
from rasa.shared.core.events import ActionExecuted, UserUtteranceReverted
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_erc.live.events import READING_KEY
from rasa_erc.live.slots import CRISIS, DISTRESS, EMOTION, TREND, is_message_slot
from rasa_erc.nn.settings import Positive
from rasa_erc.options import parse_options
from rasa_erc.plugin.component import as_config_error
from rasa_erc.plugin.policies.user_turns import UserTurn, latest_turns

# In the metadata of the action that a trigger ran. Trackers store it, so cooldowns outlive a restart of the server.
FIRED_KEY = "escalation_trigger"

Value = bool | int | float | str | None


class Range(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Bounds on a number."""

    at_least: float | None = None
    at_most: float | None = None

    def __post_init__(self) -> None:
        if self.at_least is None and self.at_most is None:
            raise ValueError("give `at_least`, `at_most` or both")

    def __contains__(self, value: Any) -> bool:
        try:
            number = float(value)  # entities fill slots with text
        except (TypeError, ValueError):
            return False
        return (self.at_least is None or number >= self.at_least) and (self.at_most is None or number <= self.at_most)


class Recent(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`at_least` of the last `of_last` messages, the newest among them, had one of these emotions."""

    emotions: Annotated[list[str], msgspec.Meta(min_length=1)]
    at_least: Positive
    of_last: Positive

    def __post_init__(self) -> None:
        if self.at_least > self.of_last:
            raise ValueError("`at_least` is more than `of_last`")

    def holds(self, tracker: DialogueStateTracker) -> bool:
        if not _matches(tracker.get_slot(EMOTION), self.emotions):
            return False
        turns = list(latest_turns(tracker))
        earlier = (_emotion_at(turns, start) for start in range(1, min(self.of_last, len(turns))))
        return 1 + sum(_matches(emotion, self.emotions) for emotion in earlier) >= self.at_least


class Trigger(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Conditions that must all hold, and the action to run then."""

    action: str
    when: dict[str, Value | Annotated[list[Value], msgspec.Meta(min_length=1)] | Range] = {}
    recent: Recent | None = None
    cooldown_turns: Annotated[int, msgspec.Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        if not self.slots:
            raise ValueError("give `when`, `recent` or both")

    @property
    def slots(self) -> set[str]:
        return {*self.when, EMOTION} if self.recent else set(self.when)

    @property
    def key(self) -> str:
        """Names the trigger in trackers, wherever it stands in the list."""
        return msgspec.json.encode(msgspec.structs.replace(self, cooldown_turns=0), order="sorted").decode()

    @property
    def is_urgent(self) -> bool:
        return self.when.get(CRISIS) is True

    @property
    def lingers(self) -> bool:
        """Whether it reads only running levels, which still hold on the calm answer after an outburst."""
        named = set(filter(is_message_slot, self.slots))
        return bool(named) and named <= {DISTRESS, TREND}

    def holds(self, tracker: DialogueStateTracker, turn: UserTurn) -> bool:
        """Whether the conditions hold on the newest turn, on values that are not stale, outside the cooldown."""
        return (
            all(_matches(tracker.get_slot(name), wanted) for name, wanted in self.when.items())
            and self._is_fresh(tracker, turn)
            and self.key not in map(fired_key, islice(latest_turns(tracker), self.cooldown_turns + 1))
            and (self.recent is None or self.recent.holds(tracker))
        )

    def _is_fresh(self, tracker: DialogueStateTracker, turn: UserTurn) -> bool:
        if named := list(filter(is_message_slot, self.slots)):
            return all(map(turn.is_fresh, named))
        # Other slots keep their value for good, so each setting fires once.
        key = self.key
        for past in latest_turns(tracker):
            if fired_key(past) == key:
                return False
            if not self.when.keys().isdisjoint(past.slots_set()):
                return True
        return False


class EscalationOptions(msgspec.Struct, frozen=True, kw_only=True):
    triggers: Annotated[list[Trigger], msgspec.Meta(min_length=1)]
    priority: int | msgspec.UnsetType = msgspec.UNSET


def parse_triggers(config: Mapping[str, Any]) -> list[Trigger]:
    """The triggers in the policy's entry of `config.yml`."""
    options = {key: value for key, value in config.items() if key != "name"}
    with as_config_error("EscalationPolicy"):
        return parse_options(options, EscalationOptions).triggers


def fired_key(turn: UserTurn) -> str | None:
    """The key of the trigger that interrupted this turn, if one did."""
    first = next((event for event in turn.events if event.type_name == ActionExecuted.type_name), None)
    return None if first is None else first.metadata.get(FIRED_KEY)


def _matches(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        return any(_matches(value, choice) for choice in wanted)
    if isinstance(value, list):
        return any(_matches(item, wanted) for item in value)
    if isinstance(wanted, Range):
        return value in wanted
    if value is None or wanted is None:
        return value is wanted
    return bool(value == wanted) or str(value).lower() == str(wanted).lower()  # as Rasa compares categorical values


def _emotion_at(turns: Sequence[UserTurn], start: int) -> object:
    """What the `emotion` slot said on `turns[start]`. It differs from the label where confidence was low."""
    if not turns[start].is_fresh(EMOTION):
        return None
    rewound = 0
    for position in range(start, len(turns)):  # only a change is recorded, so look for the last one
        if position > start:
            rewound += sum(event.type_name == UserUtteranceReverted.type_name for event in turns[position].events)
        if rewound:
            rewound -= 1
        elif EMOTION in (values := turns[position].slots_set()):
            return values[EMOTION]
    return turns[start].message.parse_data[READING_KEY]["label"]  # unchanged since the session before
