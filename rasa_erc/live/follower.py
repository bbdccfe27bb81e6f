"""Keeps each conversation's state in step with its events. The events are the truth; this is a bounded cache."""

import logging
from collections import OrderedDict
from collections.abc import Iterable, Reversible, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, Protocol

from rasa_erc.conversation import USER, Reading
from rasa_erc.live.events import Event, TurnEvent, context_turns, is_back, starts_session
from rasa_erc.live.failures import logging_failure
from rasa_erc.live.numbering import NumberedTurn, TurnNumbering

if TYPE_CHECKING:
    from rasa_erc.inference.recognizer import Conversation, Recognizer

logger = logging.getLogger(__name__)

CACHED_CONVERSATIONS = 1500  # about 25 kB each
REPLAYED_TURNS = 60  # the most that one message pays for after a cache miss; with 40, scores drift by over 0.01


class EventLog(NamedTuple):
    """One conversation as it stands."""

    sender: str
    assistant: str
    events: Reversible[Event]


class HeardTurn(NamedTuple):
    turn: NumberedTurn
    reading: Reading | None  # None for a button, if the model failed, or for a replay that was not read in full context
    is_live: bool  # said just now; a replay was said before, and may have been heard by this process or another


class Listener(Protocol):
    def hear(self, log: EventLog, turns: Sequence[HeardTurn]) -> bool:
        """Take in turns, in order, without waiting on anything. After False or an error, they come again as replays."""


class _Pending(NamedTuple):
    """A message that has been read, and that is not yet among the events."""

    message_id: str | None
    reading: Reading | None


@dataclass(slots=True)
class ConversationState:
    conversation: "Conversation"
    numbering: TurnNumbering
    listeners_behind: list[Listener] = field(default_factory=list)
    mark: int | None = None  # of the last event
    pending: _Pending | None = None
    user_has_written: bool = False  # in this session
    user_reading: Reading | None = None  # of what they wrote last


class Follower:
    """Reads each new turn once, and tells the listeners."""

    def __init__(self, *, recognizer: "Recognizer", listeners: Sequence[Listener] = ()) -> None:
        self._recognizer = recognizer
        self._listeners = listeners
        self._cache: OrderedDict[int, ConversationState] = OrderedDict()

    def read_ahead(self, log: EventLog, text: str, message_id: str | None) -> Reading | None:
        """Read the user's message that is about to be added to the events."""
        state = self.catch_up(log)
        state.pending = _Pending(message_id, read_safely(state.conversation, USER, text))
        return state.pending.reading

    def catch_up(self, log: EventLog, *, live: bool = False) -> ConversationState:
        """Read the turns that the cache lacks. With `live`, the last event has only just happened."""
        key = hash(log.sender)  # an id can be huge, and a collision only costs a replay
        state = self._cache.pop(key, None)
        new_events = None if state is None else _events_after(state.mark, log.events)
        if state is None or new_events is None:
            state = ConversationState(self._recognizer.conversation(), TurnNumbering(log.assistant))
            turns = _replay(state, log.events, state.numbering.walk(log.events))
        elif _follows_on(state, new_events, said := list(state.numbering.walk(new_events))):
            turns = [HeardTurn(turn, _read(state, turn.said), False) for turn in said]
        else:
            state = ConversationState(self._recognizer.conversation(), state.numbering, state.listeners_behind)
            turns = _replay(state, log.events, said)
        last_event = next(reversed(log.events), {})
        state.mark = _mark(last_event)
        if live and turns and _mark(turns[-1].turn.said.event) == state.mark:
            turns[-1] = turns[-1]._replace(is_live=True)
        self._cache[key] = state
        if len(self._cache) > CACHED_CONVERSATIONS:
            self._cache.popitem(last=False)
        for listener in self._listeners if turns else ():
            _tell(listener, state, log, turns)
        return state


def _mark(event: Event) -> int:
    """Recognises an event after a trip through any tracker store, without keeping its text."""
    return hash((str(event.get("timestamp")), event.get("event"), str(event.get("text") or event.get("name"))[:200]))


def _events_after(mark: int | None, events: Reversible[Event]) -> list[Event] | None:
    """None if the mark is not among them."""
    later: list[Event] = []
    for event in reversed(events):
        if _mark(event) == mark:
            return later[::-1]
        later.append(event)
    return None


def _follows_on(state: ConversationState, events: Sequence[Event], turns: Sequence[NumberedTurn]) -> bool:
    """Whether reading on will do. A state that already holds a message fits only if exactly that one came next."""
    if state.pending and not (turns and turns[0].said.event.get("message_id") == state.pending.message_id):
        return False
    return len(turns) <= REPLAYED_TURNS and not any(starts_session(event) or is_back(event) for event in events)


def _replay(state: ConversationState, events: Reversible[Event], turns: Iterable[NumberedTurn]) -> list[HeardTurn]:
    """Fill a new state. A replay starts without context, so only its last reading is as good as a live one."""
    context = list(islice(context_turns(events), REPLAYED_TURNS))
    readings = [_read(state, turn) for turn in reversed(context)]
    heard = [HeardTurn(turn, None, False) for turn in turns]
    if context and heard and _mark(context[0].event) == _mark(heard[-1].turn.said.event):
        heard[-1] = heard[-1]._replace(reading=readings[-1])
    return heard


def _read(state: ConversationState, turn: TurnEvent) -> Reading | None:
    if turn.is_button:
        return None
    pending, state.pending = state.pending, None
    reading = pending.reading if pending else read_safely(state.conversation, turn.speaker, turn.text)
    if turn.speaker == USER:
        state.user_has_written, state.user_reading = True, reading
    return reading


def _tell(listener: Listener, state: ConversationState, log: EventLog, turns: Sequence[HeardTurn]) -> None:
    def hear(some: Sequence[HeardTurn]) -> bool:
        with logging_failure(logger, "A listener failed on a turn"):  # the reply does not depend on it
            return listener.hear(log, some)
        return False

    if (has_all := hear(turns)) and listener in state.listeners_behind:
        earlier = list(TurnNumbering(log.assistant).walk(log.events))[: -len(turns)]
        has_all = hear([HeardTurn(turn, None, False) for turn in earlier])
    state.listeners_behind = [other for other in state.listeners_behind if other is not listener]
    if not has_all:
        state.listeners_behind.append(listener)


def read_safely(conversation: "Conversation", speaker: str, text: str) -> Reading | None:
    """The turn's reading. One that the model fails on is passed over, so that it cannot spoil the turns after it."""
    with logging_failure(logger, "Could not read a message"):
        return conversation.add(speaker, text)
    return None
