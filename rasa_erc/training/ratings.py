"""Runs a regression model, which gives ratings and so cannot serve a bot."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from rasa_erc.conversation import Turn
from rasa_erc.inference.manifest import Folder, read_manifest
from rasa_erc.inference.recognizer import Recognizer


def load_any_model(folder: Folder) -> Recognizer:
    """Load a model folder. Unlike `Recognizer.load`, this takes a regression model too, for `rate`."""
    return Recognizer(folder=folder, manifest=read_manifest(folder))


def rate(model: Recognizer, turns: Iterable[Turn]) -> NDArray[np.float32]:
    """A regression model's ratings of one dialogue: (turns, labels)."""
    return np.array([raw.logits for raw in model.read_raw(turns)])
