"""Formulas in a normal form that forgets what does not matter to their meaning.

All connectives but `<=>` become one kind of node, the block `![variables]: (a | b | ...)`, and any
node may be negated: `a & b` is `~(~a | ~b)`, and `?[X]: a` is `~![X]: ~a`. A block directly inside
a block merges with it, which is sound because no sort is empty. The children of a block, of `<=>`
and of `=` have no order. A term whose sort is not `$i` has that sort as one more child, so a match
of two formulas also matches the types of their symbols.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Bools, Ints, Rows
from premsel.logic import forest as node
from premsel.logic.forest import Forest
from premsel.logic.terms import INDIVIDUAL, Type

BLOCK, SORT, TYPED_NUMBER = node.OR, node.BINDER, node.BINDER + 1
NO_SYMBOL, ANY_PLACE = -1, -1
# The rows of `nodes`. A variable's ATOM is its number, and its SCOPE the depth of its block.
KIND, NEGATED, ATOM, SCOPE, PARENT, PLACE = range(6)


class SymbolUse(NamedTuple):
    """A word with the kind of node and the arity that it has in a forest."""

    word: str
    kind: int
    arity: int

    @property
    def is_fixed(self) -> bool:
        """Whether TPTP gives it its meaning, so that no renaming may touch it."""
        return self.kind in (node.NUMBER, TYPED_NUMBER, node.OBJECT) or self.word[0] == "$"


@dataclass(frozen=True)
class UnorderedForms:
    """Formula `f` is the nodes `starts[f]:starts[f + 1]`, each after its parent."""

    nodes: Ints  # PARENT counts from the formula's start
    starts: Ints
    symbols: list[SymbolUse]
    uses: Rows  # the distinct symbols of each formula

    def __len__(self) -> int:
        return len(self.starts) - 1

    @property
    def is_trivial(self) -> Bools:
        first = self.nodes[:, self.starts[:-1]]
        return np.asarray((first[KIND] == node.TRUE) & (first[NEGATED] == 0))


def unordered_forms(
    batches: Iterable[tuple[Forest, Bools]], types: Mapping[str, Type]
) -> UnorderedForms:
    """Of forests, each with whether its formulas are typed."""
    symbols: dict[SymbolUse, int] = {}
    parts, starts = [np.empty((PLACE + 1, 0), np.int32)], [np.zeros(1, np.int64)]
    for forest, is_typed in batches:
        atoms, sorts = _number_symbols(forest, is_typed, types, symbols)
        nodes = np.empty((PLACE + 1, 2 * len(atoms)), np.int32)
        ends = np.empty(len(forest.roots), np.int64)
        _flatten(forest.arrays, atoms, sorts, nodes, ends)
        parts.append(nodes[:, : ends[-1]].copy())
        starts.append(ends + starts[-1][-1])
    nodes, spans = np.concatenate(parts, axis=1), np.concatenate(starts)
    at = np.flatnonzero((nodes[KIND] != node.VARIABLE) & (nodes[ATOM] != NO_SYMBOL))
    owners = np.repeat(np.arange(len(spans) - 1), np.diff(spans))[at]
    pairs = np.sort(owners << 32 | nodes[ATOM, at])
    pairs = pairs[np.diff(pairs, prepend=-1) != 0]
    uses = Rows.from_pairs(pairs >> 32, pairs & 0xFFFFFFFF, len(spans) - 1)
    return UnorderedForms(nodes, spans, list(symbols), uses)


def _number_symbols(
    forest: Forest, is_typed: Bools, types: Mapping[str, Type], symbols: dict[SymbolUse, int]
) -> tuple[Ints, Ints]:
    """Each node's symbol, and its sort if it is a function or binder. New ones join `symbols`."""

    def number(word: str, kind: int, arity: int) -> int:
        return symbols.setdefault(SymbolUse(word, kind, arity), len(symbols))

    def result_sort(word: str, kind: int) -> int:
        sort = types[word].gives if kind == node.FUNCTION and word in types else INDIVIDUAL
        return NO_SYMBOL if sort is INDIVIDUAL else number(sort.name, SORT, 0)

    kinds = forest.kinds.astype(np.int64)
    is_sorted = (kinds == node.BINDER) & (forest.links >= 0)
    at = np.flatnonzero(((kinds >= node.FUNCTION) & (kinds <= node.PREDICATE)) | is_sorted)
    kinds[(kinds == node.NUMBER) & np.repeat(is_typed, forest.sizes[forest.roots])] = TYPED_NUMBER
    words = np.where(is_sorted, forest.links, forest.words)[at].astype(np.int64)
    codes, uses = np.unique(words << 32 | forest.arities[at] << 5 | kinds[at], return_inverse=True)
    found = [(forest.spellings[c >> 32], c & 31, (c & 0xFFFFFFFF) >> 5) for c in codes.tolist()]
    atoms, sorts = np.full((2, len(kinds)), NO_SYMBOL, np.int32)
    atoms[at] = np.array([number(*symbol) for symbol in found], np.int32)[uses]
    sorts[at] = np.array([result_sort(word, kind) for word, kind, _ in found], np.int32)[uses]
    sorts[is_sorted] = atoms[is_sorted]
    return atoms, sorts


