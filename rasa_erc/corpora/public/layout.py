"""Finding a corpus's files, and saying so when they are not what its makers ship."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args
from zipfile import BadZipFile

from rasa_erc.corpora.sheets import delimited_rows
from rasa_erc.errors import InputError

Split = Literal["train", "validation", "test"]
SPLITS: tuple[Split, ...] = get_args(Split)


def find_file(folder: Path, *names: str) -> Path:
    """The first of these names that is in the folder or below it; of several copies, the nearest."""
    for name in names:
        if paths := sorted(folder.rglob(name), key=lambda path: (len(path.parts), path)):
            return paths[0]
    raise InputError(f"{folder}: found no {' or '.join(names)}")


@contextmanager
def expecting(where: object, layout: str) -> Iterator[None]:
    """Turn a failure to unpack a row or a file into a message that says what should be there."""
    try:
        yield
    except InputError:
        raise
    except (ValueError, LookupError, BadZipFile):
        raise InputError(f"{where}: expected {layout}") from None


def named_rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Where each row of a CSV file is, and its cells by the names in the first row."""
    rows = delimited_rows(path, ",")
    if header := next(rows, None):
        for where, cells in rows:
            with expecting(where, f"{len(header.cells)} cells, like the header"):
                yield where, dict(zip(header.cells, cells, strict=True))


def numbered_label(number: str, names: Sequence[str]) -> str:
    """The name of a label that is given as its index."""
    if int(number) < 0:
        raise IndexError(number)
    return names[int(number)]
