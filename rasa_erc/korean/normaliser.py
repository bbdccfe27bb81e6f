"""Chat as people type it, turned into the text that a model reads, in training and in serving alike."""

import csv
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from rasa_erc.errors import InputError
from rasa_erc.korean.characters import has_final, without_final
from rasa_erc.korean.okt import space_morphemes, start_okt
from rasa_erc.korean.slang import Slang
from rasa_erc.text.files import read_lines
from rasa_erc.text.separators import rank_separators
from rasa_erc.text.unicode import plain

PACKAGED_DICTIONARY = Path(__file__).with_name("slang.tsv")
MAX_DICTIONARY_BYTES = 5 * 2**20
MAX_ENTRY_CHARACTERS = 100

_EXCEL_SEPARATOR = re.compile(r"sep=.\n")
_HEADER = re.compile(
    r"\W*(?:slang|word|신조어|은어|속어|비속어|줄임말|단어)\W+(?:standard(?: word)?|meaning|표준어|뜻|의미)\W*",
    re.IGNORECASE,
)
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
    rows = {
        number: line
        for number, line in enumerate(read_lines(path, max_bytes=MAX_DICTIONARY_BYTES), start=1)
        if line.strip() and not line.lstrip(' "').startswith("#") and not _EXCEL_SEPARATOR.fullmatch(line)
    }
    header = next((number for number, line in rows.items() if _HEADER.fullmatch(line)), 0)
    # A semicolon in one entry of a file of commas is text.
    separators = [mark for mark, _ in rank_separators(list(rows.values()), lambda cells: len(cells) > 1)]
    for number, line in rows.items():
        where = f"{path}, row {number}"
        separator = next((separator for separator in separators if separator in line), ",")
        try:
            cells = [" ".join(plain(cell).split()) for cell in next(csv.reader([line], delimiter=separator))]
        except csv.Error:
            raise InputError(f"{where}: not a row of text. Save the file as CSV or TSV.") from None
        cells = [cell for cell in cells if cell]
        is_title = len(cells) == 1 and number < header
        if not cells or is_title or _HEADER.fullmatch(line):
            continue
        if len(cells) != 2 or not cells[0].strip("*"):
            raise InputError(f"{where}: write the slang, a tab or comma, and the standard word. Start a note with #.")
        if "*" in cells[1]:
            raise InputError(f"{where}: the standard word has a *. The slang comes first, then the standard word.")
        if max(map(len, cells)) > MAX_ENTRY_CHARACTERS:
            raise InputError(f"{where}: each word may have up to {MAX_ENTRY_CHARACTERS} characters.")
        yield cells[0], cells[1]
