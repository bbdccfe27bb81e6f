"""The turns' vectors from a frozen encoder and head, kept on disk for every run that shares the two."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from rasa_erc.inference.manifest import checksum
from rasa_erc.inference.text import Windows
from rasa_erc.nn.ier import HeadOutput
from rasa_erc.nn.network import EmotionNetwork, EncodedTexts
from rasa_erc.training.fit.checkpoint import read_saved, write_whole


class VectorCache:
    """`make_quicker` gives a copy of the network to encode with. It is called only if a vector is missing."""

    def __init__(
        self, *, network: EmotionNetwork, bf16: bool, folder: Path, make_quicker: Callable[[], EmotionNetwork] | None
    ) -> None:
        self._network, self._bf16 = network, bf16
        self._encoding_network = cache(make_quicker or (lambda: network))
        # The head learns whenever the encoder does, so its weights name them both.
        self._path = folder / f"vectors-{checksum(save(network.head.state_dict()))[:12]}.pt"
        self._vectors: dict[str, Tensor] = {}
        if self._path.exists():
            keys, vectors = read_saved(self._path)
            self._vectors.update(zip(keys.split("\n"), vectors.to(network.head.output.weight.device), strict=True))
        self._saved = len(self._vectors)

    @torch.no_grad()
    def look_up(self, texts: Sequence[Windows]) -> EncodedTexts:
        keys, head = list(map(str, texts)), self._network.head
        if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in self._vectors}:
            self._network.encoder.eval()
            encoded = self._encoding_network().encode(list(missing.values()), bf16=self._bf16)
            joined = torch.cat([encoded.head.vectors, encoded.signal_vectors], dim=1)
            self._vectors.update(zip(missing, joined, strict=True))
        found = torch.stack([self._vectors[key] for key in keys])
        vectors, signal_vectors = found.tensor_split([head.output.in_features], dim=1)
        return EncodedTexts(HeadOutput(vectors, head.output(vectors)), signal_vectors, None)

    def save(self) -> None:
        if len(self._vectors) > self._saved:
            write_whole(self._path, ("\n".join(self._vectors), torch.stack(list(self._vectors.values()))))
            self._saved = len(self._vectors)
