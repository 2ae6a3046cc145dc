"""What the trees see of a goal and a candidate premise at first.

No column names a symbol or a formula, so what is learned in one theory carries over to the next.
Nor does one tell how recently a formula other than a theorem was stated: exported libraries often
put such a formula right before its first use, which no new conjecture would enjoy.

The constants were tuned on mizar40 without the MPTP2078 articles, and checked on mptp2078.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from premsel.formats.tptp.parser import parse_statements
from premsel.kb.rows import Bools, Floats, Ints
from premsel.kb.snapshot import Goals
from premsel.logic.subterms import subterms_of
from premsel.rankers.gbdt import overlap, precedents, usage
from premsel.rankers.gbdt.history import SHAPE, SYMBOL, History, Usage
from premsel.rankers.index import count_carriers
from premsel.rankers.selection import best

CANDIDATES = 768
TINY = np.float32(1e-6)
RIDGE_NEIGHBOURS, RIDGE_PENALTY = 64, 0.4
RECENT = 128  # how many of the latest theorems, and of their proofs, count as recent

# The rows of a tally: votes of the nearest proofs, of many, of those near by symbols, by shape,
# by ridge weights, and of recent ones; then three rows each from symbols and from other features.
NEAREST, WIDE, BY_SYMBOL, BY_SHAPE, RIDGE, LATEST, FROM_SYMBOLS = range(7)
FROM_OTHERS, TALLIES = FROM_SYMBOLS + 3, FROM_SYMBOLS + 6
PRIOR_WEIGHTS = {NEAREST: 0.4, WIDE: 0.4, LATEST: 0.1, FROM_SYMBOLS: 0.05, FROM_OTHERS: 0.05}

Columns = list[NDArray[Any]]


class Question(NamedTuple):
    """A goal, measured against the formulas below its horizon."""

    features: Ints  # those of the goal that an earlier formula has
    idfs: Floats
    is_symbol: Bools
    weights: Floats  # by kind: the sum of IDF over the goal's features, seen before or not
    near: Floats  # by formula: the cosine over all features
    by_symbol: Floats
    by_shape: Floats
    covered: Floats  # by formula: about the share of its symbols' weight that the goal has
    has_symbol: Bools  # by symbol
    terms: Ints  # see `terms`


class Poll(NamedTuple):
    """What the proofs of one source say."""

    tally: Floats  # (TALLIES, horizon)
    voters: list[tuple[Ints, Floats]]  # with their weights, for NEAREST to BY_SHAPE


@dataclass(frozen=True, eq=False)
class Case:
    """A goal's candidates, best first by their log-`odds`, and a column of `table` for each."""

    question: Question
    candidates: Ints
    odds: Floats
    table: Floats
    reviewed: int = 0  # how many of its rows, at the top, are from a `review`

    def reordered(self, corrections: Floats) -> "Case":
        odds = self.odds + corrections
        order = np.lexsort((self.candidates, odds))[::-1]
        table = self.table[:, order]
        return Case(self.question, self.candidates[order], odds[order], table, self.reviewed)


