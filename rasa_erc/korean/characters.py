"""One spelling for text that looks the same: composed Hangul, plain-width forms, no invisible characters."""

import re
import unicodedata

from rasa_erc.unicode import compose

SYLLABLES = re.compile("[가-힣]+")

_FIRST_SYLLABLE = ord("가")
_FINALS = 28  # syllables come in blocks of one without a final consonant and 27 with
_FINAL_OF = {"ㄹ": 8, "ㅋ": 24, "ㅎ": 27}


def _plain_forms() -> dict[int, str]:
    # NFKC would do most of this, but it also rewrites emoji (‼, ™) and turns ㅋ and ㅠ into conjoining jamo.
    keyboard_jamo = {unicodedata.normalize("NFKC", chr(code)): chr(code) for code in range(ord("ㄱ"), ord("ㅣ") + 1)}
    forms = {ord(conjoining): jamo for conjoining, jamo in keyboard_jamo.items()}
    for code in range(0xFF01, 0xFFE7):  # full-width Latin and signs, half-width Hangul
        plain = unicodedata.normalize("NFKC", chr(code))
        forms[code] = keyboard_jamo.get(plain, plain)
    forms.update(dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " "))  # control characters
    forms.update(dict.fromkeys([0x115F, 0x1160, 0x3164, 0xFFA0], " "))  # Hangul fillers, typed as blank messages
    return forms


_PLAIN_FORMS = _plain_forms()
# Not U+200D or U+FE0F: emoji are built with those.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def plain(text: str) -> str:
    """The text in its usual characters, always encodable as UTF-8. Emoji and spacing stay."""
    if not text.isascii():
        if _SURROGATE.search(text):  # joins the halves of an emoji, and drops a half that has no other
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        text = compose(_INVISIBLE.sub("", text))
    return text.translate(_PLAIN_FORMS)


def is_syllable(character: str) -> bool:
    """Whether this is one composed Hangul syllable."""
    return "가" <= character <= "힣"


def has_final(syllable: str, consonant: str | None = None) -> bool:
    """Whether a syllable ends in a consonant: any, or the given one of ㄹ, ㅋ and ㅎ."""
    final = (ord(syllable) - _FIRST_SYLLABLE) % _FINALS
    return final == _FINAL_OF[consonant] if consonant else final > 0


def without_final(syllable: str) -> str:
    """곀 -> 겨"""
    return chr(ord(syllable) - (ord(syllable) - _FIRST_SYLLABLE) % _FINALS)
