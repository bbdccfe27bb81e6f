"""Runs one stage of a recipe."""

import sys
import time
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path

import torch
from torch import nn
from tqdm import tqdm

from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.errors import InputError
from rasa_erc.inference.text import TextPipeline
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.checkpoint import Checkpoint, trainable_weights
from rasa_erc.training.forward import Forward
from rasa_erc.training.losses import class_weights, imitation_loss, label_loss
from rasa_erc.training.metrics import measure
from rasa_erc.training.recipe import Recipe, Stage
from rasa_erc.training.sampling import Batch, epoch_batches, into_batches
from rasa_erc.training.sources import Splits, scored

SECONDS_BETWEEN_CHECKPOINTS = 120
WARM_UP = 0.06


class StageRun:
    """Trains `network` in place, and leaves it at its best epoch on validation."""

    def __init__(
        self, *, recipe: Recipe, stage: Stage, network: EmotionNetwork, text: TextPipeline, path: Path
    ) -> None:
        self._recipe, self._stage, self._network, self._path = recipe, stage, network, path
        self._teacher = None
        if stage.distil_to is not None:
            self._teacher = Forward(network=deepcopy(network).eval(), text=text, bf16=recipe.bf16)
            network.encoder.keep_layers(stage.distil_to)
        self._forward = Forward(network=network, text=text, bf16=recipe.bf16, frozen=not stage.encoder_learning_rate)
        network.encoder.freeze(stage.frozen_layers)
        for name, module in network.encoder.named_modules():
            if isinstance(module, nn.Dropout):  # none on attention weights, where it is slow and adds little
                module.p = 0.0 if name.endswith("self.dropout") else stage.encoder_dropout
        self._optimiser = torch.optim.AdamW(
            [
                {"params": [weight for weight in network.encoder.parameters() if weight.requires_grad]},
                {"params": [*network.head.parameters(), *network.graph.parameters()]},
            ],
            weight_decay=stage.weight_decay,
            fused=True,
        )
        self._checkpoint = Checkpoint.load(path)

    def run(self, sources: Mapping[str, Splits]) -> list[float]:
        """Returns each epoch's validation score."""
        checkpoint, stage = self._checkpoint, self._stage
        torch.manual_seed(self._recipe.seed)
        if checkpoint.running:
            self._network.load_state_dict(checkpoint.running["weights"], strict=False)
            self._optimiser.load_state_dict(checkpoint.running["optimiser"])
            torch.set_rng_state(checkpoint.running["random"])
        while not checkpoint.finished:
            self._train_epoch(epoch_batches(self._recipe, stage, sources, checkpoint.epoch))
            score = self._validate(scored(self._recipe, sources, "validation"))
            print(f"{stage.name} {checkpoint.epoch + 1}: validation {self._recipe.metric} {score:.2f}", file=sys.stderr)
            if score > max(checkpoint.scores, default=-1):
                checkpoint.best = trainable_weights(self._network)
            checkpoint.scores.append(score)
            checkpoint.epoch, checkpoint.step = checkpoint.epoch + 1, 0
            since_best = checkpoint.epoch - 1 - checkpoint.scores.index(max(checkpoint.scores))
            checkpoint.finished = checkpoint.epoch == stage.epochs or since_best >= stage.patience
            self._save()
        self._network.load_state_dict(checkpoint.best, strict=False)
        self._network.eval()
        return checkpoint.scores

    def _train_epoch(self, batches: Sequence[Batch]) -> None:
        checkpoint, stage = self._checkpoint, self._stage
        if not batches:
            raise InputError(f"Stage {stage.name} has no labelled dialogue to train on.")
        all_turns = (turn for batch in batches for turn in _flatten(batch))
        weights = class_weights(all_turns, self._recipe.labels, stage.class_weights)
        self._network.train()
        saved = time.monotonic()
        for batch in tqdm(
            batches[checkpoint.step :],
            desc=f"{stage.name} {checkpoint.epoch + 1}/{stage.epochs}",
            initial=checkpoint.step,
            total=len(batches),
            mininterval=0.1 if sys.stderr.isatty() else 30,
            leave=False,
        ):
            done = (checkpoint.epoch + (checkpoint.step + 0.5) / len(batches)) / stage.epochs
            rates = (stage.encoder_learning_rate, stage.learning_rate)
            for group, rate in zip(self._optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            self._step(batch, weights)
            checkpoint.step += 1
            if time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS:
                self._save()
                saved = time.monotonic()

    def _step(self, batch: Batch, weights: dict[str, float]) -> None:
        outputs = self._forward(batch)
        loss = label_loss(outputs, _flatten(batch), weights)
        if self._teacher is not None:
            with torch.no_grad():
                example = self._teacher(batch)
            loss = loss + imitation_loss(outputs, example)
        self._optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        self._optimiser.step()

    @torch.no_grad()
    def _validate(self, dialogues: Sequence[Dialogue]) -> float:
        self._network.eval()
        batches = into_batches(sorted((dialogue.turns for dialogue in dialogues), key=len), 512)
        probabilities = torch.cat([self._forward(batch).logits for batch in batches]).softmax(dim=1).cpu().numpy()
        turns = [turn for batch in batches for turn in _flatten(batch)]
        metrics = measure(turns, probabilities, labels=self._recipe.labels, neutral=self._recipe.neutral)
        return getattr(metrics, self._recipe.metric)

    def _save(self) -> None:
        self._checkpoint.running = {}
        if not self._checkpoint.finished:
            self._checkpoint.running = {
                "weights": trainable_weights(self._network),
                "optimiser": self._optimiser.state_dict(),
                "random": torch.get_rng_state(),
            }
        self._checkpoint.save(self._path)


def _flatten(batch: Batch) -> list[Turn]:
    return [turn for turns in batch for turn in turns]
