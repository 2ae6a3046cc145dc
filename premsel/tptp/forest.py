"""Formulas as flat arrays of nodes in postfix order, so that no walk over them needs recursion.

A node follows its children, and its subtree is the `sizes[node]` nodes that end with it. A
quantifier's children are a BINDER for each variable, then the body. The binders come before the
body, so one pass from left to right sees scopes open (BINDER) and close (FORALL, EXISTS).
"""

from dataclasses import dataclass

from kb.rows import Ints

# Kinds of node. Terms come first, then atoms. `!=`, `<~>`, `~|` and `~&` are NOT of another.
VARIABLE, FUNCTION, NUMBER, OBJECT, PREDICATE, EQUAL, TRUE, FALSE = range(8)
NOT, AND, OR, IMPLIES, IMPLIED, IFF, FORALL, EXISTS, BINDER = range(8, 17)


@dataclass(frozen=True)
class Forest:
    kinds: Ints
    words: Ints  # the index in `spellings` of a symbol or variable, else -1
    arities: Ints
    sizes: Ints
    links: Ints  # VARIABLE: its de Bruijn index; BINDER: the word of its sort, or -1 for $i
    roots: Ints  # the last node of each formula
    spellings: list[str]

    def nodes(self, formula: int) -> list[tuple[int, int, int, int]]:
        """The kind, word, arity and link of each node of one formula."""
        root = int(self.roots[formula])
        span = slice(root + 1 - int(self.sizes[root]), root + 1)
        columns = (self.kinds, self.words, self.arities, self.links)
        return list(zip(*(column[span].tolist() for column in columns), strict=True))

    def children(self, node: int) -> list[int]:
        found, child = [], node - 1
        for _ in range(self.arities[node]):
            found.append(child)
            child -= int(self.sizes[child])
        return found[::-1]
