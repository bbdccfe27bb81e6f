"""The transcripts that go into the page, cut so that it stays small enough to open."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rasa_erc.report.content import Case, Message, Transcript
from rasa_erc.report.source import Source

TURNS_IN_ALL = 20_000
MAX_TURNS = 2000  # of one conversation
EXAMPLE_TURNS = 24
CHARACTERS_IN_ALL = 4_000_000
EXAMPLE_CHARACTERS = 20_000


def load_all(source: Source, cases: Sequence[Case]) -> list[Transcript]:
    turns = min(MAX_TURNS, fair_limit((case.turns for case in cases), TURNS_IN_ALL))
    characters = CHARACTERS_IN_ALL // len(cases)
    return [found for case in cases if (found := _load(source, case, turns=turns, characters=characters))]


def load_example(source: Source, case: Case) -> Transcript | None:
    return _load(source, case, turns=EXAMPLE_TURNS, characters=EXAMPLE_CHARACTERS)


def fair_limit(sizes: Iterable[int], budget: int) -> int:
    """The highest limit on each size that keeps their sum within the budget."""
    ordered = sorted(sizes)
    for index, size in enumerate(ordered):
        if size > (share := budget // (len(ordered) - index)):
            return share
        budget -= size
    return max(ordered, default=0)


def _load(source: Source, case: Case, *, turns: int, characters: int) -> Transcript | None:
    """The turns around the focus, most of them before it. None if they were erased since they were counted."""
    start = max(0, min(case.turns, case.focus + 1 + turns // 4) - turns)
    stop = min(case.turns, start + turns)
    messages = source.messages(case, start, stop)
    if len(messages) < stop - start:
        return None
    limit = fair_limit((len(message.text or "") for message in messages), characters)
    return Transcript(case=case, start=start, messages=_linked([_cut(message, limit) for message in messages]))


def _cut(message: Message, limit: int) -> Message:
    if message.text is None or len(message.text) <= limit:
        return message
    return replace(message, text=f"{message.text[:limit]} [… {len(message.text) - limit:,} more characters]")


def _linked(messages: list[Message]) -> list[Message]:
    """Turn `attended` into indexes. It counts back over the turns that the model read, within the session."""
    linked: list[Message] = []
    read: list[int] = []
    for index, message in enumerate(messages):
        if linked and message.session != linked[-1].session:
            read = []
        if felt := message.feeling:
            attended = [read[-back] for back in felt.attended if 0 < back <= len(read)]
            message = replace(message, feeling=None if message.is_reply else replace(felt, attended=attended))
            read.append(index)
        linked.append(message)
    return linked
