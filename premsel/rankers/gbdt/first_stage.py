"""The candidates for a goal, and the features that the first stage's trees see of each.

No feature names a symbol or a formula, so what is learned in one theory carries over to the next.
Nor does one tell how recently a formula other than a theorem was stated: exported libraries often
put such a formula right before its first use, which would not hold for a new conjecture.

The constants were tuned on mizar40 without the MPTP2078 articles, and checked on mptp2078.
"""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from premsel.formats.tptp.parser import parse_statements
from premsel.kb.rows import Bools, Floats, Ints
from premsel.kb.snapshot import Goals
from premsel.logic.subterms import subterms_of
from premsel.rankers.gbdt import overlap, usage
from premsel.rankers.gbdt.conditional_votes import NEIGHBOURS, Conditional, conditional_features
from premsel.rankers.gbdt.history import SHAPE, SYMBOL, History, ProofIndex
from premsel.rankers.index import update_counts
from premsel.rankers.selection import best

CANDIDATES = 768
TINY = np.float32(1e-6)
RIDGE_NEIGHBOURS, RIDGE_PENALTY = 64, 0.4
RECENT = 128  # how many of the latest theorems, and of their proofs, count as recent

NamedRows = dict[str, NDArray[Any]]  # by name of feature: its value for each candidate


def named(rows: type[IntEnum], values: Floats, prefix: str = "") -> NamedRows:
    return {prefix + name.lower(): row for name, row in zip(rows.__members__, values, strict=True)}


class Vote(IntEnum):
    NEAREST, WIDE = 0, 1  # by the 32 and the 256 proved theorems that are most like the goal
    BY_SYMBOL, BY_SHAPE = 2, 3  # by those most like it in that kind of feature alone
    RIDGE, LATEST = 4, 5  # by neighbours under `ridge_weights`; by the RECENT proofs
    SYMBOL_MAX, SYMBOL_MEAN, SYMBOL_SEEN = 6, 7, 8  # `use_given_features`, for the goal's symbols
    OTHER_MAX, OTHER_MEAN, OTHER_SEEN = 9, 10, 11  # and for its other features


PRIOR_WEIGHTS = {Vote.NEAREST: 0.4, Vote.WIDE: 0.4, Vote.LATEST: 0.1}
PRIOR_WEIGHTS |= {Vote.SYMBOL_MAX: 0.05, Vote.OTHER_MAX: 0.05}


class GoalFeatures(NamedTuple):
    """A goal's features, and its similarity to each formula below its horizon."""

    ids: Ints  # of its features that an earlier formula has
    idfs: Floats
    is_symbol: Bools
    weights: Floats  # by kind: the sum of IDF over the goal's features, seen before or not
    cosine: Floats  # by formula: over all features
    symbol_cosine: Floats
    shape_cosine: Floats
    covered: Floats  # by formula: about the share of its symbols' weight that the goal has
    has_symbol: Bools  # by symbol
    terms: Ints  # the goal's `Subterms.nodes`


class NeighbourVotes(NamedTuple):
    """The votes that the proofs of one source give to the premises that they use."""

    votes: Floats  # (len(Vote), horizon)
    neighbours: list[tuple[Ints, Floats]]  # with their weights, for NEAREST to BY_SHAPE


@dataclass(frozen=True, eq=False)
class Candidates:
    """A goal's candidate premises, best first."""

    goal: GoalFeatures
    positions: Ints
    log_odds: Floats
    table: Floats  # (features, candidates)
    names: list[str]  # of the table's rows
    added: int = 0  # how many rows, at the top, are not the first stage's

    def reordered(self, corrections: Floats) -> "Candidates":
        log_odds = self.log_odds + corrections
        order = np.lexsort((self.positions, log_odds))[::-1]
        table = self.table[:, order]
        return replace(self, positions=self.positions[order], log_odds=log_odds[order], table=table)


