"""Writes turns from a thread of its own, so that no database can slow a reply."""

import logging
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta, timezone
from multiprocessing.util import Finalize
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.engine import URL

from rasa_erc.errors import ErcError
from rasa_erc.history.location import describe
from rasa_erc.history.rows import TurnRow
from rasa_erc.history.store import History

logger = logging.getLogger(__name__)

QUEUE_BYTES = 64 * 2**20  # about 55,000 turns
BATCH_BYTES = 2 * 2**20
GATHER_SECONDS = 0.1  # one commit then serves a message and its replies
COMMIT_SECONDS = 1.0  # between commits while the bot is busy: each costs it more than reading a message
RETRY_SECONDS = 1.0
PATIENCE_SECONDS = 5.0  # a flush gives up after this long without progress
PRUNE_SECONDS = 3600.0
LOG_SECONDS = 30.0

Complete = Callable[[Sequence[TurnRow], Collection[TurnRow]], list[TurnRow]]


class _Job(NamedTuple):
    rows: Sequence[TurnRow]
    complete: Complete | None
    size: int


class Writer:
    """A bounded queue in front of one database. A turn leaves it only once it is committed."""

    def __init__(self, *, url: URL) -> None:
        self._url = url
        self._history: History | None = None
        self._changed = threading.Condition()
        self._hurry = threading.Event()
        self._jobs: deque[_Job] = deque()
        self._size = 0
        self._retention: dict[str, timedelta] = {}
        self._prune_at = 0.0
        self._overflow = self._overflow_logged = 0
        self._overflow_log_at = self._failure_log_at = 0.0
        threading.Thread(target=self._run, name="rasa-erc-history", daemon=True).start()

    @property
    def full(self) -> bool:
        return self._size >= QUEUE_BYTES

    def put(self, rows: Sequence[TurnRow], complete: Complete | None = None) -> None:
        """Queue rows; check `full` first. With `complete`, what is stored is `complete(rows, the missing rows)`."""
        job = _Job(rows, complete, sum(row.size for row in rows))
        with self._changed:
            self._jobs.append(job)
            self._size += job.size
            if len(self._jobs) == 1:
                self._changed.notify_all()

    def count_overflow(self, turns: int) -> None:
        self._overflow += turns
        if time.monotonic() >= self._overflow_log_at:
            self._log_overflow()

    def retain(self, assistant: str, period: timedelta | None) -> None:
        """Prune this assistant's older turns, now and every hour. None keeps them."""
        with self._changed:
            self._retention.pop(assistant, None)
            if period:
                self._retention[assistant] = period
                self._prune_at = 0.0
                self._changed.notify_all()

    def flush(self) -> bool:
        """Wait until the queue is empty, or has stopped moving. Returns whether everything is written."""
        self._hurry.set()
        with self._changed:
            if self._jobs:
                logger.info("Writing the last %d turns to the history.", self._queued_turns())
            while self._jobs and self._changed.wait(PATIENCE_SECONDS):
                pass
            unwritten = self._queued_turns()
        self._hurry.clear()
        self._log_overflow()
        if unwritten:
            logger.error(
                "Up to %d turns are not yet in the history at %s. `rasa-erc history import` recovers them from Rasa's "
                "tracker store.",
                unwritten,
                describe(self._url),
            )
        return not unwritten

    def _queued_turns(self) -> int:
        return sum(len(job.rows) for job in self._jobs)

    def _log_overflow(self) -> None:
        if self._overflow > self._overflow_logged:
            self._overflow_logged, self._overflow_log_at = self._overflow, time.monotonic() + LOG_SECONDS
            logger.warning(
                "The history's queue has overflowed by %d turns so far. Each comes back from the tracker on its "
                "conversation's next message, or with `rasa-erc history import`.",
                self._overflow_logged,
            )

    def _run(self) -> None:
        commit_at = 0.0
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._must_prune, PRUNE_SECONDS / 60)
            if self._size < BATCH_BYTES:
                self._hurry.wait(max(GATHER_SECONDS, commit_at - time.monotonic()))
            if self._jobs:
                commit_at = time.monotonic() + COMMIT_SECONDS
            try:
                self._work()
            except Exception as error:  # whatever went wrong, the turns stay queued
                self._fail(error)

    @property
    def _must_prune(self) -> bool:
        return bool(self._retention) and time.monotonic() >= self._prune_at

    def _work(self) -> None:
        if not self._jobs and not self._must_prune:
            return
        history = self._history = self._history or History.open(self._url, create=True)
        if jobs := self._next_batch():
            add_sound_rows(history, _completed(history, jobs))
            with self._changed:
                for _ in jobs:
                    self._size -= self._jobs.popleft().size
                self._changed.notify_all()
        if self._failure_log_at:
            self._failure_log_at = 0.0
            logger.warning("The history at %s is being written again.", describe(self._url))
        if not self._jobs:
            self._log_overflow()
        if self._must_prune:
            self._prune_at = time.monotonic() + PRUNE_SECONDS
            for assistant, period in self._retention.copy().items():
                history.prune(datetime.now(timezone.utc) - period, assistant=assistant)

    def _next_batch(self) -> list[_Job]:
        jobs, size = [], 0
        with self._changed:
            for job in self._jobs:
                jobs.append(job)
                if (size := size + job.size) >= BATCH_BYTES:
                    break
        return jobs

    def _fail(self, error: Exception) -> None:
        if self._history:  # it may come back as another database, with no tables
            self._history.close()
            self._history = None
        if time.monotonic() >= self._failure_log_at:
            self._failure_log_at = time.monotonic() + LOG_SECONDS
            cause = error if isinstance(error, ErcError) else type(error).__name__  # other texts may quote a message
            logger.error("The history cannot be written. The bot carries on, and its turns wait in a queue. %s", cause)
        time.sleep(RETRY_SECONDS)


def _completed(history: History, jobs: Sequence[_Job]) -> list[TurnRow]:
    rows = [row for job in jobs if not job.complete for row in job.rows]
    queued = {row.key for row in rows}
    missing = set(history.missing([row for job in jobs if job.complete for row in job.rows if row.key not in queued]))
    for job in jobs:
        if job.complete and (wanted := missing.intersection(job.rows)):
            rows += job.complete(job.rows, wanted)
            missing -= wanted
    return rows


def add_sound_rows(history: History, rows: Sequence[TurnRow]) -> None:
    """A row that the database refuses must not take the others with it, nor block the queue for ever."""
    try:
        history.add(rows)
    except (sa.exc.DataError, sa.exc.IntegrityError, ValueError, OverflowError) as error:
        if len(rows) <= 1:
            logger.error("The database refused a turn, which is left out of the history: %s", type(error).__name__)
            return
        add_sound_rows(history, rows[: len(rows) // 2])
        add_sound_rows(history, rows[len(rows) // 2 :])


_writers: dict[tuple[int, URL], Writer] = {}


def shared_writer(url: URL) -> Writer:
    """This process's writer for a database. It outlives any one model, so replacing a model loses nothing."""
    key = os.getpid(), url  # a thread does not survive a fork
    if key not in _writers:
        _writers[key] = Writer(url=url)
        Finalize(None, _writers[key].flush, exitpriority=10)  # `atexit` never runs in Sanic's workers
    return _writers[key]


def flush() -> bool:
    """Wait for everything that this process has queued. Returns whether it is all written."""
    return all([writer.flush() for (process, _), writer in list(_writers.items()) if process == os.getpid()])  # noqa: C419
