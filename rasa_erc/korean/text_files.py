"""Text files as Korean and Western software saves them."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from rasa_erc.errors import InputError
from rasa_erc.korean.characters import compose

_SAMPLE_LINES = 2000


def as_typed(text: str) -> str:
    """Undo what copying and exporting do unseen: decomposed Hangul, no-break spaces, NUL padding."""
    return compose(text).replace("\xa0", " ").replace("\0", "")


def read_lines(path: Path) -> Iterator[str]:
    """Stream a UTF-8, UTF-16, CP949 or Windows-1252 file, with every line ending as `\\n` and no byte order mark."""
    try:
        encoding = _encoding(path)
        with path.open(encoding=encoding, errors="surrogateescape") as stream:
            for number, line in enumerate(stream, start=1):
                try:
                    line.encode()  # the stream decodes ahead, so only this finds the row of a bad byte
                except UnicodeError:
                    raise InputError(f"{path}, row {number}: not valid {encoding} text. Save it as UTF-8.") from None
                yield as_typed(line.lstrip("\ufeff"))
    except UnicodeError:
        raise InputError(f"{path}: the text is damaged or cut short. Save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _encoding(path: Path) -> str:
    import charset_normalizer  # slow to import, and a bot that only serves reads no such file

    with path.open("rb") as stream:
        marked, _ = charset_normalizer.utils.identify_sig_or_bom(stream.peek(4))
        if marked:
            return marked
        sample = b"".join(islice((line for line in stream if not line.isascii()), _SAMPLE_LINES))
    # Windows-1252's "it’s" is also a rare CP949 syllable; real Korean has common ones, of two high bytes each.
    candidates = ["utf_8", "cp1252", *(["cp949"] if re.search(rb"[\xa1-\xfe]{2}", sample) else [])]
    # Chat is full of what the library takes for noise (ㅋㅋ, emoji), so noise must neither rule out an encoding
    # nor outvote UTF-8, which other encodings' bytes do not form by chance.
    matches = charset_normalizer.from_bytes(sample, cp_isolation=candidates, threshold=100, preemptive_behaviour=False)
    best = matches.best()
    return (
        "utf_8" if best is None or any("utf_8" in match.could_be_from_charset for match in matches) else best.encoding
    )
