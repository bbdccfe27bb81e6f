"""Errors whose message is meant for the user: the command line prints it without a traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class ErcError(Exception):
    """Base of every error that rasa-erc raises on purpose."""


class InputError(ErcError, ValueError):
    """A file, option or argument cannot be used as given."""


class ModelError(ErcError):
    """A model folder is missing, damaged or of the wrong kind."""


class MissingExtraError(ErcError, ImportError):
    """A feature needs an optional dependency that is not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import in the block into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(f"{error.name} is not installed. {_how_to_install(extra)}") from error


def _how_to_install(extra: str) -> str:
    from importlib import metadata

    command = f"pip install '.[{extra}]'"
    if extra != "rasa":
        with suppress(metadata.PackageNotFoundError):  # pip keeps to Rasa's pins only if the command names it
            command += f" rasa=={metadata.version('rasa')}"
    elif sys.version_info >= (3, 11):  # the extra would install nothing
        return f"Rasa 3.6 needs Python 3.10. With that, in the rasa-erc checkout, run: {command}"
    return f"In the rasa-erc checkout, run: {command}"
