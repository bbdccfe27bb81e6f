"""A report's turns, from the history."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, starmap
from operator import attrgetter

import sqlalchemy as sa

from rasa_erc.conversation import BOT, USER
from rasa_erc.history import Filter, History, StoredTurn, queries
from rasa_erc.history.records import EVERYTHING
from rasa_erc.history.tables import turns
from rasa_erc.history.values import from_datetime
from rasa_erc.report.content import Case, Message
from rasa_erc.report.source import REPLY_CHARACTERS, Line, feeling, local_minute


class HistorySource:
    def __init__(self, *, history: History, where: Filter = EVERYTHING) -> None:
        self._database = history.database
        self._where = where
        # A report gets passed around, so it names no folder, server or account.
        self.name = self._database.file.name if self._database.file else "PostgreSQL history"

    def conversations(self) -> Iterator[list[Line]]:
        """One pass that leaves the readings' JSON and the users' text in the database."""
        reply = sa.func.coalesce(turns.c.response, sa.func.substr(turns.c.text, 1, REPLY_CHARACTERS))
        narrowed = {
            "label": sa.case((turns.c.speaker == USER, turns.c.label)),
            "reply": sa.case((turns.c.speaker == BOT, reply)),
        }
        columns = [narrowed[name] if name in narrowed else turns.c[name] for name in Line.__struct_fields__]
        lines = starmap(Line, self._database.stream(queries.transcripts(self._where).with_only_columns(*columns)))
        assistant = attrgetter("assistant")
        for _, conversation in groupby(lines, attrgetter("conversation")):
            for _, part in groupby(sorted(conversation, key=assistant), assistant):
                yield list(part)

    def messages(self, case: Case, start: int, stop: int) -> list[Message]:
        where = replace(self._where, conversation=case.id, assistant=case.assistant)
        rows = self._database.fetch(queries.transcripts(where).offset(start).limit(stop - start))
        return [_message(queries.stored_turn(row)) for row in rows]


def _message(turn: StoredTurn) -> Message:
    return Message(
        speaker=turn.speaker,
        is_reply=turn.speaker == BOT,
        session=from_datetime(turn.session),
        time=local_minute(turn.time),
        text=turn.text,
        response=turn.response,
        feeling=feeling(turn.reading, turn.negativity or 0.0) if turn.reading else None,
    )
