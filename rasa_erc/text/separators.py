"""Which character separates the cells of a text table."""

from collections.abc import Callable, Sequence

_SEPARATORS = "\t,;|"  # the first is also for a single column, whose commas are text
_LINE_CHARACTERS = 10_000


def rank_separators(lines: Sequence[str], score: Callable[[list[str]], int]) -> list[tuple[str, list[int]]]:
    """Each separator and the score of each line's cells under it. The best line decides, and then the next best."""
    scored = [(mark, [score(line[:_LINE_CHARACTERS].split(mark)) for line in lines]) for mark in _SEPARATORS]
    return sorted(scored, key=lambda found: sorted(found[1], reverse=True), reverse=True)
