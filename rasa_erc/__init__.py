"""Emotion recognition in conversation for Rasa bots, in Korean and English."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rasa_erc.conversation import Dialogue as Dialogue
    from rasa_erc.conversation import Reading as Reading
    from rasa_erc.conversation import Turn as Turn
    from rasa_erc.errors import ErcError as ErcError
    from rasa_erc.inference.recognizer import Conversation as Conversation
    from rasa_erc.inference.recognizer import Recognizer as Recognizer

# Loaded on first use, so that `import rasa_erc` needs neither Rasa nor a model.
# Trained Rasa models record the plugin's module paths: never move those classes.
_HOMES = {
    "Conversation": "inference.recognizer",
    "CrisisDetector": "plugin.crisis",
    "Dialogue": "conversation",
    "EmotionClassifier": "plugin.classifier",
    "EmotionImporter": "plugin.importer",
    "EmotionMemoizationPolicy": "plugin.memoization",
    "EmotionTEDPolicy": "plugin.ted",
    "ErcError": "errors",
    "EscalationPolicy": "plugin.escalation",
    "KoreanTokenizer": "plugin.tokenizer",
    "Reading": "conversation",
    "Recognizer": "inference.recognizer",
    "Turn": "conversation",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"rasa_erc has no {name!r}; it offers {', '.join(_HOMES)}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
