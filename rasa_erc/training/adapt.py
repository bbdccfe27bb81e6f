"""Trains a model folder's head and graph further, on a bot's own conversations, over its frozen encoder."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import torch
from msgspec.structs import replace
from numpy.typing import NDArray
from safetensors.torch import load
from torch import Tensor, nn
from tqdm import trange

from rasa_erc.conversation import Dialogue
from rasa_erc.inference.encoder import TurnEncoder
from rasa_erc.inference.interpreter import softmax
from rasa_erc.inference.manifest import CONTENTS, WEIGHTS, Calibration, Folder, checksum
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.nn.encoder import TextEncoder
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.adaptation import HELD_OUT, MIN_HELD_OUT_TURNS, LabelSet, count_scored, hold_out
from rasa_erc.training.calibrate import calibrate
from rasa_erc.training.devices import Devices
from rasa_erc.training.evaluate import evaluate
from rasa_erc.training.export import export_trainable
from rasa_erc.training.forward import Forward
from rasa_erc.training.learner import Learner
from rasa_erc.training.losses import class_weights
from rasa_erc.training.metrics import Metrics, measure
from rasa_erc.training.recipe import Stage
from rasa_erc.training.sampling import flatten, into_batches
from rasa_erc.training.sources import present

STAGE = Stage(name="adapting", mix={}, epochs=5, batch_turns=32, learning_rate=1e-3, class_weights=0.3)
MIN_STEPS = 120  # five epochs of a small file are too few to learn its labels


def adapt(base: Folder, dialogues: Sequence[Dialogue], labels: LabelSet, folder: Path) -> str:
    """Write the adapted model into `folder`, or the model as it was if that is no worse. Returns what to tell."""
    original = Recognizer.load(base)
    unchanged = replace(original.manifest, negative=labels.negative, neutral=labels.neutral, labels=labels.labels)
    same_labels = labels.labels == original.labels
    train, held = hold_out(dialogues)
    needed = f"Label {math.ceil(MIN_HELD_OUT_TURNS / HELD_OUT)} or more turns, in different dialogues"
    unchanged.copy(base, folder)
    if same_labels and not held:
        return f"Kept {original.manifest.name} as it is: too few turns to tell whether adapting helps. {needed}."

    network = _load_network(original, base)
    mix = _label_mix(original, train, labels.labels)
    network.mix_outputs(torch.tensor(mix, dtype=torch.float32), torch.zeros(len(mix)))
    _fit(network, train, labels.labels)
    export_trainable(network.head, network.graph, folder)
    checksums = {name: checksum((folder / name).read_bytes()) for name in CONTENTS}
    manifest = replace(unchanged, name=f"{unchanged.name}-adapted", checksums=checksums)
    if not same_labels:
        manifest = replace(manifest, calibration=Calibration())
    manifest.save(folder)
    news = f"Adapted {original.manifest.name} on {count_scored(train):,} labelled turns."
    if not held:
        return f"{news} They are too few to test it on, and it will often be wrong. {needed}."

    adapted = Recognizer.load(folder)
    before, after = _measure_mixed(original, held, mix, labels), evaluate(adapted, held).label
    assert after is not None
    news += (
        f" On {after.turns:,} held-out turns, before and after: weighted F1 {before.weighted_f1:.1f} -> "
        f"{after.weighted_f1:.1f}, macro-F1 {before.macro_f1:.1f} -> {after.macro_f1:.1f}."
    )
    # Weighted F1 alone would reward a model that calls every rare emotion neutral.
    if same_labels and after.weighted_f1 + after.macro_f1 <= before.weighted_f1 + before.macro_f1:
        unchanged.copy(base, folder)
        return f"{news} That is no better, so the bot keeps {original.manifest.name} as it is."
    # A file with one label a turn cannot say which other emotions are present, so EAD stays as it was.
    replace(calibrate(adapted, held), association=manifest.association).save(folder)
    return f"{news} The bot uses the adapted model."


class _ServedEncoder(TextEncoder):
    """The model folder's int8 encoder, so that the head learns from just what it will be given."""

    def __init__(self, *, encoder: TurnEncoder) -> None:
        super().__init__()
        self._encoder = encoder
        self._states: dict[tuple[int, ...], Tensor] = {}
        self.output_size = encoder.token_states("").shape[2]

    def token_ids(self, text: str) -> list[int]:
        """Encodes the text too, ready for `encode`."""
        token_ids = self._encoder.text.token_ids(text)
        self._states[tuple(token_ids)] = torch.from_numpy(self._encoder.token_states(text)[0]).half()
        return token_ids

    def encode(self, texts: Sequence[Sequence[int]]) -> Tensor:
        return torch.cat([self._states[tuple(text)] for text in texts])

    def state_counts(self, texts: Sequence[Sequence[int]]) -> list[int]:
        return [len(self._states[tuple(text)]) for text in texts]


