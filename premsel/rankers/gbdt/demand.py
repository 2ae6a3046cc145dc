"""Supply and demand of predicates: a premise helps if it claims what another one assumes.

The goal demands what it claims and supplies what it assumes. Each atom trades under two names:
its predicate, and that with the head of its last argument that is no variable.
"""

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.logic.hashing import mix
from premsel.logic.subterms import ATOM, HEAD, KIND, SIGN, SIZE, SOME, Subterms
from premsel.rankers.gbdt.matching import BUCKETS

DEMAND, SUPPLY = 0, 1
HALF = 0.3  # the belief at which a demand counts as half sure, or a supply as half enough
NONE = 9.0  # stands for the least supply of no symbols at all
# Over a candidate's claims, by both names: the greatest demand; the greatest demand over supply.
# Over its assumptions, by both: the sum of what is wanting.
WANTED, SCARCE, WANTING = 0, 2, 4
# The rarest predicate that it claims and the goal does not assume, by demand; the least supply of
# what it assumes; the least belief in the others that have one of its functions; its nodes.
NEWS, WEAKEST, LONELIEST, NODES, ROWS = range(6, 11)


@kernel
def _names(nodes: Ints, at: int) -> tuple[int, int]:
    head, child = int64(nodes[at, HEAD]), at - 1
    while child > at - nodes[at, SIZE] and nodes[child, KIND] <= SOME:
        child -= 1
    inner = int64(nodes[child, HEAD]) if child > at - nodes[at, SIZE] else 0
    return head & (BUCKETS - 1), (mix(head, inner) >> 32) & (BUCKETS - 1)


@kernel
def _trade(nodes: Ints, flip: int, belief: float, trader: int, market: Floats, seen: Ints) -> None:
    """Add the belief once to each name that a statement demands or supplies. Subterms do both."""
    for at in range(len(nodes)):
        kind, sign = nodes[at, KIND], flip * nodes[at, SIGN]
        if SOME < kind <= ATOM:
            general, special = _names(nodes, at)
            for name in (general, special if kind == ATOM else general):
                for side in (DEMAND, SUPPLY):
                    is_traded = kind < ATOM or sign != (1 if side == DEMAND else -1)
                    if is_traded and seen[side, name] != trader:
                        market[side, name] += belief
                        seen[side, name] = trader


@kernel
def describe_demand(terms: Subterms, goal: Ints, weights: Floats, beliefs: Floats) -> Floats:
    """The rows that are named above, for each candidate, in O(all their nodes)."""
    market, seen = np.zeros((2, BUCKETS), np.float32), np.full((2, BUCKETS), -1, np.int32)
    _trade(goal, -1, 1.0, len(beliefs), market, seen)
    given = market[SUPPLY].copy()
    for column, belief in enumerate(beliefs):
        nodes = terms.nodes[terms.starts[column] : terms.starts[column + 1]]
        _trade(nodes, 1, np.float64(belief), column, market, seen)
    out = np.zeros((ROWS, len(beliefs)), np.float32)
    out[WEAKEST], out[LONELIEST], out[NODES] = NONE, NONE, np.diff(terms.starts)
    for column, belief in enumerate(beliefs):
        nodes, own = terms.nodes[terms.starts[column] : terms.starts[column + 1]], out[:, column]
        _trade(nodes, 1, -np.float64(belief), -2 - 2 * column, market, seen)
        for at in range(len(nodes)):
            if SOME < nodes[at, KIND] < ATOM:
                own[LONELIEST] = min(
                    own[LONELIEST], market[SUPPLY, nodes[at, HEAD] & (BUCKETS - 1)]
                )
            elif nodes[at, KIND] == ATOM:
                names = _names(nodes, at)
                for which, name in enumerate(names):
                    demand, supply = market[DEMAND, name], market[SUPPLY, name]
                    if nodes[at, SIGN] >= 0:
                        sure = demand / (demand + HALF)
                        own[WANTED + which] = max(own[WANTED + which], demand)
                        own[SCARCE + which] = max(own[SCARCE + which], sure / (supply + HALF))
                        if which == 0 and not given[name]:
                            own[NEWS] = max(own[NEWS], sure * weights[name])
                    if nodes[at, SIGN] <= 0:
                        own[WANTING + which] += HALF / (supply + HALF)
                        if which == 0:
                            own[WEAKEST] = min(own[WEAKEST], supply)
        _trade(nodes, 1, np.float64(belief), -3 - 2 * column, market, seen)
    return out
