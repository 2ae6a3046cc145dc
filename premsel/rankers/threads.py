"""Share goals among the process's cores. Kernels release the GIL, so threads are enough."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from threading import RLock

import numpy as np

from premsel.kb.rows import Ints
from premsel.kb.snapshot import Goals

RankChunk = Callable[[Goals, Ints], None]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def rank_in_chunks(goals: Goals, n: int, rank: RankChunk, most: int = 512) -> Ints:
    """`rank_chunks` on runs of at most `most` goals with neighbouring horizons."""
    order = np.argsort(goals.horizons, kind="stable")
    count = max(min(cores(), len(goals)), -(-len(goals) // most), 1)
    return rank_chunks(goals, n, rank, np.array_split(order, count))


def rank_by_kernel(kernel: Callable[..., None], model: object, goals: Goals, n: int) -> Ints:
    """For a kernel of the model, the goals' features (starts and values), horizons and `out`."""

    def rank(chunk: Goals, out: Ints) -> None:
        kernel(model, chunk.features.starts, chunk.features.values, chunk.horizons, out)

    return rank_in_chunks(goals, n, rank)


def rank_chunks(goals: Goals, n: int, rank: RankChunk, chunks: Sequence[Ints]) -> Ints:
    """Call `rank(those goals, out)` for each chunk of rows, whose horizons must ascend.

    `out` comes filled with -1, and is never wider than the largest horizon.
    """
    ranked = goals.unranked(n)
    width = min(n, int(goals.horizons.max(initial=0)))

    def rank_chunk(rows: Ints) -> None:
        chunk = goals.take(rows)
        rank(chunk, out := chunk.unranked(width))
        ranked[rows, :width] = out

    if width:
        with ThreadPoolExecutor(cores()) as pool:
            list(pool.map(rank_chunk, chunks))
    return ranked


class ObjectPool[Item]:
    """Working state that is expensive to make, kept for reuse by one thread at a time."""

    def __init__(self, make: Callable[[], Item]) -> None:
        self._make = make
        self._idle: SimpleQueue[Item] = SimpleQueue()

    @contextmanager
    def acquire(self) -> Iterator[Item]:
        try:
            item = self._idle.get_nowait()
        except Empty:
            item = self._make()
        yield item
        self._idle.put(item)  # not after an exception, which may leave it half updated


_BLAS = RLock()


@contextmanager
def repeatable_blas() -> Iterator[ThreadPoolExecutor]:
    """Limit BLAS to one thread a call, and give a pool for running calls side by side.

    BLAS splits its sums by its number of threads, so its last bits would vary with the machine.
    """
    from threadpoolctl import threadpool_limits

    with _BLAS, threadpool_limits(1, "blas"), ThreadPoolExecutor(cores()) as pool:
        yield pool
