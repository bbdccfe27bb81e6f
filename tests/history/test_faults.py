"""Short forms of `benchmarks/faults.py`, against a real `rasa run`."""

import sqlite3
from contextlib import closing

from rasa_erc.cli.main import main
from rasa_erc.history import History
from rasa_erc.history.location import VARIABLE
from tests.histories import eventually
from tests.servers import rasa_server, redis_server
from tests.traffic import Traffic


def test_two_workers_outlast_an_outage_and_flush_at_sigterm(model, postgres, tmp_path):
    url, traffic = postgres.new_database(), Traffic()
    endpoints = {"tracker_store": {"type": "SQL", "db": str(tmp_path / "rasa.db")}}
    with (
        redis_server(tmp_path) as redis,
        rasa_server(model, tmp_path, workers=2, redis=redis, endpoints=endpoints, env={VARIABLE: url}) as server,
    ):
        with postgres.down():
            traffic.run(server, seconds=1)
        eventually(lambda: traffic.is_stored(url))
        with postgres.hung():  # so the queues are certainly not empty when the signal comes
            traffic.run(server, seconds=1)
            server.process.terminate()
            eventually(lambda: server.log.read_text().count("Writing the last") >= 1)
        assert server.process.wait(60) == 0
    assert traffic.is_stored(url), traffic.audit(url)


def test_import_recovers_what_a_kill_took(model, database_url, tmp_path):
    traffic, trackers = Traffic(), str(tmp_path / "rasa.db")
    History.open(create=True)
    with (
        rasa_server(model, tmp_path, endpoints={"tracker_store": {"type": "SQL", "db": trackers}}) as server,
        closing(sqlite3.connect(tmp_path / "history.db")) as other,
    ):
        traffic.run(server, seconds=0)
        eventually(lambda: traffic.is_stored(database_url))
        other.execute("BEGIN IMMEDIATE")
        queued = 2 * len(traffic.run(server, seconds=0))
        server.process.kill()
        server.process.wait()
        other.rollback()
        assert other.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert traffic.audit(database_url)["missing"] == queued
    assert main(["history", "import", trackers]) == 0
    assert traffic.is_stored(database_url)
