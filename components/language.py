"""Sets the slot `language`, on which the responses vary."""

import re
from functools import partial
from typing import Optional

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.events import UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_erc.plugin.component import Component
from rasa_erc.plugin.tracker_hook import after_user_message, set_slots
from rasa_erc.plugin.turns import is_readable
from rasa_erc.text.unicode import plain

SLOT = "language"

_SAMPLE_CHARACTERS = 1000
_LONGEST_NAME_WORDS = 3
_HANGUL = re.compile("[가-힣]")
_JAMO = re.compile("[ㄱ-ㅣ]")
_ENGLISH_WORD = re.compile(r"\W*([a-z]+(?:['’-][a-z]+)*)\W*")  # not an address, nor 3pm
_IN_BOTH_LANGUAGES = {"ok", "okay", "no", "lol", "hmm", "pm", "am"}


def detect_language(text: str, current: str | None, *, answers_form: bool = False) -> str | None:
    """`ko` or `en`; `current` where the text does not show that the user has switched."""
    words = plain(text[:_SAMPLE_CHARACTERS]).lower().split()
    if current and answers_form and len(words) <= _LONGEST_NAME_WORDS:  # Minji Kim, 김민지
        return current
    korean = sum(bool(_HANGUL.search(word)) for word in words)
    english = sum(match[1] not in _IN_BOTH_LANGUAGES for match in map(_ENGLISH_WORD.fullmatch, words) if match)
    if korean or english:
        return "ko" if 2 * korean >= english else "en"  # Korean borrows English words far more than the reverse
    return current or ("ko" if any(map(_JAMO.search, words)) else None)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class LanguageDetector(Component):
    """Fills the slot before the bot answers, with no call to the action server."""

    # Rasa's check of the graph understands `Optional`, but not `|`.
    def process(self, messages: list[Message], tracker: Optional[DialogueStateTracker] = None) -> list[Message]:  # noqa: UP045
        for message in messages:
            if tracker is not None and tracker.events and is_readable(message.get(TEXT)):
                after_user_message(tracker, message.get("message_id"), partial(_set_language, tracker))
        return messages


def _set_language(tracker: DialogueStateTracker, message: UserUttered) -> None:
    language = detect_language(message.text, tracker.get_slot(SLOT), answers_form=bool(tracker.active_loop_name))
    set_slots(tracker, {SLOT: language})
