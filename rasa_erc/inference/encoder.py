"""One pass over a turn's text, which serves both papers."""

from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from rasa_erc.inference.manifest import DICTIONARY, ENCODER, HEAD, TOKENIZER, Folder, Manifest
from rasa_erc.inference.sessions import open_session
from rasa_erc.inference.text import TextPipeline

CACHED_TEXTS = 2048  # bots repeat themselves


class EncodedTurn(NamedTuple):
    vector: NDArray[np.float32]  # for the graph
    logits: NDArray[np.float32]  # IER
    length: int  # in tokens


class TurnEncoder:
    """Encodes each text alone: int8 activations are scaled per call, so batch mates would change the result."""

    def __init__(self, *, folder: Folder, manifest: Manifest, threads: int) -> None:
        self.text = TextPipeline(
            tokenizer=Tokenizer.from_str(manifest.read(folder, TOKENIZER).decode()),
            dictionary=msgspec.json.decode(manifest.read(folder, DICTIONARY)),
            settings=manifest.preprocessing,
        )
        self._encoder = open_session(manifest.read(folder, ENCODER), threads)
        self._head = open_session(manifest.read(folder, HEAD), 1)
        self._cached = lru_cache(maxsize=CACHED_TEXTS)(self._encode)

    def __call__(self, text: str) -> EncodedTurn:
        return self._cached(self.text.cut(text))

    def token_states(self, text: str) -> NDArray[np.float32]:
        """(1, tokens, width): what the head reads."""
        return self._encoder.run(None, {"token_ids": np.array([self.text.token_ids(text)], dtype=np.int64)})[0]

    def _encode(self, text: str) -> EncodedTurn:
        states = self.token_states(text)
        vectors, logits = self._head.run(None, {"states": states})
        return EncodedTurn(vectors[0], logits[0], states.shape[1])
