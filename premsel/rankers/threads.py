"""Share goals among the process's cores. Kernels release the GIL, so threads are enough."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from kb.rows import Ints
from kb.snapshot import Goals


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def rank_in_chunks(
    goals: Goals, n: int, rank: Callable[[Goals, Ints], None], most: int = 512, shared: bool = True
) -> Ints:
    """Call `rank(chunk, out)` on chunks of at most `most` goals, in ascending order of horizon.

    `out` comes filled with -1, and is never wider than the largest horizon. Without `shared`, one
    thread does all: that is for methods whose matrix products use the cores already.
    """
    ranked = np.full((len(goals), n), -1, np.int32)
    width = min(n, int(goals.horizons.max(initial=0)))
    if not width:
        return ranked
    threads = min(cores(), len(goals)) if shared else 1
    order = np.argsort(goals.horizons, kind="stable")
    chunks = np.array_split(order, max(threads, -(-len(goals) // most)))

    def rank_chunk(rows: Ints) -> None:
        out = np.full((len(rows), width), -1, np.int32)
        rank(goals.take(rows), out)
        ranked[rows, :width] = out

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(rank_chunk, chunks))
    return ranked
