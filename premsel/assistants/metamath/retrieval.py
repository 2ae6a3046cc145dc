"""Finding the rules whose conclusions may unify with a goal, by the symbols at fixed places.

This is fingerprint indexing (Schulz, 2012) with a set of bits for each place and symbol. The places
are the last three arguments, to a depth of four. Rules are numbered best first, so the best that
fit are the first bits that are left.
"""

from typing import NamedTuple

import numpy as np

from premsel.assistants.metamath import store as s
from premsel.assistants.metamath.store import LEFT, RIGHT
from premsel.jit import kernel
from premsel.kb.rows import Ints

_INNER, _PLACES = 40, 121  # the nodes of a tree with three children each
_BUCKETS = 32  # of symbols
_GENERAL = 7  # a conclusion with no more symbols fits very many goals


class Fingerprints(NamedTuple):
    rules: Ints
    fitting: Ints  # (places, buckets, words): a bit for each rule that has such a symbol there
    unconcerned: Ints  # (places, words): for each that has none there
    kinds: Ints  # (2, words): for each general one, and for each other


@kernel
def _at_places(rows: Ints, term: int, out: Ints) -> None:
    """The subterm at each place, or -1 if there is none or it is a variable."""
    out[:] = -1
    out[0] = term if term >= s.VARIABLES else -1
    for place in range(_INNER):
        term = out[place]
        for child in range(3 * place + 1, 3 * place + 4):
            if term < 0 or rows[term, LEFT] < 0:
                break
            out[child] = rows[term, RIGHT] if rows[term, RIGHT] >= s.VARIABLES else -1
            term = rows[term, LEFT]


def fingerprints(rows: Ints, clauses: Ints, rules: Ints) -> Fingerprints:
    words = len(rules) // 64 + 1
    fitting, kinds = np.zeros((_PLACES, _BUCKETS, words), np.int64), np.zeros((2, words), np.int64)
    found = Fingerprints(rules, fitting, np.full((_PLACES, words), -1, np.int64), kinds)
    _fill(rows, clauses, found)
    return found


@kernel
def _fill(rows: Ints, clauses: Ints, index: Fingerprints) -> None:
    terms = np.empty(_PLACES, np.int64)
    for at in range(len(index.rules)):
        conclusion, word, bit = rows[clauses[index.rules[at]], LEFT], at >> 6, 1 << (at & 63)
        index.kinds[
            1 if rows[conclusion, s.SIZE] + rows[conclusion, s.OPEN] > _GENERAL else 0, word
        ] |= bit
        _at_places(rows, conclusion, terms)
        for place in range(_PLACES):
            if terms[place] >= 0:
                index.fitting[place, rows[terms[place], s.HEAD] % _BUCKETS, word] |= bit
                index.unconcerned[place, word] &= ~bit


@kernel
def retrieve(
    store: s.TermStore, clauses: Ints, index: Fingerprints, goal: int, most: int, out: Ints
) -> int:
    """The best rules that unify with the goal: at most so many general ones, and as many others."""
    rows, terms, count = store.rows, np.empty(_PLACES, np.int64), 0
    left = np.full(index.kinds.shape[1], -1, np.int64)
    _at_places(rows, goal, terms)
    for place in range(_PLACES):
        if terms[place] >= 0:
            fitting = index.fitting[place, rows[terms[place], s.HEAD] % _BUCKETS]
            unconcerned = index.unconcerned[place]
            for word in range(len(left)):
                left[word] &= fitting[word] | unconcerned[word]
    for kind in range(2):
        end = count + most
        for word in range(len(left)):
            bits, at = left[word] & index.kinds[kind, word], 64 * word
            while bits and count < end:
                if bits & 1:
                    rule = index.rules[at]
                    out[count] = rule
                    count += s.unify(store, 2 * rows[clauses[rule], LEFT], 2 * goal + 1)
                    s.unbind(store)
                bits, at = (bits >> 1) & 0x7FFFFFFFFFFFFFFF, at + 1
    return count
