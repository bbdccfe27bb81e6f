"""Notices what goes wrong in a turn. Rasa only logs an action that fails, and then goes on as if it had run."""

from http import HTTPStatus
from typing import Any

from rasa.core.actions.action import Action, ActionBotResponse, ActionExecutionRejection
from rasa.core.processor import MessageProcessor
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import ClientResponseError, EndpointConfig


class WatchedProcessor(MessageProcessor):
    _failures: list[str]

    @classmethod
    def watch(cls, processor: MessageProcessor) -> list[str]:
        """A list to which each of this processor's failures is added from now on."""
        failures: list[str] = []
        processor.__class__, processor._failures = cls, failures
        processor.on_circuit_break = lambda *_: failures.append("The bot ran too many actions in a row.")
        if processor.action_endpoint:  # an action that extracts a slot fails without raising
            processor.action_endpoint = _WatchedEndpoint(processor.action_endpoint, failures)
        return failures

    async def _run_action(self, action: Action, tracker: DialogueStateTracker, *args: Any, **kwargs: Any) -> bool:
        run, known = action.run, len(self._failures)

        async def run_and_note(*args: Any, **kwargs: Any) -> Any:
            try:
                events = await run(*args, **kwargs)
            except Exception as error:
                if not isinstance(error, ActionExecutionRejection) and len(self._failures) == known:
                    self._failures.append(f"The action {action.name()} failed: {error!r}")
                raise
            if type(action) is ActionBotResponse and not events:
                self._failures.append(f"The response {action.name()} has no text whose conditions hold.")
            return events

        action.run = run_and_note
        goes_on = await super()._run_action(action, tracker, *args, **kwargs)
        if tracker.followup_action not in (None, *self.domain.action_names_or_texts):
            self._failures.append(f"The follow-up action {tracker.followup_action} is not in the domain.")
        return goes_on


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
