"""From a tracker's events to the history's rows: the same rows live, on any replica and on import."""

from collections.abc import Collection, Iterable, Iterator, Reversible, Sequence
from dataclasses import dataclass
from itertools import groupby

import msgspec
from rasa.shared.constants import ASSISTANT_ID_KEY
from rasa.shared.core.events import Event, SessionStarted, UserUttered

from rasa_erc.conversation import BOT, USER, Reading
from rasa_erc.history.rows import Row
from rasa_erc.history.values import MAX_TIMESTAMP, from_timestamp, storable_name, storable_text
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.live.slots import READING_KEY
from rasa_erc.plugin.follower import REPLAYED_TURNS, read_safely
from rasa_erc.plugin.turns import Mark, TrackerTurn, as_turn, is_readable

MODEL_KEY = "emotion_model"  # in `parse_data`, so that a recovered reading is credited to the model that made it


@dataclass(slots=True, kw_only=True)
class Cursor:
    """How far a walk over one conversation's events has come."""

    assistant: str = ""
    mark: Mark | None = None  # of the last turn
    session: int = 0
    position: int = 0
    clock: int = 0  # the last turn's own time
    time: int = 0  # and the time that it is stored under
    message: int | None = None  # a hash of the last user turn

    def events_ahead(self, events: Reversible[Event]) -> list[Event] | None:
        """Those after the last turn walked. None if it is not among them."""
        ahead: list[Event] = []
        for event in reversed(events):
            if (turn := as_turn(event)) and turn.mark == self.mark:
                return ahead[::-1]
            ahead.append(event)
        return None


class RowMaker:
    def __init__(self, *, recognizer: Recognizer, keep_text: bool) -> None:
        self._recognizer = recognizer
        self._keep_text = keep_text
        self._version = recognizer.manifest.version
        self._negative = recognizer.manifest.negative

    def walk(self, sender: str, events: Iterable[Event], cursor: Cursor) -> Iterator[tuple[Event, Row]]:
        """Every turn that was said, rewound or not, with its text. A user's has the reading that the bot acted on."""
        conversation = storable_name(sender)
        for event in events:
            if isinstance(event, SessionStarted) or not cursor.session:
                cursor.session, cursor.position = _clock(event, cursor), 0
            # A user's metadata is whatever the client sent.
            if not isinstance(event, UserUttered) and (assistant := event.metadata.get(ASSISTANT_ID_KEY)):
                cursor.assistant = str(assistant)
            if (turn := as_turn(event)) and _advance(cursor, turn):
                response = event.metadata.get("utter_action") if turn.speaker == BOT else None
                row = Row(
                    conversation=conversation,
                    time=cursor.time,
                    assistant=storable_name(cursor.assistant),
                    session=cursor.session,
                    position=cursor.position,
                    speaker=turn.speaker,
                    text=storable_text(turn.text),
                    response=storable_name(response) if isinstance(response, str) else None,
                )
                yield event, self._with_recorded_reading(row, event) if turn.speaker == USER else row

    def with_reading(self, row: Row, reading: Reading | None) -> Row:
        return row.with_reading(reading, model=self._version, negative=self._negative) if reading else row

    def finish(self, row: Row) -> Row:
        return row if self._keep_text else row.without_text()

    def complete(self, rows: Sequence[Row], wanted: Collection[Row]) -> list[Row]:
        """The wanted rows, ready to store. Any that lack a reading are read, after the rows that came before them."""
        read: dict[Row, Row] = {}
        for _, group in groupby(rows, lambda row: row.session):
            session = [row for row in group if _can_be_read(row)]
            if unread := [index for index, row in enumerate(session) if row.reading is None and row in wanted]:
                conversation = self._recognizer.conversation()
                for row in session[max(0, unread[0] - REPLAYED_TURNS) : unread[-1] + 1]:
                    reading = read_safely(conversation, row.speaker, row.text or "")
                    read[row] = row if row.reading else self.with_reading(row, reading)
        return [self.finish(read.get(row, row)) for row in rows if row in wanted]

    def _with_recorded_reading(self, row: Row, event: UserUttered) -> Row:
        model = event.parse_data.get(MODEL_KEY)
        try:
            reading = Reading.from_dict(event.parse_data[READING_KEY])
            return row.with_reading(reading, model=storable_name(str(model or "unknown")), negative=self._negative)
        except (KeyError, msgspec.ValidationError, UnicodeError):  # said before the plugin, or added through the API
            return row


def lacks_reading(row: Row) -> bool:
    return row.reading is None and _can_be_read(row)


def _can_be_read(row: Row) -> bool:
    return row.speaker == BOT or is_readable(row.text)


def _clock(event: Event, cursor: Cursor) -> int:
    """Events that were appended through Rasa's API can carry anything as their timestamp."""
    is_date = isinstance(event.timestamp, int | float) and 0 < event.timestamp < MAX_TIMESTAMP
    return from_timestamp(event.timestamp) if is_date else cursor.clock


def _advance(cursor: Cursor, turn: TrackerTurn) -> bool:
    """Number the turn, unless it is the copy of a message that two-stage fallback adds."""
    cursor.mark = turn.mark
    if turn.speaker == USER:
        message, cursor.message = cursor.message, hash((turn.message_id, turn.text))
        if turn.message_id is not None and message == cursor.message:
            return False
    clock = _clock(turn.event, cursor)
    cursor.time = cursor.time + 1 if clock == cursor.clock else clock  # a coarse clock gives two turns one time
    cursor.clock = clock
    cursor.position += 1
    return True
