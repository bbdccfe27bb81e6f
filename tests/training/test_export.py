import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

from rasa_erc import Recognizer, Turn
from rasa_erc.errors import ModelError
from rasa_erc.inference.manifest import Manifest
from rasa_erc.training.export.folder import export
from rasa_erc.training.export.vocabulary import portable_json, prune
from rasa_erc.training.fit.build import Builder
from rasa_erc.training.fit.forward import Forward
from rasa_erc.training.recipe import load_recipe
from tests import tiny

TEXTS = ["i am so happy", "ok", "오늘 슬퍼", "", "it is monday today and it is awful", "great"]
TURNS = tuple(Turn("abca"[index % 4], TEXTS[index % 6]) for index in range(45))  # longer than one step
INT8_TOLERANCE = 0.02  # on logits


def exported(folder, **graph):
    recipe = load_recipe(tiny.write_recipe(folder, graph={"hidden_size": 8, "past": 3, "future": 2} | graph))
    builder = Builder(recipe=recipe)
    network, text = builder.network(recipe.seed), builder.text
    with torch.no_grad():  # untrained weights are too small for a mistake to show
        for weight in (*network.head.parameters(), *network.graph.parameters()):
            weight *= 2
        if not recipe.graph.shortcut:  # attention alone averages the turns' differences away
            network.graph.attention_scorer.weight *= 30
            network.graph.output.weight *= 3
    Manifest(
        name="tiny",
        labels=recipe.labels,
        negative=recipe.negative,
        neutral=recipe.neutral,
        preprocessing=recipe.preprocessing,
        graph=recipe.graph,
        checksums=export(network, text, folder),
    ).save(folder)
    return network, text, Recognizer.load(folder)


@pytest.mark.parametrize(
    "graph",
    [
        {},
        {"past": 0, "recurrent": "none", "convolution": False},
        {"recurrent": "lstm", "relations": "pairs", "shortcut": False},
        {"relations": "none"},
        {"live": False},
        {"live": False, "past": None, "future": None, "recurrent": "lstm", "relations": "pairs", "speakers": 3},
    ],
)
@torch.no_grad()
def test_the_export_agrees_with_torch(tmp_path, graph):
    network, text, recognizer = exported(tmp_path, **graph)
    served = list(recognizer.read_raw(TURNS))
    logits = np.array([turn.logits for turn in served])

    vectors = torch.tensor(np.array([[turn.encoded.vector for turn in served]]))
    speakers = torch.tensor([[turn.speaker for turn in served]])
    np.testing.assert_allclose(logits, network.graph(vectors, speakers).logits[0], atol=1e-4)

    whole = Forward(network=network, windows=text.windows)([TURNS])
    np.testing.assert_allclose(logits, whole.logits, atol=INT8_TOLERANCE)
    np.testing.assert_allclose([turn.encoded.logits for turn in served], whole.head.logits, atol=INT8_TOLERANCE)
    assert whole.logits.std(dim=0).min() > INT8_TOLERANCE  # or a constant output would pass
    assert torch.equal(load_file(tmp_path / "trainable.safetensors")["head.output.weight"], network.head.output.weight)


def test_a_bidirectional_model_refuses_a_live_conversation(tmp_path):
    _, _, recognizer = exported(tmp_path, live=False)
    with pytest.raises(ModelError, match="needs the turns after a message"):
        recognizer.conversation()


def test_pruning_keeps_the_tokens_of_seen_text_and_drops_other_scripts(tmp_path):
    tokenizer = Tokenizer.from_file(str(tiny.write_encoder(tmp_path) / "tokenizer.json"))
    before = tokenizer.encode("so happy 슬퍼").ids
    pruned, kept = prune(tokenizer, before, size=38)
    assert [kept[token] for token in pruned.encode("so happy 슬퍼").ids] == before
    assert pruned.get_vocab_size() == 38
    assert pruned.token_to_id("я") is None
    assert pruned.token_to_id("▁예약") is not None


def test_the_saved_tokenizer_has_the_field_that_old_releases_require(tmp_path):
    tokenizer = Tokenizer.from_file(str(tiny.write_encoder(tmp_path) / "tokenizer.json"))
    saved = portable_json(tokenizer)
    assert json.loads(saved)["pre_tokenizer"]["add_prefix_space"] is True
    assert Tokenizer.from_str(saved).encode("so happy").ids == tokenizer.encode("so happy").ids
