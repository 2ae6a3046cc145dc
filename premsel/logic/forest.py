"""The flat view of formulas, for work on whole libraries: arrays of nodes in postfix order.

The parser makes this view, and `flattening` turns it into terms and back.
A node follows its children, and its subtree is the `sizes[node]` nodes that end with it. A
quantifier's children are a BINDER for each variable, then the body. The binders come before the
body, so one pass from left to right sees scopes open (BINDER) and close (FORALL, EXISTS).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Bools, Ints

# Kinds of node. Terms come first, then atoms. `!=`, `<~>`, `~|` and `~&` are NOT of another.
VARIABLE, FUNCTION, NUMBER, OBJECT, PREDICATE, EQUAL, TRUE, FALSE = range(8)
NOT, AND, OR, IMPLIES, IMPLIED, IFF, FORALL, EXISTS, BINDER = range(8, 17)

Arrays = tuple[Ints, Ints, Ints, Ints, Ints, Ints]
Row = tuple[int, str | None, int, int, int | str]  # a node with its words spelt out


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

    def with_formulas(self, is_new: Bools, new: Sequence[Sequence[Row]]) -> Forest:
        """With these too. `is_new` says where they stand among all."""
        if not new:
            return self
        words = {word: at for at, word in enumerate(self.spellings)}
        spellings = list(self.spellings)

        def number(word: str | int | None) -> int:
            if isinstance(word, str) and words.setdefault(word, len(spellings)) == len(spellings):
                spellings.append(word)
            return words[word] if isinstance(word, str) else -1 if word is None else word

        rows = [(k, number(w), a, s, number(link)) for each in new for k, w, a, s, link in each]
        lengths = np.zeros(len(is_new), np.int64)
        lengths[is_new], lengths[~is_new] = list(map(len, new)), self.sizes[self.roots]
        columns, is_added = np.empty((5, lengths.sum()), np.int32), np.repeat(is_new, lengths)
        columns[:, is_added], columns[:, ~is_added] = np.array(rows).T, self.arrays[:5]
        kinds, spelt, arities, sizes, links = columns
        return Forest(kinds, spelt, arities, sizes, links, lengths.cumsum() - 1, spellings)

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
