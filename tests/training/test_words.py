from typing import get_args

import numpy as np
import pytest
import torch

from rasa_erc import Turn
from rasa_erc.errors import InputError
from rasa_erc.inference.sessions import open_session
from rasa_erc.nn.settings import WordNetwork
from rasa_erc.training.export.folder import export
from rasa_erc.training.fit.build import Builder
from rasa_erc.training.fit.words import first_vectors, read_glove, word_tokenizer
from rasa_erc.training.recipe import load_recipe
from tests import tiny

TEXTS = ["", "so happy", "it is so awful today , it is so so awful", "오늘 슬퍼 [PAD] ok"]


@pytest.mark.parametrize("network", get_args(WordNetwork))
@torch.no_grad()
def test_a_padded_batch_gives_what_the_export_gives_for_each_text(tmp_path, network):
    recipe = load_recipe(tiny.write_recipe(tmp_path, encoder={"network": network}))
    builder = Builder(recipe=recipe, turns=[Turn("user", text) for text in TEXTS * 2])
    model = builder.network(0)
    export(model, builder.text, tmp_path)
    session = open_session((tmp_path / "encoder.onnx").read_bytes(), 1)
    texts = [builder.windows(text)[0] for text in TEXTS]
    alone = np.array([session.run(None, {"token_ids": np.array([text])})[0][0, 0] for text in texts])
    np.testing.assert_allclose(model.encoder.encode(texts), alone, atol=1e-5)
    assert np.ptp(alone, axis=0).max() > 0.01


@pytest.mark.parametrize("header", ["", "4 3\n"])
def test_words_start_from_their_glove_vectors(tmp_path, header):
    (tmp_path / "glove.txt").write_text(f"{header}the 1 2 3\nHappy 4 5 6\n. . . 0 0 0\nhappy 7 8 9 \n\n")
    tokenizer, known = word_tokenizer(["HAPPY twice", "twice once"], tmp_path / "glove.txt", None)
    assert tokenizer.encode("the happy twice once").tokens == ["[START]", "the", "happy", "twice", "[UNK]"]
    assert first_vectors(tokenizer, known)[tokenizer.token_to_id("happy")].tolist() == [4, 5, 6]


@pytest.mark.parametrize(
    ("text", "message"), [("a 1 2\nb 1\n", "row 2: expected a word and 2 numbers"), ("words\n", "no word vectors")]
)
def test_a_bad_glove_file(tmp_path, text, message):
    (tmp_path / "glove.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        read_glove(tmp_path / "glove.txt", ())
