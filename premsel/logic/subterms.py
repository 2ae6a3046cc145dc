"""The terms and atoms of a forest's formulas as a table, for matching them in bulk.

A table has a row for each node, in postfix order, and no connectives or quantifiers: what they
mean is kept in an atom's sign and a variable's kind.
"""

from typing import NamedTuple

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.logic import forest as node
from premsel.logic.forest import Forest
from premsel.logic.hashing import mix, text_keys

# Columns. HEAD is a hash of a symbol, or a variable's slot; KEY is a hash of the whole subterm.
# SIGN is 1 in what the statement claims, -1 in what it assumes, and 0 under an equivalence.
COLUMNS = 5
HEAD, SIZE, KIND, SIGN, KEY = range(COLUMNS)
# Kinds. The first two are variables, by their quantifier in prenex form; a SIDE is of an equation.
UNIVERSAL, EXISTENTIAL, TERM, SIDE, ATOM, EQUATION = range(6)
SLOTS = 64  # a statement's variables are numbered modulo this
MOST_NODES = 512  # of a longer statement, the terms at its end are kept


class Subterms(NamedTuple):
    starts: Ints  # by statement
    nodes: Ints  # (nodes, COLUMNS)


def subterms_of(forest: Forest) -> Subterms:
    heads = text_keys([*forest.spellings, "="]).view(np.int64)[forest.words]
    parents, _, signs, _ = node.contexts(forest)
    return Subterms(*_tabulate(forest.arrays, heads, parents, signs))


@kernel
def _tabulate(forest: node.Arrays, heads: Ints, parents: Ints, signs: Ints) -> tuple[Ints, Ints]:
    """The fields of `Subterms`, in O(nodes). The other arrays are by node of the forest."""
    kinds, _words, arities, sizes, links, roots = forest
    starts, nodes = np.zeros(len(roots) + 1, np.int64), np.empty((len(kinds), COLUMNS), np.int32)
    scope, count = np.empty((len(kinds), 2), np.int32), 0  # each open binder's slot and kind
    for formula, root in enumerate(roots):
        depth, binders = 0, 0
        for at in range(root + 1 - sizes[root], root + 1):
            kind = kinds[at]
            if kind == node.BINDER:
                exists = signs[at] == (1 if kinds[parents[at]] == node.EXISTS else -1)
                scope[depth, 0] = binders % SLOTS
                scope[depth, 1] = EXISTENTIAL if exists else UNIVERSAL
                depth, binders = depth + 1, binders + 1
            elif kind >= node.FORALL:
                depth -= arities[at] - 1
            elif kind <= node.EQUAL and root - at + sizes[at] <= MOST_NODES:
                if kind == node.VARIABLE:
                    binder = depth - 1 - links[at]
                    head, own = int64(scope[binder, 0]), scope[binder, 1]
                else:
                    head = (mix(heads[at], int64(arities[at])) >> 33) | SLOTS
                    own = SIDE if kinds[parents[at]] == node.EQUAL else TERM
                    if kind >= node.PREDICATE:
                        own = ATOM if kind == node.PREDICATE else EQUATION
                key, child = head, count - 1
                for _ in range(arities[at]):
                    key = mix(key, int64(nodes[child, KEY]))
                    child -= nodes[child, SIZE]  # a lambda's binder has no row
                row = nodes[count]
                row[HEAD], row[SIZE], row[KIND] = head, count - child, own
                row[SIGN], row[KEY] = signs[at], mix(key, 1) >> 32
                count += 1
        starts[formula + 1] = count
    return starts, nodes[:count].copy()
