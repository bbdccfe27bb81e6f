"""The small networks over word vectors: DialogueGCN's text CNN, and the baselines of the IER paper."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import BertConfig, BertModel

from rasa_erc.nn.encoder import TextEncoder
from rasa_erc.nn.settings import WordNetwork

PADDING = 0  # its vector stays zero, so a convolution sees the same beyond a text's end with or without it
CNN_WIDTHS, CNN_MAPS = (3, 4, 5), 50
HIDDEN_SIZE = 128
OUTPUT_SIZE = 100


class WordEncoder(TextEncoder):
    """Word vectors, a network, the maximum over the text and a ReLU layer: one state for each text."""

    def __init__(self, *, kind: WordNetwork, vectors: Tensor, max_tokens: int) -> None:
        super().__init__()
        self.output_size = OUTPUT_SIZE
        self.kind = kind
        self.embedding = nn.Embedding.from_pretrained(vectors.clone(), freeze=False, padding_idx=PADDING)
        self.dropout = nn.Dropout()
        size = vectors.size(1)
        if kind == "cnn":
            self.filters = nn.ModuleList(nn.Conv1d(size, CNN_MAPS, width, padding=width - 1) for width in CNN_WIDTHS)
        elif kind == "transformer":
            self.projection = nn.Linear(size, HIDDEN_SIZE)
            config = BertConfig(
                vocab_size=1,
                hidden_size=HIDDEN_SIZE,
                intermediate_size=2 * HIDDEN_SIZE,
                num_hidden_layers=2,
                num_attention_heads=4,
                max_position_embeddings=max_tokens,
                attn_implementation="eager",
            )
            self.transformer = BertModel(config, add_pooling_layer=False)
        else:
            if kind == "cnn-lstm":
                self.convolution = nn.Conv1d(size, HIDDEN_SIZE, 3, padding=1)
            self.lstm = nn.LSTM(HIDDEN_SIZE if kind == "cnn-lstm" else size, HIDDEN_SIZE, batch_first=True)
        self.output = nn.Linear(CNN_MAPS * len(CNN_WIDTHS) if kind == "cnn" else HIDDEN_SIZE, OUTPUT_SIZE)

    def forward(self, token_ids: Tensor) -> Tensor:
        """(texts, tokens), padded on the right -> (texts, 1, output_size)"""
        words, real = self.dropout(self.embedding(token_ids)), token_ids != PADDING
        lengths = real.sum(dim=1, keepdim=True)
        if self.kind == "cnn":
            maxima = [
                _maximum(convolve(words.transpose(1, 2)).transpose(1, 2), lengths + width - 1)
                for width, convolve in zip(CNN_WIDTHS, self.filters, strict=True)
            ]
            pooled = torch.cat(maxima, dim=1)
        elif self.kind == "transformer":
            mask = torch.where(real[:, None, None, :], 0.0, -1e9)
            states = self.transformer(inputs_embeds=self.projection(words), attention_mask=mask).last_hidden_state
            pooled = _maximum(states, lengths)
        else:
            if self.kind == "cnn-lstm":
                words = self.convolution(words.transpose(1, 2)).transpose(1, 2).relu()
            pooled = _maximum(self.lstm(words)[0], lengths)
        return self.output(self.dropout(pooled)).relu()[:, None]

    def encode(self, texts: Sequence[Sequence[int]]) -> Tensor:
        token_ids = pad_sequence([torch.tensor(text) for text in texts], batch_first=True, padding_value=PADDING)
        return self(token_ids.to(self.output.weight.device))[:, 0]

    def state_counts(self, texts: Sequence[Sequence[int]]) -> list[int]:
        return [1] * len(texts)


def _maximum(states: Tensor, lengths: Tensor) -> Tensor:
    """(texts, places, width) -> (texts, width), over each text's first `lengths` places."""
    beyond = torch.arange(states.size(1), device=states.device) >= lengths
    return states.masked_fill(beyond[..., None], float("-inf")).amax(dim=1)
