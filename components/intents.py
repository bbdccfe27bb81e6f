"""Settles a message's intent with what the classifier cannot see: the last offer, an open form, and the emotion."""

from itertools import takewhile
from typing import Optional

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.events import BotUttered, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import INTENT, INTENT_NAME_KEY, PREDICTED_CONFIDENCE_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_erc.plugin import Component

MIN_CONFIDENCE = 0.35
MIN_CONFIDENCE_IN_FORM = 0.7  # Noah is not a "no", nor Mr Stopford a "stop"
SMALL_TALK = {"greet", "goodbye", "thank", "affirm", "deny", "out_of_scope"}
CALM = {"neutral", "joy", None}


def settle(intent: str, confidence: float, *, words: int, emotion: str | None, in_form: bool, offer: str | None) -> str:
    """The intent to act on."""
    # "He never got to say goodbye" is no goodbye.
    is_doubtful = words > 5 or (words > 2 and confidence < 0.8)
    if intent in SMALL_TALK and is_doubtful and emotion not in CALM:
        return "share"
    # A story could not do this: stories do not see the turn in which EscalationPolicy made an offer.
    if intent == "affirm" and offer and confidence >= MIN_CONFIDENCE:
        return offer
    if in_form:
        return intent if confidence >= MIN_CONFIDENCE_IN_FORM else "inform"
    # A message that fits no intent is most often someone telling their story.
    return intent if confidence >= MIN_CONFIDENCE and intent != "inform" else "share"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class IntentInContext(Component):
    """Goes after the intent classifier and EmotionClassifier, in place of FallbackClassifier."""

    # Rasa's check of the graph understands `Optional`, but not `|`.
    def process(self, messages: list[Message], tracker: Optional[DialogueStateTracker] = None) -> list[Message]:  # noqa: UP045
        for message in messages:
            # For a button, Rasa replaces the intent after the pipeline.
            if tracker is not None and tracker.events and message.get(TEXT).strip():
                intent = message.get(INTENT)
                name = settle(
                    intent[INTENT_NAME_KEY],
                    intent[PREDICTED_CONFIDENCE_KEY],
                    words=len(message.get(TEXT).split()),
                    emotion=message.get("emotion", {}).get("label"),
                    in_form=bool(tracker.active_loop_name),
                    offer=_offer(tracker),
                )
                message.set(INTENT, {**intent, INTENT_NAME_KEY: name}, add_to_output=True)
        return messages


def _offer(tracker: DialogueStateTracker) -> str | None:
    """The intent of the first button in the bot's last answer."""
    for event in takewhile(lambda event: not isinstance(event, UserUttered | SessionStarted), reversed(tracker.events)):
        if isinstance(event, BotUttered) and (buttons := event.data.get("buttons")):
            return buttons[0]["payload"].removeprefix("/")
    return None
