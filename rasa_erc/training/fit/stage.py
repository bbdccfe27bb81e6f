"""Runs one stage of a recipe."""

import sys
import time
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from accelerate import Accelerator
from numpy.typing import NDArray
from tqdm import tqdm

from rasa_erc import association
from rasa_erc.conversation import Dialogue, Turn
from rasa_erc.corpora.labels import has_target
from rasa_erc.errors import InputError
from rasa_erc.evaluation.metrics import (
    Curve,
    Metrics,
    RatingMetrics,
    SetMetrics,
    measure,
    measure_ratings,
    measure_sets,
)
from rasa_erc.inference.interpreter import softmax
from rasa_erc.inference.sessions import open_session
from rasa_erc.nn.encoder import TransformerEncoder
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.data.sampling import Batch, epoch_batches, flatten, into_batches
from rasa_erc.training.data.sources import Splits, scored
from rasa_erc.training.export.folder import export_encoder
from rasa_erc.training.fit.build import Builder
from rasa_erc.training.fit.checkpoint import Checkpoint, trainable_weights
from rasa_erc.training.fit.devices import has_fast_bf16, total
from rasa_erc.training.fit.forward import Forward
from rasa_erc.training.fit.learner import Learner, TargetLoss
from rasa_erc.training.fit.losses import class_weights, label_loss
from rasa_erc.training.fit.pretrained import load_encoder
from rasa_erc.training.fit.served_encoder import ServedEncoder
from rasa_erc.training.fit.vector_cache import VectorCache
from rasa_erc.training.recipe import METRICS, Recipe, Stage

SECONDS_BETWEEN_CHECKPOINTS = 120
SCORED_TURNS = 512  # in a batch


class StageRun:
    """Trains `network` in place, and leaves it at its best epoch on validation."""

    def __init__(
        self,
        *,
        recipe: Recipe,
        stage: Stage,
        network: EmotionNetwork,
        builder: Builder,
        path: Path,
        devices: Accelerator,
    ) -> None:
        self._recipe, self._stage, self._network, self._path, self._devices = recipe, stage, network, path, devices
        self._builder = builder
        self._bf16 = isinstance(network.encoder, TransformerEncoder) and has_fast_bf16(devices.device)
        self._caches: list[VectorCache] = []
        teacher = None
        if stage.distil_to is not None:
            # A student made from another encoder cannot imitate token states, so the turns' vectors are enough.
            teacher = self._forward_of(deepcopy(network).eval(), cached=stage.student is not None)
            if stage.student is not None:
                torch.manual_seed(recipe.seed_of(stage))
                network.replace_encoder(load_encoder(stage.student))
            network.encoder.keep_layers(stage.distil_to)
        self._forward = self._forward_of(network, cached=recipe.is_cached(stage))
        self._learner = Learner(
            forward=self._forward, stage=stage, devices=devices, signals=recipe.signals, teacher=teacher
        )
        self._checkpoint = Checkpoint.load(path)

    def _forward_of(self, network: EmotionNetwork, *, cached: bool) -> Forward:
        cache = None
        if cached:
            int8 = partial(self._in_int8, network) if self._stage.int8 else None
            cache = VectorCache(network=network, bf16=self._bf16, folder=self._path.parent, make_quicker=int8)
            self._caches.append(cache)
        return Forward(
            network=network, windows=self._builder.windows, bf16=self._bf16, context=self._stage.context, cache=cache
        )

    def _in_int8(self, network: EmotionNetwork) -> EmotionNetwork:
        """A copy with its encoder as exported. A GPU is quicker as it is."""
        if self._devices.device.type != "cpu":
            return network
        served = deepcopy(network).eval()
        with TemporaryDirectory() as folder:
            export_encoder(served.encoder, self._builder.text, path := Path(folder, "encoder.onnx"))
            session = open_session(path.read_bytes(), torch.get_num_threads())
        served.encoder = ServedEncoder(session, cached_texts=4 * SCORED_TURNS)
        return served

    def run(self, sources: Mapping[str, Splits]) -> Curve:
        checkpoint, stage = self._checkpoint, self._stage
        torch.manual_seed(self._recipe.seed_of(stage) + self._devices.process_index)
        if checkpoint.running:
            self._say(f"going on from epoch {checkpoint.epoch + 1}, batch {checkpoint.step + 1}")
            self._network.load_state_dict(checkpoint.running["weights"], strict=False)
            self._learner.optimiser.load_state_dict(checkpoint.running["optimiser"])
            torch.set_rng_state(checkpoint.running["random"])
        while not checkpoint.finished:
            self._train_epoch(epoch_batches(self._recipe, stage, sources, checkpoint.epoch))
            score = self.score(scored(self._recipe, sources, "validation"))[self._recipe.metric]
            self._end_epoch(total(self._devices, score if self._devices.is_main_process else 0.0))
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
        batches = into_batches(sorted((turns for turns in parts if any(map(has_target, turns))), key=len), SCORED_TURNS)
        outputs = (self._forward(batch) for batch in batches)
        logits = torch.cat([each.head.logits if recipe.task == "multi-label" else each.logits for each in outputs])
        self._save_caches()
        logits = self._builder.scale.ratings(logits.cpu()) if self._builder.scale else logits.cpu()
        return _summarise(recipe, [turn for batch in batches for turn in flatten(batch)], logits.numpy())

    def _train_epoch(self, batches: Sequence[Batch]) -> None:
        checkpoint, stage, labels = self._checkpoint, self._stage, self._recipe.labels
        if not batches:
            raise InputError(f"Stage {stage.name} has no labelled dialogue to train on.")
        turns = [turn for batch in batches for turn in flatten(batch)]
        scale, weights = self._builder.scale, class_weights(turns, labels, stage.class_weights)
        target_loss: TargetLoss = scale.loss if scale else partial(label_loss, weights=weights)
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
            disable=not self._devices.is_main_process,
        ):
            done = (checkpoint.epoch + (checkpoint.step + 0.5) / len(batches)) / stage.epochs
            checkpoint.loss_so_far += self._learner.step(batch, target_loss, done) / len(batches)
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
        if not self._devices.is_main_process:
            return
        self._save_caches()
        self._checkpoint.running = {}
        if not self._checkpoint.finished:
            self._checkpoint.running = {
                "weights": trainable_weights(self._network),
                "optimiser": self._learner.optimiser.state_dict(),
                "random": torch.get_rng_state(),
            }
        self._checkpoint.save(self._path)

    def _save_caches(self) -> None:
        for cache in self._caches if self._devices.is_main_process else ():
            cache.save()

    def _say(self, message: str) -> None:
        if self._devices.is_main_process:
            print(f"{self._stage.name}: {message}", file=sys.stderr)


def _summarise(recipe: Recipe, turns: Sequence[Turn], outputs: NDArray[np.float32]) -> dict[str, float]:
    """Each metric of the recipe's task, from a network's raw outputs."""
    labels = recipe.labels
    metrics: Metrics | SetMetrics | RatingMetrics
    if recipe.task == "regression":
        metrics = measure_ratings(turns, outputs, labels=labels)
    elif recipe.task == "multi-label":
        rows = association.sigmoid(outputs.astype(np.float64)).tolist()
        min_score = association.AssociationSettings().min_score
        listed = [association.strongest(dict(zip(labels, row, strict=True)), min_score) for row in rows]
        metrics = measure_sets(turns, listed, labels=labels)
    else:
        metrics = measure(turns, softmax(outputs, 1.0), labels=labels, neutral=recipe.neutral)
    return {name: getattr(metrics, name) for name in METRICS[recipe.task]}
