"""Partial selection: the best few of many scored positions, the later one first among equals.

A float32 score and a position are packed into one int64 key that sorts as the pair does. Keys are
distinct, so the result does not depend on the order in which they are met. An int64 ranking gets
the whole keys, and an int32 one just their positions.
"""

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints

POSITION = 0xFFFFFFFF  # the low half of a key


@kernel
def _key(score: np.float32, position: int) -> int:
    bits = int64(np.float32(score + np.float32(0)).view(np.int32))
    return (bits ^ (bits >> 31 & 0x7FFFFFFF)) << 32 | position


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
def _likely_floor(scores: Floats, among: Ints, n: int) -> np.float32:
    """A score that about 1.6 n of them reach, by a sample. -inf if they are too few for one."""
    stride, start = max(n // 16, 8), int64(0)
    count, rank = len(among) // stride, n * 8 // 5 // stride + 2
    if count < 2 * rank:
        return np.float32(-np.inf)
    sample = np.empty(count, np.int64)
    for i in range(count):
        sample[i] = _key(scores[np.uint32(among[i * stride])], i)
    _bring_forward(sample, start, count, rank, False)
    return np.float32(scores[among[(sample[:rank].min() & POSITION) * stride]])


@kernel
def select(scores: Floats, among: Ints, out: Ints) -> int:
    """Write the positions in `among` with the highest `scores` to `out`; return how many.

    scores: float32 by position. among: distinct int32 positions. Costs O(|among| + n log n) for
    n = |out|: those that reach a floor go to a buffer. Whenever it fills, it is cut back to n and
    the floor rises. The first floor is a guess, which changes only the time.
    """
    n = min(len(out), len(among))
    if not n:
        return 0
    keys = np.empty(3 * n + 256, np.int64)
    start, done, held = int64(0), int64(0), int64(0)
    floor = _likely_floor(scores, among, n)
    while True:
        while done < len(among) and held < len(keys):
            batch = min(len(among) - done, len(keys) - held)  # so many cannot overfill the buffer
            for i in range(done, done + batch):
                position = among[np.uint64(i)]
                keys[np.uint64(held)] = position
                held += not scores[np.uint32(position)] < floor
            done += batch
        if held < n:  # the guess was too high
            done, held, floor = 0, 0, np.float32(-np.inf)
            continue
        for i in range(held):
            position = keys[i] & POSITION
            keys[i] = _key(scores[position], position)
        _bring_forward(keys, start, held, n, done == len(among))
        if done == len(among):
            break
        held, floor = n, scores[keys[:n].min() & POSITION]
    for i in range(n):
        out[i] = keys[i]
    return n


@kernel
def pad(ranking: Ints, filled: int, horizon: int) -> None:
    """Continue `ranking[:filled]` with the latest positions below `horizon` that it lacks."""
    due = min(len(ranking), horizon)
    if filled >= due:
        return
    taken = np.zeros(due, np.bool_)  # by distance from the horizon: no more can be needed
    for i in range(filled):
        distance = horizon - 1 - (ranking[i] & POSITION)
        if distance < due:
            taken[distance] = True
    for distance in range(due):
        if filled < due and not taken[distance]:
            ranking[filled] = horizon - 1 - distance
            filled += 1


def best(scores: Floats, among: Ints, n: int) -> Ints:
    found = np.empty(min(n, len(among)), np.int32)
    select(scores, among, found)
    return found


def descending(scores: Floats) -> Ints:
    """The indices of all these float32 scores, highest first. Here the earlier wins a tie."""
    keys = _rising_keys(scores)
    keys.sort()  # NumPy's sort uses the processor's vector units
    return keys & POSITION


@kernel
def _rising_keys(scores: Floats) -> Ints:
    keys = np.empty(len(scores), np.int64)
    for at in range(len(scores)):
        keys[at] = _key(-scores[at], at)
    return keys


def select_rows(scores: Floats, horizons: Ints, out: Ints) -> None:
    """For each row of a dense float32 matrix, write its best positions below the horizon."""
    latest_first = np.arange(scores.shape[1] - 1, -1, -1, dtype=np.int32)
    for row, horizon, ranking in zip(scores, horizons.tolist(), out, strict=True):
        select(row, latest_first[len(latest_first) - horizon :], ranking)
