"""Partial selection: the best few of many scored positions, the later one first among equals.

A float32 score and a position are packed into one int64 key that sorts as the pair does. Keys are
distinct, so the result does not depend on the order in which they are met.
"""

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints

POSITION = 0xFFFFFFFF  # the low half of a key


@kernel
def _bring_forward(keys: Ints, low: int, high: int, n: int, in_order: bool) -> None:
    """Move the largest of `keys[low:high]` before index `n`, descending if `in_order`.

    Quicksort without branches in its inner loop, which skips every part that is not asked for.
    """
    pending = np.empty(128, np.int64)
    depth = 0
    while True:
        while high - low > 1 and low < n and (in_order or high > n):
            middle = (low + high) >> 1
            pivot = keys[middle]
            keys[middle] = keys[high - 1]
            split = low
            for i in range(low, high - 1):
                key = keys[np.uint64(i)]
                keys[np.uint64(i)] = keys[np.uint64(split)]
                keys[np.uint64(split)] = key
                split += key > pivot
            keys[high - 1] = keys[split]
            keys[split] = pivot
            if split - low < high - split:  # the smaller part first keeps the stack short
                pending[depth], pending[depth + 1], high = split + 1, high, split
            else:
                pending[depth], pending[depth + 1], low = low, split, split + 1
            depth += 2
        if not depth:
            return
        depth -= 2
        low, high = pending[depth], pending[depth + 1]


@kernel
def select(scores: Floats, among: Ints, out: Ints) -> int:
    """Write the positions in `among` with the highest `scores` to `out`; return how many.

    scores: float32 by position. among: distinct int32 positions. Costs O(|among| + n log n) for
    n = |out|: keys above the n-th best so far go to a buffer, cut back to n whenever it fills.
    """
    n = min(len(out), len(among))
    if not n:
        return 0
    keys = np.empty(2 * n + 64, np.int64)
    threshold, held, start = np.iinfo(np.int64).min, int64(0), int64(0)
    for i in range(len(among) + 1):
        last = i == len(among)
        if last or held == len(keys):
            _bring_forward(keys, start, held, n if last else n - 1, last)
            if last:
                break
            held = n
            for j in range(n, len(keys)):  # the best of the rest is the n-th best
                if keys[j] > keys[n - 1]:
                    keys[n - 1] = keys[j]
            threshold = keys[n - 1]
        bits = int64(np.float32(scores[np.uint32(among[i])] + np.float32(0)).view(np.int32))
        key = (bits ^ (bits >> 31 & 0x7FFFFFFF)) << 32 | among[i]
        keys[np.uint64(held)] = key
        held += key > threshold
    for i in range(n):
        out[i] = keys[i] & POSITION
    return n


@kernel
def pad(ranking: Ints, filled: int, horizon: int) -> None:
    """Continue `ranking[:filled]` with the latest positions below `horizon` that it lacks."""
    due = min(len(ranking), horizon)
    if filled >= due:
        return
    taken = np.zeros(due, np.bool_)  # by distance from the horizon: no more can be needed
    for i in range(filled):
        if horizon - 1 - ranking[i] < due:
            taken[horizon - 1 - ranking[i]] = True
    for distance in range(due):
        if filled < due and not taken[distance]:
            ranking[filled] = horizon - 1 - distance
            filled += 1


def best(scores: Floats, among: Ints, n: int) -> Ints:
    found = np.empty(min(n, len(among)), np.int32)
    select(scores, among, found)
    return found


def select_rows(scores: Floats, horizons: Ints, out: Ints) -> None:
    """For each row of a dense float32 matrix, write its best positions below the horizon."""
    latest_first = np.arange(scores.shape[1] - 1, -1, -1, dtype=np.int32)
    for row, horizon, ranking in zip(scores, horizons.tolist(), out, strict=True):
        select(row, latest_first[len(latest_first) - horizon :], ranking)
