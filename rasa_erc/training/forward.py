"""Runs a network on a batch of dialogues."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from rasa_erc.conversation import speaker_numbers
from rasa_erc.nn.dialogue_gcn import NOBODY
from rasa_erc.nn.ier import HeadOutput
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.nn.padding import pad_rows
from rasa_erc.training.sampling import Batch
from rasa_erc.training.vector_cache import VectorCache


class Outputs(NamedTuple):
    """One row a turn, dialogue after dialogue."""

    logits: Tensor  # the graph's; without context, the head's
    head: HeadOutput
    states: Tensor | None  # absent when the vectors came from the cache


class Forward:
    def __init__(
        self,
        *,
        network: EmotionNetwork,
        token_ids: Callable[[str], list[int]],
        bf16: bool,
        context: bool = True,
        cache: VectorCache | None = None,
    ) -> None:
        self.network = network
        self._context = context
        self.cache = cache
        self._token_ids = token_ids
        self._bf16 = bf16

    def __call__(self, batch: Batch) -> Outputs:
        texts = [self._token_ids(turn.text) for turns in batch for turn in turns]
        if self.cache is None:
            head, states = self.network.encode(texts, bf16=self._bf16)
        else:
            head, states = self.cache.look_up(texts), None
        head = head._replace(logits=self.network.rescale(head.logits))
        if not self._context:
            return Outputs(head.logits, head, states)
        vectors, real = pad_rows(head.vectors, [len(turns) for turns in batch])
        logits = self.network.graph.read(vectors, number_speakers(batch).to(vectors.device))[real]
        return Outputs(self.network.rescale(logits), head, states)


def number_speakers(batch: Batch) -> Tensor:
    """(dialogues, turns), as the graph takes them."""
    numbers = [number for turns in batch for number in speaker_numbers(turns, {})]
    return pad_rows(torch.tensor(numbers), [len(turns) for turns in batch], NOBODY)[0]