def _load_network(model: Recognizer, folder: Folder) -> EmotionNetwork:
    manifest = model.manifest
    weights = load(manifest.read(folder, WEIGHTS))
    network = EmotionNetwork(
        encoder=_ServedEncoder(encoder=model.encoder),
        head_size=weights["head.output.weight"].size(1),
        label_count=len(manifest.labels),
        graph=manifest.graph,
    )
    nn.ModuleDict({"head": network.head, "graph": network.graph}).load_state_dict(weights)
    return network


def _label_mix(model: Recognizer, dialogues: Sequence[Dialogue], labels: Sequence[str]) -> NDArray[np.float64]:
    """(labels, the model's labels). A new label starts as the blend of emotions that the model reads in its turns."""
    mix = np.array([[float(old == new) for old in model.labels] for new in labels])
    if new := [label for label in labels if label not in model.labels]:
        mix[[labels.index(label) for label in new]] = 1e-6  # for one that has only held-out turns
        for dialogue in dialogues:
            for turn, reading in zip(dialogue.turns, model.read(dialogue.turns), strict=True):
                for label in set(present(turn)).intersection(new):
                    mix[labels.index(label)] += list(reading.scores.values())
    return mix / mix.sum(axis=1, keepdims=True)


def _fit(network: EmotionNetwork, dialogues: Sequence[Dialogue], labels: Sequence[str]) -> None:
    """A set number of epochs: stopping at the best one would spend the held-out turns, and flatter the result."""
    assert isinstance(network.encoder, _ServedEncoder)
    forward = Forward(network=network, token_ids=cache(network.encoder.token_ids), bf16=False)
    learner = Learner(forward=forward, stage=STAGE, task="classification", devices=Devices())
    parts, random = [dialogue.turns for dialogue in dialogues], Random(0)
    weights = class_weights(flatten(parts), labels, STAGE.class_weights)
    epochs = max(STAGE.epochs, MIN_STEPS // len(into_batches(parts, STAGE.batch_turns)))
    torch.manual_seed(0)
    network.train()
    for epoch in trange(epochs, desc=STAGE.name, leave=False, disable=None):
        batches = into_batches(random.sample(parts, len(parts)), STAGE.batch_turns)
        for step, batch in enumerate(batches):
            learner.step(batch, weights, (epoch + (step + 0.5) / len(batches)) / epochs)


def _measure_mixed(
    model: Recognizer, dialogues: Sequence[Dialogue], mix: NDArray[np.float64], labels: LabelSet
) -> Metrics:
    """The model as it was, with its outputs merely translated into the user's labels."""
    logits = np.array([raw.logits for dialogue in dialogues for raw in model.read_raw(dialogue.turns)])
    turns = flatten([dialogue.turns for dialogue in dialogues])
    return measure(turns, softmax(logits @ mix.T, 1.0), labels=labels.labels, neutral=labels.neutral)
