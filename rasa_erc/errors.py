"""Errors whose message is meant for the user: the command line prints it without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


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
        raise MissingExtraError(
            f"{error.name} is not installed. In the rasa-erc checkout, run: pip install '.[{extra}]'"
        ) from error
