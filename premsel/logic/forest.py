"""The flat view of formulas, for work on whole libraries: arrays of nodes in postfix order.

The parser makes this view, and `flattening` turns it into terms and back.
A node follows its children, and its subtree is the `sizes[node]` nodes that end with it. A
quantifier's children are a BINDER for each variable, then the body. The binders come before the
body, so one pass from left to right sees scopes open (BINDER) and close (FORALL, EXISTS).
"""

from dataclasses import dataclass

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Ints

# Kinds of node. Terms come first, then atoms. `!=`, `<~>`, `~|` and `~&` are NOT of another.
VARIABLE, FUNCTION, NUMBER, OBJECT, PREDICATE, EQUAL, TRUE, FALSE = range(8)
NOT, AND, OR, IMPLIES, IMPLIED, IFF, FORALL, EXISTS, BINDER = range(8, 17)

Arrays = tuple[Ints, Ints, Ints, Ints, Ints, Ints]


@dataclass(frozen=True)
class Forest:
    kinds: Ints
    words: Ints  # the index in `spellings` of a symbol or variable, else -1
    arities: Ints
    sizes: Ints
    links: Ints  # VARIABLE: its de Bruijn index; BINDER: the word of its sort, or -1 for $i
    roots: Ints  # the last node of each formula
    spellings: list[str]

    @property
    def arrays(self) -> Arrays:
        """All but the spellings, as kernels take them."""
        return self.kinds, self.words, self.arities, self.sizes, self.links, self.roots

    def nodes(self, formula: int) -> list[tuple[int, int, int, int]]:
        """The kind, word, arity and link of each node of one formula."""
        root = int(self.roots[formula])
        span = slice(root + 1 - int(self.sizes[root]), root + 1)
        columns = (self.kinds, self.words, self.arities, self.links)
        return list(zip(*(column[span].tolist() for column in columns), strict=True))

    def denied(self) -> Forest:
        """One formula: the negated conjunction of all."""
        count, size = len(self.roots), len(self.kinds)
        added = [(AND, -1, count, size + 1, -1)] * (count > 1)
        added.append((NOT, -1, 1, size + len(added) + 1, -1))
        columns = np.hstack([self.arrays[:5], np.array(added, np.int32).T.copy()])
        kinds, words, arities, sizes, links = columns
        roots = np.array([len(kinds) - 1])
        return Forest(kinds, words, arities, sizes, links, roots, self.spellings)

    def children(self, node: int) -> list[int]:
        found, child = [], node - 1
        for _ in range(self.arities[node]):
            found.append(child)
            child -= int(self.sizes[child])
        return found[::-1]


def contexts(forest: Forest) -> Ints:
    """Rows of each node's parent, argument place and polarity, and a fourth for the caller."""
    context = np.zeros((4, len(forest.kinds)), np.int32)
    _place(forest.kinds, forest.arities, forest.sizes, forest.roots, context)
    return context


@kernel
def _place(kinds: Ints, arities: Ints, sizes: Ints, roots: Ints, context: Ints) -> None:
    """Each node's parent, argument place (from 1) and polarity (1, -1, 0 under <=>). O(nodes)."""
    for root in roots:
        context[2, root] = 1
    for at in range(len(kinds) - 1, -1, -1):
        child, kind = at - 1, kinds[at]
        for place in range(arities[at], 0, -1):
            flips = kind == NOT or (IMPLIES <= kind == IMPLIES + place - 1)
            sign = 0 if kind == IFF else -context[2, at] if flips else context[2, at]
            context[0, child], context[1, child], context[2, child] = at, place, sign
            child -= sizes[child]
