"""The head of intrinsic emotion recognition (IER): an LSTM with attention over an encoder's token states."""

from typing import NamedTuple

from torch import Tensor, nn


class HeadOutput(NamedTuple):
    vectors: Tensor  # (texts, hidden_size): the pooled vector, which is also DialogueGCN's u_i
    logits: Tensor  # (texts, labels): one independent score for each emotion, before the sigmoid


class IERHead(nn.Module):
    """The output layer is linear, so the logits of merged vectors are the merged logits. Live EAD relies on that."""

    def __init__(self, *, input_size: int, hidden_size: int, label_count: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(input_size, hidden_size, batch_first=True)
        self.attention = nn.Sequential(nn.Linear(hidden_size, hidden_size), nn.Tanh(), nn.Linear(hidden_size, 1))
        self.output = nn.Linear(hidden_size, label_count)

    def forward(self, states: Tensor, mask: Tensor | None = None) -> HeadOutput:
        """
        Args:
            states: (texts, tokens, input_size), padded on the right, where the one-way LSTM reads it last
            mask: (texts, tokens), true for real tokens
        """
        hidden, _ = self.lstm(states)
        scores = self.attention(hidden)
        if mask is not None:
            scores = scores.masked_fill(~mask[..., None], float("-inf"))
        vectors = (scores.softmax(dim=1) * hidden).sum(dim=1)
        return HeadOutput(vectors, self.output(vectors))
