"""Connections, transactions and locks: all that differs between SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import URL, Connection, Engine
from sqlalchemy.pool import NullPool

from rasa_erc.errors import ErcError, MissingExtraError
from rasa_erc.history.location import describe

LOCK_WAIT_SECONDS = 30
ROWS_PER_FETCH = 1000
_ADVISORY_LOCK = int.from_bytes(b"rasa-erc", "big")
# Without these, a server that vanishes holds a connection for a quarter of an hour or more. The URL overrides them.
_LIBPQ_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
    "client_encoding": "utf8",
    "application_name": "rasa-erc",
}


class HistoryError(ErcError):
    """The database cannot be used. The message holds neither a password nor anything that a user wrote."""


class Database:
    """Connects on first use. Threads may share it."""

    def __init__(self, url: URL) -> None:
        self.name = describe(url)
        self.file = Path(str(url.database)) if url.get_backend_name() == "sqlite" else None
        self._engine = _sqlite_engine(self.file) if self.file else _postgresql_engine(url)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except (sa.exc.DataError, sa.exc.IntegrityError):
            raise  # the fault of a row, not of the database, and its text may quote the row
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise HistoryError(f"Cannot use the database {self.name}: {cause}") from None

    @contextmanager
    def write(self, *, alone: bool = False) -> Iterator[Connection]:
        """A transaction. With `alone`, it overlaps no other of ours, in any process."""
        with self.connect() as connection, connection.begin():
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql(
                    # What is read after the lock must include what its last holder wrote.
                    "SET TRANSACTION ISOLATION LEVEL READ COMMITTED;"
                    f"SET LOCAL lock_timeout = '{LOCK_WAIT_SECONDS}s';"
                    # A frozen replica must not hold the lock against all the others.
                    f"SET LOCAL idle_in_transaction_session_timeout = '{LOCK_WAIT_SECONDS // 2}s';"
                    f"SELECT pg_advisory_xact_lock{'' if alone else '_shared'}({_ADVISORY_LOCK})"
                )
            yield connection

    def fetch(self, statement: Any) -> list[Any]:
        with self.connect() as connection:
            return list(connection.execute(statement).all())

    def stream(self, statement: Any) -> Iterator[Any]:
        """The rows of a query, in flat memory."""
        with (
            self.connect() as connection,
            closing(connection.execution_options(stream_results=True).execute(statement)) as rows,
        ):
            for batch in rows.partitions(ROWS_PER_FETCH):
                yield from batch

    def insert(self, table: sa.Table) -> Any:
        """An INSERT that offers ON CONFLICT."""
        return sqlite.insert(table) if self.file else postgresql.insert(table)

    def as_table(self, rows: Sequence[Sequence[Any]], columns: Sequence[Any]) -> Any:
        """Rows as a subquery with a single JSON parameter.

        The usual way, one execution a row, has to win Python's lock back from a busy event loop for every row.
        """
        if self.file:
            cells = [f"json_extract(value, '$[{index}]')" for index in range(len(columns))]
            source = "json_each(:rows)"
        else:
            cells = [f"CAST(value ->> {index} AS {column.type})" for index, column in enumerate(columns)]
            source = "jsonb_array_elements(CAST(:rows AS jsonb))"
        selected = ", ".join(f'{cell} AS "{column.name}"' for cell, column in zip(cells, columns, strict=True))
        query = sa.text(f"SELECT {selected} FROM {source}").bindparams(rows=msgspec.json.encode(rows).decode())
        return query.columns(*(sa.column(column.name) for column in columns)).subquery("given")

    def maintain(self, command: str) -> Any:
        """Run a command that cannot be part of a transaction, and return its first value."""
        with self.connect() as connection:
            result = connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql(command)
            return result.scalar() if result.returns_rows else None

    def create_file(self) -> None:
        """Create a missing SQLite file, for its owner alone. Its journals take the same mode."""
        if self.file:
            try:
                self.file.parent.mkdir(parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    self.file.touch(mode=0o600, exist_ok=False)
            except OSError as error:
                raise HistoryError(f"Cannot create the database {self.name}: {error.strerror}") from None


def _sqlite_engine(file: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        # With mode=rw, a file that was deleted is an error, not a new file that everyone can read.
        connection = sqlite3.connect(
            f"{file.as_uri()}?mode=rw", uri=True, timeout=LOCK_WAIT_SECONDS, check_same_thread=False
        )
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    return sa.create_engine("sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True, future=True)


def _postgresql_engine(url: URL) -> Engine:
    if url.drivername == "postgresql":
        url = url.set(drivername="postgresql+psycopg2")  # the driver that comes with Rasa
    url = url.update_query_dict({**_LIBPQ_DEFAULTS, **url.query})
    try:
        return sa.create_engine(url, pool_pre_ping=True, hide_parameters=True, future=True)
    except (ModuleNotFoundError, sa.exc.NoSuchModuleError):
        raise MissingExtraError(
            f"The driver for {url.drivername} is not installed. Use postgresql:// and run: pip install psycopg2-binary"
        ) from None
