"""Share goals among the process's cores. Kernels release the GIL, so threads are enough."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from threading import RLock
from typing import Generic, TypeVar

import numpy as np

from kb.rows import Ints
from kb.snapshot import Goals

Tool = TypeVar("Tool")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def rank_in_chunks(
    goals: Goals, n: int, rank: Callable[[Goals, Ints], None], most: int = 512
) -> Ints:
    """Call `rank(chunk, out)` on chunks of at most `most` goals, in ascending order of horizon.

    `out` comes filled with -1, and is never wider than the largest horizon.
    """
    ranked = np.full((len(goals), n), -1, np.int32)
    width = min(n, int(goals.horizons.max(initial=0)))
    if not width:
        return ranked
    threads = min(cores(), len(goals))
    order = np.argsort(goals.horizons, kind="stable")
    chunks = np.array_split(order, max(threads, -(-len(goals) // most)))

    def rank_chunk(rows: Ints) -> None:
        out = np.full((len(rows), width), -1, np.int32)
        rank(goals.take(rows), out)
        ranked[rows, :width] = out

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(rank_chunk, chunks))
    return ranked


class Lender(Generic[Tool]):
    """Working state that is dear to make, lent to one thread at a time and kept between calls."""

    def __init__(self, make: Callable[[], Tool]) -> None:
        self._make = make
        self._idle: SimpleQueue[Tool] = SimpleQueue()

    @contextmanager
    def lend(self) -> Iterator[Tool]:
        try:
            tool = self._idle.get_nowait()
        except Empty:
            tool = self._make()
        yield tool
        self._idle.put(tool)  # not after an exception, which may leave it half updated


_BLAS = RLock()


@contextmanager
def repeatable_blas() -> Iterator[ThreadPoolExecutor]:
    """Hold BLAS to one thread a call, and give a pool for running calls side by side.

    BLAS splits its sums by its number of threads, so its last bits would vary with the machine.
    """
    from threadpoolctl import threadpool_limits

    with _BLAS, threadpool_limits(1, "blas"), ThreadPoolExecutor(cores()) as pool:
        yield pool
