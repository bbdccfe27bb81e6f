"""A second opinion on stored turns, from a model that may also see what was said after them."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from rasa_erc.conversation import USER, Turn
from rasa_erc.history import queries
from rasa_erc.history.records import EVERYTHING, Filter, Session, group_sessions
from rasa_erc.history.store import History
from rasa_erc.history.tables import turns
from rasa_erc.history.values import from_datetime
from rasa_erc.inference.recognizer import MAX_BIDIRECTIONAL_TURNS, Recognizer

_UPDATE = (
    turns.update()
    .where(turns.c.conversation == sa.bindparam("sender"), turns.c.time == sa.bindparam("moment"))
    .values(second_model=sa.bindparam("version"), second_reading=sa.bindparam("opinion"))
)


class Relabelled(NamedTuple):
    """The counts for one session."""

    turns: int
    user_turns: int
    disagreements: int  # user turns whose second label differs from the live one


def relabel(history: History, recognizer: Recognizer, where: Filter = EVERYTHING) -> Iterator[Relabelled]:
    """Store a second reading beside the live one, a whole session at a time, as the result is iterated.

    Sessions that this model has read to the end are passed over, so an interrupted run carries on where it stopped.
    """
    version = recognizer.manifest.version
    unread = (
        sa.select(turns.c.conversation, turns.c.session)
        .where(*queries.conditions(where), turns.c.text.is_not(None), turns.c.label.is_not(None))
        .where(turns.c.second_model.is_distinct_from(version))
        .distinct()
    )
    # Fetched first: a cursor held open for the whole run would keep SQLite from emptying its log.
    for conversation, started in history.database.fetch(unread):
        query = queries.transcripts(Filter(conversation=conversation)).where(turns.c.session == started)
        for session in group_sessions(map(queries.stored_turn, history.database.fetch(query))):
            yield _relabel_session(history, recognizer, session, version)


def _relabel_session(history: History, recognizer: Recognizer, session: Session, version: str) -> Relabelled:
    stored = [turn for turn in session.turns if turn.text is not None and turn.reading]
    said = [Turn(turn.speaker, turn.text or "") for turn in stored]
    readings = [
        reading
        for start in range(0, len(said), MAX_BIDIRECTIONAL_TURNS)
        for reading in recognizer.read(said[start : start + MAX_BIDIRECTIONAL_TURNS])
    ]
    pairs = list(zip(stored, readings, strict=True))
    values = [
        {
            "sender": turn.conversation,
            "moment": from_datetime(turn.time),
            "version": version,
            "opinion": msgspec.json.encode(reading).decode(),
        }
        for turn, reading in pairs
    ]
    if values:
        with history.database.write() as connection:
            connection.execute(_UPDATE, values)
    differs = [turn.reading.label != second.label for turn, second in pairs if turn.speaker == USER and turn.reading]
    return Relabelled(len(pairs), len(differs), sum(differs))
