"""The optimiser's steps: what is trained in a stage, at which rates, towards which loss."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from rasa_erc.conversation import Turn
from rasa_erc.errors import InputError
from rasa_erc.training.devices import Devices
from rasa_erc.training.forward import Forward
from rasa_erc.training.losses import contrastive_loss, imitation_loss, label_loss, rating_loss
from rasa_erc.training.recipe import Stage, Task
from rasa_erc.training.sampling import Batch, flatten

WARM_UP = 0.06


class Learner:
    def __init__(
        self, *, forward: Forward, stage: Stage, task: Task, devices: Devices, teacher: Forward | None = None
    ) -> None:
        self._forward, self._stage, self._devices, self._teacher = forward, stage, devices, teacher
        self._target_loss = rating_loss if task == "regression" else label_loss
        network = forward.network
        network.encoder.freeze(stage.frozen_layers)
        if not stage.encoder_learning_rate:
            network.encoder.requires_grad_(False)
        network.head.requires_grad_(forward.cache is None)
        network.graph.requires_grad_(stage.context)
        for name, module in network.encoder.named_modules():
            if isinstance(module, nn.Dropout):  # none on attention weights, where it is slow and adds little
                module.p = 0.0 if name.endswith("self.dropout") else stage.encoder_dropout
        self._trained = [weight for weight in network.parameters() if weight.requires_grad]
        self.optimiser = torch.optim.AdamW(
            [
                {"params": [weight for weight in network.encoder.parameters() if weight.requires_grad]},
                {"params": [*network.head.parameters(), *network.graph.parameters()]},
            ],
            weight_decay=stage.weight_decay,
            fused=True,
        )

    def step(self, batch: Batch, weights: dict[str, float], done: float) -> float:
        """Learn from a batch, with this share of the stage done, and return its loss."""
        rates = (self._stage.encoder_learning_rate, self._stage.learning_rate)
        for group, rate in zip(self.optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        self.optimiser.zero_grad()
        value = 0.0
        if share := self._devices.share(batch):
            turns = flatten(share)
            loss = self._loss(share, turns, weights) * (len(turns) / sum(map(len, batch)))
            loss.backward()
            value = loss.item()
        if not math.isfinite(value := self._devices.total(value)):
            raise InputError(f"Stage {self._stage.name}: the loss is no longer a number. Lower the learning rates.")
        self._devices.sum_gradients(self._trained)
        nn.utils.clip_grad_norm_(self._trained, 1.0)
        self.optimiser.step()
        return value

    def _loss(self, batch: Batch, turns: Sequence[Turn], weights: dict[str, float]) -> Tensor:
        outputs = self._forward(batch)
        loss = self._target_loss(outputs, turns, weights)
        if self._stage.contrastive:
            loss = loss + self._stage.contrastive * contrastive_loss(outputs.head.vectors, turns)
        if self._teacher is not None:
            with torch.no_grad():
                example = self._teacher(batch)
            loss = loss + imitation_loss(outputs, example)
        return loss
