"""What every command does with terminals, pipes and signals, in a process of its own."""

import os
import pty
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from rasa_erc.cli.main import build_parser, main
from rasa_erc.history import History
from tests.histories import eventually, session

MAIN = [sys.executable, "-c", "import sys; from rasa_erc.cli.main import main; sys.exit(main())"]
ACTIONS = ("list", "show", "export", "import", "relabel", "prune", "forget")


@pytest.fixture(autouse=True)
def environment(monkeypatch, database_url):
    for name in ("PYTHONUNBUFFERED", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    with History.open(create=True) as history:
        history.add(session("anna", ("무서워요 😢", "fear", 0.8, "high")))


@pytest.mark.parametrize(
    "command", ["", "predict", "evaluate", "train", "test", "report", "history", *map("history {}".format, ACTIONS)]
)
def test_help_has_examples_that_parse(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    examples = re.findall(r"^  rasa-erc ([^<\n]*)", capsys.readouterr().out, re.MULTILINE)
    assert examples and all(build_parser().parse_args(shlex.split(example)).run for example in examples)


def test_help_loads_only_the_standard_library():
    code = (
        "import sys; before = {*sys.modules}; from rasa_erc.cli.main import build_parser; build_parser();"
        "print(*{name.partition('.')[0] for name in {*sys.modules} - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["rasa_erc"]


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"rasa-erc \d+\.\d+\S*\n", capsys.readouterr().out)


@pytest.mark.parametrize("arguments", ["--help", "history list", "history show anna --format table"])
def test_a_closed_pipe_ends_it_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*MAIN, *arguments.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_a_code_page_with_no_emoji(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp949")
    assert "무서워요 ?" in subprocess.check_output([*MAIN, "history", "show", "anna", "--format", "table"]).decode(
        "cp949"
    )
    assert "무서워요 😢" in subprocess.check_output([*MAIN, "history", "show", "anna"]).decode()


def read_until(terminal, wanted):
    seen = b""
    with suppress(OSError):  # the program has ended
        while wanted not in seen and (more := os.read(terminal, 4096)):
            seen += more
    return seen


@pytest.mark.timeout(120)
@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        ("history list", ""),
        ("predict --text -", "I am so scared\n"),  # with no end of input: the answer must not wait for one
        ("evaluate -", "text,label\nI am so scared,fear\n\x04\x04"),
    ],
)
def test_a_terminal_gets_a_coloured_table(arguments, typed):
    ours, theirs = pty.openpty()
    with subprocess.Popen([*MAIN, *arguments.split()], stdin=theirs, stdout=theirs) as process:
        os.close(theirs)
        try:
            os.write(ours, typed.encode())
            assert b"\x1b[35mfear" in read_until(ours, b"\x1b[35mfear")
        finally:
            process.kill()
            os.close(ours)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_partial_file(tmp_path, number):
    (out := tmp_path / "out").mkdir()
    command = [*MAIN, "report", "-", "--out", str(out / "report.html")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        eventually(lambda: any(out.iterdir()))
        process.send_signal(number)
        assert (process.wait(), process.stderr.read()) == (128 + number, b"")
    assert not any(out.iterdir())
