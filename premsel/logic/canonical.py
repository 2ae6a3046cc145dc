"""A normal form as a code that is the same for every way of writing it.

Symbols have labels, or are open. Variables and open symbols are the unknowns. Colour refinement
tells the unknowns apart by where they occur, and singles one out where they are symmetric. Hashes
then put unordered children in order, and the code lists the nodes, with the unknowns numbered as
they occur. The code holds the whole tree, so a collision of hashes can lose a match but never
make one.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Ints, Rows, offsets
from premsel.logic import unordered
from premsel.logic.forest import VARIABLE
from premsel.logic.hashing import mix
from premsel.logic.unordered import ATOM, KIND, NEGATED, PARENT, PLACE, SCOPE, UnorderedForms

OPEN = -1  # as a label
_MOST_ROUNDS = 48  # of refinement; what is still tied after them stays in written order


@dataclass(frozen=True)
class Codes:
    """Two formulas with one code are equivalent once their open symbols are paired in order."""

    codes: list[bytes]
    open_symbols: Rows
    is_tied: Rows  # of each open symbol: whether another could have stood in its place


def encode(forms: UnorderedForms, formulas: Ints, labels: Ints) -> Codes:
    """`labels` has a number for each symbol, or OPEN."""
    spans = offsets(np.diff(forms.starts)[formulas])
    codes = np.empty((spans[-1], 3), np.int32)
    symbols, tied = np.empty((2, int(forms.uses.lengths[formulas].sum())), np.int32)
    ends = np.zeros(len(formulas) + 1, np.int64)
    arrays = (forms.nodes, forms.starts, formulas.astype(np.int64), labels.astype(np.int64))
    seen = np.full((2, len(labels) + int(forms.nodes[ATOM].max(initial=0)) + 1), -1, np.int64)
    _encode(*arrays, seen, codes, symbols, tied, ends)
    return Codes(
        [codes[start:end].tobytes() for start, end in pairwise(spans.tolist())],
        Rows(ends, symbols[: ends[-1]]),
        Rows(ends, tied[: ends[-1]]),
    )


def pieces(forms: UnorderedForms, labels: Ints) -> Ints:
    """A hash of each node's subtree, with all unknowns alike."""
    hashes = np.zeros(forms.nodes.shape[1], np.int64)
    _pieces(forms.nodes, forms.starts, labels.astype(np.int64), hashes)
    return hashes


def outlines(forms: UnorderedForms, formulas: Ints, labels: Ints) -> Ints:
    """Each formula's piece as a whole. It is the same for one code, and much cheaper."""
    return _outlines(forms.nodes, forms.starts, formulas.astype(np.int64), labels.astype(np.int64))


@kernel
def _label(tree: Ints, at: int, labels: Ints) -> int:
    is_symbol = tree[KIND, at] != VARIABLE and tree[ATOM, at] != unordered.NO_SYMBOL
    return int(labels[tree[ATOM, at]]) if is_symbol else OPEN


@kernel
def _hash_up(tree: Ints, labels: Ints, hashes: Ints) -> None:
    """Add to `hashes`, which starts as each node's colour, the node's head and children."""
    for at in range(len(hashes) - 1, -1, -1):
        head = mix(2 * np.int64(tree[KIND, at]) + tree[NEGATED, at], _label(tree, at, labels))
        hashes[at] = mix(head, hashes[at])
        if at:
            hashes[tree[PARENT, at]] += mix(hashes[at], int(tree[PLACE, at]))


@kernel
def _pieces(nodes: Ints, starts: Ints, labels: Ints, hashes: Ints) -> None:
    for formula in range(len(starts) - 1):
        start, end = starts[formula], starts[formula + 1]
        _hash_up(nodes[:, start:end], labels, hashes[start:end])


@kernel
def _outlines(nodes: Ints, starts: Ints, formulas: Ints, labels: Ints) -> Ints:
    found = np.empty(len(formulas), np.int64)
    for index, formula in enumerate(formulas):
        hashes = np.zeros(starts[formula + 1] - starts[formula], np.int64)
        _hash_up(nodes[:, starts[formula] : starts[formula + 1]], labels, hashes)
        found[index] = hashes[0]
    return found


