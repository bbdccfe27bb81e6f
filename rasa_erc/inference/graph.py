"""The exported DialogueGCN step."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rasa_erc.inference.manifest import GRAPH, Folder, Manifest
from rasa_erc.inference.sessions import open_session

STATE_NAMES = ("recurrent", "memory", "remembered_speakers")

State = dict[str, NDArray[Any]]


class GraphStep:
    def __init__(self, *, folder: Folder, manifest: Manifest) -> None:
        self._session = open_session(manifest.read(folder, GRAPH), 1)
        settings = manifest.graph
        empty = (
            np.zeros((1, settings.state_size), dtype=np.float32),
            np.zeros((1, settings.remembered_turns, settings.memory_size), dtype=np.float32),
            np.full((1, settings.remembered_turns), -1, dtype=np.int64),
        )
        self.initial_state: State = dict(zip(STATE_NAMES, empty, strict=True))

    def __call__(
        self, vectors: Sequence[NDArray[np.float32]], speakers: Sequence[int], state: State
    ) -> tuple[NDArray[np.float32], NDArray[np.float32], State]:
        """Logits (turns, labels), attention (turns, remembered + turns) and the next state."""
        inputs = {"vectors": np.array([vectors]), "speakers": np.array([speakers], dtype=np.int64), **state}
        logits, attention, *next_state = self._session.run(None, inputs)
        # Copies, because an output pins memory in ONNX Runtime's arena, which never shrinks.
        return logits[0], attention[0], {name: part.copy() for name, part in zip(STATE_NAMES, next_state, strict=True)}
