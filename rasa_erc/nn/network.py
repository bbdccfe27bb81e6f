"""The whole model: encoder, IER head and DialogueGCN."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from rasa_erc.nn.dialogue_gcn import DialogueGCN
from rasa_erc.nn.encoder import TextEncoder
from rasa_erc.nn.ier import HeadOutput, IERHead
from rasa_erc.nn.padding import pad_rows
from rasa_erc.nn.settings import GraphSettings

TEXTS_PER_PASS = 80


class EncodedTexts(NamedTuple):
    head: HeadOutput
    states: Tensor  # (states of all texts, width)


class EmotionNetwork(nn.Module):
    def __init__(self, *, encoder: TextEncoder, head_size: int, label_count: int, graph: GraphSettings) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = IERHead(input_size=encoder.output_size, hidden_size=head_size, label_count=label_count)
        self.graph = DialogueGCN(input_size=head_size, output_size=label_count, settings=graph)
        # For regression: the layers learn standard scores, so that ratings on any scale train alike.
        self.spread, self.mean = torch.ones(1), torch.zeros(1)

    def rescale(self, outputs: Tensor) -> Tensor:
        return outputs * self.spread.to(outputs.device) + self.mean.to(outputs.device)

    def fold_scale(self) -> None:
        """Move the scale into the layers, which are all that is exported."""
        self.mix_outputs(torch.eye(self.head.output.out_features) * self.spread, self.mean)
        self.spread, self.mean = torch.ones(1), torch.zeros(1)

    def encode(self, texts: Sequence[Sequence[int]], *, bf16: bool = False) -> EncodedTexts:
        """Run the encoder and the head on token ids."""
        device = self.head.output.weight.device
        outputs, all_states = [], []
        for start in range(0, len(texts), TEXTS_PER_PASS):
            part = texts[start : start + TEXTS_PER_PASS]
            with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
                states = self.encoder.encode(part).float()
            outputs.append(self.head(*pad_rows(states, self.encoder.state_counts(part))))
            all_states.append(states)
        return EncodedTexts(HeadOutput(*map(torch.cat, zip(*outputs, strict=True))), torch.cat(all_states))

    def replace_encoder(self, encoder: TextEncoder) -> None:
        """The head's LSTM starts afresh on the new states. What reads the turns' vectors stays."""
        device = self.head.output.weight.device
        self.encoder = encoder.to(device)
        self.head.lstm = nn.LSTM(encoder.output_size, self.head.lstm.hidden_size, batch_first=True).to(device)

    @torch.no_grad()
    def restart_graph(self) -> None:
        """A new graph. With a shortcut it starts by giving the head's scores, so it has only context to learn."""
        output, settings = self.head.output, self.graph.settings
        self.graph = DialogueGCN(input_size=output.in_features, output_size=output.out_features, settings=settings)
        self.graph.to(output.weight.device).train(self.training)
        self.graph.output.bias.copy_(output.bias)
        if self.graph.shortcut is not None:
            self.graph.shortcut.weight.copy_(output.weight)
            self.graph.output.weight.zero_()

    @torch.no_grad()
    def mix_outputs(self, mix: Tensor, offset: Tensor) -> None:
        """Make the head's and the graph's outputs `mix @ outputs + offset`; `mix` is (new labels, old labels)."""
        for layer in filter(None, (self.head.output, self.graph.output, self.graph.shortcut)):
            layer.weight, layer.out_features = nn.Parameter(mix @ layer.weight), len(mix)
            if layer.bias is not None:
                layer.bias = nn.Parameter(mix @ layer.bias + offset)