@kernel
def _refine(tree: Ints, labels: Ints, unknowns: Ints, colours: Ints, is_tied: Ints) -> Ints:
    """The hash of each node once the unknowns all differ in colour. O(rounds * nodes)."""
    hashes, contexts = np.empty((2, len(unknowns)), np.int64)
    classes = min(len(colours), 1)
    for round_ in range(_MOST_ROUNDS):
        for at, unknown in enumerate(unknowns):
            hashes[at] = colours[unknown] if unknown >= 0 else 0
        _hash_up(tree, labels, hashes)
        if classes == len(colours):
            break
        for at, unknown in enumerate(unknowns):
            above = contexts[tree[PARENT, at]] if at else 0
            contexts[at] = mix(mix(above, int(tree[PLACE, at])), hashes[at])
            if unknown >= 0:
                colours[unknown] += contexts[at]
        order = np.argsort(colours, kind="mergesort")
        repeats = np.flatnonzero(colours[order[1:]] == colours[order[:-1]])
        before, classes = classes, len(colours) - len(repeats)
        if len(repeats) and classes <= before:
            for repeat in repeats:
                is_tied[order[repeat]], is_tied[order[repeat + 1]] = 1, 1
            colours[order[repeats[0]]] += 1 + round_
            classes += 1
    return hashes


@kernel
def _breadth_first(tree: Ints, hashes: Ints, arities: Ints) -> Ints:
    """The nodes level by level, with children by place or else by hash. Fills `arities`."""
    for at in range(1, len(hashes)):
        arities[tree[PARENT, at]] += 1
    firsts = np.cumsum(arities) - arities
    children, filled, queue = np.zeros((3, len(hashes)), np.int64)
    for at in np.argsort(hashes, kind="mergesort"):
        if at:
            parent, place = tree[PARENT, at], tree[PLACE, at]
            is_free = place == unordered.ANY_PLACE
            children[firsts[parent] + (filled[parent] if is_free else place)] = at
            filled[parent] += 1
    end = 1
    for done in range(len(hashes)):
        for child in range(arities[queue[done]]):
            queue[end] = children[firsts[queue[done]] + child]
            end += 1
    return np.asarray(queue)


@kernel
def _encode(
    nodes: Ints,
    starts: Ints,
    formulas: Ints,
    labels: Ints,
    seen: Ints,
    codes: Ints,
    symbols: Ints,
    tied: Ints,
    ends: Ints,
) -> None:
    """A row of `codes` is a node's kind, sign and scope; its arity; and its label or unknown.

    `seen` has for each symbol, then each variable, its last formula and which unknown it was there.
    """
    row, found = 0, 0
    for index, formula in enumerate(formulas):
        tree = nodes[:, starts[formula] : starts[formula + 1]]
        unknowns, numbers = np.full((2, tree.shape[1]), -1, np.int64)
        colours, is_tied, arities = np.zeros((3, tree.shape[1]), np.int64)
        count = 0
        for at in range(len(unknowns)):
            if tree[ATOM, at] != unordered.NO_SYMBOL and _label(tree, at, labels) == OPEN:
                slot = tree[ATOM, at] + (len(labels) if tree[KIND, at] == VARIABLE else 0)
                if seen[0, slot] != index:
                    seen[0, slot], seen[1, slot] = index, count
                    colours[count] = tree[SCOPE, at]
                    count += 1
                unknowns[at] = seen[1, slot]
        hashes = _refine(tree, labels, unknowns, colours[:count], is_tied)
        count = 0
        for at in _breadth_first(tree, hashes, arities):
            unknown = unknowns[at]
            if unknown >= 0 and numbers[unknown] < 0:
                numbers[unknown] = count
                count += 1
                if tree[KIND, at] != VARIABLE:
                    symbols[found], tied[found] = tree[ATOM, at], is_tied[unknown]
                    found += 1
            codes[row, 0] = (2 * tree[SCOPE, at] + tree[NEGATED, at]) * 32 + tree[KIND, at]
            codes[row, 1] = arities[at]
            codes[row, 2] = -2 - numbers[unknown] if unknown >= 0 else _label(tree, at, labels)
            row += 1
        ends[index + 1] = found
