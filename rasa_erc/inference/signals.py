"""The exported context step of the signal heads."""

from collections import deque

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from rasa_erc.nn.settings import SIGNAL_PAST_TURNS


class SignalContext:
    """Scores the signals of one conversation's turns, each in the light of the few before it."""

    def __init__(self, session: onnxruntime.InferenceSession) -> None:
        self._session = session
        self._latest: deque[tuple[int, NDArray[np.float32]]] = deque(maxlen=SIGNAL_PAST_TURNS + 1)

    def add(self, speaker: int, vector: NDArray[np.float32]) -> None:
        self._latest.appendleft((speaker, vector))

    def logits(self) -> list[float]:
        """One for each head, for the turn that was added last."""
        speakers, vectors = zip(*self._latest, strict=True)
        inputs = {"vectors": np.array([vectors]), "speakers": np.array([speakers], dtype=np.int64)}
        return self._session.run(None, inputs)[0][0].tolist()
