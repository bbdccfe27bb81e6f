"""A stage's progress on disk, so that a stopped run goes on where it was."""

import os
import pickle
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from rasa_erc.errors import InputError


@dataclass
class Checkpoint:
    epoch: int = 0
    step: int = 0  # batches done in this epoch
    finished: bool = False
    scores: list[float] = field(default_factory=list)  # on validation, one an epoch
    losses: list[float] = field(default_factory=list)  # the mean in training, one an epoch
    loss_so_far: float = 0.0  # this epoch's part of that mean
    best: dict[str, Tensor] = field(default_factory=dict)
    running: dict[str, Any] = field(default_factory=dict)  # weights, optimiser and random state, until finished

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        return cls(**read_saved(path)) if path.exists() else cls()

    def save(self, path: Path) -> None:
        write_whole(path, vars(self))


def read_saved(path: Path) -> Any:
    try:
        return torch.load(path, map_location="cpu", weights_only=True)
    except (RuntimeError, EOFError, OSError, pickle.UnpicklingError) as error:
        raise InputError(f"{path} is damaged. Delete it, and its part of the training will run again.") from error


def write_whole(path: Path, data: Any) -> None:
    """The file appears whole or not at all, even where several runs share the folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            torch.save(data, file)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def trainable_weights(network: nn.Module) -> dict[str, Tensor]:
    """A copy of what training changes. The frozen word vectors would be most of the file."""
    return {name: weight.detach().clone() for name, weight in network.named_parameters() if weight.requires_grad}
