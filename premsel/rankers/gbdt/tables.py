"""The features that the trees see of each candidate. Each stage adds some to those before it.

No feature names a symbol or a formula, so what is learned in one library carries over to the next.
Nor does one tell how recently a formula other than a theorem was stated: exported libraries often
put such a formula right before its first use, which would not hold for a new conjecture.

Each function takes the goal's state, the evidence of proofs, the candidates and their log-odds.
Shipped and cached trees depend on these features and their order.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from premsel.jit import kernel
from premsel.kb.rows import Floats, Ints
from premsel.rankers.gbdt import conditional_votes, matching, needs, overlap, usage
from premsel.rankers.gbdt.candidates import GROUPS, TINY, Evidence, GoalState, normalised
from premsel.rankers.gbdt.conditional_votes import NEIGHBOURS, Conditional
from premsel.rankers.gbdt.votes import Vote
from premsel.rankers.selection import best

# By the names of features, with spaces between: a row of values for each, or one value for all.
Features = dict[str, NDArray[Any] | np.number[Any] | float]
FeatureGroup = Callable[[GoalState, Evidence, Ints, Floats], Features]


def similarity(state: GoalState, _: Evidence, candidates: Ints, log_odds: Floats) -> Features:
    history, goal, starts = state.history, state.goal, state.arrays.starts
    cosine, symbol_cosine = goal.cosine[candidates], goal.symbol_cosine[candidates]
    weight = goal.weights.sum()
    return {
        "prior": log_odds,
        "prior_rank": np.arange(len(candidates)),
        "goal_best_cosine": goal.best_cosine,
        "goal_weight": weight,
        "goal_unseen_share": 1 - goal.idfs.sum() / (weight + TINY),
        "goal_symbol_weight": goal.weights[0],
        "cosine": cosine,
        "relative_cosine": cosine / (goal.best_cosine + TINY),
        "symbol_cosine": symbol_cosine,
        "covered": symbol_cosine
        * goal.symbol_length
        / (history.symbols.lengths[candidates] + TINY),
        "age": _ages(state, candidates),
        "vector_length": history.vectors.lengths[candidates],
        "feature_count": starts[candidates + 1] - starts[candidates],
    }


def past_use(state: GoalState, evidence: Evidence, candidates: Ints, _: Floats) -> Features:
    history, goal, table = state.history, state.goal, evidence.votes.table
    votes = table.take(evidence.votes.slots[candidates], axis=0).T
    use = usage.use_features(evidence.proofs, candidates, goal.cosine, history.theorems_before)
    # A neighbour's proof may carry over with other premises of the same shapes.
    (voted, cast), shapes = evidence.votes.cast(), history.same_shape
    close = cast[:, Vote.NEAREST] + cast[:, Vote.BY_SHAPE]
    by_shape = np.bincount(shapes[voted], close, state.horizon)[shapes[candidates]]
    return {
        _names(Vote, "votes."): votes,
        _names(usage.Use): use,
        "votes_per_use": votes[Vote.WIDE] / (use[usage.Use.USES] + 1),
        "relative_user_cosine": use[usage.Use.USER_COSINE_MAX] / (goal.best_cosine + TINY),
        "same_shape_votes": by_shape - votes[Vote.NEAREST] - votes[Vote.BY_SHAPE],
        "neighbours_proof_size": cast[:, Vote.NEAREST].sum(),
    }


def overlaps(state: GoalState, _: Evidence, candidates: Ints, log_odds: Floats) -> Features:
    sums = overlap.overlap_features(state.arrays, len(GROUPS), candidates, state.horizon)
    shared, missing, rarest_shared, rarest_missing = sums.swapaxes(0, 1)
    return {
        "first_log_odds": log_odds,
        "first_rank": np.arange(len(candidates)),
        _by_group("share_in_goal"): shared / (shared + missing + TINY),
        _by_group("share_of_goal"): shared / (state.goal.weights[:, None] + TINY),
        _by_group("missing"): missing,
        _by_group("rarest_shared"): rarest_shared,
        "rarest_missing_symbol": rarest_missing[0],
    }


def rates_of_use(state: GoalState, evidence: Evidence, candidates: Ints, _: Floats) -> Features:
    nearest, latest = evidence.voters[Vote.WIDE][0][:NEIGHBOURS], evidence.proved[:NEIGHBOURS]
    closeness = np.square(state.goal.cosine[nearest])
    recency = 1 / np.arange(3, len(latest) + 3, dtype=np.float32)
    # Only the neighbours that come after a theorem could have used it.
    neighbours, weights = evidence.voters[Vote.NEAREST]
    order, since = neighbours.argsort(), _since(state, candidates)
    later = np.append(weights[order][::-1].cumsum()[::-1], 0)
    eligible = later[neighbours[order].searchsorted(since, side="right")]
    votes = evidence.votes.table[evidence.votes.slots[candidates], Vote.NEAREST]
    return {
        _names(Conditional, "nearest."): _among(state, evidence, nearest, closeness, candidates),
        _names(Conditional, "latest."): _among(state, evidence, latest, recency, candidates),
        _names(usage.Rate): usage.rate_features(evidence.proofs, candidates, state.horizon),
        "eligible": eligible,
        "vote_rate": (votes + 0.002) / (eligible + 0.05),
    }


def relations(
    state: GoalState, _: Evidence, candidates: Ints, log_odds: Floats, with_matching: bool = True
) -> Features:
    """A lemma needs the typing facts of its symbols, and makes its duplicate needless. So these
    features relate each candidate to the goal's terms and to the other likely ones."""
    history, goal = state.history, state.goal
    probs, by_position = _probabilities(state, candidates, log_odds)
    sums = overlap.support_features(state.arrays, len(GROUPS), candidates, probs, state.horizon)
    only_shared, unsupported, supported, least_supported = sums.swapaxes(0, 1)
    terms = history.terms.of(candidates)
    idfs = matching.symbol_idfs(terms)
    features: Features = {
        "log_odds": log_odds,
        "rank": np.arange(len(candidates)),
        "probability_share": probs / probs.sum(),
        "expected_premises": probs.sum(),
        "probability_of_previous": by_position[candidates - 1],
        "probability_of_next": by_position[candidates + 1],
        "probability_of_duplicates": _of_others(history.same_statement[candidates], probs),
        "probability_of_same_shape": _of_others(history.same_shape[candidates], probs),
        _by_group("only_shared"): only_shared,
        _by_group("unsupported"): unsupported,
        _by_group("supported_share"): supported / (unsupported + supported + TINY),
        "least_supported_symbol": least_supported[0],
        _names(needs.Need): needs.need_features(terms, goal.terms, idfs, probs),
    }
    if with_matching:
        features[_names(matching.Matching)] = matching.match_features(
            terms, goal.terms, idfs, probs
        )
    return features


