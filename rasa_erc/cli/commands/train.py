"""`rasa-erc train`"""

import argparse
from pathlib import Path
from typing import Any

from rasa_erc.errors import needs_extra


def register(commands: Any) -> None:
    parser = commands.add_parser(
        "train",
        help="train a model from a recipe",
        description="Train a model from a recipe and export it as a model folder. Run it again to resume.",
        epilog="example: rasa-erc train recipes/bundled.yml --data corpora --out runs/bundled",
    )
    parser.add_argument("recipe", type=Path, help="a YAML recipe")
    parser.add_argument("--data", type=Path, metavar="DIR", help="holds a folder for each public corpus of the recipe")
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="the model folder to create")
    parser.add_argument("--checkpoints", type=Path, metavar="DIR", help="where to keep them (default: OUT.checkpoints)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    with needs_extra("train"):
        from rasa_erc.training.train import train

    checkpoints = arguments.checkpoints or Path(f"{arguments.out}.checkpoints")
    train(arguments.recipe, data=arguments.data, out=arguments.out, checkpoints=checkpoints)
    print(f"The model is in {arguments.out}, with its results in README.md. {checkpoints} can be deleted.")
