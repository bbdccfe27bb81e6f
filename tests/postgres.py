"""A real PostgreSQL on 127.0.0.1, for tests and benchmarks. It runs as `nobody` for root, whom it refuses."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
import uuid
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import psycopg2
import pytest

from tests.servers import HOST, free_port

USER = "erc"
PASSWORD = "test-secret"


class Postgres:
    def __init__(self, programs, folder, durable):
        self.port = free_port()
        self._programs = programs
        self._folder = folder
        self._durable = durable
        self._identity = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        (folder / "password").write_text(PASSWORD)
        if self._identity:
            for path in (folder, folder / "password"):
                shutil.chown(path, "nobody")
        options = ["-D", "data", "-U", USER, "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-locale"]
        subprocess.run(
            [programs / "initdb", *options, "--no-sync"], cwd=folder, check=True, capture_output=True, **self._identity
        )

    @property
    def url(self):
        return f"postgresql://{USER}:{PASSWORD}@{HOST}:{self.port}/postgres"

    def new_database(self):
        """The URL of an empty schema, which is far quicker to make and remove than a database."""
        name = f"test_{uuid.uuid4().hex}"
        with closing(psycopg2.connect(self.url)) as connection, connection:
            connection.cursor().execute(f"CREATE SCHEMA {name}")
        return f"{self.url}?options=-csearch_path%3D{name}"

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-h", HOST, "-p", str(self.port), "-k", ""]
        command += ["-c", f"fsync={'on' if self._durable else 'off'}"]
        log = self._folder / "server.log"
        with log.open("a") as output:
            self._process = subprocess.Popen(command, cwd=self._folder, stdout=output, stderr=output, **self._identity)
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg2.OperationalError):
                return psycopg2.connect(self.url).close()
            time.sleep(0.05)
        return pytest.fail(f"PostgreSQL did not come up:\n{log.read_text()[-4000:]}")

    def stop(self):
        """With no checkpoint, and no farewell to its clients."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(60)

    @contextmanager
    def down(self):
        """Connections are refused during the block."""
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def hung(self):
        """Connections are accepted during the block, but nothing is answered."""
        server = psutil.Process(self._process.pid)
        server.suspend()
        children = server.children()
        try:
            _signal_all(children, signal.SIGSTOP)
            yield
        finally:
            _signal_all([*children, server], signal.SIGCONT)


@contextmanager
def postgres_server(*, durable=False):
    """With `durable` it waits for the disk, as timings should. That only matters if the machine itself goes down."""
    # Debian keeps the server's programs off the PATH.
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        pytest.skip("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory() as folder:  # not pytest's, which `nobody` cannot enter
        server = Postgres(Path(initdb).parent, Path(folder), durable)
        try:
            server.start()
            yield server
        finally:
            server.stop()


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)
