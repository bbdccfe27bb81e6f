"""Writes an encoder of BERT's family as an int8 graph of ONNX Runtime's fused operators.

A traced model spends a sixth of its time on masks, shapes and transposes that a single text does not need.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from rasa_erc.inference.text import TextPipeline
from rasa_erc.nn.encoder import FIRST_POSITION, TransformerEncoder

# Processors without VNNI add two products of an activation (up to 255) and a weight in 16 bits: 2 * 255 * 64 fits.
MAX_WEIGHT = 64
FUSED = "com.microsoft"
# The outlying channels are the same whatever is said, so a few texts find them.
SAMPLES = (
    "Hello, I would like to change my booking.",
    "I'm so sad, and I don't know what to do!",
    "요즘 너무 힘들어요 ㅠㅠ",
    "내일 3시로 예약해 주세요.",
)
USUAL_CHANNELS = 0.9  # this share of a layer's inputs is left as it is
SHIFTED = 0.6  # the power of an outlier's excess that moves into the weights


def is_bert(encoder: TransformerEncoder) -> bool:
    config = encoder.model.config
    return config.model_type in FIRST_POSITION and config.hidden_act == "gelu" and not config.is_decoder


@torch.no_grad()
def bert_graph(encoder: TransformerEncoder, text: TextPipeline, *, opset: int) -> onnx.ModelProto:
    """token_ids (1, tokens) -> states (1, tokens, width)"""
    graph, model = _Graph(), encoder.model
    states = _embed(graph, model.embeddings, FIRST_POSITION[model.config.model_type], text.settings.max_tokens)
    if hasattr(model, "embeddings_project"):  # the small ELECTRA models
        states = _linear(graph, states, model.embeddings_project)
    peaks = _input_peaks(encoder, [text.windows(sample)[0] for sample in SAMPLES])
    layer: Any
    for layer in encoder.layers:
        attended = _linear(graph, _attend(graph, states, layer.attention.self), layer.attention.output.dense)
        states = _normalise_sum(graph, attended, states, layer.attention.output.LayerNorm)
        widen, narrow = layer.intermediate.dense, layer.output.dense
        # GELU by tanh is quicker, and within 0.0005 of the exact one: far less than int8 rounds away.
        widened = graph.add("FastGelu", _linear(graph, states, widen, peaks[widen]), domain=FUSED)
        states = _normalise_sum(graph, _linear(graph, widened, narrow, peaks[narrow]), states, layer.output.LayerNorm)
    graph.nodes[-1].output[0] = "states"
    inputs = [helper.make_tensor_value_info("token_ids", TensorProto.INT64, [1, "tokens"])]
    outputs = [helper.make_tensor_value_info("states", TensorProto.FLOAT, [1, "tokens", encoder.output_size])]
    standard = helper.make_opsetid("", opset)
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", inputs, outputs, graph.constants),
        opset_imports=[standard, helper.make_opsetid(FUSED, 1)],
        ir_version=helper.find_min_ir_version_for([standard]),  # onnx's own is too new for older runtimes
    )


class _Graph:
    """Nodes in the order in which they run. A value is known by its name."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | Tensor | NDArray[Any], **attributes: Any) -> str:
        """An input of "" is one that is left out."""
        output = f"{operator}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, list(map(self._name, inputs)), [output], **attributes))
        return output

    def quantise(self, values: str) -> tuple[str, str, str]:
        """The values as uint8, their scale and their zero point."""
        rounded = self.add("DynamicQuantizeLinear", values)
        scale, zero = f"{rounded}_scale", f"{rounded}_zero"
        self.nodes[-1].output.extend([scale, zero])
        return rounded, scale, zero

    def _name(self, value: str | Tensor | NDArray[Any]) -> str:
        if isinstance(value, str):
            return value
        array = value.detach().numpy() if isinstance(value, Tensor) else value
        self.constants.append(numpy_helper.from_array(array, f"constant_{len(self.constants)}"))
        return self.constants[-1].name


def _round_rows(weights: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    """Whole numbers within the limit, and a scale for each row."""
    scales = weights.abs().amax(dim=1).clamp(min=1e-12) / limit
    return (weights / scales[:, None]).round().char(), scales


def _embed(graph: _Graph, embeddings: Any, first_position: int, max_tokens: int) -> str:
    rounded, scales = _round_rows(embeddings.word_embeddings.weight, np.iinfo(np.int8).max)
    words = graph.add("Cast", graph.add("Gather", rounded, "token_ids"), to=TensorProto.FLOAT)
    words = graph.add("Mul", words, graph.add("Gather", scales[:, None], "token_ids"))
    table = embeddings.position_embeddings.weight[first_position:][:max_tokens]
    table = table + embeddings.token_type_embeddings.weight[0]
    positions = graph.add("Slice", table[None], np.zeros(2, dtype=np.int64), graph.add("Shape", "token_ids"))
    return _normalise_sum(graph, words, positions, embeddings.LayerNorm)


def _input_peaks(encoder: TransformerEncoder, texts: Sequence[Sequence[int]]) -> dict[nn.Module, Tensor]:
    """For each linear layer, the largest size that each of its input channels reaches."""
    peaks: dict[nn.Module, Tensor] = {}

    def note(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        peaks[layer] = torch.maximum(inputs[0][0].abs().amax(dim=0), peaks.get(layer, torch.tensor(1e-6)))

    with ExitStack() as hooks:
        for layer in encoder.layers.modules():
            if isinstance(layer, nn.Linear):
                hooks.enter_context(layer.register_forward_pre_hook(note))
        for token_ids in texts:
            encoder(torch.tensor([token_ids]))
    return peaks


def _linear(graph: _Graph, values: str, layer: nn.Linear, peaks: Tensor | None = None) -> str:
    """With `peaks`, outlying inputs are scaled down and their weights up, as in SmoothQuant (Xiao et al. 2023).

    A few channels around the GELU are twenty to a hundred times the rest, and all of them share 256 levels.
    """
    weights: Tensor = layer.weight
    if peaks is not None:
        excess = (peaks / peaks.quantile(USUAL_CHANNELS)).clamp(min=1) ** SHIFTED
        values, weights = graph.add("Mul", values, 1 / excess), weights * excess
    rounded, scales = _round_rows(weights, MAX_WEIGHT)
    return graph.add("DynamicQuantizeMatMul", values, rounded.T, scales, "", layer.bias, domain=FUSED)


def _attend(graph: _Graph, states: str, attention: Any) -> str:
    parts = attention.query, attention.key, attention.value
    rounded, scales = _round_rows(torch.cat([part.weight for part in parts]), MAX_WEIGHT)
    bias = torch.cat([part.bias for part in parts])
    values, scale, zero = graph.quantise(states)
    inputs = values, rounded.T, bias, scale, scales, "", zero
    return graph.add("QAttention", *inputs, num_heads=attention.num_attention_heads, domain=FUSED)


def _normalise_sum(graph: _Graph, one: str, other: str, norm: nn.LayerNorm) -> str:
    return graph.add("SkipLayerNormalization", one, other, norm.weight, norm.bias, epsilon=norm.eps, domain=FUSED)
