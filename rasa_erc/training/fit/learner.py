"""The optimiser's steps: what is trained in a stage, at which rates, towards which loss."""

import math
from collections.abc import Callable, Sequence

import torch
from accelerate import Accelerator
from torch import Tensor, nn

from rasa_erc.conversation import Signal, Turn
from rasa_erc.errors import InputError
from rasa_erc.training.data.noise import originals
from rasa_erc.training.data.sampling import Batch, flatten
from rasa_erc.training.fit.devices import total
from rasa_erc.training.fit.forward import Forward, Outputs
from rasa_erc.training.fit.losses import contrastive_loss, imitation_loss, signal_loss
from rasa_erc.training.recipe import Stage

WARM_UP = 0.06

TargetLoss = Callable[[Outputs, Sequence[Turn]], Tensor]


class Learner:
    def __init__(
        self,
        *,
        forward: Forward,
        stage: Stage,
        devices: Accelerator,
        signals: Sequence[Signal] = (),
        teacher: Forward | None = None,
    ) -> None:
        self._stage, self._devices = stage, devices
        network = forward.network
        network.requires_grad_(True)
        network.encoder.freeze(stage.frozen_layers)
        if not stage.encoder_learning_rate:
            network.encoder.requires_grad_(False)
        network.head.requires_grad_(forward.cache is None)
        network.graph.requires_grad_(stage.context)
        if network.signals:
            network.signals.pool.requires_grad_(forward.cache is None)
        for name, module in network.encoder.named_modules():
            if isinstance(module, nn.Dropout):  # none on attention weights, where it is slow and adds little
                module.p = 0.0 if name.endswith("self.dropout") else stage.encoder_dropout
        self._trained = [weight for weight in network.parameters() if weight.requires_grad]
        self.optimiser = torch.optim.AdamW(
            [
                {"params": [weight for weight in network.encoder.parameters() if weight.requires_grad]},
                {"params": [weight for name, weight in network.named_parameters() if not name.startswith("encoder.")]},
            ],
            weight_decay=stage.weight_decay,
            fused=True,
        )
        loss = _StageLoss(forward=forward, stage=stage, signals=signals, teacher=teacher)
        self._loss = devices.prepare_model(loss, device_placement=False)

    def step(self, batch: Batch, target_loss: TargetLoss, done: float) -> float:
        """Learn from a batch, with this share of the stage done, and return its loss."""
        devices, rates = self._devices, (self._stage.encoder_learning_rate, self._stage.learning_rate)
        for group, rate in zip(self.optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        self.optimiser.zero_grad()
        share = batch[devices.process_index :: devices.num_processes]
        # Every process must take part in every step, so one that has no share learns nothing from a dialogue.
        loss = self._loss(share or batch[:1], target_loss) * (len(flatten(share)) / len(flatten(batch)))
        devices.backward(loss * devices.num_processes)  # the processes' gradients are averaged
        if not math.isfinite(value := total(devices, loss.item())):
            raise InputError(f"Stage {self._stage.name}: the loss is no longer a number. Lower the learning rates.")
        nn.utils.clip_grad_norm_(self._trained, 1.0)
        self.optimiser.step()
        return value


class _StageLoss(nn.Module):
    """The sum of a stage's losses. It is a module so that Accelerate can keep the processes in step."""

    def __init__(self, *, forward: Forward, stage: Stage, signals: Sequence[Signal], teacher: Forward | None) -> None:
        super().__init__()
        self.network = forward.network
        self._forward, self._stage, self._signals, self._teacher = forward, stage, signals, teacher

    def forward(self, batch: Batch, target_loss: TargetLoss) -> Tensor:
        outputs, turns = self._forward(batch), flatten(batch)
        loss = target_loss(outputs, turns)
        if self._signals:
            loss = loss + signal_loss(outputs.signal_logits, turns, self._signals)
        if self._stage.contrastive:
            loss = loss + self._stage.contrastive * contrastive_loss(outputs.head.vectors, turns)
        if self._teacher is not None:
            with torch.no_grad():
                example = self._teacher([originals(turns) for turns in batch])
            loss = loss + imitation_loss(outputs, example, turns)
        return loss
