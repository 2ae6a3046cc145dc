"""Which terms of the goal are instances of a candidate's terms.

Shared features cannot tell that `rev(append(X, Y))` rewrites `rev(append(rev(a), b))`, or that it
does not touch `append(rev(a), b)`. Matching can. A variable that the goal says exists may yet
become anything, so it matches every term; one that a premise says exists matches only variables.
"""

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.logic.subterms import ATOM, HEAD, KEY, KIND, SIDE, SIGN, SIZE, SLOTS, SOME, Subterms

BUCKETS = 1 << 14  # symbols are told apart by their hash modulo this
LARGEST_PATTERN, MOST_TARGETS = 128, 128  # they bound the cost of long statements
TINY = 1e-6

# What a candidate's term is: a plain one, a side of a claimed equation, a claimed or assumed atom.
PLAIN, REWRITES, CLAIMED, ASSUMED = range(4)
# For each of those: the weight of its heaviest match, the share of its weight that matches, and
# how many do not match. An atom matches with the goal's sign; the next two, with the opposite.
HEAVIEST, MATCHED, UNMATCHED = 0, 4, 8
CLAIMS_ASSUMED, ASSUMES_CLAIMED, FIT, RARE_FIT, LEAD, CLAIM_FIT, CLAIM_LEAD, ROWS = range(12, 20)


@kernel
def rarities(terms: Subterms) -> Floats:
    """By bucket: ln((statements + 1) / those with such a symbol), or 0 for none. O(nodes)."""
    counts, latest = np.zeros(BUCKETS, np.float32), np.full(BUCKETS, -1, np.int32)
    for statement in range(len(terms.starts) - 1):
        for at in range(terms.starts[statement], terms.starts[statement + 1]):
            bucket = terms.nodes[at, HEAD] & (BUCKETS - 1)
            if terms.nodes[at, KIND] > SOME and latest[bucket] != statement:
                counts[bucket] += 1
                latest[bucket] = statement
    for bucket in np.flatnonzero(counts):
        counts[bucket] = np.log(len(terms.starts) / counts[bucket])
    return counts


@kernel
def matches(patterns: Ints, at: int, goal: Ints, to: int, bound: Ints, turn: int) -> bool:
    """Whether the goal's node `to` is an instance of node `at`, in O(the size of that).

    `bound[slot]` is a key, and the `turn` in which the variable got it. Each call needs a new turn.
    """
    end = at - patterns[at, SIZE]
    while at > end:
        if goal[to, KIND] == SOME:
            at, to = at - patterns[at, SIZE], to - 1
        elif patterns[at, KIND] > SOME:
            if patterns[at, HEAD] != goal[to, HEAD]:
                return False
            at, to = at - 1, to - 1
        else:
            slot, key = patterns[at, HEAD], goal[to, KEY]
            if patterns[at, KIND] == SOME and goal[to, KIND] > SOME:
                return False
            if bound[slot, 1] == turn and bound[slot, 0] != key:
                return False
            bound[slot, 0], bound[slot, 1] = key, turn
            at, to = at - 1, to - goal[to, SIZE]
    return True


@kernel
def _targets(goal: Ints) -> Ints:
    """The goal's last distinct compound terms and signed atoms, in the order of their heads."""
    found, count = np.empty(MOST_TARGETS, np.int64), 0
    for at in range(len(goal) - 1, -1, -1):
        is_new = goal[at, SIZE] > 1 and count < MOST_TARGETS
        for other in found[:count]:
            if goal[other, KEY] == goal[at, KEY]:
                is_new &= goal[at, KIND] >= ATOM and goal[other, SIGN] != goal[at, SIGN]
        if is_new:
            found[count] = at
            count += 1
    return found[:count][np.argsort(goal[:, HEAD][found[:count]], kind="mergesort")]


@kernel
def describe_matches(terms: Subterms, goal: Ints, weights: Floats, beliefs: Floats) -> Floats:
    """The rows that are named above, for each candidate. A term weighs what its symbols do.

    Costs O(a candidate's terms * the goal's with the same head * their size) for each.
    """
    nodes, targets = terms.nodes, _targets(goal)
    heads = goal[:, HEAD][targets]
    out = np.zeros((ROWS, len(beliefs)), np.float32)
    covers = np.zeros((len(targets), len(beliefs)), np.float32)
    bound, turn = np.zeros((SLOTS, 2), np.int64), 0
    sums, totals = np.zeros(len(nodes) + 1), np.zeros(4)
    for column in range(len(beliefs)):
        totals[:] = 0
        for at in range(terms.starts[column], terms.starts[column + 1]):
            head, size, kind, sign = (
                nodes[at, HEAD],
                nodes[at, SIZE],
                nodes[at, KIND],
                nodes[at, SIGN],
            )
            sums[at + 1] = sums[at] + (weights[head & (BUCKETS - 1)] if kind > SOME else 0)
            if not 1 < size <= LARGEST_PATTERN:
                continue
            weight, agrees, opposes = sums[at + 1] - sums[at + 1 - size], False, False
            for target in range(np.searchsorted(heads, head), len(targets)):
                if heads[target] != head:
                    break
                turn += 1
                if matches(nodes, at, goal, int64(targets[target]), bound, turn):
                    covers[target, column] = max(covers[target, column], weight)
                    is_opposite = kind >= ATOM and sign * goal[targets[target], SIGN] < 0
                    agrees, opposes = agrees or not is_opposite, opposes or is_opposite
            role = REWRITES if kind == SIDE and sign >= 0 else PLAIN
            if kind >= ATOM:
                role = CLAIMED if sign >= 0 else ASSUMED
            totals[role] += weight
            out[HEAVIEST + role, column] = max(out[HEAVIEST + role, column], weight * agrees)
            out[MATCHED + role, column] += weight * agrees
            out[UNMATCHED + role, column] += not agrees
            if opposes:
                row = CLAIMS_ASSUMED + role - CLAIMED
                out[row, column] = max(out[row, column], weight)
        for role in range(4):
            share = out[MATCHED + role, column] / totals[role] if totals[role] else -1
            out[MATCHED + role, column] = share
    for target, at in enumerate(targets):
        is_claim = goal[at, KIND] < ATOM and goal[at, SIGN] >= 0
        _compare(covers[target], beliefs, is_claim, 1 / len(targets), out)
    return out


@kernel
def _compare(cover: Floats, beliefs: Floats, is_claim: bool, part: float, out: Floats) -> None:
    """Candidates compete for one term of the goal, each with the weight of its heaviest match.

    Its fit is that over the best; its lead is that over what the others are believed to match.
    FIT and LEAD are means over the goal, and the CLAIM_ rows maxima over what it claims. RARE_FIT
    is the greatest 1 / (how many fit at least 0.9), where it is one of them.
    """
    top, believed = cover.max() + TINY, (cover * beliefs).sum()
    rivals = (cover >= 0.9 * top).sum()
    for column in np.flatnonzero(cover):
        own = cover[column]
        fit, lead = own / top, own / (believed + own * (0.3 - beliefs[column]))
        out[FIT, column] += part * fit
        out[LEAD, column] += part * lead
        if own >= 0.9 * top:
            out[RARE_FIT, column] = max(out[RARE_FIT, column], 1 / rivals)
        if is_claim:
            out[CLAIM_FIT, column] = max(out[CLAIM_FIT, column], fit)
            out[CLAIM_LEAD, column] = max(out[CLAIM_LEAD, column], lead)
