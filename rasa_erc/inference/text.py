"""From a message to token ids, for training and serving alike."""

from collections.abc import Callable, Mapping

from tokenizers import Encoding, Tokenizer

from rasa_erc.inference.manifest import Preprocessing
from rasa_erc.korean.normaliser import Normaliser

Windows = list[list[int]]  # the token ids of one text, in pieces that fit the encoder

_UNKNOWN_TOKENS = ("<unk>", "[UNK]")
_SENTENCE_MARKS = " ▁.,!?。、"
_OVERLAP = 1 / 8  # of a window, so that the words at its edge are read together in the next


class TextPipeline:
    def __init__(self, *, tokenizer: Tokenizer, dictionary: Mapping[str, str], settings: Preprocessing) -> None:
        self.tokenizer = tokenizer
        self.dictionary = dictionary
        self.settings = settings
        self._steps: list[Callable[[str], str]] = [Normaliser(dictionary=dictionary, okt=settings.okt)]
        if settings.emoji_words:
            from rasa_erc.text.emoji_words import spell_out_emoji  # slow to import

            self._steps.append(spell_out_emoji)
        if settings.lowercase:
            self._steps.insert(0, str.lower)
        self._unknown = set(map(tokenizer.token_to_id, _UNKNOWN_TOKENS))
        tokenizer.no_padding()
        tokenizer.enable_truncation(settings.max_tokens, stride=int(settings.max_tokens * _OVERLAP))

    def cut(self, text: str) -> str:
        """The part of a text that is read."""
        text, limit = text.lstrip(), self.settings.max_characters
        if len(text) <= limit or self.settings.max_windows == 1:
            return text[:limit]
        return f"{text[: (limit - 1) // 2]} {text[len(text) - limit // 2 :]}"

    def windows(self, text: str) -> Windows:
        text = self.cut(text)
        for step in self._steps:
            text = step(text)
        encoding = self.tokenizer.encode(text)
        # A message in an unknown script says as little as no text. As it is, it would read like an unknown emoji.
        known = [part.ids for part in (encoding, *encoding.overflowing) if not self._is_unknown(part)]
        limit = self.settings.max_windows
        if len(known) > limit:
            del known[(limit + 1) // 2 : len(known) - limit // 2]
        return known or [self.tokenizer.encode("").ids]

    def _is_unknown(self, encoding: Encoding) -> bool:
        if self._unknown.isdisjoint(encoding.ids):
            return False
        tokens = zip(encoding.ids, encoding.special_tokens_mask, strict=True)
        known = [token for token, is_special in tokens if not is_special and token not in self._unknown]
        return not self.tokenizer.decode(known).strip(_SENTENCE_MARKS)
