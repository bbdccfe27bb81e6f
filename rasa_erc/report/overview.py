"""Emotions and distress over time."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import cache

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
    """Counts the users' messages in small steps, as the length of a period is known only at the end."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[int, str, str]] = Counter()
        self._first, self._last = math.inf, -math.inf

    def add(self, lines: Sequence[Line]) -> None:
        number, counts = 0, self._counts
        for line in lines:
            if line.label is not None:
                counts[number if line.time is None else line.time // _STEP, line.label, line.distress] += 1
                number += 1
        if lines[0].time is not None and lines[-1].time is not None:
            self._first, self._last = min(self._first, lines[0].time), max(self._last, lines[-1].time)

    def overview(self) -> Overview:
        if self._first > self._last:
            width = max((number for number, _, _ in self._counts), default=0) // _MAX_NUMBERED_PERIODS + 1
            return Overview(unit="message", width=width, periods=self._periods(lambda step: step - step % width + 1))
        first, last = to_datetime(int(self._first)), to_datetime(int(self._last))
        unit = next(unit for unit, longest in _LONGEST_SPAN.items() if last - first <= longest)
        return Overview(
            unit=unit,
            width=1,
            periods=self._periods(cache(lambda step: _period_start(to_datetime(step * _STEP).astimezone(), unit))),
            first=local_minute(first),
            last=local_minute(last),
            high_by_week=self._high_by_week(int(self._last) // _STEP) if last - first >= timedelta(days=13) else None,
        )

    def _periods(self, start_of: Callable[[int], str | int]) -> list[Period]:
        periods: dict[str | int, Period] = {}
        for (step, label, distress), count in self._counts.items():
            if (start := start_of(step)) not in periods:
                periods[start] = Period(start=start, emotions=Counter(), distress=Counter())
            periods[start].emotions[label] += count
            periods[start].distress[distress] += count
        return [periods[start] for start in sorted(periods)]

    def _high_by_week(self, last_step: int) -> tuple[float, float] | None:
        weeks: tuple[Counter[str], Counter[str]] = Counter(), Counter()
        for (step, _, distress), count in self._counts.items():
            if (weeks_ago := (last_step - step) // _WEEK) < len(weeks):
                weeks[weeks_ago][distress] += count
        latest, before = weeks
        return (before["high"] / before.total(), latest["high"] / latest.total()) if before and latest else None


def _period_start(moment: datetime, unit: Unit) -> str:
    if unit == "week":
        moment -= timedelta(days=moment.weekday())
    return moment.strftime({"hour": "%Y-%m-%d %H:00", "month": "%Y-%m-01", "year": "%Y-01-01"}.get(unit, "%Y-%m-%d"))
