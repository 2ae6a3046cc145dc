"""Formulas to features. A feature is a 64-bit hash of its content; its text is made only once.

| kind | what | example |
|---|---|---|
| symbol | each symbol | `union` |
| term | each atom and compound term, all variables alike | `in(V, union(V, V))` |
| named | the same with the original variables | `in(X, union(A, B))` |
| debruijn | the same with de Bruijn indices | `in(#0, union(#2, #1))` |
| walk | a symbol, an argument place, and the symbol there | `in/2/union` |
| literal | a predicate as assumed (-), claimed (+) or both (±) | `+in` |
| pattern | a symbol with the heads of its arguments | `in(V, union)` |
| path | two steps of a walk that end in a symbol | `in/2/union/1/empty` |
| link | the places of two successive uses of a variable | `set/1 ~ union/2` |
| claim | a symbol in an atom that is not just assumed | `+union` |
| shape | a subformula without its symbols, which analogous statements share | `_(#0, _(#2, #1))` |
"""

from dataclasses import dataclass, replace

import numpy as np

from premsel.formats.tptp.printer import print_nodes
from premsel.jit import int64, kernel
from premsel.kb.rows import Ints, Keys, Rows
from premsel.kb.snapshot import FEATURE_KINDS
from premsel.logic import forest as node
from premsel.logic.forest import Forest
from premsel.logic.hashing import mix, text_keys

SYMBOL, TERM, NAMED, DEBRUIJN, WALK, LITERAL, PATTERN = range(7)
PATH, LINK, CLAIM, SHAPE, IMPORTED = range(7, len(FEATURE_KINDS))
_OUTLINE = 4  # the column of `shapes` after the views of variables
_SMALLEST_SHAPE = 6  # nodes; smaller ones are common to most formulas
_TEXT_LIMIT = 200  # bytes; the texts of all subterms of a deep term would be quadratic in it


@dataclass(frozen=True)
class Features:
    """The features of a forest's formulas, numbered by first occurrence in it."""

    forest: Forest
    rows: Rows
    keys: Keys
    kinds: Ints
    statement_keys: Keys
    _origins: Ints  # the node at which each feature first occurs
    _context: Ints  # of each node: parent, argument place, polarity, a variable's previous use

    def texts(self, features: Ints) -> list[str]:
        """How these features read. One that is cut short ends in its hash."""
        texts = np.empty(len(features), object)
        for kind in range(IMPORTED):
            chosen = np.flatnonzero(self.kinds[features] == kind)
            texts[chosen] = self._texts(kind, self._origins[features[chosen]])
        return [
            text if len(text) <= _TEXT_LIMIT else f"{text[:_TEXT_LIMIT]}... {key:016x}"
            for text, key in zip(texts.tolist(), self.keys[features].tolist(), strict=True)
        ]

    def _texts(self, kind: int, nodes: Ints) -> list[str]:
        forest = self.forest
        is_variable, spare = forest.kinds == node.VARIABLE, len(forest.spellings)
        if kind == NAMED:
            return print_nodes(forest, nodes, _TEXT_LIMIT)
        if kind in (DEBRUIJN, SHAPE):
            indices = [f"#{index}" for index in range(forest.links[is_variable].max(initial=0) + 1)]
            words = np.where(is_variable, spare + forest.links, forest.words)
            if kind == SHAPE:
                words[~is_variable & (words >= 0)] = spare + len(indices)
            indexed = replace(forest, words=words, spellings=[*forest.spellings, *indices, "_"])
            return print_nodes(indexed, nodes, _TEXT_LIMIT)
        words, heads = np.where(is_variable, spare, forest.words), [*forest.spellings, "V", "="]
        if kind == TERM:
            return print_nodes(replace(forest, words=words, spellings=heads), nodes, _TEXT_LIMIT)
        own = [heads[word] for word in words[nodes].tolist()]
        parents, _, signs, previous = self._context[:, nodes]

        def places(below: Ints) -> list[str]:
            above, place = self._context[:2, below]
            steps = zip(words[above].tolist(), place.tolist(), strict=True)
            return [f"{heads[word]}/{number}" for word, number in steps]

        if kind == WALK:
            return list(map("{}/{}".format, places(nodes), own, strict=True))
        if kind == PATH:
            return list(map("{}/{}/{}".format, places(parents), places(nodes), own, strict=True))
        if kind == LINK:
            return list(map("{} ~ {}".format, places(previous), places(nodes), strict=True))
        if kind == CLAIM:
            return ["+" + head for head in own]
        if kind == LITERAL:
            return ["-±+"[sign + 1] + head for sign, head in zip(signs.tolist(), own, strict=True)]
        if kind == PATTERN:
            below = (", ".join(heads[words[at]] for at in forest.children(n)) for n in nodes)
            return [f"{head}({inner})" for head, inner in zip(own, below, strict=True)]
        return own


