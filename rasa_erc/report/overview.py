"""Emotions and distress over time."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from itertools import count

import numpy as np

from rasa_erc.conversation import BOT
from rasa_erc.history.values import MICROSECOND, to_datetime
from rasa_erc.report.content import Overview, Period, Unit
from rasa_erc.report.source import Line, local_minute

_STEP = timedelta(minutes=15) // MICROSECOND  # every time zone's hours start on one
_WEEK = timedelta(weeks=1) // MICROSECOND // _STEP
_MAX_NUMBERED_PERIODS = 50
_LONGEST_SPAN: dict[Unit, timedelta] = {
    "hour": timedelta(days=3),
    "day": timedelta(days=100),
    "week": timedelta(weeks=110),
    "month": timedelta(days=3650),
    "year": timedelta.max,
}


class Tally:
    """Notes each user's message in a few bytes, as the length of a period is known only at the end."""

    def __init__(self) -> None:
        self.unread = 0
        self.models: set[str | None] = set()
        self._steps = array("q")  # each message's time, or else its number
        self._kinds = array("q")
        self._kind_numbers: defaultdict[tuple[str, str], int] = defaultdict(count().__next__)  # by label and distress
        self._first, self._last = math.inf, -math.inf

    def add(self, lines: Sequence[Line]) -> None:
        number = 0
        for line in lines:
            if line.label is not None:
                self._steps.append(number if line.time is None else line.time // _STEP)
                self._kinds.append(self._kind_numbers[line.label, line.distress])
                self.models.add(line.model)
                number += 1
            elif line.speaker != BOT:
                self.unread += 1
        if lines[0].time is not None and lines[-1].time is not None:
            self._first, self._last = min(self._first, lines[0].time), max(self._last, lines[-1].time)

    def overview(self) -> Overview:
        if self._first > self._last:
            width = max(self._steps, default=0) // _MAX_NUMBERED_PERIODS + 1
            return Overview(unit="message", width=width, periods=self._periods(lambda step: step - step % width + 1))
        first, last = to_datetime(int(self._first)), to_datetime(int(self._last))
        unit = next(unit for unit, longest in _LONGEST_SPAN.items() if last - first <= longest)
        return Overview(
            unit=unit,
            width=1,
            periods=self._periods(lambda step: _period_start(to_datetime(step * _STEP).astimezone(), unit)),
            first=local_minute(first),
            last=local_minute(last),
            high_by_week=self._high_by_week(int(self._last) // _STEP) if last - first >= timedelta(days=13) else None,
        )

    def _periods(self, start_of: Callable[[int], str | int]) -> list[Period]:
        steps, step_numbers = np.unique(self._steps, return_inverse=True)
        starts, period_numbers = np.unique([start_of(step) for step in steps.tolist()], return_inverse=True)
        kinds = list(self._kind_numbers)
        cells, sizes = np.unique(period_numbers[step_numbers] * len(kinds) + self._kinds, return_counts=True)
        periods = [Period(start=start, emotions=Counter(), distress=Counter()) for start in starts.tolist()]
        for cell, size in zip(cells.tolist(), sizes.tolist(), strict=True):
            period, (label, distress) = periods[cell // len(kinds)], kinds[cell % len(kinds)]
            period.emotions[label] += size
            period.distress[distress] += size
        return periods

    def _high_by_week(self, last_step: int) -> tuple[float, float] | None:
        weeks = {period.start: period.distress for period in self._periods(lambda step: (last_step - step) // _WEEK)}
        if 0 not in weeks or 1 not in weeks:
            return None
        before, latest = (weeks[ago].get("high", 0) / sum(weeks[ago].values()) for ago in (1, 0))
        return before, latest


def _period_start(moment: datetime, unit: Unit) -> str:
    if unit == "week":
        moment -= timedelta(days=moment.weekday())
    return moment.strftime({"hour": "%Y-%m-%d %H:00", "month": "%Y-%m-01", "year": "%Y-01-01"}.get(unit, "%Y-%m-%d"))
