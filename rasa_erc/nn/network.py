"""The whole model: encoder, IER head, DialogueGCN and signal heads."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import torch
from torch import Tensor, nn

from rasa_erc.nn.dialogue_gcn import DialogueGCN
from rasa_erc.nn.encoder import TextEncoder
from rasa_erc.nn.ier import HeadOutput, IERHead
from rasa_erc.nn.padding import pad_rows
from rasa_erc.nn.settings import GraphSettings
from rasa_erc.nn.signals import SignalHeads, SignalPool

TEXTS_PER_PASS = 80
TEXTS_PER_GROUP = 16  # of like length: the heads read padded texts, and one long text would pad all the others


class EncodedTexts(NamedTuple):
    head: HeadOutput
    signal_vectors: Tensor  # (texts, head size); of width 0 without signal heads
    states: Tensor | None  # (states of all texts, width), unless the vectors came from a cache


class EmotionNetwork(nn.Module):
    def __init__(
        self, *, encoder: TextEncoder, head_size: int, label_count: int, graph: GraphSettings, signal_count: int = 0
    ) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = IERHead(input_size=encoder.output_size, hidden_size=head_size, label_count=label_count)
        self.graph = DialogueGCN(input_size=head_size, output_size=label_count, settings=graph)
        self.signals = None
        if signal_count:
            self.signals = SignalHeads(input_size=encoder.output_size, size=head_size, signal_count=signal_count)

    def encode(self, texts: Sequence[Sequence[Sequence[int]]], *, bf16: bool = False) -> EncodedTexts:
        """Run the encoder and the heads. Each text is the token ids of its windows."""
        windows = [window for text in texts for window in text]
        with torch.autocast(self.head.output.weight.device.type, torch.bfloat16, enabled=bf16):
            starts = range(0, len(windows), TEXTS_PER_PASS)
            states = torch.cat([self.encoder.encode(windows[start : start + TEXTS_PER_PASS]) for start in starts])
        states, counts = states.float(), iter(self.encoder.state_counts(windows))
        by_text = states.split([sum(islice(counts, len(text))) for text in texts])
        order = sorted(range(len(texts)), key=lambda index: len(by_text[index]))
        groups = [
            self._pool([by_text[index] for index in order[start : start + TEXTS_PER_GROUP]])
            for start in range(0, len(order), TEXTS_PER_GROUP)
        ]
        places = torch.tensor(order).argsort()
        vectors, logits, signal_vectors = (torch.cat(parts)[places] for parts in zip(*groups, strict=True))
        return EncodedTexts(HeadOutput(vectors, logits), signal_vectors, states)

    def _pool(self, texts: list[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        states, mask = pad_rows(torch.cat(texts), [len(text) for text in texts])
        vectors, logits = self.head(states, mask)
        return vectors, logits, self.signals.pool(states, mask) if self.signals else vectors[:, :0]

    def replace_encoder(self, encoder: TextEncoder) -> None:
        """Use another encoder. What reads its states starts afresh, and what reads the turns' vectors stays."""
        device, size = self.head.output.weight.device, self.head.lstm.hidden_size
        self.encoder = encoder.to(device)
        self.head.lstm = nn.LSTM(encoder.output_size, size, batch_first=True).to(device)
        if self.signals:
            self.signals.pool = SignalPool(input_size=encoder.output_size, size=size).to(device)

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
