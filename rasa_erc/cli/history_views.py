"""Stored conversations, for a terminal."""

import re
from collections.abc import Sequence
from datetime import datetime

from rich.cells import cell_len, set_cell_size

from rasa_erc.conversation import USER
from rasa_erc.history import ConversationSummary, Session, StoredTurn

# Control characters and direction overrides: a message must not redraw the terminal, nor fake a line of its own.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M %Z}"


def print_summaries(summaries: Sequence[ConversationSummary]) -> None:
    """Ids are never wrapped or cut: they get copied into `show` and `forget`."""
    rows = [("last turn", "sessions", "turns", "peak distress", "the user's emotions", "conversation")]
    for summary in summaries:
        emotions = ", ".join(f"{label} {count}" for label, count in summary.emotions.most_common(3))
        counts = str(summary.sessions), str(summary.turns)
        rows.append((local_time(summary.ended), *counts, summary.peak_distress, emotions, summary.conversation))
    _print_columns(rows)


def print_session(session: Session) -> None:
    print(f"Session of {local_time(session.started)}, with {_plain(session.turns[0].assistant) or 'an assistant'}")
    _print_columns(
        [
            (f"{turn.time.astimezone():%H:%M:%S}", turn.speaker, _feeling(turn), turn.text or "(text not stored)")
            for turn in session.turns
        ]
    )
    print()


def _feeling(turn: StoredTurn) -> str:
    reading = turn.reading
    if turn.speaker != USER or reading is None:
        return ""
    second = f" (second opinion: {turn.second_reading.label})" if turn.second_reading else ""
    return f"{reading.label} {reading.confidence:.0%}{second}, distress {reading.distress}"


def _print_columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(cell_len, column)) for column in zip(*(row[:-1] for row in rows), strict=True)]
    for *cells, last in rows:
        print(_plain("  ".join([*map(set_cell_size, cells, widths), last])))


def _plain(text: str) -> str:
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
