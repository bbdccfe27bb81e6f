"""The whole model: encoder, IER head and DialogueGCN."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from rasa_erc.nn.dialogue_gcn import DialogueGCN
from rasa_erc.nn.encoder import TransformerEncoder
from rasa_erc.nn.ier import HeadOutput, IERHead
from rasa_erc.nn.settings import GraphSettings

TEXTS_PER_PASS = 80


class EncodedTexts(NamedTuple):
    head: HeadOutput
    states: Tensor  # (tokens of all texts, width)


class EmotionNetwork(nn.Module):
    def __init__(self, *, encoder: TransformerEncoder, head_size: int, label_count: int, graph: GraphSettings) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = IERHead(input_size=encoder.output_size, hidden_size=head_size, label_count=label_count)
        self.graph = DialogueGCN(input_size=head_size, output_size=label_count, settings=graph)

    def encode(self, texts: Sequence[Sequence[int]], *, bf16: bool = False) -> EncodedTexts:
        """Run the encoder and the head on token ids."""
        device = self.head.output.weight.device
        outputs, all_states = [], []
        for start in range(0, len(texts), TEXTS_PER_PASS):
            part = texts[start : start + TEXTS_PER_PASS]
            with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
                states = self.encoder.encode(part).float()
            lengths = [len(text) for text in part]
            mask = torch.arange(max(lengths), device=device) < torch.tensor(lengths, device=device)[:, None]
            outputs.append(self.head(pad_sequence(list(states.split(lengths)), batch_first=True), mask))
            all_states.append(states)
        return EncodedTexts(HeadOutput(*map(torch.cat, zip(*outputs, strict=True))), torch.cat(all_states))
