"""Stored conversations, for a terminal."""

from collections.abc import Sequence
from datetime import datetime

from rasa_erc.cli.terminal import Terminal
from rasa_erc.conversation import USER
from rasa_erc.history import ConversationSummary, Session, StoredTurn


def local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M %Z}"


def print_summaries(summaries: Sequence[ConversationSummary]) -> None:
    """Ids are never wrapped or cut: they get copied into `show` and `forget`."""
    header = "last turn", "sessions", "turns", "peak distress", "the user's emotions", "conversation"
    rows = []
    for summary in summaries:
        emotions = ", ".join(f"{label} {count}" for label, count in summary.emotions.most_common(3))
        counts = str(summary.sessions), str(summary.turns)
        rows.append((local_time(summary.ended), *counts, summary.peak_distress, emotions, summary.conversation))
    Terminal().write_table(rows, header=header)


def print_session(session: Session) -> None:
    terminal, assistant = Terminal(), session.turns[0].assistant or "an assistant"
    terminal.write_line(f"Session of {local_time(session.started)}, with {assistant}", style="bold")
    terminal.write_table(
        [
            (f"{turn.time.astimezone():%H:%M:%S}", turn.speaker, _feeling(turn), turn.text or "(text not stored)")
            for turn in session.turns
        ]
    )
    terminal.line()


def _feeling(turn: StoredTurn) -> str:
    reading = turn.reading
    if turn.speaker != USER or reading is None:
        return ""
    second = f" (second opinion: {turn.second_reading.label})" if turn.second_reading else ""
    return f"{reading.label} {reading.confidence:.0%}{second}, distress {reading.distress}"
