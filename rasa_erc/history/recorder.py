"""The listener that hands turns to the history's writer. Nothing here waits on the database."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from functools import cached_property

from rasa_erc.errors import InputError
from rasa_erc.history.location import VARIABLE, configured_url, has_password, is_off, parse_url
from rasa_erc.history.row_maker import RowMaker
from rasa_erc.history.rows import TurnRow
from rasa_erc.history.writer import QUEUE_BYTES, Writer, shared_writer
from rasa_erc.live.follower import EventLog, HeardTurn

logger = logging.getLogger(__name__)

RECOVERED_BYTES = QUEUE_BYTES // 4  # of one conversation at a time: about 14,000 turns


def check_option(history: bool | str) -> None:
    if isinstance(history, str) and not is_off(history) and has_password(parse_url(history)):
        raise InputError(
            "the `history` URL holds a password, which Rasa would store in plain text in the trained model. "
            f"Remove the option, and set {VARIABLE} where the bot runs."
        )


class Recorder:
    def __init__(self, *, rows: RowMaker, url: str | None, days: int | None) -> None:
        """`url` counts only if the environment names no database."""
        configured_url(url)  # a malformed URL is an error now, not a line in the log later
        self._url = url
        self._rows = rows
        self._retention = timedelta(days=days) if days else None
        self._assistant: str | None = None

    @cached_property
    def _writer(self) -> Writer | None:
        """Started by the first real conversation, so that training, tests and `/model/parse` touch nothing."""
        url = configured_url(self._url)
        return shared_writer(url) if url else None

    def hear(self, log: EventLog, turns: Sequence[HeardTurn]) -> bool:
        if (writer := self._writer) is None:
            return True
        if log.assistant != self._assistant:
            self._assistant = log.assistant
            writer.retain(log.assistant, self._retention)
        if writer.full:
            writer.count_overflow(sum(heard.is_live for heard in turns))
            return False
        rows = [self._rows.row(log.sender, heard.turn, heard.reading, is_live=heard.is_live) for heard in turns]
        if all(heard.is_live or row.reading or row.is_button for heard, row in zip(turns, rows, strict=True)):
            writer.put([self._rows.finish(row) for row in _latest(rows)])
        else:  # the writer finds out which are missing, and reads those
            writer.put(_latest(rows), self._rows.complete)
        return True


def _latest(rows: list[TurnRow]) -> list[TurnRow]:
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
