"""The indexes that `gbdt` reads. Each is in library order, so a horizon cuts it to a prefix."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from premsel.formats.tptp.parser import parse_statements
from premsel.jit import kernel
from premsel.kb.rows import Bools, Floats, Ints, Rows, offsets
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.logic.subterms import Subterms, subterms_of
from premsel.rankers.cosine import Vectors
from premsel.rankers.index import restricted, transposed
from premsel.rankers.learning import Kinds, Labels, labels_of

SYMBOL, SHAPE = Kinds("symbol"), Kinds("shape")


class Usage(NamedTuple):
    """The proofs of one source, from theorem to premises and back."""

    starts: Ints
    premises: Ints
    shares: Floats
    user_starts: Ints
    users: Ints
    proved: Ints  # the theorems with a premise, ascending
    occasion_starts: Ints  # by symbol: the proved theorems that have it
    occasions: Ints  # in their statement or in a premise

    @classmethod
    def of(cls, proofs: Proofs, symbols: Rows, known: int) -> "Usage":
        formulas = len(symbols)
        labels = labels_of(proofs, formulas)
        users = transposed(labels.rows, np.ones(formulas, bool))
        proved = np.flatnonzero(labels.rows.lengths).astype(np.int32)
        involved = _involved(labels, symbols.starts, symbols.values, known)
        occasions = transposed(Rows(*involved), np.ones(known, bool))
        return cls(*labels, users.starts, users.values, proved, occasions.starts, occasions.values)


@kernel
def _involved(labels: Labels, starts: Ints, symbols: Ints, known: int) -> tuple[Ints, Ints]:
    """As rows, the distinct symbols of each proved theorem and its premises. O(all of those)."""
    most = len(symbols)
    for premise in labels.premises:
        most += starts[premise + 1] - starts[premise]
    ends, found = np.zeros(len(starts), np.int64), np.empty(most + 1, np.int32)
    latest, count = np.zeros(known, np.int32), 0
    for theorem in range(len(starts) - 1):
        low, high = labels.starts[theorem], labels.starts[theorem + 1]
        for i in range(low, high + (high > low)):
            formula = labels.premises[i] if i < high else theorem
            for symbol in symbols[starts[formula] : starts[formula + 1]]:
                found[count] = symbol
                count += latest[symbol] != theorem
                latest[symbol] = theorem
        ends[theorem + 1] = count
    return ends, found[:count]


class TermCache:
    """Threads may share it: at worst two of them parse the same statement."""

    def __init__(self, statements: Sequence[str]) -> None:
        self._statements = statements
        self._tables: dict[int, Ints] = {}

    def of(self, formulas: Ints) -> Subterms:
        positions = formulas.tolist()
        if missing := [at for at in positions if at not in self._tables]:
            starts, nodes = subterms_of(parse_statements([self._statements[at] for at in missing]))
            self._tables.update(zip(missing, np.split(nodes, starts[1:-1]), strict=True))
        tables = [self._tables[at] for at in positions]
        return Subterms(offsets(list(map(len, tables))), np.concatenate(tables))


@dataclass(frozen=True, eq=False)
class History:
    kinds: Bools  # by kind: whether it is read
    features: Rows  # of those kinds
    symbol_ids: Ints  # the features that are symbols; a symbol's number is its place here
    symbol_rows: Rows  # of those numbers
    feature_kinds: Ints
    totals: Ints  # by feature: its carriers in the whole library, to count down from
    whole: Vectors
    symbols: Vectors
    shapes: Vectors
    sources: tuple[Usage, ...]  # of ATP and of human proofs, those that are learned from
    is_theorem: Bools
    theorems: Ints
    theorems_before: Ints
    twins: Ints  # by formula: the first with the same statement
    analogues: Ints  # by formula: the first with the same shape
    terms: TermCache

    @classmethod
    def of(cls, snapshot: Snapshot, kinds: Kinds, sources: list[Proofs]) -> "History":
        chosen = kinds.chosen(snapshot)
        features = restricted(snapshot.features, chosen)
        is_shape = chosen & SHAPE.chosen(snapshot)
        is_symbol = chosen & SYMBOL.chosen(snapshot)
        symbols = restricted(features, is_symbol)
        symbol_ids = np.flatnonzero(is_symbol).astype(np.int32)
        numbers = np.cumsum(is_symbol, dtype=np.int32) - np.int32(1)
        symbol_rows = Rows(symbols.starts, numbers[symbols.values])
        whole = Vectors.of(features, chosen, 1)
        shapes = restricted(features, is_shape)
        # A formula's last shape is that of the whole of it.
        outlines = np.append(shapes.values, -1)[np.where(shapes.lengths, shapes.starts[1:] - 1, -1)]
        return cls(
            kinds.mask,
            features,
            symbol_ids,
            symbol_rows,
            snapshot.feature_kinds,
            np.diff(whole.starts).astype(np.int32),
            whole,
            Vectors.of(symbols, is_symbol, 1),
            Vectors.of(shapes, is_shape, 1),
            tuple(Usage.of(proofs, symbol_rows, len(symbol_ids)) for proofs in sources),
            snapshot.is_theorem,
            np.flatnonzero(snapshot.is_theorem),
            np.append(0, np.cumsum(snapshot.is_theorem)),
            _first_alike(snapshot.statement_keys.view(np.int64)),
            _first_alike(outlines),
            TermCache(snapshot.statements),
        )


def _first_alike(keys: Ints) -> Ints:
    _, firsts, classes = np.unique(keys, return_index=True, return_inverse=True)
    return firsts[classes].astype(np.int32)
