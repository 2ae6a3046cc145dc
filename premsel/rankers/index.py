"""An inverted index from features to formulas, and the similarity of a goal to what precedes it.

A feature's postings are the formulas that have it, in library order, so those below a horizon are
a prefix of the list. The length of that prefix is the feature's document frequency at the horizon.
"""

from typing import NamedTuple

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Bools, Floats, Ints, Rows


class Index(NamedTuple):
    starts: Ints  # by feature
    postings: Ints
    scales: Floats  # by formula: what its similarity is multiplied by, less for a long one
    idf_power: float
    window: int  # how many of a feature's latest postings count


def transposed(rows: Rows, chosen: Bools) -> Rows:
    """For each value, the rows that hold it, ascending; none for a value that is not `chosen`."""
    return Rows(*_transpose(rows.starts, rows.values, chosen))


@kernel
def _transpose(starts: Ints, values: Ints, chosen: Bools) -> tuple[Ints, Ints]:
    """A counting sort, in O(|values| + |chosen|)."""
    ends = np.zeros(len(chosen) + 2, np.int64)
    for value in values:
        ends[np.uint32(value + 2)] += chosen[np.uint32(value)]
    for i in range(2, len(ends)):
        ends[i] += ends[i - 1]
    owners = np.empty(ends[-1], np.int32)
    for row in range(len(starts) - 1):
        for i in range(starts[row], starts[row + 1]):
            value = values[i]
            if chosen[value]:
                owners[ends[value + 1]] = row
                ends[value + 1] += 1
    return ends[:-1], owners


@kernel
def end_below(positions: Ints, low: int, high: int, horizon: int) -> int:
    """Where the ascending `positions[low:high]` reach `horizon`, by bisection."""
    while low < high:
        middle = (low + high) >> 1
        below = positions[np.uint64(middle)] < horizon
        low = middle + 1 if below else low
        high = high if below else middle
    return low


@kernel
def row_below(starts: Ints, positions: Ints, row: int, horizon: int) -> Ints:
    """The positions below `horizon` in one ascending row."""
    return positions[starts[row] : end_below(positions, starts[row], starts[row + 1], horizon)]


@kernel
def similarities(index: Index, goal: Ints, horizon: int, scores: Floats, touched: Ints) -> int:
    """scores[d] = scales[d] * sum of idf(f) ** idf_power, over the goal's features f that have d
    among their last `window` postings below the horizon h. idf(f) = ln((h + 1) / its frequency).

    scores: float32 by formula, zero on entry. The formulas scored are listed in `touched`, which
    has one place more than the library; returns how many. Costs O(|goal| * window) at most.
    """
    starts, postings, count = index.starts, index.postings, 0
    for feature in goal:
        if feature >= len(starts) - 1:
            continue
        first = starts[feature]
        end = end_below(postings, first, starts[feature + 1], horizon)
        if end == first:
            continue
        idf = np.log((horizon + 1) / (end - first))
        weight = np.float32(max(idf**index.idf_power, 1e-12))
        for i in range(end - 1, max(first, end - index.window) - 1, -1):
            formula = np.uint32(postings[np.uint64(i)])
            before = scores[formula]
            touched[np.uint64(count)] = formula
            count += before == 0
            scores[formula] = before + weight
    for i in range(count):
        formula = np.uint32(touched[i])
        scores[formula] *= index.scales[formula]
    return count


@kernel
def update_counts(counts: Ints, starts: Ints, values: Ints, old: int, new: int) -> None:
    """Turn `counts`, of each value in the rows below `old`, into those for the rows below `new`."""
    step = 1 if new > old else -1
    for i in range(starts[min(old, new)], starts[max(old, new)]):
        counts[np.uint32(values[np.uint64(i)])] += step


def restricted(rows: Rows, chosen: Bools) -> Rows:
    """The same rows with only the `chosen` values."""
    kept = np.flatnonzero(chosen[rows.values])
    return Rows(np.searchsorted(kept, rows.starts), rows.values[kept])
