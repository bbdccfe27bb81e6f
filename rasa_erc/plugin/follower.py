"""Keeps each conversation's state in step with its tracker. The tracker is the truth; this is a bounded cache of it."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rasa.shared.core.trackers import DialogueStateTracker

from rasa_erc.conversation import BOT, USER, Reading
from rasa_erc.inference.recognizer import Conversation, Recognizer
from rasa_erc.plugin.failures import log_failure
from rasa_erc.plugin.turns import Mark, TrackerTurn, is_readable, turns_since

logger = logging.getLogger(__name__)

CACHED_CONVERSATIONS = 1500  # about 25 kB each
REPLAYED_TURNS = 40  # the most that one message pays for after a cache miss


class FollowedTurn(NamedTuple):
    turn: TrackerTurn
    reading: Reading | None  # none for a button, or if the model failed


class _Early(NamedTuple):
    """A message that has been read, and that Rasa has yet to add to the tracker."""

    message_id: str | None
    reading: Reading | None


@dataclass(slots=True)
class Followed:
    conversation: Conversation
    mark: Mark | None = None  # the last turn read
    message_id: str | None = None  # of the last user turn
    early: _Early | None = None
    user_has_written: bool = False  # in this session


class Follower:
    def __init__(
        self,
        *,
        recognizer: Recognizer,
        on_turns: Callable[[DialogueStateTracker, Sequence[FollowedTurn], bool], None] | None = None,
    ) -> None:
        """`on_turns` gets each batch of newly read turns, and whether it follows on from the batch before."""
        self._recognizer = recognizer
        self._on_turns = on_turns
        self._cache: OrderedDict[int, Followed] = OrderedDict()

    def read_message(self, tracker: DialogueStateTracker, text: str, message_id: str | None) -> Reading | None:
        """Read the message that is about to be added to this tracker."""
        followed = self.catch_up(tracker)
        followed.early = _Early(message_id, read_safely(followed.conversation, USER, text))
        return followed.early.reading

    def catch_up(self, tracker: DialogueStateTracker) -> Followed:
        """Read the turns that the cache lacks, from scratch if it does not fit the tracker."""
        key = hash(tracker.sender_id)  # an id can be huge, and a collision only costs a replay
        followed = self._cache.pop(key, None)
        turns, continued = turns_since(tracker.events, followed.mark if followed else None, REPLAYED_TURNS)
        if followed is not None and followed.early is not None:
            # The state already holds a message, so it fits only if exactly that message came next.
            is_next = bool(turns) and turns[0].message_id == followed.early.message_id
            continued = is_next and (continued or followed.mark is None)
            if not continued:
                turns, _ = turns_since(tracker.events, None, REPLAYED_TURNS)
        if followed is None or not continued:
            followed = Followed(self._recognizer.conversation())

        read = [found for turn in turns if (found := _advance(followed, turn))]
        self._cache[key] = followed
        if len(self._cache) > CACHED_CONVERSATIONS:
            self._cache.popitem(last=False)
        if read and self._on_turns:
            self._on_turns(tracker, read, continued)
        return followed


def _advance(followed: Followed, turn: TrackerTurn) -> FollowedTurn | None:
    followed.mark = turn.mark
    early, followed.early = followed.early, None
    if turn.speaker == BOT:
        return FollowedTurn(turn, read_safely(followed.conversation, BOT, turn.text))
    if early is None and turn.message_id is not None and turn.message_id == followed.message_id:
        return None  # two-stage fallback adds a message twice
    followed.message_id = turn.message_id
    if not is_readable(turn.text):
        return FollowedTurn(turn, None)
    followed.user_has_written = True
    return FollowedTurn(turn, early.reading if early else read_safely(followed.conversation, USER, turn.text))


def read_safely(conversation: Conversation, speaker: str, text: str) -> Reading | None:
    """A turn that the model fails on is passed over, so that it cannot spoil the turns after it."""
    try:
        return conversation.add(speaker, text)
    except Exception as error:
        log_failure(logger, "Could not read a message", error)
        return None
