"""A turn on its way into the table."""

import math
import sys
from collections.abc import Sequence

import msgspec

from rasa_erc.conversation import Reading

_BYTES_BESIDE_TEXT = 1000


class TurnRow(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """The columns of `tables.turns`, with names and text already made storable."""

    conversation: str
    time: int
    assistant: str = ""
    session: int
    position: int
    speaker: str
    text: str | None
    response: str | None = None
    label: str | None = None
    confidence: float | None = None
    distress: str | None = None
    negativity: float | None = None
    model: str | None = None
    reading: str | None = None
    is_button: bool = False  # not stored

    @property
    def key(self) -> tuple[str, int]:
        return self.conversation, self.time

    @property
    def size(self) -> int:
        """Roughly the bytes that it takes in a queue."""
        return _BYTES_BESIDE_TEXT + sys.getsizeof(self.text)

    def with_reading(self, reading: Reading, *, model: str, negative: Sequence[str]) -> "TurnRow":
        if not math.isfinite(reading.confidence):  # JSON cannot hold it, so the row could not be read back
            return self
        return msgspec.structs.replace(
            self,
            label=reading.label,
            confidence=reading.confidence,
            distress=reading.distress,
            negativity=sum(reading.scores.get(label, 0.0) for label in negative),
            model=model,
            reading=msgspec.json.encode(reading).decode(),
        )

    def without_text(self) -> "TurnRow":
        return msgspec.structs.replace(self, text=None)
