"""Trains a model folder's head and graph further, on a bot's own conversations, over its frozen encoder."""

import math
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from msgspec.structs import replace
from numpy.typing import NDArray
from safetensors.torch import load
from torch import nn
from tqdm import trange

from rasa_erc.conversation import Dialogue
from rasa_erc.corpora.labels import present
from rasa_erc.evaluation.evaluate import evaluate
from rasa_erc.evaluation.metrics import Metrics, measure
from rasa_erc.inference.interpreter import softmax
from rasa_erc.inference.manifest import WEIGHTS, Calibration, Folder, checksum
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.adapt.conversations import HELD_OUT, MIN_HELD_OUT_TURNS, LabelSet, count_scored, hold_out
from rasa_erc.training.data.sampling import flatten, into_batches
from rasa_erc.training.export.calibrate import DEFAULT_MIN_CONFIDENCE, MIN_TURNS_TO_FIT, calibrate
from rasa_erc.training.export.folder import export_trainable
from rasa_erc.training.fit.devices import open_devices
from rasa_erc.training.fit.forward import Forward
from rasa_erc.training.fit.learner import Learner
from rasa_erc.training.fit.losses import class_weights, label_loss
from rasa_erc.training.fit.served_encoder import ServedEncoder
from rasa_erc.training.recipe import Stage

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
    _fit(network, original, train, labels.labels)
    export_trainable(network.head, network.graph, folder)
    checksums = {name: checksum((folder / name).read_bytes()) for name in unchanged.files}
    manifest = replace(unchanged, name=f"{unchanged.name}-adapted", checksums=checksums)
    if not same_labels:
        calibration = Calibration(min_confidence=DEFAULT_MIN_CONFIDENCE if labels.neutral else 0.0)
        mood = replace(manifest.mood, relieving=_relieving(original, mix, labels))
        manifest = replace(manifest, calibration=calibration, mood=mood)
    manifest.save(folder)
    report = f"Adapted {original.manifest.name} on {count_scored(train):,} labelled turns."
    if not held:
        return f"{report} They are too few to test it on, and it will often be wrong. {needed}."

    adapted = Recognizer.load(folder)
    before, after = _measure_mixed(original, held, mix, labels), evaluate(adapted, held).label
    assert after is not None
    report += (
        f" On {after.turns:,} held-out turns, before and after: weighted F1 {before.weighted_f1:.1f} -> "
        f"{after.weighted_f1:.1f}, macro-F1 {before.macro_f1:.1f} -> {after.macro_f1:.1f}."
    )
    # Weighted F1 alone would reward a model that calls every rare emotion neutral.
    if same_labels and after.weighted_f1 + after.macro_f1 <= before.weighted_f1 + before.macro_f1:
        unchanged.copy(base, folder)
        return f"{report} That is no better, so the bot keeps {original.manifest.name} as it is."
    # A file with one label a turn cannot say which other emotions are present, so EAD stays as it was.
    replace(calibrate(adapted, held), association=manifest.association, heads=manifest.heads).save(folder)
    if after.turns < MIN_TURNS_TO_FIT:
        report += f" Its confidence is not calibrated: that needs {MIN_TURNS_TO_FIT / HELD_OUT:.0f} labelled turns."
    return f"{report} The bot uses the adapted model."


def _load_network(model: Recognizer, folder: Folder) -> EmotionNetwork:
    manifest = model.manifest
    weights = load(manifest.read(folder, WEIGHTS))
    network = EmotionNetwork(
        # The head learns from just what it will be given.
        encoder=ServedEncoder(model.encoder.session, cached_texts=None),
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


def _relieving(model: Recognizer, mix: NDArray[np.float64], labels: LabelSet) -> tuple[str, ...]:
    """The labels that ease distress: those in whose turns the model reads mostly the emotions that did."""
    shares = mix[:, [label in model.manifest.mood.relieving for label in model.labels]].sum(axis=1)
    others = (*labels.negative, labels.neutral)
    return tuple(
        label for label, share in zip(labels.labels, shares, strict=True) if share > 0.5 and label not in others
    )


def _fit(network: EmotionNetwork, model: Recognizer, dialogues: Sequence[Dialogue], labels: Sequence[str]) -> None:
    """A set number of epochs: stopping at the best one would spend the held-out turns, and flatter the result."""
    forward = Forward(network=network, windows=cache(model.encoder.text.windows))
    learner = Learner(forward=forward, stage=STAGE, devices=open_devices())
    parts, random = [dialogue.turns for dialogue in dialogues], Random(0)
    loss = partial(label_loss, weights=class_weights(flatten(parts), labels, STAGE.class_weights))
    epochs = max(STAGE.epochs, MIN_STEPS // len(into_batches(parts, STAGE.batch_turns)))
    torch.manual_seed(0)
    network.train()
    for epoch in trange(epochs, desc=STAGE.name, leave=False, disable=None):
        batches = into_batches(random.sample(parts, len(parts)), STAGE.batch_turns)
        for step, batch in enumerate(batches):
            learner.step(batch, loss, (epoch + (step + 0.5) / len(batches)) / epochs)


def _measure_mixed(
    model: Recognizer, dialogues: Sequence[Dialogue], mix: NDArray[np.float64], labels: LabelSet
) -> Metrics:
    """The model as it was, with its outputs merely translated into the user's labels."""
    logits = np.array([raw.logits for dialogue in dialogues for raw in model.read_raw(dialogue.turns)])
    turns = flatten([dialogue.turns for dialogue in dialogues])
    return measure(turns, softmax(logits @ mix.T, 1.0), labels=labels.labels, neutral=labels.neutral)
