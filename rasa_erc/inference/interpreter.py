"""From the networks' raw outputs to readings."""

from collections import deque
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


class Interpreter:
    """Calibration, EAD and mood for one conversation, over a bounded past."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._recent: deque[tuple[int, NDArray[np.float32], int]] = deque(maxlen=manifest.association.window)
        self._strains: dict[int, list[float]] = {}
        self._turn_count = 0

    def __call__(self, turn: RawTurn, associated: association.Scores | None = None) -> Reading:
        """`associated` stands in for the live form of EAD."""
        manifest = self._manifest
        probabilities = softmax(turn.logits, manifest.calibration.temperature)
        scores = dict(zip(manifest.labels, probabilities.tolist(), strict=True))
        label = max(scores, key=scores.__getitem__)

        strains = self._strains.setdefault(turn.speaker, [])
        strains.append(mood.strain(scores, manifest.negative, manifest.mood))
        del strains[: -manifest.mood.window]

        associated = self._associate(turn) if associated is None else associated
        intrinsic_scores = dict(zip(manifest.labels, associated.tolist(), strict=True))
        intrinsic = association.strongest(intrinsic_scores, manifest.association.min_score)
        most_attended = np.argsort(-turn.attention, kind="stable")[:MAX_ATTENDED].tolist()
        return Reading(
            label=label,
            confidence=scores[label],
            scores=scores,
            intrinsic=intrinsic,
            distress=mood.distress(strains, manifest.mood),
            trend=mood.trend(strains, manifest.mood),
            intrinsic_scores=intrinsic_scores,
            attended=[index + 1 for index in most_attended if turn.attention[index] > 0],
        )

    def _associate(self, turn: RawTurn) -> association.Scores:
        self._recent.append((turn.speaker, turn.encoded.logits, turn.encoded.length))
        self._turn_count += 1
        speakers, logits, lengths = zip(*self._recent, strict=True)
        return association.associate_live(
            np.array(logits, dtype=np.float64),
            np.array(lengths, dtype=np.float64),
            speakers,
            self._turn_count - len(speakers),
            self._manifest.association,
        )
