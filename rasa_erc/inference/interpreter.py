"""From the networks' raw outputs to readings."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rasa_erc import association, mood
from rasa_erc.conversation import Reading
from rasa_erc.inference.encoder import EncodedTurn
from rasa_erc.inference.manifest import Manifest
from rasa_erc.safety.concerns import judge

MAX_ATTENDED = 3


class RawTurn(NamedTuple):
    speaker: int
    encoded: EncodedTurn
    logits: NDArray[np.float32]  # in context
    attention: NDArray[np.float32]  # on the earlier turns, the latest first
    signal_logits: list[float]  # one for each of the manifest's heads; none for a bot's turn
    has_crisis_phrase: bool


def softmax(logits: NDArray[np.float32], temperature: float) -> NDArray[np.float64]:
    powers = np.exp((logits - logits.max(axis=-1, keepdims=True)).astype(np.float64) / temperature)
    return powers / powers.sum(axis=-1, keepdims=True)


def label_scores(turn: RawTurn, manifest: Manifest, ruled_out: Collection[str] = ()) -> dict[str, float]:
    """The calibrated probability of each label."""
    logits = turn.logits
    if ruled_out:
        logits = np.where([label in ruled_out for label in manifest.labels], np.float32(-1e9), logits)
    return dict(zip(manifest.labels, softmax(logits, manifest.calibration.temperature).tolist(), strict=True))


class Interpreter:
    """Calibration, EAD and mood for one conversation, over a bounded past."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._association = association.LiveAssociation(manifest.association)
        self._strains: dict[int, list[float]] = {}

    def __call__(self, turn: RawTurn, associated: association.Scores | None = None) -> Reading:
        """`associated` stands in for the live form of EAD."""
        manifest = self._manifest
        verdict = judge(turn.signal_logits, manifest.heads, has_crisis_phrase=turn.has_crisis_phrase)
        # Someone in danger can sound glad, and a bot must not congratulate them.
        ruled_out = manifest.mood.relieving if verdict.concerns else ()
        scores = label_scores(turn, manifest, ruled_out)
        label = max(scores, key=scores.__getitem__)

        strains = self._strains.setdefault(turn.speaker, [])
        strains.append(mood.strain(scores, manifest.negative, manifest.mood))
        del strains[: -manifest.mood.window]

        if associated is None:
            terms = self._association.add(turn.speaker, turn.encoded.logits, turn.encoded.length)
            associated = terms.mix(manifest.association)
        intrinsic_scores = dict(zip(manifest.labels, associated.tolist(), strict=True))
        intrinsic_scores.update((label, 0.0) for label in ruled_out if label in scores)
        intrinsic = association.strongest(intrinsic_scores, manifest.association.min_score)
        attention = turn.attention.tolist()
        most_attended = sorted(range(len(attention)), key=attention.__getitem__, reverse=True)[:MAX_ATTENDED]
        return Reading(
            label=label,
            confidence=scores[label],
            scores=scores,
            intrinsic=intrinsic,
            distress=mood.distress(strains, manifest.mood),
            trend=mood.trend(strains, manifest.mood),
            intrinsic_scores=intrinsic_scores,
            attended=[index + 1 for index in most_attended if attention[index] > 0],
            concerns=verdict.concerns,
            crisis=verdict.crisis,
            frustrated=verdict.frustrated,
            signals=verdict.signals,
        )
