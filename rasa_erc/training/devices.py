"""Where training runs: one processor or GPU, or several processes under `accelerate launch` or `torchrun`."""

from collections.abc import Sequence
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import reduce
from torch import Tensor

Item = TypeVar("Item")


class Devices:
    """Every process holds the whole network and learns from its share of each batch. The first one writes."""

    def __init__(self) -> None:
        self._state = PartialState(cpu=not torch.cuda.is_available())
        self.device: torch.device = self._state.device
        self.index: int = self._state.process_index
        self.is_main: bool = self._state.is_main_process

    def share(self, items: list[Item]) -> list[Item]:
        return items[self.index :: self._state.num_processes]

    def sum_gradients(self, weights: Sequence[Tensor]) -> None:
        if self._state.num_processes == 1:
            return
        gradients = [torch.zeros_like(weight) if weight.grad is None else weight.grad for weight in weights]
        total = reduce(torch.cat([gradient.flatten() for gradient in gradients]), "sum")
        for weight, part in zip(weights, total.split([weight.numel() for weight in weights]), strict=True):
            weight.grad = part.view_as(weight)

    def total(self, value: float) -> float:
        """The sum over the processes, so that all of them take the same decision."""
        if self._state.num_processes == 1:
            return value
        return float(reduce(torch.tensor(value, dtype=torch.float64, device=self.device), "sum"))

    def close(self) -> None:
        self._state.destroy_process_group()
