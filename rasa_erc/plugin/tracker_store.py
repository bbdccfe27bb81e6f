"""Fills the history from a Rasa SQL tracker store, which is only ever read."""

import json
import logging
import tarfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import sqlalchemy as sa
from rasa.core.tracker_store import SQLTrackerStore, create_engine_kwargs
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.model import get_latest_model
from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import read_endpoint_config
from sqlalchemy.engine import URL, make_url

from rasa_erc.conversation import BOT, USER
from rasa_erc.errors import InputError, ModelError
from rasa_erc.history.bot_settings import read_bot_settings
from rasa_erc.history.database import Database
from rasa_erc.history.location import parse_url
from rasa_erc.history.row_maker import RowMaker
from rasa_erc.history.rows import TurnRow
from rasa_erc.history.store import History
from rasa_erc.history.writer import add_sound_rows
from rasa_erc.inference.manifest import MANIFEST
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.live.events import SESSION_STARTS, Event
from rasa_erc.live.numbering import TurnNumbering

logger = logging.getLogger(__name__)

SENDERS_PER_QUERY = 50
ROWS_PER_WRITE = 500

_events = SQLTrackerStore.SQLEvent.__table__
_KINDS = (*SESSION_STARTS, USER, BOT)
_URL_PARTS = ("dialect", "port", "db", "username", "password", "query")


class Imported(NamedTuple):
    """The counts for some conversations."""

    conversations: int
    turns: int
    added: int


def url_from_endpoints(path: Path) -> URL:
    advice = "`history import` reads Rasa's SQL tracker store: name its endpoints file or its URL."
    if not path.is_file():
        raise InputError(f"There is no {path}. {advice}")
    try:
        store = read_endpoint_config(str(path), "tracker_store")
    except (RasaException, TypeError) as error:  # its text may quote a password
        raise InputError(
            f"{path} is not a valid endpoints file, or uses a variable that is not set: {type(error).__name__}"
        ) from None
    if store is None or str(store.type).lower() != "sql":
        raise InputError(f"{path} has no tracker_store of type SQL. {advice}")
    parts = {name: store.kwargs[name] for name in _URL_PARTS if name in store.kwargs}
    try:
        url = make_url(SQLTrackerStore.get_db_url(host=store.url, **parts))
    except (ValueError, TypeError, sa.exc.ArgumentError):
        raise InputError(f"{path}: in tracker_store, port must be a number, and url, db and username text.") from None
    return parse_url(url.render_as_string(hide_password=False))


def load_bots_model(path: Path | None) -> Recognizer:
    """The emotion model in a model folder or a trained Rasa model; by default, in the latest of those in models/.

    A model that was adapted during `rasa train` exists nowhere but in that archive.
    """
    if path and not path.is_file():
        return Recognizer.load(path)
    if (archive := path or get_latest_model()) is None:
        return _bundled_model("There is no trained bot in models/")
    with TemporaryDirectory() as unpacked:
        try:
            LocalModelStorage.from_model_archive(Path(unpacked), archive)
        except (tarfile.TarError, EOFError, RasaException):
            raise ModelError(
                f"{archive} is not a trained Rasa model, or is damaged. Name another with --model."
            ) from None
        folder = next((found.parent for found in Path(unpacked).glob(f"*EmotionClassifier*/{MANIFEST}")), None)
        if path and folder is None:
            raise ModelError(f"{path} was trained without EmotionClassifier. Name another model with --model.")
        return Recognizer.load(folder) if folder else _bundled_model(f"{archive} has no EmotionClassifier")


def _bundled_model(reason: str) -> Recognizer:
    """Unless config.yml names another: its labels may differ, and the history would hold a mix."""
    if (settings := read_bot_settings()).model or settings.adapt_to:
        raise ModelError(f"{reason}, and config.yml names a model of its own. Run `rasa train`, or use --model.")
    logger.warning("%s, so the bundled model reads the turns that have no reading. --model names another.", reason)
    return Recognizer.load()


def import_conversations(
    history: History, source: URL, *, recognizer: Recognizer, keep_text: bool
) -> Iterator[Imported]:
    """Store the turns that the history lacks, some conversations at a time, as the result is iterated."""
    maker = RowMaker(recognizer=recognizer, keep_text=keep_text)
    source = source.update_query_dict(create_engine_kwargs(source).get("connect_args", {}))  # POSTGRESQL_SCHEMA
    with closing(Database(source)) as store:
        with store.connect() as connection:
            if not sa.inspect(connection).has_table(_events.name):
                raise InputError(f"{store.name} is not a Rasa tracker store: it has no table named {_events.name}.")
        senders = [sender for (sender,) in store.fetch(sa.select(_events.c.sender_id).distinct())]
        for start in range(0, len(senders), SENDERS_PER_QUERY):
            conversations = [
                [maker.row(sender, turn) for turn in TurnNumbering().walk(_read_events(store, sender))]
                for sender in senders[start : start + SENDERS_PER_QUERY]
            ]
            yield _import(history, maker, conversations)


def _import(history: History, maker: RowMaker, conversations: Sequence[list[TurnRow]]) -> Imported:
    said = [row for rows in conversations for row in rows]
    missing = set(history.missing(said))
    added = [row for rows in conversations for row in maker.complete(rows, missing)]
    for start in range(0, len(added), ROWS_PER_WRITE):
        add_sound_rows(history, added[start : start + ROWS_PER_WRITE])
    return Imported(len(conversations), len(said), len(added))


def _read_events(store: Database, sender: str) -> Iterator[Event]:
    theirs = _events.c.sender_id == sender
    # With no session start, the first event dates the session, whatever its kind.
    first = sa.select(sa.func.min(_events.c.id)).where(theirs).correlate(None).scalar_subquery()
    query = sa.select(_events.c.id, _events.c.data).where(
        theirs, _events.c.type_name.in_(_KINDS) | (_events.c.id == first)
    )
    for row in store.fetch(query.order_by(_events.c.id)):
        try:
            event = json.loads(row.data)
        except (ValueError, TypeError):
            event = None
        if isinstance(event, dict) and isinstance(event.get("metadata") or {}, dict):
            yield event
        else:
            logger.warning("Event %d in the tracker store is damaged, and is passed over.", row.id)
