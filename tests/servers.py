"""Real servers for tests, on 127.0.0.1, each stopped when its block ends."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

HOST = "127.0.0.1"

needs_java = pytest.mark.skipif(not shutil.which("java"), reason="Okt needs Java")


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path

    def request(self, path, body=None, timeout=60):
        """GET, or POST `body`; returns the JSON answer."""
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"http://{HOST}:{self.port}{path}", data, {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=timeout) as response:
            return json.load(response)

    def say(self, sender, text):
        """The bot's replies on the REST channel."""
        replies = self.request("/webhooks/rest/webhook", {"sender": sender, "message": text})
        return [reply.get("text") for reply in replies]

    def wait_until(self, ready, timeout=300):
        """Poll `ready()`, for which a refused connection means not yet."""
        deadline = time.monotonic() + timeout
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                if ready():
                    return
            time.sleep(0.1)
        pytest.fail(f"{self.process.args} did not come up:\n{self.log.read_text()[-4000:]}")

    def terminate(self, timeout=60):
        """SIGTERM to the first process only, as `docker stop` sends it; returns the exit code."""
        self.process.terminate()
        return self.process.wait(timeout)


def free_port():
    with socket.socket() as listener:
        listener.bind((HOST, 0))
        return listener.getsockname()[1]


@contextmanager
def serve(command, *, port, folder, env=None):
    """Run a command in `folder` until it listens on `port`. At the end, kill it and its workers."""
    log = Path(folder) / f"server-{port}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [str(part) for part in command],
            cwd=folder,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        server = Server(process, port, log)
        server.wait_until(lambda: socket.create_connection((HOST, port), timeout=1).close() is None)
        yield server
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def redis_server(folder):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    port = free_port()
    with serve(["redis-server", "--bind", HOST, "--port", port, "--save", ""], port=port, folder=folder) as server:
        yield server


@contextmanager
def rasa_server(model, folder, *, workers=1, redis=None, endpoints=None, env=None):
    """`rasa run` with the REST channel and the HTTP API, once every worker has loaded the model.

    `redis` is a `redis_server` for the lock store, without which Rasa starts one worker whatever it is told.
    """
    port = free_port()
    endpoints = dict(endpoints or {})
    if redis:
        endpoints["lock_store"] = {"type": "redis", "url": HOST, "port": redis.port}
    endpoints_file, credentials_file = (Path(folder) / f"{name}-{port}.yml" for name in ("endpoints", "credentials"))
    endpoints_file.write_text(yaml.safe_dump(endpoints))
    credentials_file.write_text("rest:\n")
    command = [sys.executable, "-m", "rasa", "run", "--enable-api", "-i", HOST, "-p", port, "-m", model]
    command += ["--endpoints", endpoints_file, "--credentials", credentials_file]
    env = {"SANIC_WORKERS": str(workers), "RASA_TELEMETRY_ENABLED": "false", **(env or {})}
    with serve(command, port=port, folder=folder, env=env) as server:
        server.wait_until(lambda: server.log.read_text().count("Rasa server is up and running") >= workers)
        server.wait_until(lambda: server.request("/status"))
        yield server
