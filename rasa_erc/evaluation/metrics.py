"""Scores of predictions against labels and ratings. F1 scores are out of 100."""

from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix, f1_score

from rasa_erc.conversation import BOT, Turn
from rasa_erc.corpora.labels import is_scored, present
from rasa_erc.corpora.ratings import RatedTurn

CALIBRATION_BINS = 10


class Metrics(msgspec.Struct, frozen=True, kw_only=True):
    """Of the top emotion. Macro-F1 is over the labels that occur in the data."""

    turns: int
    micro_f1: float  # which is the accuracy
    macro_f1: float
    weighted_f1: float
    micro_f1_without_neutral: float
    acceptable: float  # the share of turns whose top emotion is their label, or one of their `accepted`
    calibration_error: float
    f1_by_label: dict[str, float]
    confusion: list[list[int]]  # a row for each true label


class SetMetrics(msgspec.Struct, frozen=True, kw_only=True):
    """Of the emotions listed as present, against all that a turn is labelled with."""

    turns: int
    micro_f1: float
    macro_f1: float
    f1_by_label: dict[str, float]


class RatingMetrics(msgspec.Struct, frozen=True, kw_only=True):
    turns: int
    mae: float
    mae_by_label: dict[str, float]
    constant_mae_by_label: dict[str, float]  # of always answering these turns' median: the score to beat


class Curve(msgspec.Struct, frozen=True, kw_only=True):
    """One value an epoch."""

    stage: str
    scores: list[float]
    losses: list[float]


def measure(
    turns: Sequence[Turn], probabilities: NDArray[np.floating[Any]], *, labels: Sequence[str], neutral: str | None
) -> Metrics:
    """`probabilities` is (turns, labels); only scored turns count."""
    probabilities = probabilities[[is_scored(turn) for turn in turns]]
    turns = list(filter(is_scored, turns))
    truth = np.array([turn.label for turn in turns])
    predicted = np.array(labels)[probabilities.argmax(axis=1)]
    occurring = [label for label in labels if label in truth]

    def f1(over: Sequence[str], average: str) -> float:
        return 100 * float(f1_score(truth, predicted, labels=over, average=average, zero_division=0))

    confidence, right = probabilities.max(axis=1), truth == predicted
    gaps = np.bincount((confidence * CALIBRATION_BINS).astype(int), weights=confidence - right)
    return Metrics(
        turns=len(truth),
        micro_f1=100 * float(right.mean()),
        macro_f1=f1(occurring, "macro"),
        weighted_f1=f1(occurring, "weighted"),
        micro_f1_without_neutral=f1([label for label in labels if label != neutral], "micro"),
        acceptable=100
        * float((right | [top in turn.accepted for top, turn in zip(predicted, turns, strict=True)]).mean()),
        calibration_error=float(np.abs(gaps).sum() / len(truth)),
        f1_by_label={label: f1([label], "macro") for label in occurring},
        confusion=confusion_matrix(truth, predicted, labels=labels).tolist(),
    )


def measure_sets(turns: Sequence[Turn], listed: Sequence[Sequence[str]], *, labels: Sequence[str]) -> SetMetrics:
    """An emotion that a turn's corpus does not judge is neither right nor wrong."""
    pairs = [(turn, names) for turn, names in zip(turns, listed, strict=True) if present(turn) and turn.speaker != BOT]
    truth = np.array([[label in present(turn) for label in labels] for turn, _ in pairs])
    judged = truth | np.array([[label not in turn.unknown for label in labels] for turn, _ in pairs])
    predicted = judged & np.array([[label in names for label in labels] for _, names in pairs])
    hits, counts = (truth & predicted).sum(axis=0), truth.sum(axis=0) + predicted.sum(axis=0)
    by_label = {labels[index]: float(200 * hits[index] / counts[index]) for index in np.flatnonzero(truth.any(axis=0))}
    return SetMetrics(
        turns=len(pairs),
        micro_f1=float(200 * hits.sum() / counts.sum()),
        macro_f1=sum(by_label.values()) / len(by_label),
        f1_by_label=by_label,
    )


def measure_ratings(
    turns: Sequence[Turn], predicted: NDArray[np.floating[Any]], *, labels: Sequence[str]
) -> RatingMetrics:
    truth = np.array([turn.ratings for turn in turns if isinstance(turn, RatedTurn)])
    errors = np.abs(predicted[[isinstance(turn, RatedTurn) for turn in turns]] - truth).mean(axis=0)
    constant = np.abs(np.median(truth, axis=0) - truth).mean(axis=0)
    return RatingMetrics(
        turns=len(truth),
        mae=float(errors.mean()),
        mae_by_label=dict(zip(labels, errors.tolist(), strict=True)),
        constant_mae_by_label=dict(zip(labels, constant.tolist(), strict=True)),
    )
