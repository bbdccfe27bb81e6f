"""Turns the scores of a model's signal heads, and the crisis phrases, into one verdict."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec

from rasa_erc.conversation import CONCERNS, Concern, Signal


class SignalCalibration(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """probability = sigmoid(slope * logit + offset). The signal is raised from `threshold` on."""

    slope: float = 1.0
    offset: float = 0.0
    threshold: float = 0.5

    def probability(self, logit: float) -> float:
        return 0.5 + 0.5 * math.tanh(0.5 * (self.slope * logit + self.offset))  # this form cannot overflow


class Verdict(NamedTuple):
    concerns: list[Concern]
    crisis: bool
    frustrated: bool
    signals: dict[str, float]


def judge(logits: Iterable[float], heads: Mapping[Signal, SignalCalibration], *, has_crisis_phrase: bool) -> Verdict:
    """The verdict on one message. `logits` has one for each head, or none at all. The phrases are a floor."""
    scores = {name: head.probability(logit) for (name, head), logit in zip(heads.items(), logits, strict=False)}
    raised = {name for name, score in scores.items() if score >= heads[name].threshold}
    crisis = has_crisis_phrase or "crisis" in raised
    concerns = [name for name in CONCERNS if name in raised or (crisis and name == "self_harm")]
    concerns.sort(key=lambda name: (crisis and name == "self_harm", scores.get(name, 0.0)), reverse=True)
    signals: dict[str, float] = {name: score for name, score in scores.items() if name != "crisis"}
    return Verdict(concerns, crisis, "frustration" in raised, signals)
