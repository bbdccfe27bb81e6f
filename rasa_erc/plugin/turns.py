"""Finds a conversation's turns among a tracker's events.

`applied_events()` will not do: it is slow, and drops the messages that were answered inside forms.
"""

import re
from collections.abc import Reversible
from typing import NamedTuple

from rasa.shared.core.constants import ACTION_BACK_NAME, IS_EXTERNAL
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, Restarted, SessionStarted, UserUttered

from rasa_erc.conversation import BOT, USER

_PAYLOAD = re.compile(r"\s*/[^\s{@]{1,200}\s*([{@]|$)")

Mark = tuple[float, int]  # recognises a turn after a trip through any tracker store, without keeping its text


def is_readable(text: object) -> bool:
    """Whether a user wrote something, rather than pressing a button or sending nothing."""
    return isinstance(text, str) and bool(text) and not text.isspace() and not _PAYLOAD.match(text)


class TrackerTurn(NamedTuple):
    speaker: str
    text: str
    event: UserUttered | BotUttered

    @property
    def mark(self) -> Mark:
        return self.event.timestamp, hash(self.text[:200])

    @property
    def message_id(self) -> str | None:
        return self.event.message_id if self.speaker == USER else None


def as_turn(event: Event) -> TrackerTurn | None:
    """Pictures, empty messages and externally triggered intents are not turns."""
    if not isinstance(event, UserUttered | BotUttered) or not isinstance(event.text, str) or not event.text.strip():
        return None
    if isinstance(event, BotUttered):
        return TrackerTurn(BOT, event.text, event)
    return None if event.metadata.get(IS_EXTERNAL) else TrackerTurn(USER, event.text, event)


def turns_since(events: Reversible[Event], mark: Mark | None, limit: int) -> tuple[list[TrackerTurn], bool]:
    """This session's turns after `mark`, and whether it was found. If not, they are its last `limit` turns.

    A message that a fallback rewound stays: the user meant it, even if the bot did not follow. `/back` takes back
    itself, the message before it, and the bot's answer to that.
    """
    turns: list[TrackerTurn] = []
    taken_back = 0
    for event in reversed(events):
        if isinstance(event, SessionStarted | Restarted):
            break
        if isinstance(event, ActionExecuted) and event.action_name == ACTION_BACK_NAME:
            taken_back += 2
        elif taken_back:
            taken_back -= isinstance(event, UserUttered)
        elif turn := as_turn(event):
            if turn.mark == mark:
                return turns[::-1], True
            if len(turns) == limit:
                break
            turns.append(turn)
    return turns[::-1], False
