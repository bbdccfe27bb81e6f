"""`rasa-erc predict`"""

import argparse
import shutil
import sys
from collections.abc import Iterator
from itertools import groupby, tee
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from rasa_erc.errors import InputError

if TYPE_CHECKING:
    from rasa_erc.conversation import Turn


def register(commands: Any) -> None:
    parser = commands.add_parser(
        "predict",
        help="read the emotions in a file or a message",
        description="Read every turn of a dialogue file, a table, a Rasa tracker or a KakaoTalk export.",
        epilog='examples: rasa-erc predict chat.txt; rasa-erc predict --text "I got the job!"',
    )
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", type=Path, help="the file, or - for such a file on standard input")
    source.add_argument(
        "--text",
        action="append",
        help="a user's message; repeat it for a conversation; - reads one from each input line",
    )
    parser.add_argument("--model", type=Path, metavar="DIR", help="a model folder (default: the bundled model)")
    parser.add_argument("--format", choices=["table", "jsonl"], help="default: table on a terminal, jsonl in a pipe")
    parser.add_argument(
        "--association",
        choices=["fitted", "paper", "off"],
        default="fitted",
        help="how much intrinsic emotions borrow from other turns (default: as fitted for the model)",
    )
    parser.add_argument("--joined", action="store_true", help="EAD as published: score joined text, later turns too")
    parser.add_argument("--threads", type=int, default=1, help="threads for the encoder (default: 1)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from rasa_erc.cli.readings import print_jsonl, print_table
    from rasa_erc.inference.recognizer import Recognizer
    from rasa_erc.inference.shares import ReadTurn

    recognizer = Recognizer.load(arguments.model, threads=arguments.threads, association=arguments.association)
    on_terminal = sys.stdout.isatty()
    show = print_table if (arguments.format or ("table" if on_terminal else "jsonl")) == "table" else print_jsonl
    # On a terminal the rows themselves show the progress, and a bar would be drawn through them.
    progress = tqdm(_turns(arguments), unit=" turns", delay=1, disable=True if on_terminal else None)
    for name, members in groupby(progress, key=lambda member: member[0]):
        turns, again = tee(turn for _, turn in members)
        show(name, map(ReadTurn, turns, recognizer.read(again, joined=arguments.joined)))
    sys.stdout.flush()


def _turns(arguments: argparse.Namespace) -> Iterator[tuple[str, "Turn"]]:
    from rasa_erc.conversation import USER, Turn
    from rasa_erc.corpora.files import read_turns

    if arguments.text:
        texts = (line.strip() for line in sys.stdin if line.strip()) if arguments.text == ["-"] else arguments.text
        for text in texts:
            if text.encode(errors="ignore").decode() != text:
                raise InputError("The text is not UTF-8. Put it in a file, which may be in any encoding.")
            yield "1", Turn(USER, text)
    elif str(arguments.file) == "-":
        with TemporaryDirectory() as folder:  # the readers look at a file more than once
            path = Path(folder, "standard input")
            with path.open("wb") as file:
                shutil.copyfileobj(sys.stdin.buffer, file)
            yield from read_turns(path)
    else:
        yield from read_turns(arguments.file)
