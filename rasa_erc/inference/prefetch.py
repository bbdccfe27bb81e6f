"""Encodes the turns of a file on several cores, ahead of the reader."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

from rasa_erc.inference.encoder import CACHED_TEXTS

Item = TypeVar("Item")

ITEMS_PER_TASK = 8
MAX_TASKS = CACHED_TEXTS // ITEMS_PER_TASK // 4  # so that a text is still in the cache when the reader comes to it


def prefetched(items: Iterable[Item], encode: Callable[[Item], object], *, threads: int) -> Generator[Item, None, None]:
    """The items in order, each once `encode` has put it in the encoder's cache. Readings do not change."""

    def encode_all(part: list[Item]) -> list[Item]:
        for item in part:
            encode(item)
        return part

    remaining, pool = iter(items), ThreadPoolExecutor(threads)
    tasks: deque[Future[list[Item]]] = deque()
    try:
        while part := list(islice(remaining, ITEMS_PER_TASK)):
            tasks.append(pool.submit(encode_all, part))
            if len(tasks) >= min(4 + 4 * threads, MAX_TASKS):
                yield from tasks.popleft().result()
        for task in tasks:
            yield from task.result()
    finally:
        pool.shutdown(cancel_futures=True)
