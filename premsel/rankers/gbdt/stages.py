"""Running the stages. Each keeps the best candidates, adds features, and corrects the log-odds."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.kb.snapshot import Goals
from premsel.rankers.gbdt import tables
from premsel.rankers.gbdt.candidates import TINY, GoalState
from premsel.rankers.gbdt.history import ProofIndex, term_tables
from premsel.rankers.gbdt.trees import TreeEnsemble, predict
from premsel.rankers.selection import descending


class Stage(NamedTuple):
    candidates: int
    of_formulas: tables.FeatureGroup
    of_proofs: tables.FeatureGroup


STAGES = (
    Stage(832, tables.similarity, tables.past_use),
    Stage(384, tables.overlaps, tables.rates_of_use),
    Stage(160, tables.relations, tables.joint_use),
    # The same again from better probabilities, less what hardly depends on them.
    Stage(80, partial(tables.relations, with_matching=False), tables.joint_use),
)
SECOND = 1  # the stage whose log-odds a library's own trees correct before they are handed on
FINALISTS = 208  # the candidates that a library's own trees rank in the end
BATCH = 64  # goals for one call of `each_goal`
_DENSE = 4  # goals this close together have the formulas between them parsed at once


class Scored(NamedTuple):
    """The candidates of a stage, in the order that the stage before gave them."""

    positions: Ints
    log_odds: Floats
    table: Floats  # (features, candidates)
    dropped: Ints  # the positions that are no longer candidates, best first

    def corrected(self, trees: TreeEnsemble | None) -> Scored:
        if trees is None:
            return self
        return self._replace(log_odds=self.log_odds + predict(trees, self.table))

    def order(self) -> Ints:
        """Best first. Equals stay as they were."""
        return descending(self.log_odds)

    def ranking(self) -> Ints:
        return np.concatenate([self.positions[self.order()], self.dropped])

    def part(self, order: Ints, start: int, end: int) -> Scored:
        """Those in this span of the order. The later ones are dropped."""
        kept, dropped = (
            order[start:end],
            np.concatenate([self.positions[order[end:]], self.dropped]),
        )
        return Scored(self.positions[kept], self.log_odds[kept], self.table.take(kept, 1), dropped)


def each_goal(state: GoalState, goals: Goals) -> Iterator[int]:
    """Turn the state to each goal that has a past, and give its row."""
    horizons, terms = goals.horizons, term_tables(goals.statements)
    if np.ptp(horizons) < _DENSE * len(goals):
        state.history.terms.load(range(max(int(horizons.min()) - _DENSE, 0), horizons.max()))
    for row in np.flatnonzero(horizons).tolist():
        state.begin(goals.take(np.array([row])), terms[row])
        yield row


def run_stages(
    state: GoalState,
    proofs: ProofIndex,
    shipped: Sequence[TreeEnsemble],
    own: TreeEnsemble | None = None,
) -> Iterator[Scored]:
    """Each stage for the state's goal, as its shipped trees score it if it has any.

    After them come the finalists: the last stage's candidates, and the best that it lacks.
    """
    evidence = state.evidence(proofs)
    positions, log_odds = state.candidates(evidence, STAGES[0].candidates)
    scored = Scored(positions, log_odds, np.empty((0, len(positions)), np.float32), positions[:0])
    left_out: list[Scored] = []
    for number, (stage, trees) in enumerate(zip_longest(STAGES, shipped)):
        if number:
            order = scored.order()
            left_out += [scored.part(order, stage.candidates, FINALISTS)] if number > SECOND else []
            scored = scored.part(order, 0, stage.candidates)
        given = state, evidence, scored.positions, scored.log_odds
        features = stage.of_formulas(*given) | stage.of_proofs(*given)
        scored = scored._replace(table=tables.stacked(features, scored.table)).corrected(trees)
        yield scored
        scored = scored.corrected(own if number == SECOND else None)
    yield _joined([scored, *reversed(left_out)])


def _joined(parts: Sequence[Scored]) -> Scored:
    """The first has the most features. The others get 0 for those that they lack."""
    positions = np.concatenate([part.positions for part in parts])
    table, start = np.zeros((len(parts[0].table), len(positions)), np.float32), 0
    for part in parts:
        table[: len(part.table), start : start + len(part.positions)] = part.table
        start += len(part.positions)
    log_odds = np.concatenate([part.log_odds for part in parts])
    return Scored(positions, log_odds, table, parts[-1].dropped)


def mixed(main: Scored, other: Scored, weight: float) -> Scored:
    """Both together, by the sum of their probabilities, with the other's weighted.

    A candidate that one of them lacks has zeros for its features, and is less likely there than
    all that it has. The dropped ones follow in turns.
    """
    positions = np.union1d(main.positions, other.positions)
    probs, parts = np.zeros(len(positions), np.float32), []
    for scored, share in [(main, 1.0), (other, weight)]:
        table = np.zeros((len(scored.table) + 1, len(positions)), np.float32)
        table[-1], columns = scored.log_odds.min() - 1, positions.searchsorted(scored.positions)
        table[:, columns] = np.vstack([scored.table, scored.log_odds])
        probs += share / (1 + weight) * tables.probabilities(table[-1])
        parts.append(table)
    in_turns = np.column_stack([main.dropped, other.dropped]).ravel()
    dropped = in_turns[np.sort(np.unique(in_turns, return_index=True)[1])]
    log_odds = np.log(probs / np.maximum(1 - probs, TINY))
    return Scored(positions, log_odds, np.concatenate(parts), dropped[~np.isin(dropped, positions)])
