"""`rasa-erc evaluate`"""

import argparse
from pathlib import Path
from typing import Any

from rasa_erc.errors import InputError, needs_extra


def register(commands: Any) -> None:
    parser = commands.add_parser(
        "evaluate",
        help="score a model on labelled dialogues",
        description="Score a model on labelled dialogues, as it is served. A bot's own turns are not scored.",
        epilog="examples: rasa-erc evaluate chats.csv; rasa-erc evaluate corpora/meld --corpus meld --model runs/meld",
    )
    parser.add_argument("path", type=Path, help="a file of labelled dialogues or, with --corpus, the corpus's folder")
    parser.add_argument("--model", type=Path, metavar="DIR", help="a model folder (default: the bundled model)")
    parser.add_argument("--corpus", metavar="NAME", help="a public corpus, such as meld")
    parser.add_argument("--split", choices=("train", "validation", "test"), help="of the corpus (default: test)")
    parser.add_argument("--no-context", action="store_true", help="read each turn as if it opened a conversation")
    parser.add_argument("--format", choices=("table", "json"), default="table")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if arguments.split and not arguments.corpus:
        raise InputError("--split goes with --corpus. A file is scored whole.")
    with needs_extra("train"):
        import msgspec

        from rasa_erc.training.evaluate import evaluate, result_tables, table
        from rasa_erc.training.ratings import load_any_model
        from rasa_erc.training.sources import read_file, read_split

    model = load_any_model(arguments.model)
    ratings = model.labels if model.manifest.regression else None
    if arguments.corpus:
        dialogues = read_split(arguments.corpus, arguments.path, arguments.split or "test", ratings)
    else:
        dialogues = read_file(arguments.path, ratings)
    result = evaluate(model, dialogues, context=not arguments.no_context)
    if arguments.format == "json":
        print(msgspec.json.encode({"model": model.manifest.version, "labels": model.labels, "scores": result}).decode())
        return
    print(result_tables({model.manifest.version: result}, model.labels))
    if result.label:
        rows = [[label, *map(str, row)] for label, row in zip(model.labels, result.label.confusion, strict=True)]
        print("", table(["Labelled, then predicted", *model.labels], rows), sep="\n")
