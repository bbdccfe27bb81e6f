"""Hands each conversation's new turns to the history's writer. Nothing here waits on the database."""

import logging
from collections import OrderedDict
from collections.abc import Sequence
from datetime import timedelta
from functools import cached_property
from itertools import islice

from rasa.shared.core.trackers import DialogueStateTracker

from rasa_erc.errors import InputError
from rasa_erc.history.location import VARIABLE, configured_url, has_password, is_off, parse_url
from rasa_erc.history.rows import Row
from rasa_erc.history.writer import QUEUE_BYTES, Writer, shared_writer
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.plugin.failures import log_failure
from rasa_erc.plugin.follower import FollowedTurn
from rasa_erc.plugin.history_rows import Cursor, RowMaker, lacks_reading

logger = logging.getLogger(__name__)

CURSORS = 20_000  # about 0.5 kB each; a conversation without one is compared with the database again
RECOVERED_BYTES = QUEUE_BYTES // 4  # of one conversation at a time: about 14,000 turns


def check_option(history: bool | str) -> None:
    if isinstance(history, str) and not is_off(history) and has_password(parse_url(history)):
        raise InputError(
            "the `history` URL holds a password, which Rasa would store in plain text in the trained model. "
            f"Remove the option, and set {VARIABLE} where the bot runs."
        )


class Recorder:
    def __init__(self, *, recognizer: Recognizer, url: str | None, keep_text: bool, days: int | None) -> None:
        """`url` counts only if the environment names no database."""
        configured_url(url)  # a malformed URL is an error now, not a line in the log later
        self._url = url
        self._rows = RowMaker(recognizer=recognizer, keep_text=keep_text)
        self._retention = timedelta(days=days) if days else None
        self._assistant: str | None = None
        self._cursors: OrderedDict[int, Cursor] = OrderedDict()

    @cached_property
    def _writer(self) -> Writer | None:
        """Started by the first real conversation, so that training, tests and `/model/parse` touch nothing."""
        url = configured_url(self._url)
        return shared_writer(url) if url else None

    def __call__(self, tracker: DialogueStateTracker, read: Sequence[FollowedTurn], continued: bool) -> None:
        try:
            if self._writer:
                self._record(self._writer, tracker, read, continued)
        except Exception as error:  # the reading and the reply do not depend on the history
            log_failure(logger, "Could not record a turn", error)

    def _record(
        self, writer: Writer, tracker: DialogueStateTracker, read: Sequence[FollowedTurn], continued: bool
    ) -> None:
        assistant = str(tracker.assistant_id or "")
        if assistant != self._assistant:
            self._assistant = assistant
            writer.retain(assistant, self._retention)
        # A replay starts without context, so only its last reading is as good as a live one.
        fresh = read if continued else read[-1:]
        if writer.full:  # the cursor stays behind, so these turns are met again
            writer.count_overflow(len(fresh))
            return

        key, events = hash(tracker.sender_id), tracker.events
        cursor = self._cursors.pop(key, None)
        if cursor is None or (new_events := cursor.events_ahead(events)) is None:
            cursor, new_events = Cursor(assistant=assistant), list(events)
        readings = {id(turn.event): reading for turn, reading in fresh}
        rows, all_read = [], True
        for event, row in self._rows.walk(tracker.sender_id, new_events, cursor):
            if id(event) not in readings:
                all_read = all_read and not lacks_reading(row)
            elif row.reading is None:
                row = self._rows.with_reading(row, readings[id(event)])
            rows.append(row)

        if all_read:
            writer.put([self._rows.finish(row) for row in _latest(rows)])
        else:
            # This process did not see them all said. The writer finds out which are missing, and reads those.
            earlier_events = islice(events, len(events) - len(new_events))
            earlier = self._rows.walk(tracker.sender_id, earlier_events, Cursor(assistant=assistant))
            writer.put(_latest([row for _, row in earlier] + rows), self._rows.complete)
        self._cursors[key] = cursor
        if len(self._cursors) > CURSORS:
            self._cursors.popitem(last=False)


def _latest(rows: list[Row]) -> list[Row]:
    size = 0
    for count, row in enumerate(reversed(rows)):
        if (size := size + row.size) > RECOVERED_BYTES:
            logger.warning(
                "A conversation is too long to compare with the history in full. If its first %d turns are missing, "
                "`rasa-erc history import` recovers them.",
                len(rows) - count,
            )
            return rows[-count:]
    return rows
