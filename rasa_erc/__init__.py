"""Emotion recognition in conversation for Rasa bots, in Korean and English."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rasa_erc.conversation import Dialogue, Distress, Reading, Turn
    from rasa_erc.errors import ErcError, InputError
    from rasa_erc.inference.recognizer import Conversation, Recognizer

# ONNX Runtime reads this when it is imported. Left on, it reports its use and leaves a device id on disk.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

# Those that need no Rasa. `config.yml` names the components in `_HOMES` as `rasa_erc.EmotionClassifier`.
__all__ = ["Conversation", "Dialogue", "Distress", "ErcError", "InputError", "Reading", "Recognizer", "Turn"]

# Loaded on first use, so that `import rasa_erc` needs neither Rasa nor a model.
# Trained Rasa models record the plugin's module paths: never move those classes.
_HOMES = {
    "Conversation": "inference.recognizer",
    "CrisisDetector": "plugin.crisis",
    "Dialogue": "conversation",
    "Distress": "conversation",
    "InputError": "errors",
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
