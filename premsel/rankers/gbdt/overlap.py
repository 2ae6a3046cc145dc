"""Kernels over the features of candidates: what each shares with the goal and with the others.

They read a table of `Marks` by feature id, and write a column of `out` for each candidate.
"""

from typing import NamedTuple

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Floats, Ints


class Marks(NamedTuple):
    starts: Ints  # the features of each formula
    features: Ints
    groups: Ints  # by feature: which of the kinds that are read it is of
    carriers: Ints  # by feature: how many formulas below the horizon have it
    in_goal: Ints  # by feature: 0 or 1
    mass: Floats  # by feature: the belief in the formulas that have it
    logarithms: Floats  # of 0 (unused), 1, 2, ...


@kernel
def add_mass(marks: Marks, formulas: Ints, beliefs: Floats, keep: float) -> None:
    """mass[f] = keep * mass[f] + belief, for each feature of each formula in turn."""
    for i, formula in enumerate(formulas):
        for j in range(marks.starts[formula], marks.starts[formula + 1]):
            feature = np.uint32(marks.features[np.uint64(j)])
            marks.mass[feature] = np.float32(keep) * marks.mass[feature] + beliefs[i]


@kernel
def describe_overlap(marks: Marks, candidates: Ints, horizon: int, out: Floats) -> None:
    """For each kind, with idf(f) = ln((horizon + 1) / carriers of f), over a candidate's features:
    the sum of idf over those in the goal, and over the others; the greatest idf in the goal, and
    of the others.

    out: (kinds, 4, candidates), zero on entry. Costs O(the candidates' features).
    """
    top = marks.logarithms[horizon + 1]
    for column, formula in enumerate(candidates):
        for j in range(marks.starts[formula], marks.starts[formula + 1]):
            feature = np.uint32(marks.features[np.uint64(j)])
            idf = top - marks.logarithms[np.uint32(marks.carriers[feature])]
            kind, side = np.uint32(marks.groups[feature]), np.uint32(1 - marks.in_goal[feature])
            out[kind, side, column] += idf
            out[kind, side + np.uint32(2), column] = max(
                out[kind, side + np.uint32(2), column], idf
            )


@kernel
def describe_support(
    marks: Marks, candidates: Ints, beliefs: Floats, horizon: int, out: Floats
) -> None:
    """With s(f) = m / (m + 0.25) for the mass m of f from formulas other than the candidate, for
    each kind: the sum of idf * (1 - s) over its features in the goal, which it alone explains.
    Then, over its other features: that sum, which nothing accounts for; the sum of idf * s; and
    the greatest 1 - s.

    out: (kinds, 4, candidates), zero on entry. Costs O(the candidates' features).
    """
    top, half = marks.logarithms[horizon + 1], np.float32(0.25)
    for column, formula in enumerate(candidates):
        for j in range(marks.starts[formula], marks.starts[formula + 1]):
            feature = np.uint32(marks.features[np.uint64(j)])
            idf = top - marks.logarithms[np.uint32(marks.carriers[feature])]
            kind, side = np.uint32(marks.groups[feature]), np.uint32(1 - marks.in_goal[feature])
            lack = half / (max(marks.mass[feature] - beliefs[column], np.float32(0)) + half)
            out[kind, side, column] += idf * lack
            out[kind, 2, column] += np.float32(side) * idf * (1 - lack)
            out[kind, 3, column] = max(out[kind, 3, column], np.float32(side) * lack)


@kernel
def ridge_weights(marks: Marks, neighbours: Ints, horizon: int, penalty: float) -> Floats:
    """(K + penalty I)^-1 k, for the IDF-weighted cosines K among the neighbours and k with the goal
    (times the goal's length). Unlike votes, these do not count a crowd of lookalikes many times.

    `mass` is zero on entry and on return. Costs O(n ** 2 * features + n ** 3) for n neighbours.
    """
    count, top = len(neighbours), marks.logarithms[horizon + 1]
    factor, lengths, weights = np.zeros((count, count)), np.zeros(count), np.zeros(count)
    for i in range(count):  # a row of K, then of its Cholesky factor L, then of L^-1 k
        own = marks.features[marks.starts[neighbours[i]] : marks.starts[neighbours[i] + 1]]
        square, shared = 1e-12, 1e-12
        for feature in own:
            marks.mass[feature] = (top - marks.logarithms[marks.carriers[feature]]) ** 2
            square += marks.mass[feature]
            shared += marks.mass[feature] * marks.in_goal[feature]
        lengths[i] = np.sqrt(square)
        weights[i], rest = shared / lengths[i], 1 + penalty
        for j in range(i):
            product = np.float32(0)
            for at in range(marks.starts[neighbours[j]], marks.starts[neighbours[j] + 1]):
                product += marks.mass[np.uint32(marks.features[np.uint64(at)])]
            entry = product / (lengths[i] * lengths[j])
            for k in range(j):
                entry -= factor[i, k] * factor[j, k]
            factor[i, j] = entry / factor[j, j]
            rest -= factor[i, j] * factor[i, j]
            weights[i] -= factor[i, j] * weights[j]
        factor[i, i] = np.sqrt(rest)
        weights[i] /= factor[i, i]
        for feature in own:
            marks.mass[feature] = 0
    for i in range(count - 1, -1, -1):
        weights[i] /= factor[i, i]
        for j in range(i):
            weights[j] -= factor[i, j] * weights[i]
    return weights
