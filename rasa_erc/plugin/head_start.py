"""Encodes a message on another core while the rest of the pipeline reads it.

Rasa runs one component at a time and ours comes last, but ONNX Runtime needs no Python lock. This only fills the
encoder's cache, so if it fails or comes late the classifier does the work itself, with the same result.
"""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache, wraps
from typing import ClassVar
from weakref import ref

from rasa.core.channels import UserMessage
from rasa.graph_components.converters.nlu_message_converter import NLUMessageConverter
from rasa.shared.nlu.training_data.message import Message

from rasa_erc.inference.encoder import EncodedTurn, TurnEncoder
from rasa_erc.plugin.turns import is_readable


class HeadStart:
    """The newest one gets the messages: a server has one model, and the one that it replaced may linger."""

    newest: ClassVar["ref[HeadStart] | None"] = None

    def __init__(self, *, encoder: TurnEncoder) -> None:
        self._encoder = encoder
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="rasa-erc-encoder")
        self._job: Future[EncodedTurn] | None = None
        HeadStart.newest = ref(self)

    def begin(self, text: str) -> None:
        with suppress(RuntimeError):  # no thread could start, or Python is shutting down
            self._job = self._worker.submit(self._encoder, text)

    def finish(self) -> None:
        """Wait for work under way. Work that has not begun is quicker done by the caller."""
        job, self._job = self._job, None
        if job is not None and not job.cancel():
            wait([job])


@cache
def watch_messages() -> None:
    """Rasa has no hook at the start of the pipeline, so this wraps its first node. Call it before a model loads."""
    convert = NLUMessageConverter.convert_user_message

    @wraps(convert)
    def begin_then_convert(self: NLUMessageConverter, messages: list[UserMessage]) -> list[Message]:
        head_start = HeadStart.newest and HeadStart.newest()
        if head_start and len(messages) == 1 and is_readable(messages[0].text):
            head_start.begin(messages[0].text)
        return convert(self, messages)

    NLUMessageConverter.convert_user_message = begin_then_convert