class FeatureExtractor:
    """One thread's working state. Its `horizon` and `arrays` are those of its latest goal."""

    def __init__(self, history: History) -> None:
        self.history, known = history, len(history.frequencies)
        self.horizon = len(history.features)
        self.latest_first = np.arange(self.horizon - 1, -1, -1, dtype=np.int32)
        self.kinds = history.kinds.split("+")
        self.arrays = overlap.FeatureArrays(
            history.features.starts,
            history.features.values,
            (np.cumsum(history.kinds.mask) - 1).astype(np.int8)[history.feature_kinds],
            history.frequencies.copy(),
            np.zeros(known, np.int8),
            np.zeros(known, np.float32),
            np.log(np.maximum(np.arange(self.horizon + 2), 1)).astype(np.float32),
        )
        self.marked: Ints = np.zeros(0, np.int32)  # where `arrays.in_goal` is 1

    def first_stage(self, one_goal: Goals) -> Candidates:
        """The candidates by `_prior`, with their features. The goal's horizon must not be 0."""
        goal, sources = self._goal_features(one_goal), self.history.sources
        all_votes = [self._votes(proofs, goal) for proofs in sources.values()]
        odds = self._prior(goal, all_votes)
        candidates = best(odds, self.latest_first[-self.horizon :], CANDIDATES)
        prior = np.log(odds[candidates])
        features: NamedRows = {"prior": prior, "prior_rank": np.arange(len(prior))}
        features |= self._formula_features(goal, candidates)
        for (source, proofs), votes in zip(sources.items(), all_votes, strict=True):
            found = self._proof_features(proofs, votes, goal.cosine, candidates)
            proved = self.proved(proofs)
            nearest = votes.neighbours[Vote.WIDE][0][:NEIGHBOURS] if votes.neighbours else proved
            latest = proved[:NEIGHBOURS]
            for prefix, neighbours, weights in [
                ("nearest.", nearest, np.square(goal.cosine[nearest])),
                ("latest.", latest, 1 / np.arange(3, len(latest) + 3, dtype=np.float32)),
            ]:
                rows = self.conditional_votes(proofs, goal, neighbours, weights, candidates)
                found |= named(Conditional, rows, prefix)
            features |= {f"{source}.{name}": row for name, row in found.items()}
        table = np.array(list(features.values()), np.float32)
        return Candidates(goal, candidates, prior, table, list(features))

    def proved(self, proofs: ProofIndex) -> Ints:
        """The theorems with a proof before the latest goal, latest first."""
        return proofs.proved[: np.searchsorted(proofs.proved, np.int32(self.horizon))][::-1].copy()

    def conditional_votes(
        self, proofs: ProofIndex, goal: GoalFeatures, voters: Ints, weights: Floats, premises: Ints
    ) -> Floats:
        weights = weights / (weights.sum() + np.float32(1e-20))
        since = np.where(self.history.is_theorem[premises], premises, -1)
        return conditional_features(
            proofs, goal.has_symbol, voters, weights, premises, since, self.horizon
        )

    def by_kind(self, name: str, rows: Floats) -> NamedRows:
        """Name one row for each kind of feature, or for as many kinds as there are rows."""
        return {f"{name}.{kind}": row for kind, row in zip(self.kinds, rows, strict=False)}

    def _goal_features(self, goal: Goals) -> GoalFeatures:
        history, arrays, horizon = self.history, self.arrays, int(goal.horizons[0])
        update_counts(arrays.frequencies, arrays.starts, arrays.features, self.horizon, horizon)
        self.horizon, chosen = horizon, history.kinds.mask
        ids, kinds = goal.features.values[chosen[goal.kinds]], goal.kinds[chosen[goal.kinds]]
        frequencies, known = np.zeros(len(ids), np.int32), ids < len(arrays.frequencies)
        frequencies[known] = arrays.frequencies[ids[known]]
        idfs = arrays.logarithms[horizon + 1] - arrays.logarithms[frequencies]
        seen, is_symbol = frequencies > 0, SYMBOL.mask[kinds]
        arrays.in_goal[self.marked] = 0
        self.marked = ids[seen]
        arrays.in_goal[self.marked] = 1
        symbol_cosine = history.symbols.cosines(goal, chosen & SYMBOL.mask, horizon)[0]
        length = np.sqrt(np.square(idfs[is_symbol]).sum())
        return GoalFeatures(
            ids[seen],
            idfs[seen],
            is_symbol[seen],
            np.bincount(kinds, idfs, len(chosen))[chosen].astype(np.float64),
            history.vectors.cosines(goal, chosen, horizon)[0],
            symbol_cosine,
            history.shapes.cosines(goal, chosen & SHAPE.mask, horizon)[0],
            symbol_cosine * length / (history.symbols.lengths[:horizon] + TINY),
            arrays.in_goal[history.symbol_ids] > 0,
            subterms_of(parse_statements(goal.statements)).nodes,
        )

    def _votes(self, proofs: ProofIndex, goal: GoalFeatures) -> NeighbourVotes:
        votes, voters = np.zeros((len(Vote), self.horizon), np.float32), []
        if not len(proved := self.proved(proofs)):
            return NeighbourVotes(votes, [])
        wide = best(goal.cosine, proved, 256)
        for row, cosine, neighbours, sharpness in [
            (Vote.NEAREST, goal.cosine, wide[:32], 4),
            (Vote.WIDE, goal.cosine, wide, 2),
            (Vote.BY_SYMBOL, goal.symbol_cosine, best(goal.symbol_cosine, proved, 64), 4),
            (Vote.BY_SHAPE, goal.shape_cosine, best(goal.shape_cosine, proved, 16), 2),
        ]:
            weights = cosine[neighbours] ** sharpness
            weights /= weights.sum() + np.float32(1e-20)
            usage.add_votes(proofs, neighbours, weights, votes[row])
            voters.append((neighbours, weights))
        neighbours = wide[:RIDGE_NEIGHBOURS]
        weights = overlap.ridge_weights(self.arrays, neighbours, self.horizon, RIDGE_PENALTY)
        weights /= np.sqrt(np.square(goal.idfs).sum()) + TINY
        usage.add_votes(proofs, neighbours, weights.astype(np.float32), votes[Vote.RIDGE])
        weights = 0.25 / np.arange(2, RECENT + 2, dtype=np.float32)
        usage.add_votes(proofs, proved[:RECENT], weights, votes[Vote.LATEST])
        for row, part in [(Vote.SYMBOL_MAX, goal.is_symbol), (Vote.OTHER_MAX, ~goal.is_symbol)]:
            idfs, rows = goal.idfs[part], votes[row : row + 3]
            usage.use_given_features(proofs, self.history.vectors, goal.ids[part], idfs, rows)
            rows[1:] /= np.square(idfs).sum() + TINY
        return NeighbourVotes(votes, voters)

    def _prior(self, goal: GoalFeatures, all_votes: list[NeighbourVotes]) -> Floats:
        """Rough odds for each formula. They pick the candidates, and rank until there are trees."""
        relative = goal.cosine / (goal.cosine.max() + TINY)
        covered = np.square(np.square(np.minimum(goal.covered, 1)))
        odds: Floats = relative * (0.2 * np.square(relative) + 0.002) + 0.01 * covered + TINY
        by_source = [votes for votes, neighbours in all_votes if neighbours]
        for votes in by_source:
            for row, weight in PRIOR_WEIGHTS.items():
                odds += np.float32(weight / len(by_source)) * votes[row]
        theorems = self.history.theorems[: self.history.theorems_before[self.horizon]]
        recent = theorems[::-1][:RECENT]
        odds[recent] += 0.1 / np.arange(5, len(recent) + 5, dtype=np.float32)
        return odds

    def _ages(self, candidates: Ints) -> Ints:
        """How many theorems ago each candidate was stated; -1 if it is no theorem."""
        before = self.history.theorems_before
        ages = before[self.horizon] - before[candidates]
        return np.where(self.history.is_theorem[candidates], ages, -1)

    def _formula_features(self, goal: GoalFeatures, candidates: Ints) -> NamedRows:
        history, arrays, count = self.history, self.arrays, len(candidates)
        sums = overlap.overlap_features(arrays, len(self.kinds), candidates, self.horizon)
        shared, missing, rarest_shared, rarest_missing = sums.swapaxes(0, 1)
        nearest, weight = goal.cosine.max(), goal.weights.sum()
        return {
            "goal_best_cosine": np.full(count, nearest),
            "goal_weight": np.full(count, weight),
            "goal_unseen_share": np.full(count, 1 - goal.idfs.sum() / (weight + TINY)),
            f"goal_weight.{self.kinds[0]}": np.full(count, goal.weights[0]),
            "goal_symbols": np.full(count, goal.is_symbol.sum()),
            "cosine": goal.cosine[candidates],
            "symbol_cosine": goal.symbol_cosine[candidates],
            "shape_cosine": goal.shape_cosine[candidates],
            "covered": goal.covered[candidates],
            "relative_cosine": goal.cosine[candidates] / (nearest + TINY),
            "age": self._ages(candidates),
            "is_duplicate": history.same_statement[candidates] != candidates,
            "vector_length": history.vectors.lengths[candidates],
            "feature_count": arrays.starts[candidates + 1] - arrays.starts[candidates],
            **self.by_kind("share_in_goal", shared / (shared + missing + TINY)),
            **self.by_kind("share_of_goal", shared / (goal.weights[:, None] + TINY)),
            **self.by_kind("missing", missing),
            **self.by_kind("rarest_shared", rarest_shared),
            **self.by_kind("rarest_missing", rarest_missing[:1]),
            "share_in_goal": shared.sum(axis=0) / ((shared + missing).sum(axis=0) + TINY),
        }

    def _proof_features(
        self, proofs: ProofIndex, voting: NeighbourVotes, cosine: Floats, candidates: Ints
    ) -> NamedRows:
        history, votes, ages = self.history, voting.votes[:, candidates], self._ages(candidates)
        use = usage.use_features(proofs, candidates, cosine, history.theorems_before)
        # The weight of the neighbours that come after a theorem: only they could have used it.
        eligible = np.zeros((Vote.BY_SYMBOL + 1, len(candidates)), np.float32)
        for row, (neighbours, weights) in zip(eligible, voting.neighbours, strict=False):
            order = np.argsort(neighbours)
            later = np.append(np.cumsum(weights[order][::-1])[::-1], 0)
            row[:] = later[np.searchsorted(neighbours[order], candidates, side="right")]
        eligible[:, ages < 0] = 1
        nearest_rate, wide_rate, symbol_rate = (votes[: len(eligible)] + 0.002) / (eligible + 0.05)
        # A neighbour's proof may carry over with other premises of the same shapes.
        shapes, close = history.same_shape, voting.votes[[Vote.NEAREST, Vote.BY_SHAPE]].sum(0)
        voted = np.flatnonzero(close > 0)
        shape_votes = np.bincount(shapes[voted], close[voted], self.horizon)
        return {
            **named(Vote, votes, "votes."),
            **named(usage.Use, use),
            "vote_rate.nearest": nearest_rate,
            "vote_rate.wide": wide_rate,
            "vote_rate.by_symbol": symbol_rate,
            "eligible.by_symbol": eligible[Vote.BY_SYMBOL],
            "votes_per_use": votes[Vote.WIDE] / (use[usage.Use.USES] + 1),
            "relative_user_cosine": use[usage.Use.USER_COSINE_MAX] / (cosine.max() + TINY),
            "uses_per_age": use[usage.Use.USES] / (ages + 10) * (ages >= 0),
            "same_shape_votes": shape_votes[shapes[candidates]] - close[candidates],
            "neighbours_proof_size": np.full(len(candidates), voting.votes[Vote.NEAREST].sum()),
        }