def extract(forest: Forest) -> Features:
    count = len(forest.kinds)
    keys, context = np.zeros((count, IMPORTED), np.int64), node.contexts(forest)
    shapes = np.empty((count, _OUTLINE + 1), np.int64)
    spellings = text_keys([*forest.spellings, "="]).view(np.int64)
    _hash(forest.arrays, spellings, context, shapes, keys)
    _join(forest.kinds, forest.words, context, np.full(len(spellings), -1, np.int32), keys)
    rows, firsts = number(keys.ravel(), np.append(0, forest.roots + 1) * IMPORTED)
    origins, kinds = np.divmod(firsts, IMPORTED)
    distinct, statements = keys.ravel()[firsts].view(np.uint64), shapes[forest.roots, DEBRUIJN]
    return Features(
        forest, rows, distinct, kinds.astype(np.int8), statements.view(np.uint64), origins, context
    )


def number(keys: Ints, starts: Ints) -> tuple[Rows, Ints]:
    """Rows of keys (0: none) as rows of distinct ids, and where each id first occurs in `keys`."""
    most = int(np.count_nonzero(keys))
    values, latest = np.empty(most, np.int32), np.empty(most, np.int32)
    firsts, ends = np.empty(most, np.int64), np.zeros(len(starts), np.int64)
    distinct = _number(keys, starts, values, ends, firsts, latest)
    return Rows(ends, values[: ends[-1]].copy()), firsts[:distinct].copy()


def identify(keys: Keys, known: Keys) -> Ints:
    """The index of each distinct key in `known`. The others get the next ids, in their order."""
    ids = np.full(len(keys), -1, np.int32)
    table = np.zeros((max(4096, 1 << (2 * len(keys)).bit_length()), 2), np.int64)
    _identify(keys.view(np.int64), known.view(np.int64), table, ids)
    unseen = ids < 0
    ids[unseen] = len(known) + np.arange(np.count_nonzero(unseen))
    return ids


