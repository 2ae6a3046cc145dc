"""Setting a theorem up for the search, from nothing but what precedes it."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from premsel.assistants.metamath import clauses as c
from premsel.assistants.metamath import examples as e
from premsel.assistants.metamath import store as s
from premsel.assistants.metamath.counts import EARLIER, SIMILAR, UseCounts, row_of
from premsel.assistants.metamath.policy import TRAITS, Situation
from premsel.assistants.metamath.retrieval import fingerprints
from premsel.assistants.metamath.store import LEFT, NIL, RIGHT
from premsel.assistants.metamath.theory import Theory
from premsel.jit import int64, kernel
from premsel.kb.rows import Bools, Floats, Ints, Rows
from premsel.rankers.features import number
from premsel.rankers.index import Index, similarities, transposed

_ROOM = 4_000_000  # terms, for one search
_NEIGHBOURS, _LATEST = 150, 40  # the proofs that count as similar
_NEAREST_WEIGHT, _LATEST_WEIGHT, _OWN_WEIGHT = 64, 24, 4096  # the last is of an unfinished proof
_VIEWS = (s.HEAD, s.DEPTH_2, s.DEPTH_3, s.WHOLE)  # of a subterm, as features


class Experience:
    """What is learned from the first `end` assertions of a database. Threads may share it."""

    def __init__(self, theory: Theory, end: int) -> None:
        self.theory, (self.store, clauses) = theory, theory.clauses
        self.examples = e.read_examples(self.store, clauses, theory.skeletons, end)
        self.clauses, rows = clauses[:end], self.store.rows
        keys, starts = _subterm_keys(rows, self.clauses)
        self.features = number(keys.ravel(), starts * len(_VIEWS))[0]
        self.symbols = number(keys[:, 0].copy(), starts)[0]
        postings = transposed(self.features, np.ones(self.features.values.max(initial=0) + 1, bool))
        scales = (np.maximum(self.features.lengths, 1) ** -0.5).astype(np.float32)
        self.index = Index(postings.starts, postings.values, scales, 2.0, 2000)
        assertions, conclusions = theory.assertions[:end], rows[self.clauses, LEFT]
        sizes = [
            rows[conclusions, s.SIZE],
            rows[conclusions, s.OPEN],
            rows[self.clauses, s.SIZE] - rows[conclusions, s.SIZE],
            [len(each.scope.essentials) for each in assertions],
            [len(each.scope.mentioned.difference(each.symbols)) for each in assertions],
            rows[rows[rows[self.clauses, RIGHT], LEFT], s.OPEN],
        ]
        self.sizes = np.log1p(np.array(sizes, np.float32).T) / 2


class Workspace:
    """For one thread."""

    def __init__(self, experience: Experience) -> None:
        self._experience, self._counts = experience, UseCounts(experience.examples)
        self.store = s.with_room(experience.store, _ROOM)

    @contextmanager
    def situation(
        self, theorem: int, usable: Bools, needs_disjoint: bool = True
    ) -> Iterator[tuple[Situation, int]]:
        """With the goal's term. `usable` says which of the assertions before it are rules."""
        known, store, kept = self._experience, self.store, s.size(self.store)
        own = c.fixed(store, known.clauses[theorem])
        _count_novelty(store, own)
        count = len(known.theory.assertions[theorem].scope.essentials)
        ending = s.pair(store, NIL, NIL)
        given = [s.pair(store, c.hypothesis(store.rows, own, at), ending) for at in range(count)]
        clauses = np.concatenate([known.clauses[:theorem], np.array(given, np.int64)])
        traits, priority = self._traits(theorem, count)
        rules = np.flatnonzero(usable)
        rules = rules[np.argsort(-priority[rules], kind="stable")]
        index = fingerprints(store.rows, clauses, np.append(theorem + np.arange(count), rules))
        apart = self._apart(theorem, needs_disjoint)
        situation = Situation(store, clauses, theorem, traits, index, self._counts.table, apart)
        try:
            yield situation, int(store.rows[own, LEFT])
        finally:
            s.shrink(store, kept)

    def _apart(self, theorem: int, needs_disjoint: bool) -> Ints:
        assertion = self._experience.theory.assertions[theorem]
        bits = {name: min(at, s.LAST_BIT) for at, name in enumerate(c.variables_of(assertion))}
        own = 1 << np.arange(s.LAST_BIT + 1)
        apart = np.full(len(own), own[-1]) if needs_disjoint else ~own
        for first, second in assertion.disjoint():
            apart[bits[first]] |= own[bits[second]]
            apart[bits[second]] |= own[bits[first]]
        return apart

    def _traits(self, theorem: int, given: int) -> tuple[Floats, Floats]:
        """Of each rule; and for each assertion, how early it is retrieved. Moves the counts."""
        known, ages = self._experience, theorem - np.arange(theorem)
        similarity, touched = np.zeros(theorem + 1, np.float32), np.empty(theorem + 2, np.int32)
        similarities(known.index, known.features[theorem], theorem, similarity, touched)
        similarity = similarity[:theorem] / similarity.max(initial=1e-9)
        weights = np.zeros(theorem + 1, np.int64)
        nearest = np.argsort(-similarity, kind="stable")[:_NEIGHBOURS]
        weights[nearest] = np.ceil(_NEAREST_WEIGHT * similarity[nearest] ** 3)
        latest = np.flatnonzero(ages <= _LATEST)
        weights[latest] += np.ceil(_LATEST_WEIGHT * np.exp(-ages[latest] / 12)).astype(np.int64)
        weights[theorem] = _OWN_WEIGHT * known.theory.is_gap[theorem]
        self._counts.move(theorem, similar := np.flatnonzero(weights), weights[similar])
        foreign, shared = _symbol_weights(known.symbols, theorem)
        traits = np.zeros((theorem + given, TRAITS), np.float32)
        columns: list[Floats] = [
            np.log(ages) / 8,
            similarity,
            np.log1p(foreign) / 2,
            np.log1p(shared) / 2,
        ]
        traits[:theorem, :-1] = np.column_stack([known.sizes[:theorem], *columns])
        traits[theorem:, -1] = 1
        earlier, near = np.log1p(_uses(self._counts.table, self.store.rows, theorem))
        return traits, 0.5 * earlier + 0.7 * near + 4 * similarity - 0.3 * foreign - np.log(
            ages
        ) / 4


