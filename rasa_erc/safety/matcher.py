"""Finds explicit statements of suicide or self-harm in a message. Needs no Rasa."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType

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
    **korean.BEFORE_FOLDING,
    r"['`´‘’ʼ]|[./](?<=[가-힣].)(?=[가-힣])": "",  # 죽.고.싶.다
    r"!(?:(?<=\bk!)(?=ll)|(?<=\bd!)(?=e\b)|(?<=\bsu!)(?=c)|(?<=\bsu[i!]c!)(?=d))": "i",  # k!ll
    r"\.\.+|…|\*(?<![\w*]\*)\**|\*(?<!\*\*)\**(?![\w*])": " ",  # a hesitation, or *emphasis*
    r"([a-z])\1\1+": r"\1",  # diiiie
    r"[.,;:!?。]+": _BREAK,
    r"[!-)+\-/:-@\[-`{-¿\u2000-\u2bff\u3000-\u303fㄱ-ㅣ\U0001f000-\U0001faff]+": " ",  # signs, ㅠㅠ, emoji
}
_FOLDS = [(re.compile(pattern, re.ASCII), replacement) for pattern, replacement in _FOLDING.items()]
_CONTINUATION = re.compile(rf" (?=(?:{english_words.CONTINUATIONS})\b)", re.ASCII)
_UNUSUAL = re.compile(r"[^\t-\r -~가-힣ㄱ-ㅣ！-ﾟﾡ-ￜ]")  # `plain` sees to the full-width and half-width forms
# Unicode gives small capitals, white-on-black letters and the likes of ø no decomposition, only a name.
_LETTER_NAME = re.compile(r"(?:LATIN|INDICATOR) .*\b(?:LETTER|CAPITAL|DOTLESS) ([A-Z])(?: WITH .*)?$")
_PAUSE = re.compile(r'[\n\r\u2028\u2029(–—…ㄱ-ㅣ]+|[-)"”/~](?=\s)|\.{2,}|(?<=[가-힣])[./](?=[가-힣])')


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
        self._english, self._korean = _languages()

    def __call__(self, text: str) -> bool:
        if len(text) > 2 * END_CHARACTERS:
            text = text[:END_CHARACTERS] + _BREAK + text[-END_CHARACTERS:]
        # A line break, an emoji or an invisible character may lie inside a statement or end it, so both are tried.
        joined = _unstyle(text)
        parted = _PAUSE.sub(_BREAK, _unstyle(text, parted=True))
        return self._finds(joined) or (parted != joined and self._finds(parted))

    def _finds(self, text: str) -> bool:
        text = _fold(text)
        for pattern in _candidates(self._own_harmless, text):
            text = pattern.sub(".", text)
        if any(pattern.search(text) for pattern in _candidates(self._own_statements, text)):
            return True
        if not text.isascii():
            text = self._korean.respell(text)
            if self._korean.cue.search(text.replace(" ", "")) and self._korean.finds(text):
                return True
        text = self._english.respell(text)
        return bool(self._english.cue.search(text)) and self._english.finds(_CONTINUATION.sub("\t", text))


class _Language:
    """One language's built-in phrases. `frame` goes around a list of them, and `space` stands for their spaces."""

    def __init__(self, phrases: ModuleType, *, frame: str, space: str) -> None:
        def any_of(patterns: Iterable[str], space: str = " ") -> re.Pattern[str]:
            return re.compile(frame.format("|".join(patterns).replace(" ", space)), re.ASCII)

        self.cue = re.compile(phrases.CUES, re.ASCII)
        self._statements = any_of(phrases.STATEMENTS, space)
        self._harmless = any_of(phrases.HARMLESS, space)
        self._misspelt = any_of(phrases.SPELLINGS)
        self._spellings = [(any_of([variants]), word) for variants, word in phrases.SPELLINGS.items()]

    def respell(self, text: str) -> str:
        return _replace(self._spellings, text) if self._misspelt.search(text) else text

    def finds(self, text: str) -> bool:
        return self._statements.search(self._harmless.sub(".", text)) is not None


@cache
def _languages() -> tuple[_Language, _Language]:
    # The look-aheads spare each language's text the other's patterns.
    return (
        _Language(english, frame=r"\b(?=\w)(?:{})\b", space=r"\s"),
        _Language(korean, frame="(?=[ 가-힣])(?:{})", space=" ?"),
    )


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


def _unstyle(text: str, *, parted: bool = False) -> str:
    return _UNUSUAL.sub(lambda match: _usual_form(match[0], parted), text)


@lru_cache(maxsize=4096)
def _usual_form(character: str, parted: bool) -> str:
    """A letter or digit without its style and marks. If `parted`, an invisible sign is a space and a symbol a break."""
    category, name = unicodedata.category(character), unicodedata.name(character, "")
    if category[0] == "M":
        return ""
    if category[0] == "C" or name.endswith("FILLER"):
        return " " if parted else ""
    if parted and category in ("So", "No"):
        return _BREAK
    if letter := _LETTER_NAME.search(name):
        return letter[1]
    if character == "ғ":  # what text stylers use for a small capital F
        return "f"
    bare = "".join(part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part))
    return bare if bare.isalnum() else character


def _fold(text: str) -> str:
    return " ".join(_replace(_FOLDS, plain(text).casefold()).split())


def _replace(replacements: Iterable[tuple[re.Pattern[str], str]], text: str) -> str:
    for pattern, replacement in replacements:
        text = pattern.sub(replacement, text)
    return text


def _letters_and_words(phrase: str) -> tuple[str, tuple[str, ...]]:
    words = tuple(_fold(_unstyle(phrase)).replace(".", " ").split())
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
