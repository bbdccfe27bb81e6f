"""Text files as Korean and Western software saves them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from rasa_erc.errors import InputError
from rasa_erc.text.unicode import as_typed

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# Windows-1252's "it’s" is also a rare CP949 syllable. Real Korean has common ones, of two high bytes each.
_COMMON_KOREAN = re.compile(rb"[\xa1-\xfe]{2}")
_SAMPLE_BYTES = 2**20
_BEYOND_ASCII = re.compile(rb"[\0\x80-\xff]")  # every line of UTF-16 has a NUL


def read_lines(path: Path, *, max_bytes: int | None = None) -> Iterator[str]:
    """Stream a UTF-8, UTF-16, CP949 or Windows-1252 file, with every line ending as `\\n` and no byte order mark."""
    with open_text(path) as stream:
        if max_bytes is not None:
            check_size(path, path.stat().st_size, max_bytes)
        for number, line in enumerate(stream, start=1):
            try:
                line.encode()  # the stream decodes ahead, so only this finds the row of a bad byte
            except UnicodeError:
                raise InputError(f"{path}, row {number}: not valid {stream.encoding} text. Save it as UTF-8.") from None
            yield as_typed(line.lstrip("\ufeff"))


def check_size(path: Path, size: int, limit: int) -> None:
    """Refuse a file of more than `limit` bytes."""
    if size > limit:
        raise InputError(f"{path}: {size / 2**20:.1f} MB is over the limit of {limit >> 20} MB. Split the file.")


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Bytes that do not fit the file's encoding come through as lone surrogates."""
    from charset_normalizer import from_bytes  # slow to import, and a bot that only serves reads no such file

    try:
        sample = _sample(path)
        encodings = _ENCODINGS + (["cp949"] if _COMMON_KOREAN.search(sample) else [])
        # Chat is full of what the library takes for noise (ㅋㅋ, emoji), so noise must neither rule out an encoding
        # nor outvote UTF-8, which other encodings' bytes do not form by chance. The matches come best first.
        matches = from_bytes(sample, cp_isolation=encodings, threshold=100, preemptive_behaviour=False)
        match = max(matches, key=lambda match: "utf_8" in match.could_be_from_charset, default=None)
        with path.open(encoding=match.encoding if match else "utf_8", errors="surrogateescape") as stream:
            yield stream
    except UnicodeError:
        raise InputError(f"{path}: the text is damaged or cut short. Save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _sample(path: Path) -> bytes:
    """The lines that can tell the encoding, from one block of the file, so that memory stays flat."""
    with path.open("rb") as stream:
        blocks = iter(lambda: stream.read(_SAMPLE_BYTES), b"")
        block = bytearray(next((block for block in blocks if not block.isascii()), b""))
        while block[-1:] > b" " and len(block) < 2 * _SAMPLE_BYTES and (pair := stream.read(2)):
            block += pair  # on to a space, in steps that suit UTF-16 too: half a character would fit no encoding
    # Three times, as the library does not weigh the language of just a few words.
    return b"".join(filter(_BEYOND_ASCII.search, block.splitlines(keepends=True))) * 3
