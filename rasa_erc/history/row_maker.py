"""Makes the history's rows out of turns."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rasa_erc.conversation import BOT, USER, Reading
from rasa_erc.history.rows import TurnRow
from rasa_erc.history.values import storable_name, storable_text
from rasa_erc.live.events import MODEL_KEY, part, recorded_reading
from rasa_erc.live.follower import REPLAYED_TURNS, read_safely
from rasa_erc.live.numbering import NumberedTurn

if TYPE_CHECKING:
    from rasa_erc.inference.recognizer import Recognizer


class RowMaker:
    def __init__(self, *, recognizer: "Recognizer", keep_text: bool) -> None:
        self._recognizer = recognizer
        self._keep_text = keep_text
        self._version = recognizer.manifest.version
        self._negative = recognizer.manifest.negative

    def row(self, sender: str, turn: NumberedTurn, reading: Reading | None = None, *, is_live: bool = False) -> TurnRow:
        """A turn's row, still with its text. A replay of a user's turn gets the reading that the bot acted on."""
        said, model = turn.said, self._version
        if said.speaker == USER and not is_live and (recorded := recorded_reading(said.event)):
            reading, model = recorded, storable_name(str(part(said.event, "parse_data").get(MODEL_KEY) or "unknown"))
        response = part(said.event, "metadata").get("utter_action") if said.speaker == BOT else None
        row = TurnRow(
            conversation=storable_name(sender),
            time=turn.time,
            assistant=storable_name(turn.assistant),
            session=turn.session,
            position=turn.position,
            speaker=said.speaker,
            text=storable_text(said.text),
            response=storable_name(response) if isinstance(response, str) else None,
            is_button=said.is_button,
        )
        return row.with_reading(reading, model=model, negative=self._negative) if reading else row

    def finish(self, row: TurnRow) -> TurnRow:
        """The row as it is stored."""
        return row if self._keep_text else row.without_text()

    def complete(self, rows: Sequence[TurnRow], wanted: Collection[TurnRow]) -> list[TurnRow]:
        """The wanted rows, ready to store. Any that lack a reading are read, after the rows that came before them."""
        read: dict[TurnRow, TurnRow] = {}
        for _, group in groupby(rows, lambda row: row.session):
            session = [row for row in group if not row.is_button]
            if unread := [index for index, row in enumerate(session) if row.reading is None and row in wanted]:
                conversation = self._recognizer.conversation()
                for row in session[max(0, unread[0] - REPLAYED_TURNS) : unread[-1] + 1]:
                    if (reading := read_safely(conversation, row.speaker, row.text or "")) and row.reading is None:
                        read[row] = row.with_reading(reading, model=self._version, negative=self._negative)
        return [self.finish(read.get(row, row)) for row in rows if row in wanted]
