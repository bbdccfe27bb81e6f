"""From a source to a report, in one pass over its turns."""

from collections import defaultdict
from datetime import datetime
from functools import partial

from rasa_erc.errors import InputError
from rasa_erc.report.attention import GROUPS, assess, shortlist
from rasa_erc.report.content import Case, Group, Report
from rasa_erc.report.overview import Tally
from rasa_erc.report.replies import Exchanges
from rasa_erc.report.source import Source
from rasa_erc.report.transcripts import load_all, load_example


def build_report(source: Source) -> Report:
    tally, exchanges = Tally(), Exchanges()
    cases: list[Case] = []
    groups: defaultdict[str, dict[Group, int]] = defaultdict(lambda: dict.fromkeys(GROUPS, 0))
    for name, lines in source.conversations():
        cases.append(case := assess(name, lines, source.mood))
        groups[case.assistant][case.group] += 1
        tally.add(lines)
        exchanges.add(case, lines)
    if not cases:
        raise InputError("No stored turn matches, so there is nothing to report.")
    return Report(
        source=source.name,
        made=f"{datetime.now().astimezone():%Y-%m-%d %H:%M %Z}",
        models=sorted(filter(None, tally.models)),
        turns=sum(case.turns for case in cases),
        unread=tally.unread,
        groups=dict(sorted(groups.items())),
        overview=tally.overview(),
        transcripts=load_all(source, shortlist(cases)),
        replies=exchanges.compare(partial(load_example, source)),
    )
