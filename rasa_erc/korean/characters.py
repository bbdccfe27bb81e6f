"""Hangul syllables and their final consonants."""

import re

SYLLABLES = re.compile("[가-힣]+")

_FIRST_SYLLABLE = ord("가")
_FINALS = 28  # syllables come in blocks of one without a final consonant and 27 with
_FINAL_OF = {"ㄹ": 8, "ㅋ": 24, "ㅎ": 27}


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
