"""Emotion shares of an exchange, a speaker and a whole dialogue, kept as running sums."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, tee
from typing import NamedTuple

from rasa_erc.association import exchange_numbers
from rasa_erc.conversation import Reading, Turn


class Shares:
    """Each emotion's part of the summed intrinsic scores."""

    def __init__(self) -> None:
        self.turns = 0
        self._sums: Counter[str] = Counter()

    def add(self, reading: Reading) -> None:
        self.turns += 1
        self._sums.update(reading.intrinsic_scores)

    def largest_first(self) -> dict[str, float]:
        total = self._sums.total() or 1.0
        return {label: round(value / total, 3) for label, value in self._sums.most_common()}


class ReadTurn(NamedTuple):
    turn: Turn
    reading: Reading


class DialogueShares:
    def __init__(self) -> None:
        self.whole = Shares()
        self.speakers: dict[str, Shares] = defaultdict(Shares)

    def follow(self, turns: Iterable[ReadTurn]) -> Iterator[ReadTurn | Shares]:
        """Pass the turns on, with the shares of each exchange after its last turn."""
        turns, again = tee(turns)
        numbered = zip(turns, exchange_numbers(item.turn.speaker for item in again), strict=True)
        for _, members in groupby(numbered, key=lambda pair: pair[1]):
            exchange = Shares()
            for item, _ in members:
                for shares in (exchange, self.speakers[item.turn.speaker], self.whole):
                    shares.add(item.reading)
                yield item
            yield exchange
