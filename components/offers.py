"""Lets a typed "yes" accept the offer that the bot has just made."""

from itertools import takewhile
from typing import Any, Optional

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.events import BotUttered, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, INTENT_NAME_KEY
from rasa.shared.nlu.training_data.message import Message


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class OfferAcceptor(GraphComponent):
    """Turns `affirm` into the intent of the first button in the bot's last answer.

    A story could not do this for an offer that EscalationPolicy made: stories do not see that turn, and would take
    the "yes" for an answer to the question before it.
    """

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "OfferAcceptor":
        return cls()

    # Rasa's check of the graph understands `Optional`, but not `|`.
    def process(self, messages: list[Message], tracker: Optional[DialogueStateTracker] = None) -> list[Message]:  # noqa: UP045
        for message in messages:
            intent = message.get(INTENT) or {}
            if tracker is not None and intent.get(INTENT_NAME_KEY) == "affirm" and (offered := _offered(tracker)):
                message.set(INTENT, {**intent, INTENT_NAME_KEY: offered}, add_to_output=True)
        return messages


def _offered(tracker: DialogueStateTracker) -> str | None:
    for event in takewhile(lambda event: not isinstance(event, UserUttered | SessionStarted), reversed(tracker.events)):
        if isinstance(event, BotUttered) and (buttons := event.data.get("buttons")):
            return buttons[0]["payload"].removeprefix("/")
    return None