@kernel
def _flatten(forest: node.Arrays, atoms: Ints, sorts: Ints, nodes: Ints, ends: Ints) -> None:
    """Write each formula's normal form to `nodes`, and where it ends to `ends`. O(nodes).

    Going down, a node hands each child its host (the parent in the normal form), sign and place.
    """
    kinds, _words, arities, sizes, links, roots = forest
    longest = sizes[roots].max()
    hosts, signs, places, binders, scope = np.empty((5, longest), np.int64)
    depths = np.empty(2 * longest, np.int64)
    count = 0
    for formula, root in enumerate(roots):
        first, begin, bound = root + 1 - sizes[root], count, 0
        for at in range(first, root + 1):
            if kinds[at] == node.BINDER:
                scope[bound] = at - first
                bound += 1
            elif kinds[at] == node.VARIABLE:
                binders[at - first] = scope[bound - 1 - links[at]]
            elif node.FORALL <= kinds[at] <= node.EXISTS:
                bound -= arities[at] - 1
        hosts[root - first], signs[root - first], places[root - first] = -1, 0, ANY_PLACE
        for at in range(root, first - 1, -1):
            kind, own = np.int64(kinds[at]), at - first
            host, sign = hosts[own], signs[own]
            is_dual = kind in (node.AND, node.EXISTS)
            is_block = kind >= node.AND and kind != node.IFF
            sign ^= is_dual
            merges = is_block and not sign and host >= 0 and nodes[KIND, begin + host] == BLOCK
            if not (merges or kind in (node.NOT, node.BINDER)):
                atom, sort, level = np.int64(atoms[at]), sorts[at], 0
                if kind == node.VARIABLE:
                    atom = binders[own]
                    sort, level = sorts[first + atom], depths[hosts[atom]]
                nodes[KIND, count], nodes[NEGATED, count] = BLOCK if is_block else kind, sign
                nodes[ATOM, count], nodes[SCOPE, count] = atom, level
                nodes[PARENT, count], nodes[PLACE, count] = host, places[own]
                depths[count - begin] = depths[host] + 1 if host >= 0 else 0
                host = count - begin
                count += 1
                if sort != NO_SYMBOL:
                    nodes[KIND, count], nodes[NEGATED, count] = SORT, 0
                    nodes[ATOM, count], nodes[SCOPE, count] = sort, 0
                    nodes[PARENT, count], nodes[PLACE, count] = host, arities[at]
                    count += 1
            child = own - 1
            for place in range(arities[at] - 1, -1, -1):
                is_assumed = node.IMPLIES <= kind == node.IMPLIES + place <= node.IMPLIED
                hosts[child] = host
                signs[child] = 1 - sign if kind == node.NOT else is_dual or is_assumed
                places[child] = place if kind <= node.PREDICATE else ANY_PLACE
                child -= sizes[first + child]
        ends[formula] = count
