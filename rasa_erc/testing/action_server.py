"""Runs a bot's custom actions on a free loopback port, for as long as a block lasts."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import TextIO

from rasa_erc.errors import InputError

HOST = "127.0.0.1"
START_SECONDS = 120


@dataclass(frozen=True, slots=True, kw_only=True)
class ActionServer:
    url: str
    log: TextIO  # each `read()` gives what the server has printed since the last


@contextmanager
def action_server(package: str) -> Iterator[ActionServer]:
    """Serve the actions of a package in the working folder, in a process that never outlives this one."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "actions.log"
        with (
            path.open("ab") as output,
            path.open(encoding="utf-8", errors="replace") as log,
            subprocess.Popen(
                [sys.executable, "-u", "-m", __name__, package],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=output,
                start_new_session=True,  # Ctrl-C is for this process to handle
            ) as process,
        ):
            try:
                assert process.stdout
                port = int(process.stdout.readline() or 0)
                if not port or not _answers(port):
                    raise InputError(f"The actions in `{package}` did not start:\n{log.read().strip()}")
                yield ActionServer(url=f"http://{HOST}:{port}/webhook", log=log)
            finally:
                process.kill()


def _answers(port: int) -> bool:
    """The port listens from the start, so one request waits until the actions are loaded or have failed to."""
    try:
        with closing(HTTPConnection(HOST, port, timeout=START_SECONDS)) as connection:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the pipe closes, however the parent ends
    os._exit(0)


def _serve(package: str) -> None:
    from rasa_sdk.endpoint import create_app

    threading.Thread(target=_exit_with_parent, daemon=True).start()
    listener = socket.create_server((HOST, 0))
    print(listener.getsockname()[1])
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what actions print goes to the log
    create_app(package, cors_origins=None).run(sock=listener, access_log=False)


if __name__ == "__main__":
    _serve(sys.argv[1])
