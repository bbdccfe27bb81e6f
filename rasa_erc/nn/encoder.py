"""A transformers model as a plain function from token ids to token states."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel


class TransformerEncoder(nn.Module):
    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.model = model
        self.output_size: int = model.config.hidden_size
        self.padding_id: int = model.config.pad_token_id or 0
        # Word vectors stay as they are: updating them would cost more than all the layers, and
        # would move the words seen in training away from their unseen neighbours.
        model.get_input_embeddings().requires_grad_(False)

    def forward(self, token_ids: Tensor, mask: Tensor | None = None) -> Tensor:
        """(texts, tokens) -> (texts, tokens, output_size)"""
        return self.model(input_ids=token_ids, attention_mask=mask).last_hidden_state

    def keep_tokens(self, token_ids: Sequence[int]) -> None:
        """Shrink the vocabulary to these tokens, renumbered in this order."""
        embedding = self.model.get_input_embeddings()
        embedding.weight = nn.Parameter(embedding.weight[torch.tensor(token_ids)], requires_grad=False)
        embedding.num_embeddings = self.model.config.vocab_size = len(token_ids)

    def keep_layers(self, layers: Sequence[int]) -> None:
        """Drop every other layer of a BERT-like model."""
        stack = self.model.encoder
        stack.layer = nn.ModuleList(stack.layer[index] for index in layers)
        self.model.config.num_hidden_layers = len(layers)
