"""Which terms of the goal are instances of a candidate's terms.

Shared features cannot tell that `rev(append(X, Y))` rewrites `rev(append(rev(a), b))`, or that it
does not touch `append(rev(a), b)`. Matching can. A variable that the goal says exists may yet
become anything, so it matches every term; one that a premise says exists matches only variables.
"""

from enum import IntEnum

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.logic import subterms
from premsel.logic.subterms import ATOM, EXISTENTIAL, HEAD, KEY, KIND, SIDE, SIGN, SIZE, Subterms

BUCKETS = 1 << 14  # symbols are told apart by their hash modulo this
LARGEST_PATTERN, MOST_TARGETS = 128, 128  # they bound the cost of long statements
TINY = 1e-6

# A term's role in a candidate: plain, a side of a claimed equation, a claimed or an assumed atom.
PLAIN, REWRITE, CLAIMED, ASSUMED = range(4)


class Matching(IntEnum):
    """A term's weight is the sum of its symbols' IDF."""

    # For each role: the weight of the heaviest match, the share of the weight that matches, and how
    # many terms do not match. Here an atom must have the same sign as the goal's.
    HEAVIEST_PLAIN, HEAVIEST_REWRITE, HEAVIEST_CLAIMED, HEAVIEST_ASSUMED = range(4)
    MATCHED_PLAIN, MATCHED_REWRITE, MATCHED_CLAIMED, MATCHED_ASSUMED = range(4, 8)
    UNMATCHED_PLAIN, UNMATCHED_REWRITE, UNMATCHED_CLAIMED, UNMATCHED_ASSUMED = range(8, 12)
    CLAIMS_ASSUMED, ASSUMES_CLAIMED = 12, 13  # the heaviest match with the opposite sign
    FIT, RARE_FIT, LEAD, CLAIM_FIT, CLAIM_LEAD = range(14, 19)  # see `_compare`


ROWS = len(Matching)


@kernel
def symbol_idfs(terms: Subterms) -> Floats:
    """By bucket: ln((statements + 1) / those with such a symbol), or 0 for none. O(nodes)."""
    counts, latest = np.zeros(BUCKETS, np.float32), np.full(BUCKETS, -1, np.int32)
    for statement in range(len(terms.starts) - 1):
        for at in range(terms.starts[statement], terms.starts[statement + 1]):
            bucket = terms.nodes[at, HEAD] & (BUCKETS - 1)
            if terms.nodes[at, KIND] > EXISTENTIAL and latest[bucket] != statement:
                counts[bucket] += 1
                latest[bucket] = statement
    for bucket in np.flatnonzero(counts):
        counts[bucket] = np.log(len(terms.starts) / counts[bucket])
    return counts


@kernel
def matches(patterns: Ints, at: int, goal: Ints, to: int, bound: Ints, stamp: int) -> bool:
    """Whether the goal's node `to` is an instance of node `at`, in O(the size of that).

    bound: (SLOTS, 2), each variable's value and the `stamp`, new for each call, that bound it.
    """
    end = at - patterns[at, SIZE]
    while at > end:
        if goal[to, KIND] == EXISTENTIAL:
            at, to = at - patterns[at, SIZE], to - 1
        elif patterns[at, KIND] > EXISTENTIAL:
            if patterns[at, HEAD] != goal[to, HEAD]:
                return False
            at, to = at - 1, to - 1
        else:
            slot, key = patterns[at, HEAD], goal[to, KEY]
            if patterns[at, KIND] == EXISTENTIAL and goal[to, KIND] > EXISTENTIAL:
                return False
            if bound[slot, 1] == stamp and bound[slot, 0] != key:
                return False
            bound[slot, 0], bound[slot, 1] = key, stamp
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
def match_features(terms: Subterms, goal: Ints, idfs: Floats, probs: Floats) -> Floats:
    """Returns (ROWS, candidates). idfs: by bucket. probs: by candidate.

    Costs O(a candidate's terms * the goal's with the same head * their size) a candidate.
    """
    nodes, targets = terms.nodes, _targets(goal)
    heads = goal[:, HEAD][targets]
    out = np.zeros((ROWS, len(probs)), np.float32)
    covers = np.zeros((len(targets), len(probs)), np.float32)
    bound, stamp = np.zeros((subterms.SLOTS, 2), np.int64), 0
    sums, totals = np.zeros(len(nodes) + 1), np.zeros(4)
    for column in range(len(probs)):
        totals[:], own = 0, out[:, column]
        for at in range(terms.starts[column], terms.starts[column + 1]):
            head, size = nodes[at, HEAD], nodes[at, SIZE]
            kind, sign = nodes[at, KIND], nodes[at, SIGN]
            sums[at + 1] = sums[at] + (idfs[head & (BUCKETS - 1)] if kind > EXISTENTIAL else 0)
            if not 1 < size <= LARGEST_PATTERN:
                continue
            weight, agrees, opposes = sums[at + 1] - sums[at + 1 - size], False, False
            for target in range(np.searchsorted(heads, head), len(targets)):
                if heads[target] != head:
                    break
                stamp += 1
                if matches(nodes, at, goal, int64(targets[target]), bound, stamp):
                    covers[target, column] = max(covers[target, column], weight)
                    is_opposite = kind >= ATOM and sign * goal[targets[target], SIGN] < 0
                    agrees, opposes = agrees or not is_opposite, opposes or is_opposite
            role = REWRITE if kind == SIDE and sign >= 0 else PLAIN
            if kind >= ATOM:
                role = CLAIMED if sign >= 0 else ASSUMED
            totals[role] += weight
            heaviest = Matching.HEAVIEST_PLAIN + role
            own[heaviest] = max(own[heaviest], weight * agrees)
            own[Matching.MATCHED_PLAIN + role] += weight * agrees
            own[Matching.UNMATCHED_PLAIN + role] += not agrees
            if opposes:
                row = Matching.CLAIMS_ASSUMED if role == CLAIMED else Matching.ASSUMES_CLAIMED
                own[row] = max(own[row], weight)
        for role in range(4):
            matched = Matching.MATCHED_PLAIN + role
            own[matched] = own[matched] / totals[role] if totals[role] else -1
    for target, at in enumerate(targets):
        is_claim = goal[at, KIND] < ATOM and goal[at, SIGN] >= 0
        _compare(covers[target], probs, is_claim, 1 / len(targets), out)
    return out


@kernel
def _compare(cover: Floats, probs: Floats, is_claim: bool, part: float, out: Floats) -> None:
    """Add one term of the goal to `out`. cover: by candidate, its heaviest match of that term.

    fit = cover / the greatest cover; lead = cover / (0.3 * cover + the others' expected cover).
    FIT and LEAD are means over the goal's terms, and the CLAIM_ rows maxima over its claimed ones.
    RARE_FIT is the greatest 1 / (how many fit at least 0.9), where the candidate is one of them.
    """
    top, expected = cover.max() + TINY, (cover * probs).sum()
    close = (cover >= 0.9 * top).sum()
    for column in np.flatnonzero(cover):
        own = cover[column]
        fit, lead = own / top, own / (expected + own * (0.3 - probs[column]))
        out[Matching.FIT, column] += part * fit
        out[Matching.LEAD, column] += part * lead
        if own >= 0.9 * top:
            out[Matching.RARE_FIT, column] = max(out[Matching.RARE_FIT, column], 1 / close)
        if is_claim:
            out[Matching.CLAIM_FIT, column] = max(out[Matching.CLAIM_FIT, column], fit)
            out[Matching.CLAIM_LEAD, column] = max(out[Matching.CLAIM_LEAD, column], lead)
