"""Korean morphemes from Okt (Open Korean Text, through konlpy), in time that is linear in the text.

The JVM lives in a process of its own. Inside a bot it would take over SIGTERM, and hang in any forked worker.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from rasa_erc.errors import ErcError, needs_extra
from rasa_erc.korean.characters import SYLLABLES

MAX_SYLLABLES = 2000  # of one message; the rest stay unsplit, so that no message holds up the bot


class _Worker:
    """This process's connection to Okt. The pipes are unbuffered, so a forked child has nothing to flush into them."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, question: str) -> str:
        with self._lock:
            for _ in range(2):  # once more, in case something killed the process since the last message
                try:
                    if self._process is None:
                        self._start()
                    if (answer := self._exchange(question)) is not None:
                        return answer
                except BaseException:  # after Ctrl-C the next answer would be this question's
                    self._stop()
                    raise
                self._stop()
        raise ErcError("Okt's Java process keeps ending. It needs about 500 MB of memory.")

    def _start(self) -> None:
        with needs_extra("okt"):
            if find_spec("konlpy") is None:
                raise ModuleNotFoundError(name="konlpy")
        command = [sys.executable, str(Path(__file__).with_name("okt_worker.py"))]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0, start_new_session=True)
        if (failure := self._read_line()) != "":
            raise ErcError(
                "Okt needs Java, which did not start. Install it (Debian and Ubuntu: apt install default-jre-headless) "
                f"or set JAVA_HOME. Cause: {failure or 'its process ended'}"
            )

    def _exchange(self, question: str) -> str | None:
        assert self._process and self._process.stdin
        data = f"{question}\n".encode()
        with suppress(OSError):  # a closed pipe shows as no answer
            while data:
                data = data[self._process.stdin.write(data) :]
        return self._read_line()

    def _read_line(self) -> str | None:
        assert self._process and self._process.stdout
        line = b""
        while not line.endswith(b"\n"):
            if not (chunk := self._process.stdout.read(2**16)):
                return None
            line += chunk
        return line.decode().rstrip("\r\n")

    def _stop(self) -> None:
        if self._process:
            with self._process:
                self._process.kill()
        self._process = None

    def leave_to_parent(self) -> None:
        """After a fork: a child that shared the pipes would read its parent's answers."""
        self._lock = threading.Lock()
        if self._process:
            with self._process:  # closes this side's copies; there is no child of ours to wait for
                self._process = None


_worker = _Worker()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_worker.leave_to_parent)


def start_okt() -> None:
    """Start Okt now, which takes seconds, or say what is missing."""
    _worker.ask("")


def split_runs(runs: Sequence[str]) -> list[list[str]]:
    """The morphemes of each run of Hangul syllables in one message. Joined, they are the run again."""
    heads = []
    room = MAX_SYLLABLES
    for run in runs:
        if room > 0:
            heads.append(run[:room])
            room -= len(run)
    split = [run.split() for run in _worker.ask("\t".join(heads)).split("\t")] if heads else []
    if room < 0:
        split[-1].append(runs[len(heads) - 1][room:])
    return split + [[run] for run in runs[len(heads) :]]


def space_morphemes(text: str) -> str:
    """The text with spaces around each Korean morpheme, and all else as it was."""
    morphemes = iter(split_runs(SYLLABLES.findall(text)))
    return " ".join(SYLLABLES.sub(lambda _: f" {' '.join(next(morphemes))} ", text).split())
