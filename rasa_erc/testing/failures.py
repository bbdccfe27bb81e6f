"""Notices what goes wrong in a turn. Rasa only logs an action that fails, and then goes on as if it had run."""

from http import HTTPStatus
from typing import Any

from rasa.core.nlg import NaturalLanguageGenerator
from rasa.core.processor import MessageProcessor
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

_OPTIONAL_RESPONSES = ("utter_default", "utter_restart", "utter_back", "utter_ask_rephrase")  # of Rasa's own actions


def note_failures(processor: MessageProcessor) -> list[str]:
    """A list to which each of this processor's failures is added from now on."""
    failures: list[str] = []
    if processor.action_endpoint:
        processor.action_endpoint = _WatchedEndpoint(processor.action_endpoint, failures)
    processor.nlg = _WatchedGenerator(processor.nlg, failures)
    processor.on_circuit_break = lambda *_: failures.append("The bot ran too many actions in a row, and was stopped.")
    return failures


class _WatchedEndpoint(EndpointConfig):
    def __init__(self, endpoint: EndpointConfig, failures: list[str]) -> None:
        self.__dict__.update(vars(endpoint))
        self._failures = failures

    async def request(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return await super().request(*args, **kwargs)
        except Exception as error:
            if not (isinstance(error, ClientResponseError) and error.status == HTTPStatus.BAD_REQUEST):  # a rejection
                cause = error.message if isinstance(error, ClientResponseError) else repr(error)
                self._failures.append(f"The action {kwargs['json']['next_action']} failed: {cause}")
            raise


class _WatchedGenerator(NaturalLanguageGenerator):
    def __init__(self, generator: NaturalLanguageGenerator, failures: list[str]) -> None:
        self._generator, self._failures = generator, failures

    async def generate(self, utter_action: str, *args: Any, **kwargs: Any) -> Any:
        try:
            response = await self._generator.generate(utter_action, *args, **kwargs)
        except Exception as error:
            self._failures.append(f"The response {utter_action} failed: {error!r}")
            raise
        if response is None and utter_action not in _OPTIONAL_RESPONSES:
            self._failures.append(f"There is no response {utter_action}, or none whose conditions hold.")
        return response
