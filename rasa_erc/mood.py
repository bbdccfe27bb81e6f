"""Distress and trend, from the negativity of one speaker's recent turns.

A turn's negativity is the summed probability of the negative labels. Sequences run from old to new.
"""

from collections.abc import Sequence
from statistics import fmean

import msgspec

from rasa_erc.conversation import Distress, Trend


class MoodSettings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    window: int = 6  # this many of a speaker's own turns count
    decay: float = 0.6  # each turn weighs this much of the one after it
    elevated: float = 0.3
    high: float = 0.65
    min_change: float = 0.3


def distress_score(negativity: Sequence[float], decay: float) -> float:
    """A moving average that starts from calm, so that distress has to build up."""
    score = 0.0
    for value in negativity:
        score = decay * score + (1 - decay) * value
    return score


def distress(negativity: Sequence[float], settings: MoodSettings) -> Distress:
    score = distress_score(negativity, settings.decay)
    return "high" if score >= settings.high else "elevated" if score >= settings.elevated else "low"


def trend(negativity: Sequence[float], settings: MoodSettings) -> Trend:
    """The later half of the turns against the earlier half. Joy that fades to neutral is no worsening."""
    half = len(negativity) // 2
    if not half:
        return "stable"
    change = fmean(negativity[-half:]) - fmean(negativity[:half])
    if abs(change) < settings.min_change:
        return "stable"
    return "worsening" if change > 0 else "improving"
