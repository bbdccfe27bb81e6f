"""From the networks' raw outputs to readings."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rasa_erc import association, mood
from rasa_erc.conversation import Reading
from rasa_erc.inference.encoder import EncodedTurn
from rasa_erc.inference.manifest import Manifest

MAX_ATTENDED = 3


class RawTurn(NamedTuple):
    speaker: int
    encoded: EncodedTurn
    logits: NDArray[np.float32]  # in context
    attention: NDArray[np.float32]  # on the earlier turns, the latest first


def softmax(logits: NDArray[np.float32], temperature: float) -> NDArray[np.float64]:
    powers = np.exp((logits - logits.max(axis=-1, keepdims=True)).astype(np.float64) / temperature)
    return powers / powers.sum(axis=-1, keepdims=True)


def label_scores(turn: RawTurn, manifest: Manifest) -> dict[str, float]:
    """The calibrated probability of each label."""
    return dict(zip(manifest.labels, softmax(turn.logits, manifest.calibration.temperature).tolist(), strict=True))


class Interpreter:
    """Calibration, EAD and mood for one conversation, over a bounded past."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._association = association.LiveAssociation(manifest.association)
        self._strains: dict[int, list[float]] = {}

    def __call__(self, turn: RawTurn, associated: association.Scores | None = None) -> Reading:
        """`associated` stands in for the live form of EAD."""
        manifest = self._manifest
        scores = label_scores(turn, manifest)
        label = max(scores, key=scores.__getitem__)

        strains = self._strains.setdefault(turn.speaker, [])
        strains.append(mood.strain(scores, manifest.negative, manifest.mood))
        del strains[: -manifest.mood.window]

        if associated is None:
            terms = self._association.add(turn.speaker, turn.encoded.logits, turn.encoded.length)
            associated = terms.mix(manifest.association)
        intrinsic_scores = dict(zip(manifest.labels, associated.tolist(), strict=True))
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
        )
