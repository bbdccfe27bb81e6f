"""A report's turns, from the history."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import Any

import msgspec
import sqlalchemy as sa
from tqdm import tqdm

from rasa_erc.conversation import BOT, USER
from rasa_erc.history import Filter, History, StoredTurn, queries
from rasa_erc.history.records import EVERYTHING
from rasa_erc.history.tables import turns
from rasa_erc.history.values import from_datetime
from rasa_erc.inference.manifest import Folder, Manifest
from rasa_erc.report.content import Case, Message
from rasa_erc.report.source import REPLY_CHARACTERS, Line, feeling, local_minute

_decode_lines = msgspec.json.Decoder(list[Line]).decode


class HistorySource:
    def __init__(self, *, history: History, where: Filter = EVERYTHING, model: Folder = None) -> None:
        self.mood = Manifest.load(model).mood
        self._database = history.database
        self._where = where
        # A report gets passed around, so it names no folder, server or account.
        self.name = self._database.file.name if self._database.file else "PostgreSQL history"

    def conversations(self) -> Iterator[tuple[str, list[Line]]]:
        order, assistant = attrgetter("assistant", "time"), attrgetter("assistant")
        rows = self._database.stream(self._packed_conversations())
        for name, packed in tqdm(rows, unit=" conversations", delay=1, disable=None, leave=False):
            for _, lines in groupby(sorted(_decode_lines(packed), key=order), assistant):
                yield name, list(lines)

    def _packed_conversations(self) -> Any:
        """A row for each conversation, with its lines as JSON: that takes half the time of a row for each turn."""
        is_user = turns.c.speaker == USER
        reply = sa.func.coalesce(turns.c.response, sa.func.substr(turns.c.text, 1, REPLY_CHARACTERS))
        narrowed = {
            "label": sa.case((is_user, turns.c.label)),
            "distress": sa.func.coalesce(turns.c.distress, "low"),
            "negativity": sa.func.coalesce(sa.case((is_user, turns.c.negativity)), 0),
            "reply": sa.case((turns.c.speaker == BOT, reply)),
        }
        line = [narrowed[name] if name in narrowed else turns.c[name] for name in Line.__struct_fields__]
        if self._database.file:
            packed: Any = sa.func.json_group_array(sa.func.json_array(*line))
        else:
            packed = sa.cast(sa.func.json_agg(sa.func.json_build_array(*line)), sa.Text)
        name = turns.c.conversation
        return sa.select(name, packed).where(*queries.scope(self._where)).group_by(name).order_by(name)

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
