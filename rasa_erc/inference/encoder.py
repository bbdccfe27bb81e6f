"""One pass over a turn's text, which serves both papers."""

from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from rasa_erc.inference.manifest import DICTIONARY, ENCODER, HEAD, SIGNAL_POOL, TOKENIZER, Folder, Manifest
from rasa_erc.inference.sessions import open_session
from rasa_erc.inference.text import TextPipeline, Windows

CACHED_TEXTS = 2048  # bots repeat themselves


class EncodedTurn(NamedTuple):
    vector: NDArray[np.float32]  # for the graph
    logits: NDArray[np.float32]  # IER
    length: int  # in tokens
    signal_vector: NDArray[np.float32] | None  # for the signal heads, if the model has them


class TurnEncoder:
    """Runs the encoder and the heads on one text at a time.

    Never in batches: int8 activations are scaled per call, so batch mates would change the result.
    """

    def __init__(self, *, folder: Folder, manifest: Manifest, threads: int) -> None:
        self.text = TextPipeline(
            tokenizer=Tokenizer.from_str(manifest.read(folder, TOKENIZER).decode()),
            dictionary=msgspec.json.decode(manifest.read(folder, DICTIONARY)),
            settings=manifest.preprocessing,
        )
        self.session = open_session(manifest.read(folder, ENCODER), threads)
        self._head = open_session(manifest.read(folder, HEAD), 1)
        self._signal_pool = open_session(manifest.read(folder, SIGNAL_POOL), 1) if manifest.heads else None
        self._cached = lru_cache(maxsize=CACHED_TEXTS)(self._encode)

    def __call__(self, text: str) -> EncodedTurn:
        return self._cached(self.text.cut(text))

    def token_states(self, windows: Windows) -> NDArray[np.float32]:
        """What the heads read: (1, tokens of all windows, width)."""
        parts = [self.session.run(None, {"token_ids": np.array([ids], dtype=np.int64)})[0] for ids in windows]
        return parts[0] if len(parts) == 1 else np.concatenate(parts, axis=1)

    def _encode(self, text: str) -> EncodedTurn:
        states = self.token_states(self.text.windows(text))
        vectors, logits = self._head.run(None, {"states": states})
        signal_vector = self._signal_pool.run(None, {"states": states})[0][0] if self._signal_pool else None
        return EncodedTurn(vectors[0], logits[0], states.shape[1], signal_vector)
