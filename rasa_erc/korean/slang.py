"""Replace slang with standard words, leaving alone the ordinary words that merely contain it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rasa_erc.korean.characters import has_final, is_syllable
from rasa_erc.text.unicode import plain

# Particles with two forms: after a consonant, after a vowel.
_PAIRS = [
    ("이", "가"), ("은", "는"), ("을", "를"), ("과", "와"), ("으로", "로"), ("이랑", "랑"), ("이야", "야"),
    ("이에요", "예요"), ("이라고", "라고"), ("이라서", "라서"), ("이네", "네"), ("이냐", "냐"), ("이다", "다"),
]  # fmt: skip
_FORMS = {form: pair for pair in _PAIRS for form in pair}
_PARTICLES = {
    *_FORMS,
    "",
    "도",
    "만",
    "의",
    "에",
    "에서",
    "에게",
    "한테",
    "요",
    "임",
    "입니다",
    "들",
    "들이",
    "들은",
    "들아",
}
_REST_OF_WORD = re.compile("[가-힣]{0,5}")


class _Entry(NamedTuple):
    standard: str
    starts_word: bool
    ends_word: bool


class Slang:
    """Leftmost, longest replacement in one pass. docs/korean.md has the syntax of entries."""

    def __init__(self, *, dictionary: Mapping[str, str]) -> None:
        self._entries: dict[str, _Entry] = {}
        lengths: dict[str, set[int]] = {}
        for pattern, standard in dictionary.items():
            if word := plain(pattern).strip("*"):
                self._entries[word] = _Entry(standard, not pattern.startswith("*"), not pattern.endswith("*"))
                lengths.setdefault(word[0], set()).add(len(word))
        self._lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}

    def replace(self, text: str) -> str:
        """The text with its slang replaced."""
        pieces = []
        done = 0
        for start, character in enumerate(text):
            if character not in self._lengths or start < done:
                continue
            for length in self._lengths[character]:
                word = text[start : start + length]
                entry = self._entries.get(word)
                if entry is not None and _fits(entry, text, start, start + len(word)):
                    pieces.append(text[done:start])
                    replacement, done = _rewrite(entry.standard, text, start, start + len(word))
                    pieces.append(replacement)
                    break
        return "".join(pieces) + text[done:]


def _script(character: str) -> str | None:
    """A word ends where the script changes, and at the jamo that stand for laughter and tears."""
    if is_syllable(character):
        return "syllable"
    if "ㄱ" <= character <= "ㅣ":
        return None if character in "ㅋㅎㅠㅜㅡ" else "jamo"
    return "other" if character.isalnum() else None


def _joined(neighbour: str, edge: str) -> bool:
    # An entry's own ㅋ or ㅎ (ㅊㅋ, ㅎㅇ) is a letter like any other.
    return _script(neighbour) == (_script(edge) or "jamo")


def _rest_of_word(text: str, end: int) -> str:
    rest = _REST_OF_WORD.match(text, end)
    return rest[0] if rest else ""


def _fits(entry: _Entry, text: str, start: int, end: int) -> bool:
    before = text[start - 1] if start else ""
    if before.isdigit() and text[start] in "시개":  # counters: 3시발 열차, 2개좋아요
        return False
    if entry.starts_word and _joined(before, text[start]):
        return False
    if not entry.ends_word or not _joined(text[end : end + 1], text[end - 1]):
        return True
    # A single syllable and a particle is too often another word: 헐다, 썅도.
    return end - start > 1 and is_syllable(text[end]) and _rest_of_word(text, end) in _PARTICLES


def _rewrite(standard: str, text: str, start: int, end: int) -> tuple[str, int]:
    """What stands in place of `text[start:end]`, and where the text goes on."""
    if standard == text[start:end]:
        return standard, end
    last, rest = text[end - 1], _rest_of_word(text, end)
    if not is_syllable(text[start]) and start and is_syllable(text[start - 1]):
        standard = " " + standard  # the change of script was the only break: 아ㅅㅂ
    if rest in _FORMS and is_syllable(standard[-1:]):
        if not is_syllable(last) or has_final(last) != has_final(standard[-1]):
            closed = has_final(standard[-1]) and not (rest.endswith("로") and has_final(standard[-1], "ㄹ"))
            return standard + _FORMS[rest][0 if closed else 1], end + len(rest)  # 남친이 -> 남자친구가
    elif not is_syllable(last) and rest not in _PARTICLES:
        standard += " "
    return standard, end
