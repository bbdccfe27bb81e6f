"""Which conversations need attention, and in what order."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple, get_args

from rasa_erc.history.values import to_datetime
from rasa_erc.mood import MoodSettings, distress_score
from rasa_erc.report.content import Case, Group
from rasa_erc.report.source import Line
from rasa_erc.report.transcripts import fair_limit

GROUPS: tuple[Group, ...] = get_args(Group)
LISTED = 400  # shared evenly among the groups
_FOCUS_AMONG = 3  # the last word of someone in distress is often just "bye"


class _Visit(NamedTuple):
    """One person in one session. The greatest is the most pressing, and among equals the latest."""

    urgency: int
    session: int
    group: Group
    indexes: list[int]  # of their messages, up to the one that decides the group


def assess(name: str, lines: Sequence[Line], mood: MoodSettings) -> Case:
    """A calm visit later on takes nobody off the list: the case says that they came back."""
    said: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for index, line in enumerate(lines):
        if line.label is not None:
            said[line.session, line.speaker].append(index)
    visits = [_visit(lines, indexes) for indexes in said.values()] or [_Visit(0, 0, "calm", [len(lines) - 1])]
    pressing = max(visits)
    # People who share a session, as in a group chat, are told apart by severity.
    severity, worst = max((_severity(lines, visit, mood), visit) for visit in visits if visit[:2] == pressing[:2])
    latest = visits[-1]
    troubled = next((visit for visit in reversed(visits) if visit.group != "calm"), latest)
    return Case(
        id=name,
        assistant=lines[0].assistant,
        turns=len(lines),
        sessions=len({line.session for line in lines}),
        group=worst.group,
        severity=severity,
        focus=max(reversed(worst.indexes[-_FOCUS_AMONG:]), key=lambda index: lines[index].negativity),
        troubled=lines[troubled.indexes[-1]].time,
        came_back=latest.group if latest.session > worst.session else None,
    )


def _visit(lines: Sequence[Line], indexes: list[int]) -> _Visit:
    last = lines[indexes[-1]]
    group: Group
    if last.distress != "low":
        group = last.distress
    elif high := [number for number, index in enumerate(indexes) if lines[index].distress == "high"]:
        group, indexes = "eased", indexes[: high[-1] + 1]
    else:
        group = "calm"
    return _Visit(-GROUPS.index(group), last.session, group, indexes)


def _severity(lines: Sequence[Line], visit: _Visit, mood: MoodSettings) -> float:
    return distress_score([lines[index].negativity for index in visit.indexes[-mood.window :]], mood.decay)


def shortlist(cases: Sequence[Case]) -> list[Case]:
    """By group; in a group, the latest day first, while a follow-up can still help; on a day, the most severe."""
    groups = [[case for case in cases if case.group == group] for group in GROUPS]
    limit = fair_limit(map(len, groups), LISTED)
    return [case for members in groups for case in nlargest(limit, members, key=_precedence)]


def _precedence(case: Case) -> tuple[int, float]:
    return 0 if case.troubled is None else to_datetime(case.troubled).astimezone().toordinal(), case.severity
