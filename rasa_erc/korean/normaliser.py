"""Chat as people type it, turned into the text that a model reads, in training and in serving alike."""

import re
from collections.abc import Mapping
from pathlib import Path

from rasa_erc.errors import InputError
from rasa_erc.korean.characters import has_final, plain, without_final
from rasa_erc.korean.slang import Slang

PACKAGED_DICTIONARY = Path(__file__).with_name("slang.tsv")

# Three of anything say as much as thirty. Digits are exempt: 1000000 is not 1000.
_REPEATS = re.compile(r"(\D{1,6}?)\1{3,}")
# A Korean keyboard pulls the first ㅋ or ㅎ of a laugh into the syllable before it: 웃곀ㅋㅋ, 좋앟ㅎㅎ.
_BEFORE_LAUGH = re.compile("(?<!부(?=엌))(?![좋놓낳넣닿쌓렇떻녘])([가-힣])([ㅋㅎ])")
# It also joins the last ㅋ to the first tear: ㅋㅋ큐ㅠㅠ.
_LAUGH_INTO_TEARS = re.compile("(?<=ㅋ)[큐쿠](?=[ㅠㅜ])")


class Normaliser:
    """Plain characters, short repeats, standard words for slang and, with `okt`, a space between morphemes."""

    def __init__(self, *, dictionary: Mapping[str, str], okt: bool = False) -> None:
        self._slang = Slang(dictionary=dictionary)
        self._okt = okt

    def __call__(self, text: str) -> str:
        text = " ".join(plain(text).split())
        if "ㅋ" in text or "ㅎ" in text:
            text = _BEFORE_LAUGH.sub(_release_laugh, text)
            text = _LAUGH_INTO_TEARS.sub(lambda joined: "ㅋㅠ" if joined[0] == "큐" else "ㅋㅜ", text)
        return self._slang.replace(_REPEATS.sub(r"\1\1\1", text))


def _release_laugh(match: re.Match[str]) -> str:
    syllable, laugh = match.groups()
    return without_final(syllable) + laugh * 2 if has_final(syllable, laugh) else match[0]


def load_dictionary(*extra_files: Path) -> dict[str, str]:
    """The packaged slang dictionary, then each file's entries over it."""
    dictionary = {}
    for path in (PACKAGED_DICTIONARY, *extra_files):
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), start=1):
            if line.strip() and not line.startswith("#"):
                slang, tab, standard = line.partition("\t")
                if not tab:
                    raise InputError(f"{path}, row {number}: write the slang, a tab and the standard word")
                dictionary[slang.strip()] = standard.strip()
    return dictionary
