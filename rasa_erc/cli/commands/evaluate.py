"""`rasa-erc evaluate`"""

import argparse
import sys
from pathlib import Path

from rasa_erc.cli import options
from rasa_erc.errors import InputError, needs_extra


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "evaluate",
        "score a model on labelled dialogues",
        "The model runs as it is served. A bot's own turns are not scored.",
        "evaluate chats.csv",
        "evaluate corpora/meld --corpus meld --model runs/meld",
    )
    parser.add_argument(
        "path", type=Path, help="a file of labelled dialogues, - for standard input or, with --corpus, a folder"
    )
    options.add_model(parser)
    parser.add_argument("--corpus", metavar="NAME", help="a public corpus, such as meld")
    parser.add_argument("--split", choices=("train", "validation", "test"), help="of the corpus (default: test)")
    parser.add_argument("--no-context", action="store_true", help="read each turn as if it opened a conversation")
    options.add_format(parser, "json")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if arguments.split and not arguments.corpus:
        raise InputError("--split goes with --corpus. A file is scored whole.")
    with needs_extra("adapt"):
        import msgspec

        from rasa_erc.cli.inputs import open_input
        from rasa_erc.cli.scores import print_scores
        from rasa_erc.corpora.labels import check_labels
        from rasa_erc.evaluation.evaluate import evaluate, result_tables, table
        from rasa_erc.training.data.sources import read_file, read_split
        from rasa_erc.training.ratings import load_any_model

    model = load_any_model(arguments.model)
    ratings = model.labels if model.manifest.regression else None
    if arguments.corpus:
        dialogues = read_split(arguments.corpus, arguments.path, arguments.split or "test", ratings)
    else:
        with open_input(arguments.path) as path:
            dialogues = read_file(path, ratings)
            check_labels(dialogues, model.labels, where=str(path), advice="Those are the model's labels.")
    result = evaluate(model, dialogues, context=not arguments.no_context)
    if arguments.format == "json":
        print(msgspec.json.encode({"model": model.manifest.version, "labels": model.labels, "scores": result}).decode())
    elif sys.stdout.isatty():
        print_scores(model.manifest.version, result, model.labels)
    else:
        print(result_tables({model.manifest.version: result}, model.labels))
        if result.label:
            rows = [[label, *map(str, row)] for label, row in zip(model.labels, result.label.confusion, strict=True)]
            print("", table(["Labelled, then predicted", *model.labels], rows), sep="\n")
