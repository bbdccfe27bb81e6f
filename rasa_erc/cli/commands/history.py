"""`rasa-erc history`"""

import argparse
import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from rasa_erc.conversation import DISTRESS_LEVELS


def register(commands: Any) -> None:
    parser = commands.add_parser(
        "history",
        help="list, show, export, import and erase stored conversations",
        description="Work with the conversations that the bot has stored.",
        epilog="example: rasa-erc history list --distress high --since 7d",
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def add(name: str, handler: str, summary: str, example: str) -> argparse.ArgumentParser:
        action = actions.add_parser(
            name, help=summary, description=summary, epilog=f"example: rasa-erc history {example}"
        )
        action.add_argument(
            "--database", metavar="URL", help="or an SQLite file (default: that of the bot in the working folder)"
        )
        action.set_defaults(run=run, handler=handler)
        return action

    action = add("list", "list_conversations", "list conversations, the latest first", "list --emotion fear --since 7d")
    _add_filters(action)
    action.add_argument("--limit", type=_count, default=20, metavar="N", help="how many (default: 20)")

    action = add("show", "show", "print one conversation with its readings", "show 4f9c1e")
    action.add_argument("conversation", metavar="ID", help="Rasa's sender id")

    action = add("export", "export", "write a dialogue file", "export --least-certain 200 --out review.csv")
    _add_filters(action)
    action.add_argument("--out", type=Path, metavar="FILE", help="a new file (default: standard output)")
    action.add_argument("--format", choices=("jsonl", "csv"), help="default: by the file's name, else jsonl")
    action.add_argument("--force", action="store_true", help="replace the file if it exists")
    action.add_argument(
        "--least-certain", type=_count, metavar="N", help="only the N least certain user turns, with their context"
    )

    action = add("import", "import_", "add what is missing from a Rasa SQL tracker store", "import endpoints.yml")
    action.add_argument(
        "source",
        nargs="?",
        default="endpoints.yml",
        help="an endpoints file, or the tracker store's URL or SQLite file (default: endpoints.yml)",
    )
    action.add_argument(
        "--model",
        type=Path,
        help="a trained Rasa model or a model folder (default: the latest in models/, else the bundled one)",
    )
    action.add_argument("--no-text", action="store_true", help="store the readings alone")

    action = add(
        "relabel", "relabel", "store a second model's reading beside the live one", "relabel --model runs/both"
    )
    action.add_argument(
        "--model", type=Path, metavar="DIR", required=True, help="a model folder, usually bidirectional"
    )
    _add_filters(action)

    action = add("prune", "prune", "erase old turns for good", "prune --before 90d")
    action.add_argument("--before", type=moment, metavar="WHEN", required=True, help=_WHEN)
    action.add_argument("--assistant", metavar="ID", help="only this assistant_id (default: all)")

    action = add("forget", "forget", "erase one person for good", "forget 4f9c1e")
    action.add_argument("conversations", nargs="+", metavar="ID", help="Rasa's sender id")


def run(arguments: argparse.Namespace) -> None:
    from rasa_erc.cli import history_actions

    getattr(history_actions, arguments.handler)(arguments)


_WHEN = "2027-03-01 or '2027-03-01 14:30' in local time, or 30d for 30 days ago"


def _add_filters(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--since", type=moment, metavar="WHEN", help=_WHEN)
    parser.add_argument("--until", type=end_moment, metavar="WHEN", help="likewise; a date includes that whole day")
    parser.add_argument("--emotion", metavar="LABEL", help="conversations in which the user felt this")
    parser.add_argument("--distress", choices=DISTRESS_LEVELS, help="conversations that reached this level")
    parser.add_argument("--assistant", metavar="ID", help="only this assistant_id")
    parser.add_argument("--conversation", metavar="ID", help="only this sender id")


def moment(text: str) -> datetime:
    try:
        if days := re.fullmatch(r"(\d+)d", text):
            return datetime.now().astimezone() - timedelta(days=int(days[1]))
        return datetime.fromisoformat(text.replace("Z", "+00:00")).astimezone()
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a time. Write {_WHEN}.") from None


def end_moment(text: str) -> datetime:
    return moment(f"{text} 23:59:59.999999" if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else text)


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= 10**9:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to a billion")
    return int(text)
