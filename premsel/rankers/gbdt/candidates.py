"""A goal's similarities, the votes of earlier proofs, and the candidates that these pick.

The constants were tuned on mizar40 without the MPTP2078 articles, and checked on mptp2078.
"""

from typing import NamedTuple

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Bools, Floats, Ints
from premsel.kb.snapshot import FEATURE_KINDS, Goals
from premsel.rankers.gbdt import overlap
from premsel.rankers.gbdt.history import SHAPE, SYMBOL, History, ProofIndex
from premsel.rankers.gbdt.votes import Vote, Votes, add_feature_votes, add_votes
from premsel.rankers.index import update_counts
from premsel.rankers.selection import best

TINY = np.float32(1e-6)
WINDOW = 2000  # a feature counts in the cosine for this many of the latest formulas that have it
RIDGE_NEIGHBOURS, RIDGE_PENALTY = 40, 0.4
RECENT = 128  # how many of the latest theorems, and of their proofs, count as recent

# The trees see kinds of features in these groups, so that their rows are the same for any choice.
GROUPS = {
    "symbol": ("symbol",),
    "term": ("term", "named", "debruijn", "imported"),
    "walk": ("walk", "path"),
    "pattern": ("pattern",),
    "link": ("link",),
    "claim": ("claim", "literal"),
    "shape": ("shape",),
}
_GROUP_NUMBERS = {kind: at for at, kinds in enumerate(GROUPS.values()) for kind in kinds}
_GROUP_OF_KIND = np.array([_GROUP_NUMBERS[kind] for kind in FEATURE_KINDS], np.int8)
_PRIOR = {Vote.NEAREST: 0.4, Vote.WIDE: 0.4, Vote.LATEST: 0.1}
_PRIOR |= {Vote.SYMBOL_MAX: 0.05, Vote.OTHER_MAX: 0.05}
_PRIOR_WEIGHTS = np.array([_PRIOR.get(kind, 0) for kind in Vote], np.float32)


class GoalFeatures(NamedTuple):
    """A goal's features, and its similarity to each formula below its horizon."""

    ids: Ints  # of its features that an earlier formula has
    idfs: Floats
    is_symbol: Bools
    weights: Floats  # by group: the sum of IDF over the goal's features, seen before or not
    cosine: Floats  # by formula: over all features
    symbol_cosine: Floats
    shape_cosine: Floats
    best_cosine: np.float32
    symbol_length: np.float32  # of its vector of symbols, before scaling
    has_symbol: Bools  # by symbol
    terms: Ints  # the goal's `Subterms.nodes`


class Evidence(NamedTuple):
    """What some earlier proofs say about a goal."""

    proofs: ProofIndex
    proved: Ints  # their theorems, latest first
    votes: Votes
    voters: list[tuple[Ints, Floats]]  # with their weights, for Vote.NEAREST to Vote.LATEST


