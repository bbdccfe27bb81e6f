"""Finds explicit statements of suicide or self-harm in a message. Needs no Rasa."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

import msgspec

from rasa_erc.errors import InputError
from rasa_erc.korean.characters import is_syllable
from rasa_erc.safety import english, english_words, korean
from rasa_erc.text.files import read_lines
from rasa_erc.text.unicode import plain

END_CHARACTERS = 10_000  # of a longer message, this many are read at each end
MAX_PHRASES = 10_000
MAX_PHRASE_CHARACTERS = 200
MAX_FILE_BYTES = 10 * 2**20

_BREAK = " . "
_FOLDING = {
    **korean.INITIALS,
    r"['`´‘’ʼ]|(?<=[가-힣])[./](?=[가-힣])": "",  # 죽.고.싶.다
    r"(?<=\bk)!(?=ll)|(?<=\bd)!(?=e\b)|(?<=\bsu)!(?=c)|(?<=\bsu[i!]c)!(?=d)": "i",  # k!ll
    r"\.{2,}|…|(?<![\w*])\*+|(?<!\*)\*+(?![\w*])": " ",  # a hesitation, or *emphasis*
    r"([a-z])\1{2,}": r"\1",  # diiiie
    r"[.,;:!?。]+": _BREAK,
    r"[\x00-)+\-/:-@\[-`{-¿\u2000-\u2bff\u3000-\u303fㄱ-ㅣ\ufe0f\U0001f000-\U0001faff]+": " ",  # signs, ㅠㅠ, emoji
}
_SPELLINGS = {
    **{rf"\b(?:{variants})\b": word for variants, word in english_words.SPELLINGS.items()},
    **korean.SPELLINGS,
}


class Phrases(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A bot's own additions, as they were written. Trained Rasa models store this."""

    statements: tuple[str, ...] = ()
    harmless: tuple[str, ...] = ()


class CrisisMatcher:
    """Whether a text holds a built-in statement or one of `extra`, outside any phrase that is known to be harmless."""

    def __init__(self, *, extra: Phrases | None = None) -> None:
        extra = extra or Phrases()
        self._own_statements = list(map(_letters_and_words, extra.statements))
        self._own_harmless = list(map(_letters_and_words, extra.harmless))
        self._statements = _either_language(english.STATEMENTS, korean.STATEMENTS)
        self._harmless = _either_language(english.HARMLESS, korean.HARMLESS)

    def __call__(self, text: str) -> bool:
        if len(text) > 2 * END_CHARACTERS:
            text = text[:END_CHARACTERS] + _BREAK + text[-END_CHARACTERS:]
        text = _fold(text)
        for pattern in _candidates(self._own_harmless, text):
            text = pattern.sub(".", text)
        if any(pattern.search(text) for pattern in _candidates(self._own_statements, text)):
            return True
        return self._statements.search(self._harmless.sub(".", _replace(_SPELLINGS, text))) is not None


def read_phrases(path: Path) -> Phrases:
    """One phrase a line. `!` starts a harmless phrase, and `#` a comment."""
    statements: list[str] = []
    harmless: list[str] = []
    for number, line in enumerate(read_lines(path, max_bytes=MAX_FILE_BYTES), start=1):
        phrase = plain(line).partition("#")[0].strip(' ",;')  # a spreadsheet adds quotes and empty cells
        if not phrase:
            continue
        if "\t" in line.partition("#")[0].strip():
            raise InputError(f"{path}, row {number}: more than one column. Write one phrase a line.")
        if len(phrase) > MAX_PHRASE_CHARACTERS or len(_letters_and_words(phrase)[0]) < 2:
            raise InputError(f"{path}, row {number}: a phrase needs 2 to {MAX_PHRASE_CHARACTERS} letters.")
        if len(statements) + len(harmless) == MAX_PHRASES:
            raise InputError(f"{path}: more than {MAX_PHRASES:,} phrases.")
        (harmless if phrase.startswith("!") else statements).append(phrase.lstrip("! "))
    return Phrases(statements=tuple(statements), harmless=tuple(harmless))


def _fold(text: str) -> str:
    return _replace(_FOLDING, plain(text).casefold()).strip()


def _replace(replacements: Mapping[str, str], text: str) -> str:
    for pattern, replacement in replacements.items():
        text = re.sub(pattern, replacement, text, flags=re.ASCII)
    return text


def _either_language(in_english: Iterable[str], in_korean: Iterable[str]) -> re.Pattern[str]:
    optional_spaces = "|".join(in_korean).replace(" ?", " ").replace(" ", " ?")
    # The look-aheads spare each language's text the other's patterns.
    return re.compile(rf"\b(?=\w)(?:{'|'.join(in_english)})\b|(?=[가-힣])(?:{optional_spaces})", re.ASCII)


def _letters_and_words(phrase: str) -> tuple[str, tuple[str, ...]]:
    words = tuple(_fold(phrase).replace(".", " ").split())
    return "".join(words), words


def _candidates(phrases: list[tuple[str, tuple[str, ...]]], text: str) -> Iterator[re.Pattern[str]]:
    """Patterns for the phrases whose letters are in the text. That test is far cheaper than a search."""
    letters = text.replace(" ", "").replace(".", "")
    return (_phrase_pattern(words) for wanted, words in phrases if wanted in letters)


@cache
def _phrase_pattern(words: tuple[str, ...]) -> re.Pattern[str]:
    """Whole words in English. In Korean any ending, and any spacing from the start of a word."""
    pattern = "[ .]*".join(map(re.escape, words))
    if is_syllable(words[0][0]):
        pattern += "|(?<![가-힣])" + "[ .]*".join(map(re.escape, "".join(words)))
    start, end = (r"\b" * edge.isascii() for edge in (words[0][0], words[-1][-1]))
    return re.compile(f"{start}(?:{pattern}){end}", re.ASCII)
