"""A premise helps if it provides (claims) an atom that another one needs (assumes).

The goal needs what it claims and provides what it assumes. An atom is counted under two keys: its
predicate, and its predicate with the head of its last argument that is no variable.
"""

from enum import IntEnum

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.logic.hashing import mix
from premsel.logic.subterms import ATOM, EXISTENTIAL, HEAD, KIND, SIGN, SIZE, Subterms
from premsel.rankers.gbdt.matching import BUCKETS

NEEDED, PROVIDED = 0, 1
HALF = 0.3  # the x at which x / (x + HALF) is one half
NONE = 9.0  # the minimum over no symbols


class Need(IntEnum):
    """n and v sum the probabilities of the goal (1) and of the other candidates that need and that
    provide a key, and s = n / (n + HALF). A pair of rows is for the two keys of an atom."""

    NEED, NEED_BY_ARGUMENT = 0, 1  # the greatest n of the candidate's claims
    UNMET_NEED, UNMET_NEED_BY_ARGUMENT = 2, 3  # their greatest s / (v + HALF)
    UNPROVIDED, UNPROVIDED_BY_ARGUMENT = 4, 5  # the sum of HALF / (v + HALF) over its assumptions
    RARE_NEED = 6  # the greatest s * idf of a predicate that it claims and the goal does not assume
    LEAST_PROVIDED_PREDICATE, LEAST_PROVIDED_FUNCTION = 7, 8  # v of one it assumes; of one it has
    NODES = 9


ROWS = len(Need)


@kernel
def _keys(nodes: Ints, at: int) -> tuple[int, int]:
    head, child = int64(nodes[at, HEAD]), at - 1
    while child > at - nodes[at, SIZE] and nodes[child, KIND] <= EXISTENTIAL:
        child -= 1
    inner = int64(nodes[child, HEAD]) if child > at - nodes[at, SIZE] else 0
    return head & (BUCKETS - 1), (mix(head, inner) >> 32) & (BUCKETS - 1)


@kernel
def _add(nodes: Ints, flip: int, amount: float, stamp: int, sums: Floats, seen: Ints) -> None:
    """Add `amount` once to each key that a statement needs or provides; a function symbol is both.

    sums, seen: (2, BUCKETS). `seen` holds the `stamp`, new for each call, that last added to a sum.
    """
    for at in range(len(nodes)):
        kind, sign = nodes[at, KIND], flip * nodes[at, SIGN]
        if EXISTENTIAL < kind <= ATOM:
            general, special = _keys(nodes, at)
            for key in (general, special if kind == ATOM else general):
                for side in (NEEDED, PROVIDED):
                    counts = kind < ATOM or sign != (1 if side == NEEDED else -1)
                    if counts and seen[side, key] != stamp:
                        sums[side, key] += amount
                        seen[side, key] = stamp


@kernel
def need_features(terms: Subterms, goal: Ints, idfs: Floats, probs: Floats) -> Floats:
    """(ROWS, candidates), in O(their nodes). idfs: by bucket. probs: by candidate."""
    sums, seen = np.zeros((2, BUCKETS), np.float32), np.full((2, BUCKETS), -1, np.int32)
    _add(goal, -1, 1.0, len(probs), sums, seen)
    goal_assumes = sums[PROVIDED].copy()
    for column, probability in enumerate(probs):
        nodes = terms.nodes[terms.starts[column] : terms.starts[column + 1]]
        _add(nodes, 1, np.float64(probability), column, sums, seen)
    out = np.zeros((ROWS, len(probs)), np.float32)
    for column, probability in enumerate(probs):
        nodes, own = terms.nodes[terms.starts[column] : terms.starts[column + 1]], out[:, column]
        _add(nodes, 1, -np.float64(probability), -2 - 2 * column, sums, seen)  # leave it out
        least_predicate, least_function = NONE, NONE
        for at in range(len(nodes)):
            if EXISTENTIAL < nodes[at, KIND] < ATOM:
                bucket = nodes[at, HEAD] & (BUCKETS - 1)
                least_function = min(least_function, sums[PROVIDED, bucket])
            elif nodes[at, KIND] == ATOM:
                for which, key in enumerate(_keys(nodes, at)):
                    needed, provided = sums[NEEDED, key], sums[PROVIDED, key]
                    if nodes[at, SIGN] >= 0:
                        saturated, unmet = needed / (needed + HALF), Need.UNMET_NEED + which
                        own[Need.NEED + which] = max(own[Need.NEED + which], needed)
                        own[unmet] = max(own[unmet], saturated / (provided + HALF))
                        if which == 0 and not goal_assumes[key]:
                            own[Need.RARE_NEED] = max(own[Need.RARE_NEED], saturated * idfs[key])
                    if nodes[at, SIGN] <= 0:
                        own[Need.UNPROVIDED + which] += HALF / (provided + HALF)
                        if which == 0:
                            least_predicate = min(least_predicate, provided)
        own[Need.LEAST_PROVIDED_PREDICATE] = least_predicate
        own[Need.LEAST_PROVIDED_FUNCTION], own[Need.NODES] = least_function, len(nodes)
        _add(nodes, 1, np.float64(probability), -3 - 2 * column, sums, seen)
    return out
