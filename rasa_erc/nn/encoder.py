"""Encoders as plain functions from token ids to states, and the one that wraps a transformers model."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor, nn

if TYPE_CHECKING:  # adapting a model inside Rasa needs no transformers
    from transformers import PreTrainedModel

# Models that take any attention mask and absolute positions, and where their positions start.
FIRST_POSITION = {"bert": 0, "electra": 0, "roberta": 2, "xlm-roberta": 2}
ROW_STEP = 16  # the processor's kernels are compiled for each shape, so few shapes are quicker


class TextEncoder(nn.Module):
    """What the IER head reads from."""

    output_size: int

    def encode(self, texts: Sequence[Sequence[int]]) -> Tensor:
        """(states of all texts, output_size)"""
        raise NotImplementedError

    def state_counts(self, texts: Sequence[Sequence[int]]) -> list[int]:
        return [len(text) for text in texts]

    def freeze(self, layers: int) -> None:
        """Train all but so many of the lowest layers."""
        self.requires_grad_(True)

    def keep_layers(self, layers: Sequence[int]) -> None:
        """Drop all but these layers."""
        raise NotImplementedError


class TransformerEncoder(TextEncoder):
    def __init__(self, model: "PreTrainedModel") -> None:
        super().__init__()
        self.model = model
        self.output_size = model.config.hidden_size
        self.max_tokens: int = getattr(model.config, "max_position_embeddings", 512) - FIRST_POSITION.get(
            model.config.model_type, 0
        )
        self.freeze(0)

    @property
    def layers(self) -> nn.ModuleList:
        """Each family of models has its own name for them. Empty for one that repeats a single layer."""
        stacks = (module for module in self.model.modules() if isinstance(module, nn.ModuleList))
        return next((stack for stack in stacks if len(stack) == self.model.config.num_hidden_layers), nn.ModuleList())

    def forward(self, token_ids: Tensor) -> Tensor:
        """(1, tokens) -> (1, tokens, output_size)"""
        return self.model(input_ids=token_ids).last_hidden_state

    def encode(self, texts: Sequence[Sequence[int]]) -> Tensor:
        """(tokens of all texts, output_size). Short texts share rows, blind to each other, instead of being padded."""
        first_position = FIRST_POSITION.get(self.model.config.model_type)
        lengths = [len(text) for text in texts]
        rows = [[index] for index in range(len(texts))] if first_position is None else _pack(lengths)
        width = max(lengths) if first_position is None else _row_width(lengths)

        def lay_out(values: Sequence[Sequence[int]], padding: int) -> Tensor:
            grid = np.full((len(rows), width), padding, dtype=np.int64)
            for cells, row in zip(grid, rows, strict=True):
                joined = [value for index in row for value in values[index]]
                cells[: len(joined)] = joined
            return torch.from_numpy(grid).to(self.model.device)

        token_ids = lay_out(texts, self.model.config.pad_token_id or 0)
        owners = lay_out([[index] * length for index, length in enumerate(lengths)], len(texts))
        if first_position is None:
            inputs = {"attention_mask": owners < len(texts)}
        else:
            inputs = {
                "attention_mask": torch.where(owners[:, None, :, None] == owners[:, None, None, :], 0.0, -1e9),
                "position_ids": lay_out([range(length) for length in lengths], 0) + first_position,
            }
        states = self.model(input_ids=token_ids, **inputs).last_hidden_state
        return states.flatten(0, 1)[owners.flatten().argsort(stable=True)[: sum(lengths)]]

    def freeze(self, layers: int) -> None:
        """Train all but the lowest layers.

        Word vectors always stay as they are: updating them would cost more than all the layers, and would move the
        words seen in training away from their unseen neighbours.
        """
        self.model.requires_grad_(True)
        self.model.get_input_embeddings().requires_grad_(False)
        if layers:
            getattr(self.model, "embeddings", nn.Identity()).requires_grad_(False)
            self.layers[:layers].requires_grad_(False)

    def keep_tokens(self, token_ids: Sequence[int]) -> None:
        """Shrink the vocabulary to these tokens, renumbered in this order."""
        embedding = self.model.get_input_embeddings()
        embedding.weight = nn.Parameter(embedding.weight[torch.tensor(token_ids)], requires_grad=False)
        embedding.num_embeddings = self.model.config.vocab_size = len(token_ids)

    def keep_layers(self, layers: Sequence[int]) -> None:
        stack = self.layers
        kept = [stack[index] for index in layers]
        del stack[:]
        stack.extend(kept)
        self.model.config.num_hidden_layers = len(layers)


def _row_width(lengths: Sequence[int]) -> int:
    return -(-max(lengths) // ROW_STEP) * ROW_STEP


def _pack(lengths: Sequence[int]) -> list[list[int]]:
    """The texts of each row. A row takes the longest text that still fits, until none does."""
    waiting = sorted(range(len(lengths)), key=lengths.__getitem__)
    rows: list[list[int]] = []
    width = _row_width(lengths)
    while waiting:
        rows.append([])
        room = width
        while fitting := bisect_right(waiting, room, key=lengths.__getitem__):
            rows[-1].append(waiting.pop(fitting - 1))
            room -= lengths[rows[-1][-1]]
    return rows
