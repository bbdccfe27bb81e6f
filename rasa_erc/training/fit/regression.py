"""The scale of a regression model's ratings. The layers learn standard scores, so that any scale trains alike."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from rasa_erc.conversation import Turn
from rasa_erc.corpora.ratings import RatedTurn
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.fit.forward import Outputs


class RatingScale:
    def __init__(self, turns: Iterable[Turn]) -> None:
        spread, self._mean = torch.std_mean(_ratings(turns), dim=0, correction=0)
        self._spread = spread.where(spread > 0, 1.0)

    def loss(self, outputs: Outputs, turns: Sequence[Turn]) -> Tensor:
        """Squared error of the standard scores, for the graph and for the head."""
        rated = [isinstance(turn, RatedTurn) for turn in turns]
        truth = ((_ratings(turns) - self._mean) / self._spread).to(outputs.logits.device)
        return ((torch.stack([outputs.logits[rated], outputs.head.logits[rated]]) - truth) ** 2).mean()

    def ratings(self, standard_scores: Tensor) -> Tensor:
        return standard_scores * self._spread + self._mean

    def fold_into(self, network: EmotionNetwork) -> None:
        """Make the network give ratings, for its export."""
        network.cpu().mix_outputs(torch.diag(self._spread), self._mean)


def _ratings(turns: Iterable[Turn]) -> Tensor:
    return torch.tensor([turn.ratings for turn in turns if isinstance(turn, RatedTurn)])
