"""Stored conversations whose readings are given, so that a report's right answer is known."""

from datetime import timedelta
from typing import NamedTuple

from rasa_erc.conversation import BOT, USER, Reading
from rasa_erc.history import Filter, History
from rasa_erc.history.rows import TurnRow
from rasa_erc.history.values import from_datetime
from rasa_erc.report.build import build_report
from rasa_erc.report.history_source import HistorySource
from tests.histories import MARCH_1


class Said(NamedTuple):
    speaker: str
    text: str | None
    reading: Reading | None = None
    response: str | None = None


def user(negativity=0.0, distress="low", *, text="…", label=None, attended=()):
    label = label or ("fear" if negativity > 0.5 else "neutral")
    scores = {"fear": negativity, "neutral": 1 - negativity}
    return Said(USER, text, Reading(label, 0.8, scores, [label], distress, "stable", {label: 0.7}, list(attended)))


def bot(text="I see.", response=None):
    return Said(BOT, text, user().reading, response)


BUTTON = Said(USER, "/affirm")


def talk(name, *said, day=0.0, assistant="counsellor"):
    """One session, which starts `day` days after 1 March 2025, 18:00 in Seoul."""
    start = from_datetime(MARCH_1 + timedelta(days=day))
    rows = []
    for position, turn in enumerate(said, start=1):
        row = TurnRow(
            conversation=name,
            time=start + position * 1_000_000,
            assistant=assistant,
            session=start,
            position=position,
            speaker=turn.speaker,
            text=turn.text,
            response=turn.response,
        )
        rows.append(row.with_reading(turn.reading, model="test-1", negative=["fear"]) if turn.reading else row)
    return rows


def store(history, *talks):
    history.add(row for rows in talks for row in rows)


def report_of(history, **where):
    return build_report(HistorySource(history=history, where=Filter(**where)))


def report_on(*talks, **where):
    """Through this test's own SQLite history."""
    with History.open(create=True) as history:
        store(history, *talks)
        return report_of(history, **where)