class Witness:
    """Gathers evidence for one thread, keeping the counts of features at its latest horizon."""

    def __init__(self, history: History) -> None:
        self.history, known = history, len(history.totals)
        self.horizon = len(history.features)
        self.latest_first = np.arange(self.horizon - 1, -1, -1, dtype=np.int32)
        self.kinds = int(history.kinds.sum())
        self.marks = overlap.Marks(
            history.features.starts,
            history.features.values,
            (np.cumsum(history.kinds) - 1).astype(np.int8)[history.feature_kinds],
            history.totals.copy(),
            np.zeros(known, np.int8),
            np.zeros(known, np.float32),
            np.log(np.maximum(np.arange(self.horizon + 2), 1)).astype(np.float32),
        )
        self.marked: Ints = np.zeros(0, np.int32)

    def first_look(self, goal: Goals) -> Case:
        """Candidates for one goal, whose horizon is not 0, with odds from a fixed formula."""
        question = self._question(goal)
        polls = [self._poll(source, question) for source in self.history.sources]
        odds = self._prior(question, polls)
        candidates = best(odds, self.latest_first[-self.horizon :], CANDIDATES)
        prior = np.log(odds[candidates])
        columns = [prior, np.arange(len(prior)), *self._about_formulas(question, candidates)]
        for source, poll in zip(self.history.sources, polls, strict=True):
            columns += self._about_usage(source, poll, question.near, candidates)
            proved = self.proved(source)
            nearest = poll.voters[WIDE][0][: precedents.JURY] if poll.voters else proved
            latest = proved[: precedents.JURY]
            for jurors, weights in [
                (nearest, np.square(question.near[nearest])),
                (latest, 1 / np.arange(3, len(latest) + 3, dtype=np.float32)),
            ]:
                columns += self.hear(source, question, jurors, weights, candidates)
        return Case(question, candidates, prior, np.array(columns, np.float32))

    def proved(self, source: Usage) -> Ints:
        """The theorems with a proof before the latest goal, latest first."""
        return source.proved[: np.searchsorted(source.proved, np.int32(self.horizon))][::-1].copy()

    def hear(
        self, source: Usage, question: Question, jurors: Ints, weights: Floats, candidates: Ints
    ) -> Columns:
        rows, weights = self.history.symbol_rows, weights / (weights.sum() + np.float32(1e-20))
        since = np.where(self.history.is_theorem[candidates], candidates, -1)
        jury = question.has_symbol, jurors, weights, candidates, since, self.horizon
        return [*precedents.describe_precedents(source, rows.starts, rows.values, *jury)]

    def _question(self, goal: Goals) -> Question:
        history, marks, horizon = self.history, self.marks, int(goal.horizons[0])
        count_carriers(marks.carriers, marks.starts, marks.features, self.horizon, horizon)
        self.horizon = horizon
        read = history.kinds[goal.kinds]
        ids, kinds = goal.features.values[read], goal.kinds[read]
        carriers, known = np.zeros(len(ids), np.int32), ids < len(marks.carriers)
        carriers[known] = marks.carriers[ids[known]]
        idfs = marks.logarithms[horizon + 1] - marks.logarithms[carriers]
        seen, is_symbol = carriers > 0, SYMBOL.mask[kinds]
        marks.in_goal[self.marked] = 0
        self.marked = ids[seen]
        marks.in_goal[self.marked] = 1
        by_symbol = history.symbols.cosines(goal, history.kinds & SYMBOL.mask, horizon)[0]
        length = np.sqrt(np.square(idfs[is_symbol]).sum())
        return Question(
            ids[seen],
            idfs[seen],
            is_symbol[seen],
            np.bincount(kinds, idfs, len(history.kinds))[history.kinds].astype(np.float64),
            history.whole.cosines(goal, history.kinds, horizon)[0],
            by_symbol,
            history.shapes.cosines(goal, history.kinds & SHAPE.mask, horizon)[0],
            by_symbol * length / (history.symbols.lengths[:horizon] + TINY),
            marks.in_goal[history.symbol_ids] > 0,
            subterms_of(parse_statements(goal.statements)).nodes,
        )

    def _poll(self, source: Usage, question: Question) -> Poll:
        poll = Poll(np.zeros((TALLIES, self.horizon), np.float32), [])
        if not len(proved := self.proved(source)):
            return poll
        wide = best(question.near, proved, 256)
        for row, view, voters, sharpness in [
            (NEAREST, question.near, wide[:32], 4),
            (WIDE, question.near, wide, 2),
            (BY_SYMBOL, question.by_symbol, best(question.by_symbol, proved, 64), 4),
            (BY_SHAPE, question.by_shape, best(question.by_shape, proved, 16), 2),
        ]:
            weights = view[voters] ** sharpness
            weights /= weights.sum() + np.float32(1e-20)
            usage.spread(source, voters, weights, poll.tally[row])
            poll.voters.append((voters, weights))
        voters = wide[:RIDGE_NEIGHBOURS]
        weights = overlap.ridge_weights(self.marks, voters, self.horizon, RIDGE_PENALTY)
        weights /= np.sqrt(np.square(question.idfs).sum()) + TINY
        usage.spread(source, voters, weights.astype(np.float32), poll.tally[RIDGE])
        weights = 0.25 / np.arange(2, RECENT + 2, dtype=np.float32)
        usage.spread(source, proved[:RECENT], weights, poll.tally[LATEST])
        for row, part in [(FROM_SYMBOLS, question.is_symbol), (FROM_OTHERS, ~question.is_symbol)]:
            idfs, rows = question.idfs[part], poll.tally[row : row + 3]
            usage.implied_by_features(
                source, self.history.whole, question.features[part], idfs, rows
            )
            rows[1:] /= np.square(idfs).sum() + TINY
        return poll

    def _prior(self, question: Question, polls: list[Poll]) -> Floats:
        """Rough odds for each formula. They pick the candidates, and stand while proofs are few."""
        likeness = question.near / (question.near.max() + TINY)
        covered = np.square(np.square(np.minimum(question.covered, 1)))
        odds: Floats = likeness * (0.2 * np.square(likeness) + 0.002) + 0.01 * covered + TINY
        heard = [poll.tally for poll in polls if poll.voters]
        for tally in heard:
            for row, weight in PRIOR_WEIGHTS.items():
                odds += np.float32(weight / len(heard)) * tally[row]
        theorems = self.history.theorems[: self.history.theorems_before[self.horizon]]
        recent = theorems[::-1][:RECENT]
        odds[recent] += 0.1 / np.arange(5, len(recent) + 5, dtype=np.float32)
        return odds

    def _ages(self, candidates: Ints) -> Ints:
        """How many theorems ago each candidate was stated; -1 if it is no theorem."""
        before = self.history.theorems_before
        ages = before[self.horizon] - before[candidates]
        return np.where(self.history.is_theorem[candidates], ages, -1)

    def _about_formulas(self, question: Question, candidates: Ints) -> Columns:
        history, count = self.history, len(candidates)
        sums = np.zeros((self.kinds, 4, count), np.float32)
        overlap.describe_overlap(self.marks, candidates, self.horizon, sums)
        shared, missing, rarest_shared, rarest_missing = sums.swapaxes(0, 1)
        views = question.near, question.by_symbol, question.by_shape, question.covered
        nearest, weight = question.near.max(), question.weights.sum()
        novelty = 1 - question.idfs.sum() / (weight + TINY)
        of_goal = nearest, weight, novelty, question.weights[0], question.is_symbol.sum()
        return [
            *(np.full(count, fact) for fact in of_goal),
            *(view[candidates] for view in views),
            question.near[candidates] / (nearest + TINY),
            self._ages(candidates),
            history.twins[candidates] != candidates,
            history.whole.lengths[candidates],
            self.marks.starts[candidates + 1] - self.marks.starts[candidates],
            *(shared / (shared + missing + TINY)),
            *(shared / (question.weights[:, None] + TINY)),
            *missing,
            *rarest_shared,
            rarest_missing[0],
            shared.sum(axis=0) / ((shared + missing).sum(axis=0) + TINY),
        ]

    def _about_usage(self, source: Usage, poll: Poll, near: Floats, candidates: Ints) -> Columns:
        history, votes, ages = self.history, poll.tally[:, candidates], self._ages(candidates)
        users = np.empty((6, len(candidates)), np.float32)
        usage.describe_users(source, candidates, near, history.theorems_before, users)
        # A premise could not have had the vote of a proof that precedes it.
        eligible = np.zeros((BY_SHAPE, len(candidates)), np.float32)
        for row, (voters, weights) in zip(eligible, poll.voters, strict=False):
            order = np.argsort(voters)
            later = np.append(np.cumsum(weights[order][::-1])[::-1], 0)
            row[:] = later[np.searchsorted(voters[order], candidates, side="right")]
        eligible[:, ages < 0] = 1
        # An analogous proof needs analogous premises: those of the same shape.
        analogues, copied = (
            history.analogues[: self.horizon],
            poll.tally[[NEAREST, BY_SHAPE]].sum(0),
        )
        voted = np.flatnonzero(copied > 0)
        by_analogy = np.bincount(analogues[voted], copied[voted], self.horizon)
        return [
            *votes,
            *users,
            *((votes[:BY_SHAPE] + 0.002) / (eligible + 0.05)),
            eligible[BY_SYMBOL],
            votes[WIDE] / (users[0] + 1),
            users[3] / (near.max() + TINY),
            users[0] / (ages + 10) * (ages >= 0),
            by_analogy[analogues[candidates]] - copied[candidates],
            np.full(len(candidates), poll.tally[NEAREST].sum()),
        ]
