"""Which of the bot's replies come before a better or a worse mood.

People who are upset tend to calm down whatever the bot says, and calm people can only get worse. So a reply is held
against the usual: what followed all of that assistant's replies to people who felt the same.
"""

from array import array
from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from rasa_erc.conversation import BOT
from rasa_erc.report.content import Case, ReplyEffect, ReplyEffects, Transcript
from rasa_erc.report.source import Line

MIN_USES = 10
MIN_CHANGE = 0.03
STANDARD_ERRORS = 3  # not the customary 2: among a hundred replies, five would pass that by chance
MAX_CLEAR = 10  # listed on each side
MIN_LISTED = 5  # with fewer clear ones, the largest plain changes fill the list
_BANDS = 10
_COLUMNS = ("reply", "case", "turn", "before", "after")  # three numbers, and the negativity around the reply

Floats = NDArray[np.float64]


class Exchanges:
    """Every reply that came between two messages of one person, in one session."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, str], int] = {}  # by assistant and reply
        self._cases: list[Case] = []
        self._rows = array("d")

    def add(self, case: Case, lines: Sequence[Line]) -> None:
        numbers, rows, case_number = self._numbers, self._rows, len(self._cases)
        self._cases.append(case)
        session = None
        moods: dict[str, float] = {}
        replies: dict[str, int] = {}
        for index, line in enumerate(lines):
            if line.session != session:
                session, moods, replies = line.session, {}, {}
            if line.speaker == BOT:
                if line.reply:
                    replies[line.reply] = index
                continue
            if line.label is not None:
                if line.speaker in moods:
                    for reply, turn in replies.items():
                        number = numbers.setdefault((case.assistant, reply), len(numbers))
                        rows.extend((number, case_number, turn, moods[line.speaker], line.negativity))
                moods[line.speaker] = line.negativity
            replies = {}  # after a button too: it tells nothing of how they were taken

    def compare(self, transcript: Callable[[Case], Transcript | None]) -> ReplyEffects:
        if not self._rows:
            return ReplyEffects(compared=0, better=[], worse=[])
        rows = np.frombuffer(self._rows, dtype=[(name, np.float64) for name in _COLUMNS])
        before, after = rows["before"], rows["after"]
        numbers, cases, turns = (rows[name].astype(np.intp) for name in ("reply", "case", "turn"))
        assistants = np.unique([assistant for assistant, _ in self._numbers], return_inverse=True)[1][numbers]
        usual = np.empty_like(after)
        for assistant in np.unique(assistants):
            own = assistants == assistant
            usual[own] = _usual(before[own], after[own])

        uses = np.bincount(numbers)
        mean_before, mean_after, mean_usual, mean_square = (
            np.bincount(numbers, values) / uses for values in (before, after, usual, (after - usual) ** 2)
        )
        effect = mean_after - mean_usual
        # A few uses can agree by chance, so no reply counts as steadier than all of them together.
        error = np.sqrt(np.maximum(mean_square - effect**2, np.var(after - usual)) / uses)
        clear = (uses >= MIN_USES) & (np.abs(effect) >= np.maximum(STANDARD_ERRORS * error, MIN_CHANGE))
        change = np.where(clear, effect, mean_after - mean_before)
        weight = np.abs(change) * uses / (uses + MIN_USES)

        def describe(number: int) -> ReplyEffect | None:
            own = np.flatnonzero(numbers == number)
            typical = own[np.argmin(np.hypot(before[own] - mean_before[number], after[own] - mean_after[number]))]
            case = replace(self._cases[cases[typical]], focus=int(turns[typical]))
            if (example := transcript(case)) is None:
                return None
            unclear: Literal["usual", "few"] = "usual" if uses[number] >= MIN_USES else "few"
            return ReplyEffect(
                assistant=case.assistant,
                uses=int(uses[number]),
                before=float(mean_before[number]),
                after=float(mean_after[number]),
                usual=float(mean_usual[number]),
                verdict="clear" if clear[number] else unclear,
                example=example,
            )

        def side(sign: int) -> list[ReplyEffect]:
            found = np.flatnonzero(change * sign >= MIN_CHANGE)
            found = found[np.lexsort((-weight[found], ~clear[found]))]
            count = min(MAX_CLEAR, max(MIN_LISTED, int(clear[found].sum())))
            return [reply for number in found[:count] if (reply := describe(number))]

        return ReplyEffects(compared=len(uses), better=side(-1), worse=side(1))


def _usual(before: Floats, after: Floats) -> Floats:
    """A line through the mean of each band of `before`."""
    bands = np.unique((before * _BANDS).astype(np.intp).clip(max=_BANDS - 1), return_inverse=True)[1]
    sizes = np.bincount(bands)
    return np.interp(before, np.bincount(bands, before) / sizes, np.bincount(bands, after) / sizes)
