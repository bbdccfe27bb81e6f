"""Where a command writes its result."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp
from typing import TextIO

from rasa_erc.errors import InputError


@contextmanager
def open_output(path: Path | None, *, force: bool = False) -> Iterator[TextIO]:
    """A file appears only when it is whole, and for its owner alone, like the database."""
    if path is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        return
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise InputError(f"{path}: --out needs a plain file, in a folder that exists.")
    _check_free(path, force)
    try:
        descriptor, partial = mkstemp(dir=path.parent, prefix=".partial-")
    except OSError as error:
        raise InputError(f"{path}: cannot write in that folder: {error.strerror}") from None
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8", newline="") as stream:
            yield stream
        _check_free(path, force)  # the work may have taken minutes
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _check_free(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise InputError(f"{path} exists already. Choose another name with --out, or add --force.")
