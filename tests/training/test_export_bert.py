import numpy as np
import onnx
import pytest
import torch
from onnx import numpy_helper
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel

from rasa_erc.inference.manifest import BUNDLED, ENCODER, HEAD, Preprocessing
from rasa_erc.inference.sessions import open_session
from rasa_erc.inference.text import TextPipeline
from rasa_erc.nn.dialogue_gcn import DialogueGCN
from rasa_erc.nn.encoder import TransformerEncoder
from rasa_erc.nn.ier import IERHead
from rasa_erc.nn.settings import GraphSettings
from rasa_erc.training.export.folder import export_encoder, export_trainable
from tests import tiny

SIZES = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
FUSED = [("bert", {}), ("roberta", {}), ("xlm-roberta", {}), ("electra", {"embedding_size": 16})]
TRACED = [("bert", {"hidden_act": "relu"}), ("distilbert", {"hidden_dim": 64})]
TEXTS = ["", "i am so happy", "오늘 슬퍼", "it is monday " * 100]
# Each int8 product, and which of its inputs are weights.
WEIGHTS = {"MatMulInteger": [1], "DynamicQuantizeMatMul": [1], "QAttention": [1], "DynamicQuantizeLSTM": [1, 2]}


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    tokenizer = Tokenizer.from_file(str(tiny.write_encoder(tmp_path_factory.mktemp("tiny")) / "tokenizer.json"))
    return TextPipeline(tokenizer=tokenizer, dictionary={}, settings=Preprocessing())


@torch.no_grad()
def make_encoder(family, **options):
    torch.manual_seed(0)
    config = AutoConfig.for_model(family, vocab_size=60, **SIZES, **options)
    encoder = TransformerEncoder(AutoModel.from_config(config, attn_implementation="eager")).eval()
    for weight in encoder.parameters():  # untrained biases are zero, and would hide a mistake
        weight += 0.1 * torch.randn_like(weight)
    return encoder


@torch.no_grad()
def largest_error(encoder, text, path):
    export_encoder(encoder, text, path)
    session = open_session(path.read_bytes(), 1)
    texts = [np.array(text.windows(sample)) for sample in TEXTS]
    return max(
        abs(session.run(None, {"token_ids": ids})[0] - encoder(torch.tensor(ids)).numpy()).max() for ids in texts
    )


def largest_pair_sum(path):
    """Without VNNI, two neighbouring products of a uint8 activation and an int8 weight are added in 16 bits."""
    graph = onnx.load(path).graph
    constants = {constant.name: constant for constant in graph.initializer}
    names = [node.input[index] for node in graph.node for index in WEIGHTS.get(node.op_type, ())]
    weights = [numpy_helper.to_array(constants[name]) for name in names]
    assert all(matrix.dtype == np.int8 for matrix in weights)
    sizes = [np.abs(matrix.astype(int)) for matrix in weights]
    return 255 * max((matrix[..., :-1, :] + matrix[..., 1:, :]).max() for matrix in sizes)


@pytest.mark.parametrize(("family", "options"), FUSED + TRACED)
def test_each_family_agrees_with_torch_and_cannot_saturate(tmp_path, text, family, options):
    path = tmp_path / ENCODER
    assert largest_error(make_encoder(family, **options), text, path) < 0.2  # states are about 1 in size
    assert largest_pair_sum(path) <= np.iinfo(np.int16).max
    assert any(node.op_type == "QAttention" for node in onnx.load(path).graph.node) == ((family, options) in FUSED)


def test_the_head_cannot_saturate(tmp_path):
    graph = DialogueGCN(input_size=16, output_size=3, settings=GraphSettings(hidden_size=8))
    export_trainable(IERHead(input_size=32, hidden_size=16, label_count=3), graph, tmp_path)
    assert largest_pair_sum(tmp_path / HEAD) <= np.iinfo(np.int16).max


def test_the_bundled_model_cannot_saturate():
    assert largest_pair_sum(BUNDLED / ENCODER) <= np.iinfo(np.int16).max


@torch.no_grad()
def test_an_outlying_channel_does_not_drown_the_others(tmp_path, text, monkeypatch):
    encoder = make_encoder("bert")
    for layer in encoder.layers:
        layer.intermediate.dense.bias[0] = 200
        layer.output.dense.weight[:, 0] /= 200
    smoothed = largest_error(encoder, text, tmp_path / ENCODER)
    monkeypatch.setattr("rasa_erc.training.export.bert.SHIFTED", 0)
    assert smoothed < largest_error(encoder, text, tmp_path / ENCODER) / 3
