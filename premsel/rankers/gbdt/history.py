"""The indexes that `gbdt` reads. Each is in library order, so a horizon cuts it to a prefix."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from premsel.formats.tptp.parser import parse_statements
from premsel.jit import kernel
from premsel.kb.rows import Bools, Floats, Ints, Rows, offsets
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.logic.subterms import COLUMNS, Subterms, subterms_of
from premsel.rankers.cosine import Vectors
from premsel.rankers.index import restricted, transposed
from premsel.rankers.learning import Kinds, Labels, labels_of

SYMBOL, SHAPE = Kinds("symbol"), Kinds("shape")


class ProofIndex(NamedTuple):
    """Proofs, from theorem to premises and back, and the symbols in them."""

    starts: Ints  # these three are the `Labels`
    premises: Ints
    shares: Floats
    user_starts: Ints  # by premise: the theorems that use it
    users: Ints
    proved: Ints  # the theorems with a premise, ascending
    symbol_starts: Ints  # by formula: the numbers of its symbols
    symbols: Ints
    involved_starts: Ints  # by proved theorem: the symbols of its statement and premises
    involved: Ints
    involving_starts: Ints  # by symbol: the proved theorems that have it in statement or premises
    involving: Ints

    @classmethod
    def of(cls, proofs: Proofs, symbols: Rows, known: int) -> ProofIndex:
        labels = labels_of(proofs, len(symbols))
        users = transposed(labels.rows, np.ones(len(symbols), bool))
        proved = np.flatnonzero(labels.rows.lengths).astype(np.int32)
        involved = _involved(labels, symbols.starts, symbols.values, known)
        involving = transposed(Rows(*involved), np.ones(known, bool))
        by_symbol = symbols.starts, symbols.values, *involved, involving.starts, involving.values
        return cls(*labels, users.starts, users.values, proved, *by_symbol)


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
    """Statements, parsed on first use. Threads may share it: at worst, two parse the same one."""

    def __init__(self, statements: Sequence[str]) -> None:
        self._statements = statements
        self._tables: dict[int, bytes] = {}  # these are joined much faster than arrays

    def load(self, positions: Iterable[int]) -> None:
        if missing := [at for at in positions if at not in self._tables]:
            tables = term_tables([self._statements[at] for at in missing])
            self._tables.update(zip(missing, map(np.ndarray.tobytes, tables), strict=True))

    def of(self, formulas: Ints) -> Subterms:
        self.load(positions := formulas.tolist())
        tables = [self._tables[at] for at in positions]
        nodes = np.frombuffer(bytearray().join(tables), np.int32).reshape(-1, COLUMNS)
        return Subterms(offsets(list(map(len, tables))) // nodes.strides[0], nodes)


def term_tables(statements: Sequence[str]) -> list[Ints]:
    """The `Subterms.nodes` of each."""
    starts, nodes = subterms_of(parse_statements(statements))
    return [nodes[low:high] for low, high in pairwise(starts.tolist())]


@dataclass(frozen=True, eq=False)
class History:
    """The formulas' indexes. They do not depend on the proofs."""

    kinds: Kinds
    features: Rows  # of those kinds
    feature_kinds: Ints
    frequencies: Ints  # by feature: how many formulas of the whole library have it
    symbol_numbers: Ints  # by feature: a symbol's place among the features that are symbols
    symbol_rows: Rows  # by formula: the numbers of its symbols
    vectors: Vectors  # over all features
    symbols: Vectors
    shapes: Vectors
    is_theorem: Bools
    theorems: Ints
    theorems_before: Ints  # by position: how many theorems precede it
    same_statement: Ints  # by formula: the first with the same statement
    same_shape: Ints  # by formula: the first with the same shape
    terms: TermCache

    @classmethod
    def of(cls, snapshot: Snapshot, kinds: Kinds) -> History:
        chosen = kinds.chosen(snapshot)
        features = restricted(snapshot.features, chosen)
        is_shape = chosen & SHAPE.chosen(snapshot)
        is_symbol = chosen & SYMBOL.chosen(snapshot)
        symbols = restricted(features, is_symbol)
        numbers = np.cumsum(is_symbol, dtype=np.int32) - np.int32(1)
        vectors = Vectors.of(features, chosen, 1)
        shapes = restricted(features, is_shape)
        # A formula's last shape is that of the whole of it.
        outlines = np.append(shapes.values, -1)[np.where(shapes.lengths, shapes.starts[1:] - 1, -1)]
        return cls(
            kinds,
            features,
            snapshot.feature_kinds,
            np.diff(vectors.starts).astype(np.int32),
            numbers,
            Rows(symbols.starts, numbers[symbols.values]),
            vectors,
            Vectors.of(symbols, is_symbol, 1),
            Vectors.of(shapes, is_shape, 1),
            snapshot.is_theorem,
            np.flatnonzero(snapshot.is_theorem),
            np.append(0, np.cumsum(snapshot.is_theorem)),
            _first_equal(snapshot.statement_keys.view(np.int64)),
            _first_equal(outlines),
            TermCache(snapshot.statements),
        )

    @property
    def symbol_count(self) -> int:
        return int(self.symbol_numbers[-1]) + 1 if len(self.symbol_numbers) else 0

    def index(self, proofs: Proofs) -> ProofIndex:
        return ProofIndex.of(proofs, self.symbol_rows, self.symbol_count)


def _first_equal(keys: Ints) -> Ints:
    _, firsts, classes = np.unique(keys, return_index=True, return_inverse=True)
    return firsts[classes].astype(np.int32)
