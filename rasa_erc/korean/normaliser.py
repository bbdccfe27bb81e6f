"""Chat as people type it, turned into the text that a model reads, in training and in serving alike."""

import csv
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from rasa_erc.errors import InputError
from rasa_erc.korean.characters import has_final, plain, without_final
from rasa_erc.korean.okt import space_morphemes, start_okt
from rasa_erc.korean.slang import Slang
from rasa_erc.korean.text_files import read_lines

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
        if okt:
            start_okt()

    def __call__(self, text: str) -> str:
        text = " ".join(plain(text).split())
        if "ㅋ" in text or "ㅎ" in text:
            text = _BEFORE_LAUGH.sub(_release_laugh, text)
            text = _LAUGH_INTO_TEARS.sub(lambda joined: "ㅋㅠ" if joined[0] == "큐" else "ㅋㅜ", text)
        text = self._slang.replace(_REPEATS.sub(r"\1\1\1", text))
        return space_morphemes(text) if self._okt else text


def _release_laugh(match: re.Match[str]) -> str:
    syllable, laugh = match.groups()
    return without_final(syllable) + laugh * 2 if has_final(syllable, laugh) else match[0]


def load_dictionary(*extra_files: Path) -> dict[str, str]:
    """The packaged slang dictionary, then each file's entries over it."""
    entries: dict[str, tuple[str, str]] = {}
    for path in (PACKAGED_DICTIONARY, *extra_files):
        for pattern, standard in _read_entries(path):
            entries[pattern.strip("*")] = pattern, standard  # one entry a word, wherever its stars are
    return dict(entries.values())


def _read_entries(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(read_lines(path), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        separator = next((separator for separator in "\t;" if separator in line), ",")
        try:
            cells = [" ".join(plain(cell).split()) for cell in next(csv.reader([line], delimiter=separator))]
        except csv.Error:
            raise InputError(f"{path}, row {number}: not a row of text. Save the file as CSV or TSV.") from None
        cells = [cell for cell in cells if cell]
        if len(cells) == 2 and cells[0].strip("*"):
            yield cells[0], cells[1]
        elif cells:
            raise InputError(f"{path}, row {number}: write the slang, a tab or comma, and the standard word")
