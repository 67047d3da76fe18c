"""Reads the next large records of a zip on other threads, which hides the time that their CRCs take."""

import os
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

LEAST_SIZE = 1 << 20  # of a record that is worth a thread
MOST_THREADS = 4
MOST_BYTES_AHEAD = 1 << 30  # a checkpoint that goes to a GPU never lies in memory as a whole


class ReadAhead:
    """A pickle names its storages in the order of their records. One that does not is only slower."""

    def __init__(
        self, allocate: Callable[[int], Any], fill: Callable[[Any, int, int], Any], records: Iterable[tuple[int, int]]
    ) -> None:
        """`fill` takes what `allocate` gave, and a record's index and size, and returns the first.

        Only the caller's thread allocates: another would have a heap of its own, and not reuse what was freed.
        """
        self._allocate = allocate
        self._fill = fill
        self._waiting = deque(record for record in records if record[1] >= LEAST_SIZE)
        self._begun: dict[int, tuple[Future[Any], int]] = {}
        self._threads = min(os.cpu_count() or 1, MOST_THREADS)
        self._pool = ThreadPoolExecutor(self._threads, thread_name_prefix="tongs")

    def take(self, index: int, size: int) -> Any:
        if size < LEAST_SIZE:
            return self._fill(self._allocate(size), index, size)
        begun = self._begun.pop(index, None)
        while self._waiting and self._waiting[0][0] <= index:
            self._waiting.popleft()
        self._begin_more()
        return self._fill(self._allocate(size), index, size) if begun is None else begun[0].result()

    def _begin_more(self) -> None:
        while self._waiting and len(self._begun) < 2 * self._threads:
            index, size = self._waiting[0]
            if size + sum(other for _, other in self._begun.values()) > MOST_BYTES_AHEAD:
                return
            self._waiting.popleft()
            self._begun[index] = self._pool.submit(self._fill, self._allocate(size), index, size), size

    def close(self) -> None:
        """Waits for the reads under way, which use the file's descriptor."""
        self._pool.shutdown(cancel_futures=True)
