"""From a recipe to a model folder, or to its scores over several seeds."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import torch
from msgspec.structs import replace

from rasa_erc.corpora.labels import has_target
from rasa_erc.corpora.public import Split
from rasa_erc.evaluation.metrics import Curve
from rasa_erc.inference.manifest import Manifest, checksum
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.inference.text import TextPipeline
from rasa_erc.mood import MoodSettings
from rasa_erc.nn.encoder import TransformerEncoder
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.safety.concerns import SignalCalibration
from rasa_erc.training.data.leaks import find_leaks
from rasa_erc.training.data.sources import load_sources, scored
from rasa_erc.training.export.calibrate import calibrate
from rasa_erc.training.export.card import write_card
from rasa_erc.training.export.folder import export
from rasa_erc.training.export.vocabulary import prune
from rasa_erc.training.fit.build import Builder
from rasa_erc.training.fit.devices import open_devices
from rasa_erc.training.fit.stage import StageRun
from rasa_erc.training.recipe import Recipe, load_recipe

SeedScores = dict[Split, dict[str, float]]


class Training:
    """A recipe and its data. Runs go on from any checkpoints of the same settings and data."""

    def __init__(self, *, recipe: Path, data: Path | None, checkpoints: Path, changes: Sequence[str] = ()) -> None:
        self._recipe = load_recipe(recipe, changes)
        self._sources = load_sources(self._recipe, recipe_folder=recipe.parent, data=data)
        self._checkpoints = checkpoints
        self.devices = open_devices()
        self._leaks = find_leaks(self._sources)
        for leak in self._leaks if self.devices.is_main_process else ():
            print(leak, file=sys.stderr)
        self._turns = [turn for splits in self._sources.values() for item in splits["train"] for turn in item.turns]
        self._builder = Builder(recipe=self._recipe, turns=self._turns)

    def make_model(self, out: Path) -> None:
        """`out` appears whole or not at all, and never replaces a folder with files in it."""
        out.absolute().parent.mkdir(parents=True, exist_ok=True)
        network, curves, _ = self._fit(self._recipe)
        if self.devices.is_main_process:
            print("Exporting, calibrating and testing the model.", file=sys.stderr)
            with TemporaryDirectory(dir=out.absolute().parent, prefix=".partial-") as scratch:
                folder = Path(scratch, "model")
                folder.mkdir()
                self._export(network, folder)
                write_card(self._recipe, self._sources, curves, self._leaks, folder)
                folder.replace(out)

    def score_seeds(self, count: int) -> dict[int, SeedScores]:
        """Repeat the last stage with so many seeds, and score each network as it is before export."""
        names: tuple[Split, ...] = ("validation", "test")
        splits = {split: scored(self._recipe, self._sources, split) for split in names}
        splits = {split: found for split, found in splits.items() if any(any(map(has_target, d.turns)) for d in found)}
        scores = {}
        for seed in range(self._recipe.seed, self._recipe.seed + count):
            _, _, last = self._fit(self._recipe.reseeded(seed))
            scores[seed] = {split: last.score(dialogues) for split, dialogues in splits.items()}
        return scores

    def _fit(self, recipe: Recipe) -> tuple[EmotionNetwork, list[Curve], StageRun]:
        self._checkpoints.mkdir(parents=True, exist_ok=True)
        network = self._builder.network(recipe.seed_of(recipe.stages[0])).to(self.devices.device)
        curves = []
        for index, stage in enumerate(recipe.stages):
            run = StageRun(
                recipe=recipe,
                stage=stage,
                network=network,
                builder=self._builder,
                path=self._checkpoints / f"stage{index + 1}-{self._fingerprint(recipe, index)}.pt",
                devices=self.devices,
            )
            curves.append(run.run(self._sources))
            if not stage.context:  # the vectors have changed under the graph
                torch.manual_seed(recipe.seed_of(recipe.stages[: index + 2][-1]))
                network.restart_graph()
        return network, curves, run

    def _fingerprint(self, recipe: Recipe, index: int) -> str:
        """Covers what shapes the weights up to this stage, so that editing a later stage keeps the earlier ones."""
        stages, encoder, text = recipe.stages[: index + 1], recipe.encoder, self._builder.text
        names = [name for stage in stages for name in stage.mix]
        used = {name: (recipe.sources[name].balance, self._sources[name]["train"]) for name in names}
        graph = recipe.graph if any(stage.context for stage in stages) else None
        model = (
            recipe.labels,
            encoder.name,
            recipe.signals,
            recipe.preprocessing,
            text.dictionary,
            recipe.head_size,
            graph,
        )
        parts: list[object] = [model, recipe.metric, recipe.seed, stages, used]
        if recipe.task != "classification":
            parts.append(recipe.task)
        # Such validation data can change while training data does not.
        if any(source.validation or source.only == "validation" for source in recipe.sources.values()):
            parts.append(scored(recipe, self._sources, "validation"))
        if encoder.network:
            parts += [encoder, sorted(text.tokenizer.get_vocab().items())]
        return checksum(msgspec.json.encode(parts))[:12]

    def _export(self, network: EmotionNetwork, folder: Path) -> None:
        recipe, text = self._recipe, self._builder.text
        if recipe.encoder.vocabulary is not None and isinstance(network.encoder, TransformerEncoder):
            seen = (token for turn in self._turns for window in text.windows(turn.text) for token in window)
            tokenizer, kept = prune(text.tokenizer, seen, recipe.encoder.vocabulary)
            network.encoder.keep_tokens(kept)
            text = TextPipeline(tokenizer=tokenizer, dictionary=text.dictionary, settings=text.settings)
        if self._builder.scale:
            self._builder.scale.fold_into(network)
        manifest = Manifest(
            name=recipe.name,
            labels=recipe.labels,
            negative=recipe.negative,
            neutral=recipe.neutral,
            regression=recipe.task == "regression",
            preprocessing=recipe.preprocessing,
            graph=recipe.graph,
            mood=MoodSettings(relieving=recipe.positive) if recipe.positive else MoodSettings(),
            heads=dict.fromkeys(recipe.signals, SignalCalibration()),
            checksums=export(network, text, folder),
        )
        manifest.save(folder)
        if not manifest.regression:
            fitted = calibrate(Recognizer.load(folder), scored(recipe, self._sources, "validation"))
            if recipe.task == "multi-label":  # those are fitted on turns with one label, and would list too few
                fitted = replace(fitted, association=manifest.association)
            fitted.save(folder)
