"""Forgetting and pruning. Each leaves a mark, and turns from before a mark are never stored again."""

import time
from collections.abc import Sequence
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from rasa_erc.history.database import Database, HistoryError
from rasa_erc.history.rows import TurnRow
from rasa_erc.history.tables import erasures, turns
from rasa_erc.history.values import digest
from rasa_erc.live.numbering import microseconds

ROWS_PER_DELETE = 5000  # short transactions, so that writers are not kept waiting
_SUBJECTS_PER_QUERY = 900  # under the oldest SQLite's limit on parameters


def subject(kind: Literal["all", "assistant", "conversation"], name: str = "") -> str:
    """A digest, so that the mark does not spell out who was forgotten."""
    return digest(f"{kind}:{name}")


def not_erased(connection: Connection, rows: Sequence[TurnRow]) -> list[TurnRow]:
    owners = {
        (assistant, conversation): (
            subject("all"),
            subject("assistant", assistant),
            subject("conversation", conversation),
        )
        for assistant, conversation in {(row.assistant, row.conversation) for row in rows}
    }
    subjects = list({name for names in owners.values() for name in names})
    marks: dict[str, int] = {}
    for start in range(0, len(subjects), _SUBJECTS_PER_QUERY):
        query = sa.select(erasures).where(erasures.c.subject.in_(subjects[start : start + _SUBJECTS_PER_QUERY]))
        marks.update((mark.subject, mark.before) for mark in connection.execute(query))
    before = {owner: max(marks.get(name, 0) for name in names) for owner, names in owners.items()}
    return [row for row in rows if row.time >= before[row.assistant, row.conversation]]


def forget(database: Database, conversations: Sequence[str]) -> int:
    erased = 0
    with database.write(alone=True) as connection:
        for conversation in conversations:
            theirs = turns.c.conversation == conversation
            # The bot's clock may be ahead of this machine's.
            latest = connection.execute(sa.select(sa.func.max(turns.c.time)).where(theirs)).scalar() or 0
            before = max(latest, microseconds(time.time())) + 1
            _mark(database, connection, subject("conversation", conversation), before)
            erased += connection.execute(turns.delete().where(theirs)).rowcount
    # secure_delete blanks the rows, but not the copies that were left behind when pages split.
    database.maintain("VACUUM" if database.file else f"VACUUM {turns.name}")
    if database.file and database.maintain("PRAGMA wal_checkpoint(TRUNCATE)"):
        raise HistoryError(
            f"The turns are deleted, but another program is reading {database.name}, so their bytes are still in the "
            "file. Close that program and forget them again."
        )
    return erased


def prune(database: Database, before: int, assistant: str | None) -> int:
    before = min(before, microseconds(time.time()))  # a mark in the future would refuse turns not yet said
    old: list[Any] = [turns.c.time < before]
    if assistant is not None:
        old.append(turns.c.assistant == assistant)
    with database.write(alone=True) as connection:
        _mark(database, connection, subject("all") if assistant is None else subject("assistant", assistant), before)
    oldest = sa.select(turns.c.time).where(*old).order_by(turns.c.time).limit(ROWS_PER_DELETE)
    erased = 0
    while times := database.fetch(oldest):
        with database.write(alone=True) as connection:
            erased += connection.execute(turns.delete().where(*old, turns.c.time <= times[-1].time)).rowcount
    return erased


def _mark(database: Database, connection: Connection, name: str, before: int) -> None:
    insert = database.insert(erasures).values(subject=name, before=before)
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=["subject"], set_={"before": before}, where=erasures.c.before < before
        )
    )
