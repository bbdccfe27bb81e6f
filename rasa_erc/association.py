"""Emotional association in dialogues (EAD): a sentence borrows from the sentences and units that feel like it.

    IER'(s) = IER(s) + a * sum_x EA(s, x) IER(x) + b * sum_k EW(k) IER(sentence k)

divided by the sum of the weights, which keeps it within 0..1. The paper's own setting is a = b = 1.
"""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]

Preset = Literal["fitted", "paper", "off"]

PAPER_POSITION_WEIGHTS = (0.95072, -0.00339, 0.17732, 0.43004, 0.06580, 0.19774)
MAX_INTRINSIC = 3
MIN_POSITION_WEIGHT = 0.4


class AssociationSettings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    min_association: float = 0.7
    association_strength: float = 0.0  # a
    position_strength: float = 0.0  # b
    position_weights: tuple[float, ...] = ()  # EW(k) of a dialogue's first turns, uncut
    window: int = 6  # live: this many turns count, the present one included
    min_score: float = 0.5  # an emotion counts as present from here

    def preset(self, name: Preset) -> "AssociationSettings":
        """These settings as fitted, with the paper's weights, or with IER alone."""
        if name == "paper":
            return msgspec.structs.replace(
                self, association_strength=1.0, position_strength=1.0, position_weights=PAPER_POSITION_WEIGHTS
            )
        if name == "off":
            return msgspec.structs.replace(self, association_strength=0.0, position_strength=0.0)
        return self


def sigmoid(logits: Scores) -> Scores:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)  # this form cannot overflow


def correlations(scores: Scores, others: Scores) -> Scores:
    """Pearson's r of one score vector with each row of `others`. A flat vector correlates with nothing."""
    centred = scores - scores.sum() / len(scores)  # `mean` takes several times as long on so few numbers
    centred_others = others - others.sum(axis=1, keepdims=True) / len(scores)
    spread = np.sqrt((centred_others * centred_others).sum(axis=1) * (centred @ centred))
    return centred_others @ centred / np.where(spread > 1e-12, spread, np.inf)


class Terms(NamedTuple):
    """The three terms of IER' before a and b, for one sentence or for a stack of them."""

    sums: Scores  # (..., 3, labels)
    weights: Scores  # (..., 3)

    def mix(self, settings: AssociationSettings) -> Scores:
        strengths = np.array([1.0, settings.association_strength, settings.position_strength])
        return strengths @ self.sums / (self.weights @ strengths)[..., None]


def associate(scores: Scores, others: Scores, openings: Scores, first: int, settings: AssociationSettings) -> Terms:
    """The terms of one sentence.

    Args:
        scores: (labels,), the sentence's IER
        others: (any, labels), IER of the other sentences and of the units
        openings: (any, labels), IER of consecutive sentences, from position `first` of the dialogue on
    """
    sums, weights = np.zeros((3, len(scores))), [1.0, 0.0, 0.0]
    sums[0] = scores
    if len(others):
        association = correlations(scores, others)
        association[association < settings.min_association] = 0.0
        sums[1], weights[1] = association @ others, association.sum()
    for weight, opening in zip(settings.position_weights[first:], openings, strict=False):
        if weight >= MIN_POSITION_WEIGHT:
            sums[2] += weight * opening
            weights[2] += weight
    return Terms(sums, np.array(weights))


def exchange_numbers(speakers: Iterable[Hashable]) -> Iterator[int]:
    """Each turn's exchange. An exchange is what one speaker says in a row, and the answer to it."""
    return (number // 2 for number, (_, run) in enumerate(groupby(speakers)) for _ in run)


def units(speakers: Sequence[Hashable]) -> list[tuple[int, ...]]:
    """The turns of each speaker (SL), each exchange (1-turn) and the whole dialogue (multi-turn).

    A unit of one sentence, or one that repeats another, would count the same text twice and is left out.
    """
    by_speaker: dict[Hashable, list[int]] = {}
    by_exchange: dict[int, list[int]] = {}
    for turn, (speaker, exchange) in enumerate(zip(speakers, exchange_numbers(speakers), strict=True)):
        by_speaker.setdefault(speaker, []).append(turn)
        by_exchange.setdefault(exchange, []).append(turn)
    candidates = [*by_speaker.values(), *by_exchange.values(), list(range(len(speakers)))]
    return list(dict.fromkeys(tuple(unit) for unit in candidates if len(unit) > 1))


@lru_cache(maxsize=512)
def _live_membership(speakers: tuple[int, ...]) -> Scores:
    """(units, turns). Exchanges are paired from the end, so that the present turn is always an answer."""
    found = units(speakers[::-1])
    membership = np.zeros((len(found), len(speakers)))
    for row, unit in zip(membership, found, strict=True):
        row[list(unit)] = 1.0
    return membership[:, ::-1]


class LiveAssociation:
    """EAD for one conversation as it happens, over its last turns.

    No joined text is encoded: a unit's logits are its turns' logits, weighted by their lengths.
    """

    def __init__(self, settings: AssociationSettings) -> None:
        self._settings = settings
        self._recent: deque[tuple[int, NDArray[np.floating[Any]], int]] = deque(maxlen=settings.window)
        self._turn_count = 0

    def add(self, speaker: int, logits: NDArray[np.floating[Any]], length: int) -> Terms:
        """The terms of the next turn. With a = 0 the second, which is most of the work, stays empty."""
        self._recent.append((speaker, logits, length))
        self._turn_count += 1
        speakers, recent_logits, lengths = zip(*self._recent, strict=True)
        stacked = np.array(recent_logits, dtype=np.float64)
        sentences = sigmoid(stacked)
        others = sentences[:0]
        if self._settings.association_strength:
            shares = _live_membership(speakers) * lengths
            others = np.concatenate([sigmoid(shares @ stacked / shares.sum(axis=1, keepdims=True)), sentences[:-1]])
        return associate(sentences[-1], others, sentences, self._turn_count - len(speakers), self._settings)


def strongest(scores: dict[str, float], min_score: float) -> list[str]:
    """The strongest emotion, then up to two more that are present."""
    first, *rest = sorted(scores, key=scores.__getitem__, reverse=True)[:MAX_INTRINSIC]
    return [first, *(label for label in rest if scores[label] >= min_score)]
