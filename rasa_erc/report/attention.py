"""Which conversations need attention, and in what order."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple, get_args

from rasa_erc.history.values import to_datetime
from rasa_erc.mood import MoodSettings, distress_score
from rasa_erc.report.content import Case, Group
from rasa_erc.report.source import Line

GROUPS: tuple[Group, ...] = get_args(Group)
LISTED_PER_GROUP = 100
_FOCUS_AMONG = 3  # the last word of someone in distress is often just "bye"
_MOOD = MoodSettings()


class _Visit(NamedTuple):
    """One person in one session. The greatest is the most pressing, and among equals the latest."""

    urgency: int
    session: int
    severity: float
    group: Group
    focus: int
    ended: int | None


def assess(lines: Sequence[Line]) -> Case:
    """A calm visit later on does not take someone off the list: the case says that they came back."""
    said: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for index, line in enumerate(lines):
        if line.label is not None:
            said[line.session, line.speaker].append(index)
    visits = [_visit(lines, indexes) for indexes in said.values()]
    visits = visits or [_Visit(0, 0, 0.0, "calm", len(lines) - 1, lines[-1].time)]
    worst, latest = max(visits), visits[-1]
    return Case(
        id=lines[0].conversation,
        assistant=lines[0].assistant,
        turns=len(lines),
        sessions=len({line.session for line in lines}),
        group=worst.group,
        severity=worst.severity,
        focus=worst.focus,
        ended=worst.ended,
        came_back=latest.group if latest.session > worst.session else None,
    )


def _visit(lines: Sequence[Line], indexes: list[int]) -> _Visit:
    last = lines[indexes[-1]]
    group: Group
    if last.distress != "low":
        group = last.distress
    elif high := [index for index in indexes if lines[index].distress == "high"]:
        group, indexes = "eased", indexes[: indexes.index(high[-1]) + 1]
    else:
        group = "calm"
    severity = distress_score([lines[index].negativity for index in indexes[-_MOOD.window :]], _MOOD.decay)
    focus = max(indexes[: -_FOCUS_AMONG - 1 : -1], key=lambda index: lines[index].negativity)
    return _Visit(-GROUPS.index(group), last.session, severity, group, focus, last.time)


def shortlist(cases: Sequence[Case]) -> list[Case]:
    """By group; in a group, the latest day first, while a follow-up can still help; on a day, the most severe."""
    all_fit = len(cases) <= LISTED_PER_GROUP * len(GROUPS)
    limit = len(cases) if all_fit else LISTED_PER_GROUP
    return [
        case for group in GROUPS for case in nlargest(limit, (c for c in cases if c.group == group), key=_precedence)
    ]


def _precedence(case: Case) -> tuple[int, float]:
    return 0 if case.ended is None else to_datetime(case.ended).astimezone().toordinal(), case.severity
