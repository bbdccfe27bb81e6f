"""Runs the command line in this process."""

import json

import pytest

from rasa_erc.cli.main import main

ENCODER_STAGE = {
    "name": "encoder",
    "context": False,
    "mix": {"own": "all"},
    "epochs": 6,
    "batch_turns": 24,
    "learning_rate": 0.03,
    "encoder_dropout": 0,
    "encoder_learning_rate": 0.0005,
}
GRAPH_STAGE = ENCODER_STAGE | {"name": "graph", "context": True, "encoder_learning_rate": 0, "learning_rate": 0.02}


def train(recipe, *options):
    return main(["train", str(recipe), "--checkpoints", str(recipe.parent / "checkpoints"), *map(str, options)])


def evaluate(capsys: pytest.CaptureFixture, *options):
    capsys.readouterr()
    assert main(["evaluate", *map(str, options), "--format", "json"]) == 0
    return json.loads(capsys.readouterr().out)["scores"]


def mean_of(table, split, metric):
    """A figure from the output of --seeds."""
    return next(float(row.split("|")[3]) for row in table.splitlines() if row.startswith(f"| {split} | {metric} |"))
