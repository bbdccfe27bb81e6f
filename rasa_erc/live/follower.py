"""Keeps each conversation's state in step with its events. The events are the truth; this is a bounded cache."""

import logging
from collections import OrderedDict
from collections.abc import Iterable, Reversible, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, Protocol

from rasa_erc.conversation import USER, Reading
from rasa_erc.live.events import Event, context_turns, is_back, starts_session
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
        """Take in turns, in order, without waiting on anything. After False, they come again later, as replays."""


class _Pending(NamedTuple):
    """A message that has been read, and that is not yet among the events."""

    message_id: str | None
    reading: Reading | None


@dataclass(slots=True)
class ConversationState:
    conversation: "Conversation"
    numbering: TurnNumbering
    mark: int | None = None  # of the last event
    pending: _Pending | None = None
    user_has_written: bool = False  # in this session
    user_reading: Reading | None = None  # of what they wrote last
    listeners_behind: list[Listener] = field(default_factory=list)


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
        if state is None or (turns := _continue(state, log.events)) is None:
            state = ConversationState(self._recognizer.conversation(), TurnNumbering(log.assistant))
            turns = _replay(state, log.events)
        last_event = next(reversed(log.events), {})
        state.mark = _mark(last_event)
        if live and turns and _mark(turns[-1].turn.said.event) == state.mark:
            turns[-1] = turns[-1]._replace(is_live=True)
        self._cache[key] = state
        if len(self._cache) > CACHED_CONVERSATIONS:
            self._cache.popitem(last=False)
        for listener in self._listeners if turns else ():
            with logging_failure(logger, "A listener failed on a turn"):  # the reply does not depend on it
                _tell(listener, state, log, turns)
        return state


def _mark(event: Event) -> int:
    """Recognises an event after a trip through any tracker store, without keeping its text."""
    return hash((str(event.get("timestamp")), event.get("event"), str(event.get("text") or event.get("name"))[:200]))


def _continue(state: ConversationState, events: Reversible[Event]) -> list[HeardTurn] | None:
    """Read the turns after the state's mark. None if the state does not lead to these events."""
    new_events: list[Event] = []
    for event in reversed(events):
        if _mark(event) == state.mark:
            break
        if starts_session(event) or is_back(event):
            return None
        new_events.append(event)
    else:
        return None
    turns = list(state.numbering.walk(reversed(new_events)))
    # A state that already holds a message fits only if exactly that message came next.
    if state.pending and not (turns and turns[0].said.event.get("message_id") == state.pending.message_id):
        return None
    if len(turns) > REPLAYED_TURNS:
        return None
    return [
        HeardTurn(turn, None if turn.said.is_button else _read(state, turn.said.speaker, turn.said.text), False)
        for turn in turns
    ]


def _replay(state: ConversationState, events: Reversible[Event]) -> list[HeardTurn]:
    """Fill a new state. A replay starts without context, so only its last reading is as good as a live one."""
    context = list(islice(context_turns(events), REPLAYED_TURNS))
    readings = [_read(state, turn.speaker, turn.text) for turn in reversed(context)]
    turns = _unread(state.numbering.walk(events))
    if context and turns and _mark(context[0].event) == _mark(turns[-1].turn.said.event):
        turns[-1] = turns[-1]._replace(reading=readings[-1])
    return turns


def _unread(turns: Iterable[NumberedTurn]) -> list[HeardTurn]:
    return [HeardTurn(turn, None, False) for turn in turns]


def _read(state: ConversationState, speaker: str, text: str) -> Reading | None:
    pending, state.pending = state.pending, None
    reading = pending.reading if pending else read_safely(state.conversation, speaker, text)
    if speaker == USER:
        state.user_has_written, state.user_reading = True, reading
    return reading


def _tell(listener: Listener, state: ConversationState, log: EventLog, turns: Sequence[HeardTurn]) -> None:
    if not listener.hear(log, turns):
        if listener not in state.listeners_behind:
            state.listeners_behind.append(listener)
    elif listener in state.listeners_behind:
        earlier = _unread(TurnNumbering(log.assistant).walk(log.events))[: -len(turns)]
        if listener.hear(log, earlier):
            state.listeners_behind.remove(listener)


def read_safely(conversation: "Conversation", speaker: str, text: str) -> Reading | None:
    """The turn's reading. One that the model fails on is passed over, so that it cannot spoil the turns after it."""
    with logging_failure(logger, "Could not read a message"):
        return conversation.add(speaker, text)
    return None
