"""Kernels over the features of candidates: what each shares with the goal and with the others.

idf(f) = ln((horizon + 1) / frequencies[f]). A `..._features` kernel returns (kinds, 4, candidates),
over a candidate's features of each kind, and costs O(the candidates' features).
"""

from typing import NamedTuple

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Floats, Ints

# Rows of `overlap_features`: the sum and the maximum of idf, over features in the goal and not.
SHARED, MISSING, RAREST_SHARED, RAREST_MISSING = range(4)
# Rows of `support_features`: the sum of idf * (1 - s) over features in the goal; and over the
# others, that sum, the sum of idf * s, and the greatest 1 - s.
ONLY_SHARED, UNSUPPORTED, SUPPORTED, LEAST_SUPPORTED = range(4)


class FeatureArrays(NamedTuple):
    starts: Ints  # the features of each formula
    features: Ints
    kinds: Ints  # by feature: the group of its kind
    frequencies: Ints  # by feature: how many formulas below the horizon have it
    in_goal: Ints  # by feature: 0 or 1
    scratch: Floats  # by feature: zero between calls
    logarithms: Floats  # of 0 (unused), 1, 2, ...


@kernel
def overlap_features(arrays: FeatureArrays, kinds: int, candidates: Ints, horizon: int) -> Floats:
    """How much of each candidate the goal has."""
    top, out = arrays.logarithms[horizon + 1], np.zeros((kinds, 4, len(candidates)), np.float32)
    for column, formula in enumerate(candidates):
        for j in range(arrays.starts[formula], arrays.starts[formula + 1]):
            feature = np.uint32(arrays.features[np.uint64(j)])
            idf = top - arrays.logarithms[np.uint32(arrays.frequencies[feature])]
            kind, missing = np.uint32(arrays.kinds[feature]), 1 - arrays.in_goal[feature]
            total, rarest = np.uint32(SHARED + missing), np.uint32(RAREST_SHARED + missing)
            out[kind, total, column] += idf
            out[kind, rarest, column] = max(out[kind, rarest, column], idf)
    return out


@kernel
def support_features(
    arrays: FeatureArrays, kinds: int, candidates: Ints, probs: Floats, horizon: int
) -> Floats:
    """How much of each candidate the others have. The support for its feature is s = m / (m + 1/4),
    where m sums the probabilities of the other candidates that have the feature."""
    top, out = arrays.logarithms[horizon + 1], np.zeros((kinds, 4, len(candidates)), np.float32)
    mass, half = arrays.scratch, np.float32(0.25)
    for column, formula in enumerate(candidates):
        for j in range(arrays.starts[formula], arrays.starts[formula + 1]):
            mass[np.uint32(arrays.features[np.uint64(j)])] += probs[column]
    for column, formula in enumerate(candidates):
        for j in range(arrays.starts[formula], arrays.starts[formula + 1]):
            feature = np.uint32(arrays.features[np.uint64(j)])
            idf = top - arrays.logarithms[np.uint32(arrays.frequencies[feature])]
            kind, missing = np.uint32(arrays.kinds[feature]), 1 - arrays.in_goal[feature]
            lack = half / (max(mass[feature] - probs[column], np.float32(0)) + half)
            out[kind, np.uint32(ONLY_SHARED + missing), column] += idf * lack
            out[kind, SUPPORTED, column] += np.float32(missing) * idf * (1 - lack)
            worst = max(out[kind, LEAST_SUPPORTED, column], np.float32(missing) * lack)
            out[kind, LEAST_SUPPORTED, column] = worst
    for formula in candidates:
        for j in range(arrays.starts[formula], arrays.starts[formula + 1]):
            mass[np.uint32(arrays.features[np.uint64(j)])] = 0
    return out


@kernel
def ridge_weights(arrays: FeatureArrays, neighbours: Ints, horizon: int, penalty: float) -> Floats:
    """(K + penalty I)^-1 k, for the IDF-weighted cosines K among the neighbours and k with the goal
    (times the goal's length). Unlike votes, these do not count near-duplicates many times.

    Returns (n,). Costs O(n ** 2 * features + n ** 3) for n neighbours.
    """
    count, top = len(neighbours), arrays.logarithms[horizon + 1]
    factor, lengths, weights = np.zeros((count, count)), np.zeros(count), np.zeros(count)
    for i in range(count):  # a row of K, then of its Cholesky factor L, then of L^-1 k
        own = arrays.features[arrays.starts[neighbours[i]] : arrays.starts[neighbours[i] + 1]]
        square, shared = 1e-12, 1e-12
        for feature in own:
            arrays.scratch[feature] = (top - arrays.logarithms[arrays.frequencies[feature]]) ** 2
            square += arrays.scratch[feature]
            shared += arrays.scratch[feature] * arrays.in_goal[feature]
        lengths[i] = np.sqrt(square)
        weights[i], rest = shared / lengths[i], 1 + penalty
        for j in range(i):
            product = np.float32(0)
            for at in range(arrays.starts[neighbours[j]], arrays.starts[neighbours[j] + 1]):
                product += arrays.scratch[np.uint32(arrays.features[np.uint64(at)])]
            entry = product / (lengths[i] * lengths[j])
            for k in range(j):
                entry -= factor[i, k] * factor[j, k]
            factor[i, j] = entry / factor[j, j]
            rest -= factor[i, j] * factor[i, j]
            weights[i] -= factor[i, j] * weights[j]
        factor[i, i] = np.sqrt(rest)
        weights[i] /= factor[i, i]
        for feature in own:
            arrays.scratch[feature] = 0
    for i in range(count - 1, -1, -1):
        weights[i] /= factor[i, i]
        for j in range(i):
            weights[j] -= factor[i, j] * weights[i]
    return weights
