"""Cosines between formulas, each weighted by the IDF among the formulas before it.

A formula's vector never changes as the library grows, so one kernel matrix serves all horizons.
"""

from typing import NamedTuple, Self

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Bools, Floats, Ints, Rows
from premsel.kb.snapshot import Goals
from premsel.rankers.index import end_below, transposed


class Vectors(NamedTuple):
    """x(d)[f] = ln((d + 2) / (1 + the formulas before d that have f)) ** power, at unit length."""

    starts: Ints  # by feature
    postings: Ints  # the formulas that have it
    weights: Floats  # x(d)[f] for each of those
    lengths: Floats  # by formula, before scaling
    power: float

    @classmethod
    def of(cls, features: Rows, chosen: Bools, power: float) -> Self:
        postings = transposed(features, chosen)
        logarithms = np.log(np.arange(1, len(features) + 3, dtype=np.float64))
        weights, lengths = _weigh(postings.starts, postings.values, logarithms, float(power))
        return cls(postings.starts, postings.values, weights, lengths, float(power))

    def cosines(self, goals: Goals, kinds: Bools, end: int, window: int = 1 << 31) -> Floats:
        """The cosine of each goal, cut to `kinds`, with each formula below position `end`.

        A feature counts only for the last `window` of those that have it.
        """
        out = np.zeros((len(goals), end), np.float32)
        features = goals.features.starts, goals.features.values, kinds[goals.kinds]
        _cosines(self, features, goals.horizons, window, out)
        return out


@kernel
def _cosines(
    vectors: Vectors, goals: tuple[Ints, Ints, Bools], horizons: Ints, window: int, out: Floats
) -> None:
    """out[g, d] = x(g) . x(d), over the chosen features. out: (goals, end). O(postings)."""
    starts, features, chosen = goals
    postings, end = vectors.postings, int64(out.shape[1])
    for row in range(len(horizons)):
        horizon, sums, square = int64(horizons[row]), out[row], 1e-30
        for i in range(starts[row], starts[row + 1]):
            if not chosen[i]:
                continue
            first, last = int64(0), int64(0)
            if features[i] < len(vectors.starts) - 1:
                first, last = vectors.starts[features[i]], vectors.starts[features[i] + 1]
            earlier = end_below(postings, first, last, horizon) - first
            weight = np.float32(np.log((horizon + 2) / (earlier + 1)) ** vectors.power)
            square += float(weight * weight)
            last = first + earlier if end == horizon else end_below(postings, first, last, end)
            for j in range(max(first, last - window), last):
                sums[np.uint32(postings[np.uint64(j)])] += weight * vectors.weights[np.uint64(j)]
        scale = np.float32(square**-0.5)
        for j in range(end):
            sums[j] *= scale


@kernel
def _weigh(starts: Ints, postings: Ints, ln_next: Floats, power: float) -> tuple[Floats, Floats]:
    """The `weights` and `lengths` of Vectors, in O(postings). ln_next[i] = ln(i + 1)."""
    weights, lengths = np.empty(len(postings), np.float32), np.zeros(len(ln_next) - 2, np.float32)
    for feature in range(len(starts) - 1):
        for i in range(starts[feature], starts[feature + 1]):
            idf = ln_next[postings[i] + 1] - ln_next[i - starts[feature]]
            weights[i] = idf if power == 1 else idf**power
            lengths[postings[i]] += weights[i] * weights[i]
    for formula in range(len(lengths)):
        lengths[formula] = np.sqrt(lengths[formula])
    for i in range(len(postings)):
        weights[i] /= lengths[postings[i]]
    return weights, lengths
