"""From a message to token ids, for training and serving alike."""

from collections.abc import Mapping

from tokenizers import Tokenizer

from rasa_erc.inference.manifest import Preprocessing
from rasa_erc.korean.normaliser import Normaliser

_SENTENCE_MARKS = " ▁.,!?。、"


class TextPipeline:
    def __init__(self, *, tokenizer: Tokenizer, dictionary: Mapping[str, str], settings: Preprocessing) -> None:
        self.tokenizer = tokenizer
        self.dictionary = dictionary
        self.settings = settings
        self._normalise = Normaliser(dictionary=dictionary, okt=settings.okt)
        self._unknown = tokenizer.token_to_id("<unk>")
        tokenizer.no_padding()
        tokenizer.enable_truncation(settings.max_tokens)

    def cut(self, text: str) -> str:
        return text.lstrip()[: self.settings.max_characters]

    def token_ids(self, text: str) -> list[int]:
        token_ids: list[int] = self.tokenizer.encode(self._normalise(self.cut(text))).ids
        # A message in an unknown script says as little as no text. As it is, it would read like an unknown emoji.
        if self._unknown in token_ids and not self.tokenizer.decode(token_ids).strip(_SENTENCE_MARKS):
            return self.tokenizer.encode("").ids
        return token_ids