class GoalState:
    """One thread's working state. All but its `history` is about its latest goal."""

    goal: GoalFeatures

    def __init__(self, history: History) -> None:
        self.history, known = history, len(history.frequencies)
        self.horizon = len(history.features)
        self.arrays = overlap.FeatureArrays(
            history.features.starts,
            history.features.values,
            _GROUP_OF_KIND[history.feature_kinds],
            history.frequencies.copy(),
            np.zeros(known, np.int8),
            np.zeros(known, np.float32),
            np.log(np.maximum(np.arange(self.horizon + 2), 1)).astype(np.float32),
        )
        self._latest_first = np.arange(self.horizon - 1, -1, -1, dtype=np.int32)
        self._marked: Ints = np.zeros(0, np.int32)  # where `arrays.in_goal` is 1
        self._votes = Votes.empty(self.horizon)

    def begin(self, goal: Goals, terms: Ints) -> None:
        """Turn to this one goal. Its horizon must not be 0."""
        history, arrays, horizon = self.history, self.arrays, int(goal.horizons[0])
        update_counts(arrays.frequencies, arrays.starts, arrays.features, self.horizon, horizon)
        self.horizon, chosen = horizon, history.kinds.mask
        ids, kinds = goal.features.values[chosen[goal.kinds]], goal.kinds[chosen[goal.kinds]]
        frequencies, known = np.zeros(len(ids), np.int32), ids < len(arrays.frequencies)
        frequencies[known] = arrays.frequencies[ids[known]]
        idfs = arrays.logarithms[horizon + 1] - arrays.logarithms[frequencies]
        seen, is_symbol = frequencies > 0, SYMBOL.mask[kinds]
        arrays.in_goal[self._marked] = 0
        self._marked = ids[seen]
        arrays.in_goal[self._marked] = 1
        has_symbol = np.zeros(history.symbol_count, bool)
        has_symbol[history.symbol_numbers[ids[seen & is_symbol]]] = True
        cosine = history.vectors.cosines(goal, chosen, horizon, WINDOW)[0]
        self.goal = GoalFeatures(
            ids[seen],
            idfs[seen],
            is_symbol[seen],
            np.bincount(_GROUP_OF_KIND[kinds], idfs, len(GROUPS)).astype(np.float32),
            cosine,
            history.symbols.cosines(goal, chosen & SYMBOL.mask, horizon)[0],
            history.shapes.cosines(goal, chosen & SHAPE.mask, horizon, WINDOW)[0],
            cosine.max(),
            np.sqrt(np.square(idfs[is_symbol]).sum()),
            has_symbol,
            terms,
        )

    def evidence(self, proofs: ProofIndex) -> Evidence:
        """Its votes hold until the next call."""
        goal, horizon, index = self.goal, self.horizon, self.history.vectors
        proved = proofs.proved[: proofs.proved.searchsorted(np.int32(horizon))][::-1].copy()
        wide, voters = best(goal.cosine, proved, 256), []
        for cosine, neighbours, sharpness in [
            (goal.cosine, wide[:32], 4),
            (goal.cosine, wide, 2),
            (goal.symbol_cosine, best(goal.symbol_cosine, proved, 64), 4),
            (goal.shape_cosine, best(goal.shape_cosine, proved, 16), 2),
        ]:
            voters.append((neighbours, normalised(cosine[neighbours] ** sharpness)))
        nearest, latest = wide[:RIDGE_NEIGHBOURS], proved[:RECENT]
        weights = overlap.ridge_weights(self.arrays, nearest, horizon, RIDGE_PENALTY)
        voters.append((nearest, weights / (np.sqrt(np.square(goal.idfs).sum()) + TINY)))
        voters.append((latest, 0.25 / np.arange(2, len(latest) + 2, dtype=np.float32)))
        theorems, all_weights = zip(*voters, strict=True)
        kinds = np.arange(len(voters)).repeat([len(each) for each in theorems])
        self._votes.clear()
        weights = np.concatenate(all_weights, dtype=np.float32)
        add_votes(self._votes, proofs, np.concatenate(theorems), weights, kinds)
        features = goal.ids, goal.idfs, goal.is_symbol
        add_feature_votes(self._votes, proofs, (index.starts, index.postings), features, horizon)
        return Evidence(proofs, proved, self._votes, voters)

    def candidates(self, evidence: Evidence, count: int) -> tuple[Ints, Floats]:
        """The best by a fixed formula, and the rough log-odds that it gives them."""
        history, goal = self.history, self.goal
        symbols = goal.symbol_cosine, goal.symbol_length, history.symbols.lengths
        odds = _prior(goal.cosine, goal.best_cosine, symbols, *evidence.votes.cast())
        recent = history.theorems[: history.theorems_before[self.horizon]][: -RECENT - 1 : -1]
        odds[recent] += 0.1 / np.arange(5, len(recent) + 5, dtype=np.float32)
        positions = best(odds, self._latest_first[-self.horizon :], count)
        return positions, np.log(odds[positions])


def normalised(weights: Floats) -> Floats:
    shares: Floats = weights / (weights.sum() + np.float32(1e-20))
    return shares


@kernel
def _prior(
    cosine: Floats,
    best_cosine: np.float32,
    symbols: tuple[Floats, np.float32, Floats],  # their cosine, the goal's length, each formula's
    voted: Ints,
    votes: Floats,  # (voted, len(Vote))
) -> Floats:
    """By formula: r * (0.2 r ** 2 + 0.002) + 0.01 c ** 4 + its weighted votes. O(horizon).

    r is its cosine relative to the best, and c about the share of its symbols that the goal has.
    """
    symbol_cosine, length, lengths = symbols
    odds, scale = np.empty(len(cosine), np.float32), np.float32(1) / (best_cosine + TINY)
    for at in range(len(cosine)):
        r, c = cosine[at] * scale, symbol_cosine[at] * length / (lengths[at] + TINY)
        c = min(c * c, np.float32(1))
        odds[at] = (
            r * (np.float32(0.2) * r * r + np.float32(0.002)) + np.float32(0.01) * c * c + TINY
        )
    for slot, premise in enumerate(voted):
        for kind, weight in enumerate(_PRIOR_WEIGHTS):
            odds[premise] += weight * votes[slot, kind]
    return odds
