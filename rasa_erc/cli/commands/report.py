"""`rasa-erc report`"""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa_erc.cli.commands.history import end_moment, moment
from rasa_erc.errors import InputError

if TYPE_CHECKING:
    from rasa_erc.report.source import Source

_FOR_HISTORY = ("database", "since", "until", "assistant")
_FOR_FILE = ("model", "bot")
_DATABASE = re.compile(r"^[\w+]{2,}:[/\\]|\.(db|sqlite3?)$", re.IGNORECASE)


def register(commands: Any) -> None:
    parser = commands.add_parser(
        "report",
        help="write an HTML report on the history or a dialogue file",
        description="Write one HTML file that shows how users felt, who needs attention and which replies help.",
        epilog="examples: rasa-erc report --since 30d; rasa-erc report chats.csv --out chats.html",
    )
    parser.add_argument("file", nargs="?", type=Path, help="a file that `predict` reads (default: the bot's history)")
    parser.add_argument("--out", type=Path, default="report.html", metavar="FILE", help="default: report.html")
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")
    parser.add_argument("--conversation", metavar="ID", help="only this sender id, or this dialogue of the file")
    history = parser.add_argument_group("for the history")
    history.add_argument("--database", metavar="URL", help="or an SQLite file (default: that of the bot here)")
    history.add_argument("--since", type=moment, metavar="WHEN", help="2027-03-01, or 30d for 30 days ago")
    history.add_argument("--until", type=end_moment, metavar="WHEN", help="likewise; a date includes that whole day")
    history.add_argument("--assistant", metavar="ID", help="only this assistant_id")
    file = parser.add_argument_group("for a file")
    file.add_argument("--model", type=Path, metavar="DIR", help="a model folder (default: the bundled model)")
    file.add_argument("--bot", metavar="SPEAKER", help="who replies, if the speakers have names such as counsellor")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from rasa_erc.cli.output import open_output
    from rasa_erc.report.build import build_report
    from rasa_erc.report.page import render

    _check(arguments)
    with open_output(arguments.out) as stream, _source(arguments) as source:
        report = build_report(source)
        stream.write(render(report))
        _check(arguments)  # a large file takes minutes, in which another report may have taken the name
    print(f"Wrote {arguments.out}, on {report.turns:,} turns. It shows people's conversations: share it with care.")


def _check(arguments: argparse.Namespace) -> None:
    for name in _FOR_HISTORY if arguments.file else _FOR_FILE:
        if getattr(arguments, name) is not None:
            raise InputError(f"--{name} is only for a report on {'the history' if arguments.file else 'a file'}.")
    if arguments.since and arguments.until and arguments.since > arguments.until:
        raise InputError("--since is later than --until.")
    if arguments.file and _DATABASE.search(str(arguments.file)):  # not quoted: it may hold a password
        raise InputError("For a report on a database, put --database before its name.")
    if arguments.out.suffix.lower() not in (".html", ".htm"):  # nor can --force then replace the data by a slip
        raise InputError(f"{arguments.out}: the report is a web page. End the name in .html.")
    if arguments.out.exists() and not arguments.force:
        raise InputError(f"{arguments.out} exists already. Choose another name with --out, or add --force.")


@contextmanager
def _source(arguments: argparse.Namespace) -> Iterator["Source"]:
    if arguments.file:
        from rasa_erc.inference.recognizer import Recognizer
        from rasa_erc.report.file_source import FileSource

        recognizer = Recognizer.load(arguments.model)
        yield FileSource(
            path=arguments.file, recognizer=recognizer, bot=arguments.bot, conversation=arguments.conversation
        )
        return
    from rasa_erc.history import Filter, History
    from rasa_erc.report.history_source import HistorySource

    where = Filter(
        conversation=arguments.conversation,
        assistant=arguments.assistant,
        since=arguments.since,
        before=arguments.until,
    )
    with History.open(arguments.database) as history:
        yield HistorySource(history=history, where=where)
