"""Runs one stage of a recipe."""

import sys
import time
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path

import torch
from tqdm import tqdm

from rasa_erc.conversation import Dialogue
from rasa_erc.errors import InputError
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.checkpoint import Checkpoint, trainable_weights
from rasa_erc.training.devices import Devices
from rasa_erc.training.forward import Forward
from rasa_erc.training.learner import Learner
from rasa_erc.training.losses import class_weights, rating_weights
from rasa_erc.training.metrics import Curve, summarise
from rasa_erc.training.pretrained import load_encoder
from rasa_erc.training.recipe import Recipe, Stage
from rasa_erc.training.sampling import Batch, epoch_batches, flatten, into_batches
from rasa_erc.training.sources import Splits, has_target, scored
from rasa_erc.training.vector_cache import VectorCache

SECONDS_BETWEEN_CHECKPOINTS = 120


class StageRun:
    """Trains `network` in place, and leaves it at its best epoch on validation."""

    def __init__(
        self,
        *,
        recipe: Recipe,
        stage: Stage,
        network: EmotionNetwork,
        token_ids: Callable[[str], list[int]],
        path: Path,
        devices: Devices,
    ) -> None:
        self._recipe, self._stage, self._network, self._path, self._devices = recipe, stage, network, path, devices
        teacher = cache = None
        if stage.distil_to is not None:
            original = deepcopy(network).eval()
            teacher = Forward(network=original, token_ids=token_ids, bf16=recipe.bf16, context=stage.context)
            if stage.student is not None:
                torch.manual_seed(recipe.seed_of(stage))
                network.replace_encoder(load_encoder(stage.student))
            network.encoder.keep_layers(stage.distil_to)
        if recipe.is_cached(stage):
            cache = VectorCache(network=network, bf16=recipe.bf16, folder=path.parent)
        self._forward = Forward(
            network=network, token_ids=token_ids, bf16=recipe.bf16, context=stage.context, cache=cache
        )
        self._learner = Learner(forward=self._forward, stage=stage, task=recipe.task, devices=devices, teacher=teacher)
        self._checkpoint = Checkpoint.load(path)

    def run(self, sources: Mapping[str, Splits]) -> Curve:
        checkpoint, stage = self._checkpoint, self._stage
        torch.manual_seed(self._recipe.seed_of(stage) + self._devices.index)
        if checkpoint.running:
            self._say(f"going on from epoch {checkpoint.epoch + 1}, batch {checkpoint.step + 1}")
            self._network.load_state_dict(checkpoint.running["weights"], strict=False)
            self._learner.optimiser.load_state_dict(checkpoint.running["optimiser"])
            torch.set_rng_state(checkpoint.running["random"])
        while not checkpoint.finished:
            self._train_epoch(epoch_batches(self._recipe, stage, sources, checkpoint.epoch))
            score = self.score(scored(self._recipe, sources, "validation"))[self._recipe.metric]
            self._end_epoch(self._devices.total(score if self._devices.is_main else 0.0))
        self._network.load_state_dict(checkpoint.best, strict=False)
        self._network.eval()
        return Curve(stage=stage.name, scores=checkpoint.scores, losses=checkpoint.losses)

    @torch.no_grad()
    def score(self, dialogues: Sequence[Dialogue]) -> dict[str, float]:
        """Each metric of the recipe's task, for the network as it is now."""
        recipe = self._recipe
        self._network.eval()
        parts = [dialogue.turns for dialogue in dialogues]
        if not self._stage.context:
            parts = [(turn,) for turn in sorted(flatten(parts), key=lambda turn: len(turn.text))]
        batches = into_batches(sorted((turns for turns in parts if any(map(has_target, turns))), key=len), 512)
        outputs = (self._forward(batch) for batch in batches)
        logits = torch.cat([each.head.logits if recipe.task == "multi-label" else each.logits for each in outputs])
        if self._forward.cache is not None and self._devices.is_main:
            self._forward.cache.save()
        return summarise(recipe, [turn for batch in batches for turn in flatten(batch)], logits.cpu().numpy())

    def _train_epoch(self, batches: Sequence[Batch]) -> None:
        checkpoint, stage, labels = self._checkpoint, self._stage, self._recipe.labels
        if not batches:
            raise InputError(f"Stage {stage.name} has no labelled dialogue to train on.")
        turns = [turn for batch in batches for turn in flatten(batch)]
        if self._recipe.task == "regression":
            weights = rating_weights(turns, labels)
        else:
            weights = class_weights(turns, labels, stage.class_weights)
        self._network.train()
        saved = time.monotonic()
        for batch in tqdm(
            batches[checkpoint.step :],
            desc=f"{stage.name} {checkpoint.epoch + 1}/{stage.epochs}",
            initial=checkpoint.step,
            total=len(batches),
            mininterval=0.1 if sys.stderr.isatty() else 30,
            maxinterval=60,
            delay=1 if sys.stderr.isatty() else 30,
            leave=False,
            disable=not self._devices.is_main,
        ):
            done = (checkpoint.epoch + (checkpoint.step + 0.5) / len(batches)) / stage.epochs
            checkpoint.loss_so_far += self._learner.step(batch, weights, done) / len(batches)
            checkpoint.step += 1
            if time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS:
                self._save()
                saved = time.monotonic()

    def _end_epoch(self, score: float) -> None:
        checkpoint, stage, metric = self._checkpoint, self._stage, self._recipe.metric
        checkpoint.scores.append(score)
        checkpoint.losses.append(checkpoint.loss_so_far)
        checkpoint.epoch, checkpoint.step, checkpoint.loss_so_far = checkpoint.epoch + 1, 0, 0.0
        self._say(f"epoch {checkpoint.epoch}, loss {checkpoint.losses[-1]:.3f}, validation {metric} {score:.4g}")
        best = checkpoint.scores.index((min if metric == "mae" else max)(checkpoint.scores))
        since_best = checkpoint.epoch - 1 - best
        if score == checkpoint.scores[best]:  # a small validation split often ties, and the later epoch has learnt more
            checkpoint.best = trainable_weights(self._network)
        checkpoint.finished = checkpoint.epoch == stage.epochs or since_best >= stage.patience
        self._save()

    def _save(self) -> None:
        if not self._devices.is_main:
            return
        self._checkpoint.running = {}
        if not self._checkpoint.finished:
            self._checkpoint.running = {
                "weights": trainable_weights(self._network),
                "optimiser": self._learner.optimiser.state_dict(),
                "random": torch.get_rng_state(),
            }
        self._checkpoint.save(self._path)

    def _say(self, news: str) -> None:
        if self._devices.is_main:
            print(f"{self._stage.name}: {news}", file=sys.stderr)