def joint_use(state: GoalState, evidence: Evidence, candidates: Ints, log_odds: Floats) -> Features:
    """Use together with the likely candidates, and in the proofs most like the predicted one."""
    proofs, (probs, by_position) = evidence.proofs, _probabilities(state, candidates, log_odds)
    likeness = conditional_votes.proof_similarities(proofs, candidates, probs, state.horizon)
    similar = best(likeness, evidence.proved, NEIGHBOURS)
    weights = np.square(np.square(likeness[similar]))
    co_use = usage.co_use_features(proofs, candidates, by_position[:-1], state.goal.cosine)
    return {
        _names(usage.CoUse): co_use,
        _names(Conditional, "similar."): _among(state, evidence, similar, weights, candidates),
    }


def stacked(features: Features, above: Floats) -> Floats:
    """The rows `above`, then these, as a (features, candidates) table."""
    sizes = [names.count(" ") + 1 for names in features]
    table, row = np.empty((len(above) + sum(sizes), above.shape[1]), np.float32), len(above)
    table[:row] = above
    for size, values in zip(sizes, features.values(), strict=True):
        table[row : row + size] = values
        row += size
    return table


def probabilities(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.maximum(log_odds, -40))))


@cache
def _names(rows: type[IntEnum], prefix: str = "") -> str:
    return " ".join(prefix + name.lower() for name in rows.__members__)


@cache
def _by_group(name: str) -> str:
    return " ".join(f"{name}.{group}" for group in GROUPS)


def _ages(state: GoalState, candidates: Ints) -> Ints:
    """How many theorems ago each candidate was stated; -1 if it is no theorem."""
    before = state.history.theorems_before
    ages = before[state.horizon] - before[candidates]
    return np.where(state.history.is_theorem[candidates], ages, -1)


def _since(state: GoalState, candidates: Ints) -> Ints:
    return np.where(state.history.is_theorem[candidates], candidates, -1)


def _among(
    state: GoalState, evidence: Evidence, voters: Ints, weights: Floats, candidates: Ints
) -> Floats:
    order, since = voters.argsort(), _since(state, candidates)
    voting = voters[order], normalised(weights)[order]
    return conditional_votes.conditional_features(
        evidence.proofs, state.goal.has_symbol, *voting, candidates, since, state.horizon
    )


def _probabilities(state: GoalState, candidates: Ints, log_odds: Floats) -> tuple[Floats, Floats]:
    """By candidate, and by position up to and including the horizon."""
    probs, by_position = probabilities(log_odds), np.zeros(state.horizon + 1, np.float32)
    by_position[candidates] = probs
    return probs, by_position


@kernel
def _of_others(classes: Ints, probs: Floats) -> Floats:
    """For each candidate, the sum of the probabilities of the others in its class. O(n ** 2)."""
    sums = np.zeros(len(probs), np.float32)
    for other in range(len(probs)):
        for at in range(len(probs)):
            sums[at] += probs[other] * ((classes[at] == classes[other]) & (at != other))
    return sums
