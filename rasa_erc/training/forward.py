"""Runs a network on a batch of dialogues."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from rasa_erc.conversation import Turn
from rasa_erc.inference.text import TextPipeline
from rasa_erc.nn.dialogue_gcn import NOBODY
from rasa_erc.nn.ier import HeadOutput
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.sampling import Batch


class Outputs(NamedTuple):
    """One row a turn, dialogue after dialogue."""

    logits: Tensor
    head: HeadOutput
    states: Tensor | None  # absent when the vectors came from the cache


class Forward:
    def __init__(self, *, network: EmotionNetwork, text: TextPipeline, bf16: bool, frozen: bool = False) -> None:
        self.network = network
        self._text = text
        self._bf16 = bf16
        self._cache: dict[str, tuple[Tensor, ...]] | None = {} if frozen else None

    def __call__(self, batch: Batch) -> Outputs:
        texts = [turn.text for turns in batch for turn in turns]
        if self._cache is None:
            head, states = self.network.encode([self._text.token_ids(text) for text in texts], bf16=self._bf16)
        else:
            head, states = self._look_up(texts, self._cache), None
        vectors = pad_sequence(list(head.vectors.split([len(turns) for turns in batch])), batch_first=True)
        speakers = pad_sequence([_number_speakers(turns) for turns in batch], batch_first=True, padding_value=NOBODY)
        speakers = speakers.to(vectors.device)
        return Outputs(self.network.graph(vectors, speakers).logits[speakers != NOBODY], head, states)

    @torch.no_grad()
    def _look_up(self, texts: Sequence[str], cache: dict[str, tuple[Tensor, ...]]) -> HeadOutput:
        if missing := [text for text in dict.fromkeys(texts) if text not in cache]:
            self.network.encoder.eval()
            head = self.network.encode([self._text.token_ids(text) for text in missing], bf16=self._bf16).head
            cache.update(zip(missing, zip(*head, strict=True), strict=True))
        return HeadOutput(*map(torch.stack, zip(*(cache[text] for text in texts), strict=True)))


def _number_speakers(turns: Sequence[Turn]) -> Tensor:
    numbers: dict[str, int] = {}
    return torch.tensor([numbers.setdefault(turn.speaker, len(numbers)) for turn in turns])