def _symbol_weights(symbols: Rows, theorem: int) -> tuple[Floats, Floats]:
    """For each assertion before it, the IDF of the symbols that the theorem lacks, and has."""
    earlier = Rows(symbols.starts[: theorem + 1], symbols.values[: symbols.starts[theorem]])
    weights = np.log((theorem + 1) / np.bincount(earlier.values).clip(1))[earlier.values]
    is_shared, owners = np.isin(earlier.values, symbols[theorem], kind="table"), earlier.owners
    foreign, shared = (
        np.bincount(owners, weights * (is_shared == b), theorem) for b in (False, True)
    )
    return foreign.astype(np.float32), shared.astype(np.float32)


@kernel
def _uses(table: Ints, rows: Ints, horizon: int) -> Ints:
    """Of each assertion: in all earlier proofs, and in the similar ones."""
    uses, contexts = np.empty((2, horizon), np.int64), np.empty(e.CONTEXTS, np.int64)
    e.contexts(rows, int64(NIL), int64(0), int64(0), contexts)
    for rule in range(horizon):
        row = row_of(table, contexts[e.ANY], rule)
        uses[0, rule], uses[1, rule] = table[row, EARLIER], table[row, SIMILAR]
    return uses


@kernel
def _count_novelty(store: s.TermStore, clause: int) -> None:
    """Anew for every term, so that it makes no difference whether a later assertion has it."""
    rows, pending = store.rows, [clause]
    is_familiar = np.zeros(s.size(store), np.bool_)
    while pending:
        term = pending.pop()
        if rows[term, LEFT] >= 0 and not is_familiar[term]:
            is_familiar[term] = True
            pending.append(rows[term, LEFT])
            pending.append(rows[term, RIGHT])
    for term in range(len(is_familiar)):
        if rows[term, LEFT] >= 0:
            rows[term, s.NOVEL] = 0 if is_familiar[term] else s.novelty(rows, term)


@kernel
def _subterm_keys(rows: Ints, clauses: Ints) -> tuple[Ints, Ints]:
    """Each view of each subterm that is no variable, and where those of each clause start."""
    terms, starts = [int64(0) for _ in range(0)], np.zeros(len(clauses) + 1, np.int64)
    for at in range(len(clauses)):
        pending, rest = [rows[clauses[at], LEFT]], c.hypotheses(rows, clauses[at])
        while rest != NIL:
            pending.append(rows[rest, LEFT])
            rest = rows[rest, RIGHT]
        while pending:
            term = pending.pop()
            if term >= s.VARIABLES:
                terms.append(term)
            while rows[term, LEFT] >= 0:
                pending.append(rows[term, RIGHT])
                term = rows[term, LEFT]
        starts[at + 1] = len(terms)
    keys = np.empty((len(terms), len(_VIEWS)), np.int64)
    for at in range(len(terms)):
        for view in range(len(_VIEWS)):
            keys[at, view] = rows[terms[at], _VIEWS[view]]
    return keys, starts
