"""Gives each turn of a conversation its place: the same live, on any replica and on import."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rasa_erc.conversation import USER
from rasa_erc.live.events import Event, TurnEvent, as_turn, message_identity, part, starts_session

MAX_TIMESTAMP = 250_000_000_000  # in seconds; Python has no dates after the year 9999


class NumberedTurn(NamedTuple):
    said: TurnEvent
    assistant: str
    session: int  # when it started
    position: int  # in the session, from 1
    time: int  # in microseconds since 1970, and never that of the turn before


def microseconds(seconds: float) -> int:
    return round(seconds * 1_000_000)


@dataclass(slots=True)
class TurnNumbering:
    """How far a walk over one conversation's events has come."""

    assistant: str = ""  # until an event names one
    session: int | None = None
    _position: int = 0
    _clock: int = 0  # the last turn's own time
    _time: int = 0  # and the time that it was given
    _last_message: int | None = None

    def walk(self, events: Iterable[Event]) -> Iterator[NumberedTurn]:
        """Every turn that was said, whether or not it was rewound later, and each once."""
        for event in events:
            if starts_session(event) or self.session is None:
                self.session, self._position = self._clock_of(event), 0
            if event.get("event") != USER:  # a user's metadata is whatever the client sent
                self.assistant = str(part(event, "metadata").get("assistant_id") or self.assistant)
            if (turn := as_turn(event)) is None or (turn.speaker == USER and self._is_copy(event)):
                continue
            clock = self._clock_of(event)
            self._time = self._time + 1 if clock == self._clock else clock  # a coarse clock gives two turns one time
            self._clock = clock
            self._position += 1
            yield NumberedTurn(turn, self.assistant, self.session, self._position, self._time)

    def _is_copy(self, message: Event) -> bool:
        last, self._last_message = self._last_message, message_identity(message)
        return last is not None and last == self._last_message

    def _clock_of(self, event: Event) -> int:
        """Events that were appended through Rasa's API can carry anything as their timestamp."""
        timestamp = event.get("timestamp")
        if isinstance(timestamp, int | float) and 0 < timestamp < MAX_TIMESTAMP:
            return microseconds(timestamp)
        return self._clock
