"""The signal heads: detectors of danger and frustration, over the same token states as the IER head.

They share no weight with the IER head or the graph, so adapting those to other labels cannot change them.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_erc.nn.dialogue_gcn import NOBODY
from rasa_erc.nn.settings import SIGNAL_PAST_TURNS


class SignalPool(nn.Module):
    """Sums up a text in one vector: v = ReLU(max_t W h_t + U mean_t h_t).

    The maximum keeps one alarming sentence from drowning in a long message.
    """

    def __init__(self, *, input_size: int, size: int) -> None:
        super().__init__()
        self.peak = nn.Linear(input_size, size)
        self.mean = nn.Linear(input_size, size, bias=False)

    def forward(self, states: Tensor, mask: Tensor | None = None) -> Tensor:
        """(texts, tokens, input_size), padded with zeros, and the mask of real tokens -> (texts, size)"""
        peaks = self.peak(states)
        if mask is None:
            mean = states.mean(dim=1)
        else:
            peaks = peaks.masked_fill(~mask[..., None], float("-inf"))
            mean = states.sum(dim=1) / mask.sum(dim=1, keepdim=True)
        return (peaks.amax(dim=1) + self.mean(mean)).relu()


class SignalContext(nn.Module):
    """Scores a turn from its own vector, from what it answers, and from what its speaker said just before."""

    def __init__(self, *, size: int, signal_count: int) -> None:
        super().__init__()
        self.alone = nn.Linear(size, signal_count)
        self.in_context = nn.Sequential(nn.Linear(5 * size, size), nn.ReLU(), nn.Linear(size, signal_count))
        nn.init.constant_(self.alone.bias, -3.0)  # signals are rare

    def forward(self, vectors: Tensor, speakers: Tensor) -> Tensor:
        """(turns, window, size) and (turns, window) -> (turns, signals). A window runs back from its own turn."""
        own = vectors[:, 0]
        is_same = (speakers == speakers[:, :1]).float()
        own_turns_so_far = is_same.cumsum(dim=1)
        asked = (vectors * ((1 - is_same) * (own_turns_so_far == 1))[..., None]).amax(dim=1)
        earlier = (vectors * (is_same * (own_turns_so_far > 1))[..., None]).amax(dim=1)
        # The products let "yes" count only after the right question.
        return self.alone(own) + self.in_context(torch.cat([own, asked, earlier, own * asked, own * earlier], dim=1))

    def read(self, vectors: Tensor, speakers: Tensor) -> Tensor:
        """Whole dialogues: (dialogues, turns, size) and (dialogues, turns) -> (dialogues, turns, signals)"""
        window = SIGNAL_PAST_TURNS + 1
        latest = functional.pad(vectors, (0, 0, window - 1, 0)).unfold(1, window, 1).flip(3).transpose(2, 3)
        their_speakers = functional.pad(speakers, (window - 1, 0), value=NOBODY).unfold(1, window, 1).flip(2)
        return self(latest.flatten(0, 1), their_speakers.flatten(0, 1)).unflatten(0, vectors.shape[:2])


class SignalHeads(nn.Module):
    def __init__(self, *, input_size: int, size: int, signal_count: int) -> None:
        super().__init__()
        self.pool = SignalPool(input_size=input_size, size=size)
        self.context = SignalContext(size=size, signal_count=signal_count)
