"""From a message to token ids, for training and serving alike."""

from collections.abc import Mapping

from tokenizers import Tokenizer

from rasa_erc.inference.manifest import Preprocessing
from rasa_erc.korean.normaliser import Normaliser


class TextPipeline:
    def __init__(self, *, tokenizer: Tokenizer, dictionary: Mapping[str, str], settings: Preprocessing) -> None:
        self.tokenizer = tokenizer
        self.dictionary = dictionary
        self.settings = settings
        self._normalise = Normaliser(dictionary=dictionary, okt=settings.okt)
        tokenizer.no_padding()
        tokenizer.enable_truncation(settings.max_tokens)

    def cut(self, text: str) -> str:
        return text.lstrip()[: self.settings.max_characters]

    def token_ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(self._normalise(self.cut(text))).ids
