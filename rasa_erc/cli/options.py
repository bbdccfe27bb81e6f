"""Arguments that several commands take. `--help` loads this, so it imports nothing heavy."""

import argparse
import re
import sys
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from rasa_erc.errors import InputError

if TYPE_CHECKING:
    from rasa_erc.history import Filter

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Options: TypeAlias = argparse._ActionsContainer  # a parser, or a group of its arguments

WHEN = "2027-03-01 or '2027-03-01 14:30' in local time, or 30d for 30 days ago"


def add_command(commands: Commands, name: str, summary: str, details: str, *examples: str) -> argparse.ArgumentParser:
    """Each example is shown on a line of its own, to be copied."""
    return commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.\n{details}",
        epilog=show_examples(*examples),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


def show_examples(*examples: str) -> str:
    return "\n  rasa-erc ".join(["examples:", *examples])


def add_model(options: Options) -> None:
    options.add_argument("--model", type=Path, metavar="DIR", help="a model folder (default: the bundled model)")


def add_format(options: Options, data: str) -> None:
    """For people on a terminal, and for programs in a pipe."""
    options.add_argument(
        "--format",
        choices=("table", data),
        default="table" if sys.stdout.isatty() else data,
        help=f"default: table on a terminal, {data} in a pipe",
    )


def add_force(options: Options) -> None:
    options.add_argument("--force", action="store_true", help="replace that file if it exists")


def add_database(options: Options) -> None:
    options.add_argument(
        "--database", metavar="URL", help="or an SQLite file (default: that of the bot in the working folder)"
    )


def add_scope(options: Options) -> None:
    options.add_argument("--since", type=moment, metavar="WHEN", help=WHEN)
    options.add_argument("--until", type=_end_moment, metavar="WHEN", help="likewise; a date includes that whole day")
    options.add_argument("--assistant", metavar="ID", help="only this assistant_id")


def read_scope(arguments: argparse.Namespace) -> "Filter":
    """The turns that `add_scope`'s arguments and `--conversation` ask for."""
    from rasa_erc.history import Filter

    if arguments.since and arguments.until and arguments.since > arguments.until:
        raise InputError("--since is later than --until.")
    return Filter(
        conversation=arguments.conversation,
        assistant=arguments.assistant,
        since=arguments.since,
        before=arguments.until,
    )


def moment(text: str) -> datetime:
    try:
        if days := re.fullmatch(r"(\d+)d", text):
            return datetime.now().astimezone() - timedelta(days=int(days[1]))
        return datetime.fromisoformat(text.replace("Z", "+00:00")).astimezone()
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a time. Write {WHEN}.") from None


def _end_moment(text: str) -> datetime:
    return moment(f"{text} 23:59:59.999999" if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else text)


def count(text: str, most: int = 10**9) -> int:
    if not text.isdecimal() or not 0 < int(text) <= most:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most:,}")
    return int(text)
