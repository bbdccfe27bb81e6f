"""Scores a model on the path that serves it."""

from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from rasa_erc.conversation import Dialogue
from rasa_erc.errors import InputError
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.training.metrics import Metrics, is_scored, measure
from rasa_erc.training.sources import check_labels


def evaluate(recognizer: Recognizer, dialogues: Sequence[Dialogue], *, context: bool = True) -> Metrics:
    """Without `context`, each turn is read as if it opened a conversation."""
    check_labels(dialogues, recognizer.labels, where="the data")
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    if not any(map(is_scored, turns)):
        raise InputError("There is nothing to score: no turn has a label, other than the bot's own.")
    parts = [dialogue.turns for dialogue in dialogues] if context else [(turn,) for turn in turns]
    rows = [
        list(reading.scores.values())
        for part in tqdm(parts, desc="evaluating", leave=False, disable=None)
        for reading in recognizer.read(part)
    ]
    return measure(turns, np.array(rows), labels=recognizer.labels, neutral=recognizer.manifest.neutral)
