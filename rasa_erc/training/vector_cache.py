"""The turns' vectors from a frozen encoder and head, kept on disk for every run that shares the two."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from rasa_erc.inference.manifest import checksum
from rasa_erc.nn.ier import HeadOutput
from rasa_erc.nn.network import EmotionNetwork
from rasa_erc.training.checkpoint import read_saved, write_whole


class VectorCache:
    def __init__(self, *, network: EmotionNetwork, bf16: bool, folder: Path) -> None:
        self._network, self._bf16 = network, bf16
        # The head learns whenever the encoder does, so its weights name them both.
        self._path = folder / f"vectors-{checksum(save(network.head.state_dict()))[:12]}.pt"
        self._vectors: dict[str, Tensor] = {}
        if self._path.exists():
            keys, vectors = read_saved(self._path)
            self._vectors.update(zip(keys.split("\n"), vectors.to(network.head.output.weight.device), strict=True))
        self._saved = len(self._vectors)

    @torch.no_grad()
    def look_up(self, texts: Sequence[list[int]]) -> HeadOutput:
        keys = list(map(str, texts))
        if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in self._vectors}:
            self._network.encoder.eval()
            head = self._network.encode(list(missing.values()), bf16=self._bf16).head
            self._vectors.update(zip(missing, head.vectors, strict=True))
        vectors = torch.stack([self._vectors[key] for key in keys])
        return HeadOutput(vectors, self._network.head.output(vectors))

    def save(self) -> None:
        if len(self._vectors) > self._saved:
            write_whole(self._path, ("\n".join(self._vectors), torch.stack(list(self._vectors.values()))))
            self._saved = len(self._vectors)
