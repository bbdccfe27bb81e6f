"""The text pipeline and the untrained network that a recipe describes."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from rasa_erc.conversation import Turn
from rasa_erc.errors import InputError
from rasa_erc.inference.text import TextPipeline
from rasa_erc.korean.normaliser import Normaliser, load_dictionary
from rasa_erc.nn.encoder import TextEncoder, TransformerEncoder
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.nn.word_encoder import WordEncoder
from rasa_erc.training.export.vocabulary import check_prunable
from rasa_erc.training.fit.pretrained import count_layers, load_encoder, load_tokenizer
from rasa_erc.training.fit.regression import RatingScale
from rasa_erc.training.fit.words import first_vectors, word_tokenizer
from rasa_erc.training.recipe import Recipe


class Builder:
    """Prepares the text once, for any number of networks. `turns` are those of the training splits."""

    def __init__(self, *, recipe: Recipe, turns: Sequence[Turn] = ()) -> None:
        self._recipe = recipe
        self._word_vectors: dict[str, Tensor] = {}
        encoder, settings = recipe.encoder, recipe.preprocessing
        dictionary = load_dictionary(*map(Path, recipe.slang))
        self.scale = RatingScale(turns) if recipe.task == "regression" else None
        if encoder.name is not None:
            tokenizer = load_tokenizer(encoder.name)
            if encoder.vocabulary is not None:
                check_prunable(tokenizer)
        else:
            normalise = Normaliser(dictionary=dictionary, okt=settings.okt)
            texts = (normalise(turn.text[: settings.max_characters]) for turn in turns)
            glove = None if encoder.word_vectors is None else Path(encoder.word_vectors)
            tokenizer, self._word_vectors = word_tokenizer(texts, glove, encoder.vocabulary)
        for student in filter(None, (stage.student for stage in recipe.stages)):
            if load_tokenizer(student).get_vocab() != tokenizer.get_vocab():
                raise InputError(f"The student {student} must have the same vocabulary as the recipe's encoder.")
        self.text = TextPipeline(tokenizer=tokenizer, dictionary=dictionary, settings=settings)
        self.windows = cache(self.text.windows)  # Okt costs more than a small network does

    def network(self, seed: int) -> EmotionNetwork:
        """The encoder under a new head and graph."""
        recipe = self._recipe
        torch.manual_seed(seed)
        encoder: TextEncoder
        if recipe.encoder.network is None:
            encoder = load_encoder(str(recipe.encoder.name))
        else:
            vectors, max_tokens = first_vectors(self.text.tokenizer, self._word_vectors), self.text.settings.max_tokens
            encoder = WordEncoder(kind=recipe.encoder.network, vectors=vectors, max_tokens=max_tokens)
        _check_fit(recipe, encoder)
        network = EmotionNetwork(
            encoder=encoder,
            head_size=recipe.head_size,
            label_count=len(recipe.labels),
            graph=recipe.graph,
            signal_count=len(recipe.signals),
        )
        if isinstance(encoder, WordEncoder) and recipe.task != "regression":
            # Each label starts as rare as it is. An untrained encoder would saturate the head in learning just that.
            torch.nn.init.constant_(network.head.output.bias, -math.log(len(recipe.labels) - 1))
        return network


def _check_fit(recipe: Recipe, encoder: TextEncoder) -> None:
    """Now, rather than when a later stage starts."""
    layers = 0
    if isinstance(encoder, TransformerEncoder):
        layers = len(encoder.layers)
        if recipe.preprocessing.max_tokens > encoder.max_tokens:
            raise InputError(f"`max_tokens` is more than the {encoder.max_tokens} that {recipe.encoder.name} reads.")
    for stage in recipe.stages:
        layers = layers if stage.student is None else count_layers(stage.student)
        has = f"the encoder has {layers} layers there, numbered from 0" if layers else "this encoder has no such layers"
        if stage.distil_to is not None and max(stage.distil_to) >= layers:
            raise InputError(f"Stage {stage.name}: `distil_to` names layer {max(stage.distil_to)}, but {has}.")
        layers = len(stage.distil_to) if stage.distil_to else layers
        if stage.frozen_layers > layers:
            raise InputError(
                f"Stage {stage.name}: `frozen_layers` is {stage.frozen_layers}, but {layers} can be frozen."
            )
