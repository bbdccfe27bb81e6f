"""What a command reads: a file, a pipe, or messages that are typed."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_erc.corpora.sheets import MAX_BYTES
from rasa_erc.errors import InputError
from rasa_erc.text.files import check_size

STANDARD_INPUT = "-"
_NOT_TEXT = "The text is not UTF-8. Put it in a file, under a first line that says text, in any encoding."


@contextmanager
def open_input(path: Path) -> Iterator[Path]:
    """The path itself or, for `-` and pipes, a private copy: the readers look at a file more than once."""
    is_standard = str(path) == STANDARD_INPUT
    if not is_standard and not path.is_fifo():
        yield path
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder, "standard input" if is_standard else path.name)
        try:
            with nullcontext(sys.stdin.buffer) if is_standard else path.open("rb") as source, copy.open("wb") as file:
                while block := source.read(2**20):
                    check_size(copy, file.tell() + len(block), MAX_BYTES)
                    file.write(block)
            yield copy
        except InputError as error:
            raise InputError(str(error).replace(str(copy), copy.name if is_standard else str(path))) from None


def typed_messages(texts: Sequence[str]) -> Iterator[str]:
    """The values of `--text`, where `-` stands for the lines of standard input."""
    empty = True
    for text in texts:
        for message in _input_lines() if text == STANDARD_INPUT else [text]:
            if message.encode(errors="ignore").decode() != message:
                raise InputError(_NOT_TEXT)
            empty = False
            yield message
    if empty:
        raise InputError("There are no messages on standard input.")


def _input_lines() -> Iterator[str]:
    try:
        yield from filter(None, (line.lstrip("\ufeff").strip() for line in sys.stdin))
    except UnicodeDecodeError:
        raise InputError(_NOT_TEXT) from None
