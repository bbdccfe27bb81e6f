"""The slots that the plugin fills: their names, declarations and values."""

from collections.abc import Sequence
from typing import Any

from rasa_erc.conversation import DISTRESS_LEVELS, TRENDS, Reading
from rasa_erc.live.events import CRISIS_KEY

EMOTION = "emotion"
EMOTIONS = "emotions"
CONFIDENCE = "emotion_confidence"
DISTRESS = "emotion_distress"
TREND = "emotion_trend"
HAS_PREFIX = "emotion_has_"
CRISIS = CRISIS_KEY


def is_emotion_slot(name: str) -> bool:
    """Whether `EmotionClassifier` fills a slot of this name."""
    return name in (EMOTION, EMOTIONS, CONFIDENCE, DISTRESS, TREND) or name.startswith(HAS_PREFIX)


def is_message_slot(name: str) -> bool:
    """Whether a slot describes one message, and so goes stale on a button press or an external event."""
    return name == CRISIS or is_emotion_slot(name)


def declare(kind: str, **details: Any) -> dict[str, Any]:
    """A slot as `domain.yml` would give it. A custom mapping keeps users' payloads from setting it."""
    return {"type": kind, "mappings": [{"type": "custom"}], **details}


def declarations(labels: Sequence[str]) -> dict[str, dict[str, Any]]:
    """The slots that every bot gets, for a model with these labels."""
    return {
        EMOTION: declare("categorical", values=list(labels)),
        EMOTIONS: declare("list", influence_conversation=False),
        DISTRESS: declare("categorical", values=list(DISTRESS_LEVELS)),
        TREND: declare("categorical", values=list(TRENDS)),
    }


def values(
    reading: Reading | None, *, labels: Sequence[str], neutral: str | None, min_confidence: float
) -> dict[str, Any]:
    """What each slot says after a reading; nothing, when there is none."""
    if reading is None:
        return dict.fromkeys([EMOTION, EMOTIONS, CONFIDENCE, DISTRESS, TREND, *(HAS_PREFIX + name for name in labels)])
    return {
        EMOTION: reading.label if reading.confidence >= min_confidence else neutral,
        EMOTIONS: list(reading.intrinsic),
        CONFIDENCE: reading.confidence,
        DISTRESS: reading.distress,
        TREND: reading.trend,
        **{HAS_PREFIX + name: name in reading.intrinsic for name in labels},
    }
