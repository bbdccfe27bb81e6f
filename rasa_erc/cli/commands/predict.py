"""`rasa-erc predict`"""

import argparse
import os
import sys
from collections.abc import Generator
from contextlib import closing
from functools import partial
from itertools import groupby, tee
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_erc.cli import options
from rasa_erc.errors import InputError

if TYPE_CHECKING:
    from rasa_erc.conversation import Turn

MAX_THREADS = 256
USEFUL_THREADS = 8  # beyond these, the one thread that follows the dialogues cannot keep up


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "predict",
        "read the emotions in a file or a message",
        "The file may be JSON Lines, a table, a Rasa tracker or a KakaoTalk export.",
        'predict --text "I got the job!"',
        "predict chat.txt",
        "predict --text - < messages.txt",
    )
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", type=Path, help="the file, or - for such a file on standard input")
    source.add_argument(
        "--text",
        action="append",
        help="a user's message; repeat it for a conversation; - reads one from each input line",
    )
    options.add_model(parser)
    options.add_format(parser, "jsonl")
    parser.add_argument(
        "--association",
        choices=["fitted", "paper", "off"],
        default="fitted",
        help="how much intrinsic emotions borrow from other turns (default: as fitted for the model)",
    )
    parser.add_argument("--joined", action="store_true", help="EAD as published: score joined text, later turns too")
    parser.add_argument(
        "--threads",
        type=partial(options.count, most=MAX_THREADS),
        metavar="N",
        help="how many messages to encode at once (default: one for each core, up to 8)",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if arguments.file and " " in str(arguments.file) and not os.path.lexists(arguments.file):
        raise InputError(f"{arguments.file}: No such file. For a message, put --text before it.")

    from tqdm import tqdm

    from rasa_erc.cli.readings import print_jsonl, print_table
    from rasa_erc.inference.prefetch import prefetched
    from rasa_erc.inference.recognizer import Recognizer
    from rasa_erc.inference.shares import ReadTurn

    recognizer = Recognizer.load(arguments.model, association=arguments.association)
    show = print_table if arguments.format == "table" else print_jsonl
    is_typed = arguments.text == ["-"] and sys.stdin.isatty()
    if is_typed and recognizer.manifest.graph.live and not arguments.joined:  # `read` would wait for many more lines
        chat = recognizer.conversation()
        print("Type a message a line. Ctrl-D ends.", file=sys.stderr)
        show("1", (ReadTurn(turn, chat.add(turn.speaker, turn.text)) for _, turn in _turns(arguments)))
        return
    threads = arguments.threads or min(os.cpu_count() or 1, USEFUL_THREADS)
    # On a terminal the rows themselves show the progress, and a bar would be drawn through them.
    with (
        closing(_turns(arguments)) as named,
        closing(prefetched(named, lambda member: recognizer.encoder(member[1].text), threads=threads)) as encoded,
        tqdm(encoded, unit=" turns", delay=1, disable=True if sys.stdout.isatty() else None) as progress,
    ):
        for name, members in groupby(progress, key=lambda member: member[0]):
            turns, again = tee(turn for _, turn in members)
            show(name, map(ReadTurn, turns, recognizer.read(again, joined=arguments.joined)))


def _turns(arguments: argparse.Namespace) -> Generator[tuple[str, "Turn"], None, None]:
    from rasa_erc.cli.inputs import open_input, typed_messages
    from rasa_erc.conversation import USER, Turn
    from rasa_erc.corpora.files import read_turns

    if arguments.text:
        yield from (("1", Turn(USER, text)) for text in typed_messages(arguments.text))
    else:
        with open_input(arguments.file) as path:
            yield from read_turns(path)
