"""Scores of predictions against labels."""

from collections.abc import Sequence

import msgspec
import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix, f1_score

from rasa_erc.conversation import BOT, Turn

CALIBRATION_BINS = 10


class Metrics(msgspec.Struct, frozen=True, kw_only=True):
    """F1 scores are out of 100. Macro-F1 is over the labels that occur in the data."""

    turns: int
    accuracy: float
    macro_f1: float
    weighted_f1: float
    micro_f1_without_neutral: float
    calibration_error: float
    f1_by_label: dict[str, float]
    confusion: list[list[int]]  # a row for each true label


def is_scored(turn: Turn) -> bool:
    """A bot's own turns are easy, and would flatter every figure."""
    return turn.label is not None and turn.speaker != BOT


def measure(
    turns: Sequence[Turn], probabilities: NDArray[np.floating], *, labels: Sequence[str], neutral: str | None
) -> Metrics:
    """`probabilities` is (turns, labels); only scored turns count."""
    probabilities = probabilities[[is_scored(turn) for turn in turns]]
    truth = np.array([turn.label for turn in turns if is_scored(turn)])
    predicted = np.array(labels)[probabilities.argmax(axis=1)]
    occurring = [label for label in labels if label in truth]

    def f1(over: Sequence[str], average: str) -> float:
        return 100 * float(f1_score(truth, predicted, labels=over, average=average, zero_division=0))

    confidence, right = probabilities.max(axis=1), truth == predicted
    gaps = np.bincount((confidence * CALIBRATION_BINS).astype(int), weights=confidence - right)
    return Metrics(
        turns=len(truth),
        accuracy=100 * float(right.mean()),
        macro_f1=f1(occurring, "macro"),
        weighted_f1=f1(occurring, "weighted"),
        micro_f1_without_neutral=f1([label for label in labels if label != neutral], "micro"),
        calibration_error=float(np.abs(gaps).sum() / len(truth)),
        f1_by_label={label: f1([label], "macro") for label in occurring},
        confusion=confusion_matrix(truth, predicted, labels=labels).tolist(),
    )
