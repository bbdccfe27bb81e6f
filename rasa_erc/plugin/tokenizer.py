"""A tokenizer for Korean, English and mixed text. Rasa's WhitespaceTokenizer throws Hangul away as emoji."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import msgspec
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.nlu.tokenizers.whitespace_tokenizer import WhitespaceTokenizer
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_erc.errors import InputError
from rasa_erc.korean.characters import is_syllable
from rasa_erc.korean.okt import split_runs, start_okt
from rasa_erc.korean.particles import split_particles
from rasa_erc.options import check_names
from rasa_erc.plugin.component import StoredComponent, as_config_error

_CUTS_FILE = "cuts.json"
_SYLLABLE = re.compile("[가-힣]|[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?")  # composed, or as macOS spells it
_HANGUL = "가-힣ㄱ-ㅣ\u1100-\u11ff"
_HAS_HANGUL = re.compile(f"[{_HANGUL}]")
_LETTER = f"[^\\W{_HANGUL}]"
_PIECE = re.compile(
    f"(?:{_SYLLABLE.pattern})+|(?:(?!{_SYLLABLE.pattern})[{_HANGUL}])+"  # 힘들어, ㅠㅠ
    # Anything else, without the punctuation at its edges but with a sign that starts the word: 10:30, a@b.kr, -5
    f"|(?:^\\W{{1,3}})?{_LETTER}(?:[^{_HANGUL}]*{_LETTER})?"
)


class _Cuts(msgspec.Struct, forbid_unknown_fields=True):
    """Where the training data's entities start or end inside a word, by the two syllables on either side."""

    after: set[str] = set()
    before: set[str] = set()

    def add(self, run: str, position: int) -> None:
        self.after.add(run[max(0, position - 2) : position])
        self.before.add(run[position : position + 2])

    def find(self, run: str) -> Iterator[int]:
        for position in range(1, len(run)):
            if run[max(0, position - 2) : position] in self.after or run[position : position + 2] in self.before:
                yield position


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_TOKENIZER, is_trainable=True)
class KoreanTokenizer(StoredComponent, WhitespaceTokenizer):
    """Tokenizes as WhitespaceTokenizer does, keeps Korean words, and splits them so that entities are whole tokens."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            **WhitespaceTokenizer.get_default_config(),
            # Split Korean words into morphemes with Okt, which needs Java, instead of splitting off particles.
            "okt": False,
        }

    def __init__(self, *, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        with as_config_error("KoreanTokenizer"):
            check_names(config.keys() - {"name", "case_sensitive"}, self.get_default_config())
            if not isinstance(config["okt"], bool):
                raise InputError("the option `okt` must be true or false")
        StoredComponent.__init__(self, config=config, storage=storage, resource=resource)
        WhitespaceTokenizer.__init__(self, config)
        self._cuts = _Cuts()
        if config["okt"]:
            start_okt()

    def _restore(self, folder: Path) -> None:
        self._cuts = msgspec.json.decode((folder / _CUTS_FILE).read_bytes(), type=_Cuts)

    def train(self, training_data: TrainingData) -> Resource:
        """Learn the entity edges that splitting misses, as in [부산](city)가는: Rasa would drop those entities."""
        for example in training_data.entity_examples:
            edges = {entity[edge] for entity in example.get(ENTITIES) for edge in ("start", "end")}
            for run, offsets, cuts in self._pieces(example, TEXT):
                for position in range(1, len(run)):
                    if is_syllable(run[0]) and offsets[position] in edges and position not in cuts:
                        self._cuts.add(run, position)
        with self._storage.write_to(self._resource) as folder:
            (folder / _CUTS_FILE).write_bytes(msgspec.json.encode(self._cuts, order="deterministic"))
        return self._resource

    def remove_emoji(self, text: str) -> str:
        """Rasa's pattern for emoji takes in all of Hangul."""
        return text if _HAS_HANGUL.search(text) else super().remove_emoji(text)

    def tokenize(self, message: Message, attribute: str) -> list[Token]:
        tokens = []
        for piece, offsets, cuts in self._pieces(message, attribute):
            edges = sorted({0, *cuts, *self._cuts.find(piece), len(piece)}) if cuts else [0, len(piece)]
            tokens += [Token(piece[start:end], offsets[start], offsets[end]) for start, end in pairwise(edges)]
        return tokens

    def _pieces(self, message: Message, attribute: str) -> Iterator[tuple[str, list[int], set[int]]]:
        """Each piece of one script, where its characters and its end are in the message, and its morphemes' ends."""
        pieces = [piece for word in super().tokenize(message, attribute) for piece in _split_scripts(word)]
        runs = [piece for piece, _ in pieces if is_syllable(piece[:1])]
        morphemes = iter(split_runs(runs) if self._config["okt"] else map(split_particles, runs))
        for piece, offsets in pieces:
            yield piece, offsets, set(accumulate(map(len, next(morphemes)))) if is_syllable(piece[:1]) else set()


def _split_scripts(word: Token) -> Iterator[tuple[str, list[int]]]:
    if not _HAS_HANGUL.search(word.text):
        yield word.text, list(range(word.start, word.end + 1))
        return
    for piece in _PIECE.finditer(word.text):
        start, end = word.start + piece.start(), word.start + piece.end()
        if syllables := list(_SYLLABLE.finditer(piece[0])):
            text = "".join(unicodedata.normalize("NFC", syllable[0]) for syllable in syllables)
            yield text, [*(start + syllable.start() for syllable in syllables), end]
        else:
            yield piece[0], list(range(start, end + 1))
