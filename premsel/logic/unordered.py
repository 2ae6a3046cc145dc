"""Formulas in a normal form that forgets what does not matter to their meaning.

All connectives but `<=>` become one kind of node, the block `![variables]: (a | b | ...)`, and any
node may be negated: `a & b` is `~(~a | ~b)`, and `?[X]: a` is `~![X]: ~a`. A block directly inside
a block merges with it, which is sound because no sort is empty. The children of a block, of `<=>`
and of `=` have no order. A term whose sort is not `$i` has that sort as one more child, so a match
of two formulas also matches the types of their symbols.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Bools, Ints, Rows, offsets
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

    def take(self, formulas: Ints) -> UnorderedForms:
        """With the same symbols."""
        starts = offsets(np.diff(self.starts)[formulas])
        nodes = np.empty((len(self.nodes), starts[-1]), np.int32)
        _gather(self.nodes, self.starts[formulas], starts, nodes)
        return UnorderedForms(nodes, starts, self.symbols, self.uses.take(formulas))

    def trimmed(self) -> UnorderedForms:
        """Without the symbols that no formula has."""
        is_used = np.bincount(self.uses.values, minlength=len(self.symbols)) > 0
        return self if is_used.all() else joined_forms([self], [is_used])


def unordered_forms(forest: Forest, is_typed: Bools, types: Mapping[str, Type]) -> UnorderedForms:
    """Of a forest with at least one formula. `is_typed` is by formula."""
    symbols: dict[SymbolUse, int] = {}
    atoms, sorts = _number_symbols(forest, is_typed, types, symbols)
    nodes = np.empty((PLACE + 1, 2 * len(atoms)), np.int32)
    starts = np.zeros(len(forest.roots) + 1, np.int64)
    _flatten(forest.arrays, atoms, sorts, nodes, starts[1:])
    uses = Rows(*_distinct_symbols(nodes, starts, len(symbols)))
    return UnorderedForms(nodes[:, : starts[-1]], starts, list(symbols), uses)


def joined_forms(parts: Sequence[UnorderedForms], kept: Sequence[Bools] = ()) -> UnorderedForms:
    """One after the other, with their symbols numbered anew. `kept` says which of each part's."""
    symbols: dict[SymbolUse, int] = {}
    nodes = np.empty((PLACE + 1, sum(part.starts[-1] for part in parts)), np.int32)
    uses, start = [np.empty(0, np.int32)], 0
    for part, is_kept in zip_longest(parts, kept):
        numbers = np.zeros(len(part.symbols), np.int32)
        for at in range(len(numbers)) if is_kept is None else np.flatnonzero(is_kept).tolist():
            numbers[at] = symbols.setdefault(part.symbols[at], len(symbols))
        nodes[:, start : start + part.starts[-1]] = part.nodes
        _renumber(nodes, start, start + part.starts[-1], numbers)
        uses.append(numbers[part.uses.values])
        start += part.starts[-1]
    sizes = np.concatenate([uses[0], *(np.diff(part.starts) for part in parts)])
    counts = np.concatenate([uses[0], *(part.uses.lengths for part in parts)])
    rows = Rows(offsets(counts), np.concatenate(uses))
    return UnorderedForms(nodes, offsets(sizes), list(symbols), rows)


def _number_symbols(
    forest: Forest, is_typed: Bools, types: Mapping[str, Type], symbols: dict[SymbolUse, int]
) -> tuple[Ints, Ints]:
    """Each node's symbol, and its sort if it is a function or binder. New ones join `symbols`."""

    def number(word: str, kind: int, arity: int) -> int:
        return symbols.setdefault(SymbolUse(word, kind, arity), len(symbols))

    def result_sort(word: str, kind: int) -> int:
        sort = types[word].gives if kind == node.FUNCTION and word in types else INDIVIDUAL
        return NO_SYMBOL if sort is INDIVIDUAL or sort.arguments else number(sort.name, SORT, 0)

    uses, codes = _symbol_uses(forest.arrays, is_typed, len(forest.spellings))
    found = [(forest.spellings[word], kind, arity) for word, kind, arity in codes.tolist()]
    atoms = np.array([*(number(*symbol) for symbol in found), NO_SYMBOL], np.int32)
    sorts = [number(w, k, 0) if k == SORT else result_sort(w, k) for w, k, _ in found]
    return atoms[uses], np.array([*sorts, NO_SYMBOL], np.int32)[uses]


@kernel
def _symbol_uses(forest: node.Arrays, is_typed: Bools, spellings: int) -> tuple[Ints, Ints]:
    """The distinct rows of word, kind and arity; and before them each node's row, or -1.

    A word has few uses, so each keeps a linked list of them. O(nodes).
    """
    kinds, words, arities, sizes, links, roots = forest
    uses, latest = np.full(len(kinds), -1, np.int32), np.full(spellings, -1, np.int32)
    rows, count = np.empty((len(kinds), 4), np.int32), 0
    for formula, root in enumerate(roots):
        for at in range(root + 1 - sizes[root], root + 1):
            kind, is_sorted = kinds[at], kinds[at] == node.BINDER and links[at] >= 0
            if is_sorted or node.FUNCTION <= kind <= node.PREDICATE:
                word = links[at] if is_sorted else words[at]
                kind = TYPED_NUMBER if kind == node.NUMBER and is_typed[formula] else kind
                use = latest[word]
                while use >= 0 and (rows[use, 1] != kind or rows[use, 2] != arities[at]):
                    use = rows[use, 3]
                if use < 0:
                    rows[count, 0], rows[count, 1], rows[count, 2] = word, kind, arities[at]
                    rows[count, 3], latest[word], use = latest[word], count, count
                    count += 1
                uses[at] = use
    return uses, rows[:count, :3].copy()


@kernel
def _distinct_symbols(nodes: Ints, starts: Ints, symbols: int) -> tuple[Ints, Ints]:
    """As rows, each formula's. O(nodes)."""
    ends, found = np.zeros(len(starts), np.int64), np.empty(starts[-1], np.int32)
    latest, count = np.full(symbols, -1, np.int32), 0
    for formula in range(len(starts) - 1):
        for at in range(starts[formula], starts[formula + 1]):
            atom = nodes[ATOM, at]
            if nodes[KIND, at] != node.VARIABLE and atom != NO_SYMBOL and latest[atom] != formula:
                latest[atom], found[count] = formula, atom
                count += 1
        ends[formula + 1] = count
    return ends, found[:count].copy()


@kernel
def _renumber(nodes: Ints, start: int, end: int, numbers: Ints) -> None:
    for at in range(start, end):
        if nodes[KIND, at] != node.VARIABLE and nodes[ATOM, at] != NO_SYMBOL:
            nodes[ATOM, at] = numbers[nodes[ATOM, at]]


@kernel
def _gather(nodes: Ints, sources: Ints, starts: Ints, out: Ints) -> None:
    """Formula i of `out` is the one that starts at sources[i]."""
    for row in range(len(nodes)):
        for formula, source in enumerate(sources):
            for at in range(starts[formula + 1] - starts[formula]):
                out[row, np.uint64(starts[formula] + at)] = nodes[row, np.uint64(source + at)]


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
