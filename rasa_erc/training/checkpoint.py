"""A stage's progress on disk, so that a stopped run goes on where it was."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn


@dataclass
class Checkpoint:
    epoch: int = 0
    step: int = 0  # batches done in this epoch
    finished: bool = False
    scores: list[float] = field(default_factory=list)  # on validation, one an epoch
    best: dict[str, Tensor] = field(default_factory=dict)
    running: dict[str, Any] = field(default_factory=dict)  # weights, optimiser and random state, until finished

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        return cls(**torch.load(path, map_location="cpu", weights_only=True)) if path.exists() else cls()

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        torch.save(vars(self), partial)
        partial.replace(path)


def trainable_weights(network: nn.Module) -> dict[str, Tensor]:
    """A copy of what training changes. The frozen word vectors would be most of the file."""
    return {name: weight.detach().clone() for name, weight in network.named_parameters() if weight.requires_grad}
