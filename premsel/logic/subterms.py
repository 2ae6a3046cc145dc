"""The terms and atoms of a forest's formulas as a table, for matching them in bulk.

A table has a row for each node, in postfix order, and no connectives or quantifiers: those leave
their trace in an atom's sign and a variable's kind.
"""

from typing import NamedTuple

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.logic import forest as node
from premsel.logic.forest import Forest
from premsel.logic.hashing import mix, text_keys

# Columns. HEAD is a hash of a symbol, or a variable's slot; KEY is a hash of the whole subterm.
HEAD, SIZE, KIND, SIGN, KEY = range(5)
# Kinds. SOME is a variable that the statement says exists; a SIDE is a term of an equation.
ANY, SOME, TERM, SIDE, ATOM, EQUATION = range(6)
SLOTS = 64  # further variables of a statement share these
MOST_NODES = 512  # of a longer statement, the terms at its end are kept


class Subterms(NamedTuple):
    starts: Ints  # by statement
    nodes: Ints  # (nodes, 5)


def subterms_of(forest: Forest) -> Subterms:
    heads = text_keys([*forest.spellings, "="]).view(np.int64)[forest.words]
    parents, _, signs, _ = node.contexts(forest)
    shape = forest.kinds, forest.arities, forest.sizes, forest.links, forest.roots
    return Subterms(*_tabulate(*shape, heads, parents, signs))


@kernel
def _tabulate(
    kinds: Ints,
    arities: Ints,
    sizes: Ints,
    links: Ints,
    roots: Ints,
    heads: Ints,
    parents: Ints,
    signs: Ints,
) -> tuple[Ints, Ints]:
    """The fields of `Subterms`, in O(nodes)."""
    starts, nodes = np.zeros(len(roots) + 1, np.int64), np.empty((len(kinds), 5), np.int32)
    scope, count = np.empty((len(kinds), 2), np.int32), 0  # each open binder's slot and kind
    for formula, root in enumerate(roots):
        depth, binders = 0, 0
        for at in range(root + 1 - sizes[root], root + 1):
            kind = kinds[at]
            if kind == node.BINDER:
                exists = signs[at] == (1 if kinds[parents[at]] == node.EXISTS else -1)
                scope[depth, 0], scope[depth, 1] = binders % SLOTS, SOME if exists else ANY
                depth, binders = depth + 1, binders + 1
            elif kind >= node.FORALL:
                depth -= arities[at] - 1
            elif kind <= node.EQUAL and root - at + sizes[at] <= MOST_NODES:
                if kind == node.VARIABLE:
                    head, own = (
                        int64(scope[depth - 1 - links[at], 0]),
                        scope[depth - 1 - links[at], 1],
                    )
                else:
                    head = (mix(heads[at], int64(arities[at])) >> 33) | SLOTS
                    own = SIDE if kinds[parents[at]] == node.EQUAL else TERM
                    if kind >= node.PREDICATE:
                        own = ATOM if kind == node.PREDICATE else EQUATION
                key, child = head, count - 1
                for _ in range(arities[at]):
                    key = mix(key, int64(nodes[child, KEY]))
                    child -= nodes[child, SIZE]
                row = nodes[count]
                row[HEAD], row[SIZE], row[KIND] = head, sizes[at], own
                row[SIGN], row[KEY] = signs[at], mix(key, 1) >> 32
                count += 1
        starts[formula + 1] = count
    return starts, nodes[:count].copy()
