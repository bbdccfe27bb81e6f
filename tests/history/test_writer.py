from datetime import datetime, timedelta, timezone
from queue import Queue

import msgspec
import pytest

from rasa_erc.history import History, writer
from rasa_erc.history.location import parse_url
from rasa_erc.history.writer import Writer
from tests.histories import eventually, session, texts
from tests.postgres import PASSWORD


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.05)


def test_turns_arrive_without_a_flush(history, url):
    Writer(url=parse_url(url)).put(session("a", "one", "two"))
    eventually(lambda: texts(history) == ["one", "two"])


def test_a_busy_bot_commits_seldom_and_a_flush_does_not_wait(database_url, monkeypatch):
    monkeypatch.setattr(writer, "COMMIT_SECONDS", 3600)
    history, queue = History.open(database_url, create=True), Writer(url=parse_url(database_url))
    pauses, pause = Queue(), queue._hurry.wait
    monkeypatch.setattr(queue._hurry, "wait", lambda seconds: pauses.put(seconds) or pause(seconds))
    first, second = session("a", "one", "two")
    queue.put([first])
    assert pauses.get(timeout=30) == writer.GATHER_SECONDS
    eventually(lambda: texts(history) == ["one"])
    queue.put([second])
    assert pauses.get(timeout=30) > 1800 and texts(history) == ["one"]
    assert queue.flush() and texts(history) == ["one", "two"]


@pytest.mark.parametrize("at_start", [True, False])
@pytest.mark.parametrize("fault", ["down", "hung"])
def test_an_outage_loses_nothing(postgres, fault, at_start, monkeypatch, caplog):
    url, rows = postgres.new_database(), session("a", *(f"private {number}" for number in range(200)))
    queue, early = Writer(url=parse_url(url)), 0 if at_start else 50
    if early:
        queue.put(rows[:early])
        assert queue.flush()
    with getattr(postgres, fault)(), monkeypatch.context() as patch:
        for row in rows[early:]:
            queue.put([row])
        patch.setattr(writer, "PATIENCE_SECONDS", 0.5)
        assert not queue.flush()
    assert f"Up to {200 - early} turns are not yet in the history" in caplog.text
    eventually(queue.flush)
    assert texts(History.open(url)) == [row.text for row in rows]
    assert "private" not in caplog.text and PASSWORD not in caplog.text


def test_a_disk_that_cannot_be_written_is_logged_and_tried_again(tmp_path, caplog):
    obstacle = tmp_path / "folder"
    obstacle.touch()  # permissions would not stop root
    queue = Writer(url=parse_url(str(obstacle / "emotions.db")))
    queue.put(session("a", "one"))
    eventually(lambda: "Cannot create the database" in caplog.text)
    obstacle.unlink()
    assert queue.flush()
    assert texts(History.open(str(obstacle / "emotions.db"))) == ["one"]


def test_a_deleted_file_is_made_again_and_private(tmp_path, database_url):
    queue, file = Writer(url=parse_url(database_url)), tmp_path / "history.db"
    queue.put(session("a", "one"))
    assert queue.flush()
    file.unlink()
    queue.put(session("b", "two"))
    assert queue.flush()
    assert texts(History.open()) == ["two"] and file.stat().st_mode & 0o777 == 0o600


def test_a_refused_row_spoils_no_other(history, url, caplog):
    rows = session("a", "one", "private \ud800", "three", "private", "five")
    rows[3] = msgspec.structs.replace(rows[3], speaker=None)
    queue = Writer(url=parse_url(url))
    queue.put(rows)
    assert queue.flush()
    assert texts(history) == ["one", "three", "five"]
    assert caplog.text.count("refused a turn") == 2 and "private" not in caplog.text


def test_retention_erases_old_turns_while_the_bot_is_idle(history, url):
    history.add(session("a", "old") + session("b", "new", start=datetime.now(timezone.utc)))
    history.add(session("c", "another bot's", assistant="other"))
    queue = Writer(url=parse_url(url))
    queue.retain("test", timedelta(days=30))
    eventually(lambda: texts(history) == ["new", "another bot's"])
    queue.retain("test", None)
