"""`rasa-erc train`"""

import argparse
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rasa_erc.cli import options
from rasa_erc.errors import InputError, needs_extra

CHECKPOINTS = Path("runs", "checkpoints")


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "train",
        "train a model from a recipe",
        "The result is a model folder. After a stop, run the same command to resume.",
        "train recipes/meld-live.yml --data corpora --out runs/meld --set graph.past=4",
    )
    parser.add_argument("recipe", type=Path, help="a YAML recipe")
    parser.add_argument("--data", type=Path, metavar="DIR", help="holds a folder for each public corpus of the recipe")
    goal = parser.add_mutually_exclusive_group(required=True)
    goal.add_argument("--out", type=Path, metavar="DIR", help="the model folder to create")
    goal.add_argument(
        "--seeds", type=options.count, metavar="N", help="only print scores, over N seeds of the last stage"
    )
    parser.add_argument(
        "--set", nargs="+", action="extend", default=[], metavar="KEY=VALUE", help="change the recipe for this run"
    )
    parser.add_argument(
        "--checkpoints",
        type=Path,
        default=CHECKPOINTS,
        metavar="DIR",
        help="where to keep them; runs share the stages that they have in common (default: %(default)s)",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from rasa_erc.training.recipe import load_recipe

    # Before torch's slow start, so that a slip shows at once.
    load_recipe(arguments.recipe, arguments.set)
    if (out := arguments.out) and out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out} already exists and is not empty. Remove it, or choose another --out.")
    with needs_extra("train"):
        from rasa_erc.training.train import Training

    training = Training(
        recipe=arguments.recipe, data=arguments.data, checkpoints=arguments.checkpoints, changes=arguments.set
    )
    try:
        if arguments.seeds:
            outcome = _seed_table(training.score_seeds(arguments.seeds))
        else:
            training.make_model(arguments.out)
            outcome = f"The model is in {arguments.out}, with its results in README.md."
    except KeyboardInterrupt:
        print("\nStopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        raise
    if training.devices.is_main_process:
        print(outcome)
    training.devices.end_training()


def _seed_table(scores: Mapping[int, Mapping[Any, Mapping[str, float]]]) -> str:
    import statistics

    from rasa_erc.evaluation.evaluate import table

    rows = []
    for split, metrics in next(iter(scores.values())).items():
        for metric in metrics:
            values = [by_split[split][metric] for by_split in scores.values()]
            spread = f"{statistics.stdev(values):.3f}" if len(values) > 1 else ""
            rows.append(
                [split, metric, f"{statistics.mean(values):.3f}", spread, *(f"{value:.3f}" for value in values)]
            )
    return table(["Split", "Metric", "Mean", "Standard deviation", *(f"Seed {seed}" for seed in scores)], rows)