@kernel
def _hash(forest: node.Arrays, spellings: Ints, context: Ints, shapes: Ints, keys: Ints) -> None:
    """Fill `keys[node, kind]`, bottom up, in O(nodes).

    `shapes[node]` holds the hash of its head, and of its subtree in each view of variables and
    without symbols.
    """
    kinds, words, arities, sizes, links = forest[:5]
    for at in range(len(kinds)):
        kind = int64(kinds[at])
        is_symbol = node.FUNCTION <= kind <= node.EQUAL
        head = spellings[words[at]] if is_symbol else kind
        named = spellings[words[at]] if kind == node.VARIABLE else head
        is_sorted = kind == node.BINDER and links[at] >= 0
        indexed = mix(head, spellings[links[at]] if is_sorted else int64(links[at]))
        term, pattern, child = head, head, at - 1
        outline = kind if is_symbol else indexed
        for _ in range(arities[at]):
            term, named = mix(term, shapes[child, TERM]), mix(named, shapes[child, NAMED])
            indexed = mix(indexed, shapes[child, DEBRUIJN])
            pattern = mix(pattern, shapes[child, SYMBOL])
            outline = mix(outline, shapes[child, _OUTLINE])
            if is_symbol:
                step = mix(mix(head, int64(context[1, child])), shapes[child, SYMBOL])
                keys[child, WALK] = step + WALK
            child -= sizes[child]
        shapes[at, SYMBOL], shapes[at, TERM] = head, term
        shapes[at, NAMED], shapes[at, DEBRUIJN] = named, indexed
        shapes[at, _OUTLINE] = outline
        if kind >= node.PREDICATE and kind != node.NOT and sizes[at] >= _SMALLEST_SHAPE:
            keys[at, SHAPE] = outline + SHAPE
        if is_symbol:
            keys[at, SYMBOL] = head
            if context[2, at] >= 0:
                keys[at, CLAIM] = head + CLAIM
            if arities[at]:
                keys[at, TERM], keys[at, NAMED] = term + TERM, named + NAMED
                keys[at, DEBRUIJN], keys[at, PATTERN] = indexed + DEBRUIJN, pattern + PATTERN
            if kind >= node.PREDICATE:
                keys[at, LITERAL] = mix(head, int64(context[2, at])) + LITERAL


@kernel
def _join(kinds: Ints, words: Ints, context: Ints, latest: Ints, keys: Ints) -> None:
    """Fill the paths and links of `keys`, which each join two walks, and `context[3]`. O(nodes).

    `latest[word]` is the last use of a variable since one of that name was bound.
    """
    for at in range(len(kinds)):
        if kinds[at] == node.BINDER:
            latest[words[at]] = -1
        elif kinds[at] == node.VARIABLE:
            context[3, at], latest[words[at]] = latest[words[at]], at
            if context[3, at] >= 0:
                keys[at, LINK] = mix(keys[context[3, at], WALK], keys[at, WALK]) + LINK
        elif keys[at, WALK] and keys[context[0, at], WALK]:
            keys[at, PATH] = mix(keys[context[0, at], WALK], keys[at, WALK]) + PATH


@kernel
def _slot(table: Ints, key: int) -> int:
    """Where `key` is, or belongs, in an open-addressing table of (key, value) rows."""
    slot = (key ^ (key >> 32)) & (len(table) - 1)
    while table[slot, 0] != key and table[slot, 0] != 0:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@kernel
def _number(keys: Ints, starts: Ints, values: Ints, ends: Ints, firsts: Ints, latest: Ints) -> int:
    """See `number`. `latest[id]` is the last row that had it. O(keys)."""
    table = np.zeros((1024, 2), np.int64)
    distinct = 0
    for row in range(len(starts) - 1):
        end = ends[row]
        for at in range(starts[row], starts[row + 1]):
            if keys[at] == 0:
                continue
            slot = _slot(table, keys[at])
            if table[slot, 0] == 0:
                table[slot, 0], table[slot, 1] = keys[at], distinct
                firsts[distinct], latest[distinct] = at, -1
                distinct += 1
            feature = table[slot, 1]
            if latest[feature] != row:
                latest[feature], values[end] = row, feature
                end += 1
            if 2 * distinct > len(table):
                table = np.zeros((4 * len(table), 2), np.int64)
                for feature in range(distinct):
                    slot = _slot(table, keys[firsts[feature]])
                    table[slot, 0], table[slot, 1] = keys[firsts[feature]], feature
        ends[row + 1] = end
    return distinct


@kernel
def _identify(keys: Ints, known: Ints, table: Ints, ids: Ints) -> None:
    """See `identify`. The table holds `keys`, which are the fewer. O(keys + known)."""
    for at in range(len(keys)):
        slot = _slot(table, keys[at])
        table[slot, 0], table[slot, 1] = keys[at], at
    for at in range(len(known)):
        slot = _slot(table, known[at])
        if table[slot, 0] != 0:
            ids[table[slot, 1]] = at
