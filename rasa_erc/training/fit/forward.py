"""Runs a network on a batch of dialogues."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from rasa_erc.conversation import speaker_numbers
from rasa_erc.inference.text import Windows
from rasa_erc.nn.dialogue_gcn import NOBODY
from rasa_erc.nn.ier import HeadOutput
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.nn.padding import pad_rows
from rasa_erc.training.data.sampling import Batch
from rasa_erc.training.fit.vector_cache import VectorCache


class Outputs(NamedTuple):
    """One row a turn, dialogue after dialogue."""

    logits: Tensor  # the graph's; without context, the head's
    head: HeadOutput
    signal_vectors: Tensor
    signal_logits: Tensor  # (turns, signals)
    states: Tensor | None  # absent when the vectors came from the cache


class Forward:
    def __init__(
        self,
        *,
        network: EmotionNetwork,
        windows: Callable[[str], Windows],
        bf16: bool = False,
        context: bool = True,
        cache: VectorCache | None = None,
    ) -> None:
        self.network = network
        self._context = context
        self.cache = cache
        self._windows = windows
        self._bf16 = bf16

    def __call__(self, batch: Batch) -> Outputs:
        network, lengths = self.network, [len(turns) for turns in batch]
        texts = [self._windows(turn.text) for turns in batch for turn in turns]
        encoded = network.encode(texts, bf16=self._bf16) if self.cache is None else self.cache.look_up(texts)
        vectors, real = pad_rows(encoded.head.vectors, lengths)
        speakers = speaker_grid(batch).to(vectors.device)
        logits = network.graph.read(vectors, speakers)[real] if self._context else encoded.head.logits
        signal_logits = logits[:, :0]
        if network.signals:
            signal_logits = network.signals.context.read(pad_rows(encoded.signal_vectors, lengths)[0], speakers)[real]
        return Outputs(logits, encoded.head, encoded.signal_vectors, signal_logits, encoded.states)


def speaker_grid(batch: Batch) -> Tensor:
    """The speakers' numbers as the graph takes them: (dialogues, turns)."""
    numbers = [number for turns in batch for number in speaker_numbers(turns, {})]
    return pad_rows(torch.tensor(numbers), [len(turns) for turns in batch], NOBODY)[0]
