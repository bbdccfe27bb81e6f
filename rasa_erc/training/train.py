"""From a recipe to a model folder."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import torch
from transformers import AutoModel, AutoTokenizer
from transformers import logging as transformers_logging

from rasa_erc.errors import InputError
from rasa_erc.inference.manifest import CARD, Manifest, checksum
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.inference.text import TextPipeline
from rasa_erc.korean.normaliser import load_dictionary
from rasa_erc.nn.encoder import TransformerEncoder
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.calibrate import calibrate
from rasa_erc.training.card import write_card
from rasa_erc.training.export import export
from rasa_erc.training.fit import StageRun
from rasa_erc.training.recipe import Recipe, load_recipe
from rasa_erc.training.sources import Splits, load_sources, scored
from rasa_erc.training.vocabulary import prune


def train(recipe_path: Path, *, data: Path | None, out: Path, checkpoints: Path) -> None:
    """Run a recipe, going on from any checkpoints of the same settings and data. `out` appears whole or not at all."""
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out} already exists and is not empty. Remove it, or choose another --out.")
    recipe = load_recipe(recipe_path)
    sources = load_sources(recipe, recipe_folder=recipe_path.parent, data=data)
    network, text = build(recipe)
    curves = {}
    for index, stage in enumerate(recipe.stages):
        path = checkpoints / f"stage{index + 1}-{_fingerprint(recipe, index, sources)}.pt"
        curves[stage.name] = StageRun(recipe=recipe, stage=stage, network=network, text=text, path=path).run(sources)
    if recipe.encoder.vocabulary is not None:
        text = _shrink_vocabulary(network, text, sources, recipe.encoder.vocabulary)

    out.absolute().parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.absolute().parent, prefix=".partial-") as scratch:
        folder = Path(scratch, "model")
        folder.mkdir()
        Manifest(
            name=recipe.name,
            labels=recipe.labels,
            negative=recipe.negative,
            neutral=recipe.neutral,
            preprocessing=recipe.preprocessing,
            graph=recipe.graph,
            checksums=export(network, text, folder),
        ).save(folder)
        calibrate(Recognizer.load(folder), scored(recipe, sources, "validation")).save(folder)
        (folder / CARD).write_text(write_card(recipe, sources, curves, Recognizer.load(folder)), encoding="utf-8")
        folder.replace(out)


def build(recipe: Recipe) -> tuple[EmotionNetwork, TextPipeline]:
    """The pretrained encoder under a new head and graph."""
    torch.manual_seed(recipe.seed)
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(recipe.encoder.name).backend_tokenizer
        # On short texts the plain attention trains faster than the fused one, and exports to a smaller graph.
        model = AutoModel.from_pretrained(recipe.encoder.name, attn_implementation="eager")
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot load the encoder {recipe.encoder.name}: {error}") from error
    network = EmotionNetwork(
        encoder=TransformerEncoder(model),
        head_size=recipe.head_size,
        label_count=len(recipe.labels),
        graph=recipe.graph,
    )
    return network, TextPipeline(tokenizer=tokenizer, dictionary=load_dictionary(), settings=recipe.preprocessing)


def _fingerprint(recipe: Recipe, index: int, sources: Mapping[str, Splits]) -> str:
    """Covers what shapes the weights up to this stage, so that editing a later stage keeps the earlier ones."""
    stages = recipe.stages[: index + 1]
    used = {name: (recipe.sources[name].balance, sources[name]["train"]) for stage in stages for name in stage.mix}
    model = (recipe.labels, recipe.encoder.name, recipe.preprocessing, recipe.head_size, recipe.graph)
    return checksum(msgspec.json.encode((model, recipe.metric, recipe.seed, stages, used)))[:12]


def _shrink_vocabulary(
    network: EmotionNetwork, text: TextPipeline, sources: Mapping[str, Splits], size: int
) -> TextPipeline:
    turns = (turn for splits in sources.values() for dialogue in splits["train"] for turn in dialogue.turns)
    tokenizer, kept = prune(text.tokenizer, (token for turn in turns for token in text.token_ids(turn.text)), size)
    network.encoder.keep_tokens(kept)
    return TextPipeline(tokenizer=tokenizer, dictionary=text.dictionary, settings=text.settings)
