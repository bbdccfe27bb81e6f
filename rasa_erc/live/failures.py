"""Logging of failures on the message path, where the bot must answer whatever happens."""

import logging
import traceback
from types import TracebackType


class logging_failure:
    """Suppresses an error, and logs its type and place but not its text, which can quote a user's message."""

    def __init__(self, logger: logging.Logger, what: str) -> None:
        self._logger, self._what = logger, what

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, frames: TracebackType | None) -> bool:
        if isinstance(error, Exception):
            self._logger.error("%s: %s\n%s", self._what, type(error).__name__, "".join(traceback.format_tb(frames)))
        return isinstance(error, Exception)
