"""Each kernel of `gbdt` beside a dense version of its formula."""

import lightgbm
import numpy as np
import pytest

from premsel.rankers.gbdt import conditional_votes, matching, needs, overlap, tables, usage, votes
from premsel.rankers.gbdt.candidates import GoalState
from premsel.rankers.gbdt.history import History
from premsel.rankers.gbdt.stages import STAGES, each_goal, run_stages
from premsel.rankers.gbdt.trees import TreeEnsemble, predict
from premsel.rankers.gbdt.votes import Vote, Votes
from premsel.rankers.learning import Kinds
from tests.rankers.libraries import human_uses, incidence, snapshot_of

H, KINDS = 200, ("symbol", "term")


def state_at(library, theorem):
    """The state for one goal, and the index of the human proofs."""
    state = GoalState(History.of(library, Kinds("+".join(KINDS))))
    next(each_goal(state, library.goals(np.array([theorem]))))
    return state, state.history.index(library.standing("human"))


class Inputs:
    """One goal, with the kernels' inputs and their dense counterparts."""

    def __init__(self, library):
        state, self.proofs = state_at(library, H)
        self.history, self.features, self.arrays = state.history, state.goal, state.arrays
        self.kinds = [incidence(library, kind)[:H] for kind in KINDS]
        self.x, self.goal = sum(self.kinds), incidence(library, "+".join(KINDS))[H]
        self.idf = np.log((H + 1) / np.maximum(self.x.sum(0), 1))
        self.uses = human_uses(library)[:H, :H]
        random = np.random.default_rng(0)
        self.candidates = random.permutation(H)[:150].astype(np.int32)
        self.by_position = np.zeros(H, np.float32)
        self.by_position[self.candidates] = random.random(150) ** 4

    def users(self, premise):
        return np.flatnonzero(self.uses[:, premise])


@pytest.fixture(scope="module")
def inputs(library):
    return Inputs(library)


def assert_close(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-5)


def test_the_tree_kernel_agrees_with_lightgbm():
    rows = np.random.default_rng(0).integers(-5, 5, (2000, 6)).astype(np.float32)
    data = lightgbm.Dataset(rows, rows[:, 0] * rows[:, 1] + rows[:, 2])
    booster = lightgbm.train({"verbosity": -1, "num_threads": 1}, data, 20)
    ensemble = TreeEnsemble.of(booster.dump_model()["tree_info"])
    assert_close(predict(ensemble, rows.T.copy()), booster.predict(rows, num_threads=1))


def test_add_votes(inputs):
    cast, voters = Votes.empty(H), inputs.candidates
    votes.add_votes(cast, inputs.proofs, voters, inputs.by_position[voters], voters % 2)
    by_parity = inputs.by_position * (np.arange(H) % 2 == [[0], [1]])
    assert_close(cast.table[cast.slots, :2].T, by_parity @ inputs.uses)
    cast.clear()
    assert not cast.slots.any()
    assert not cast.table.any()


def test_add_feature_votes(inputs):
    goal, index, cast = inputs.features, inputs.history.vectors, Votes.empty(H)
    postings, features = (index.starts, index.postings), (goal.ids, goal.idfs, goal.is_symbol)
    votes.add_feature_votes(cast, inputs.proofs, postings, features, H)
    for first, ids in [
        (Vote.SYMBOL_MAX, goal.ids[goal.is_symbol]),
        (Vote.OTHER_MAX, goal.ids[~goal.is_symbol]),
    ]:
        having = inputs.x[:, ids].T
        chances = having @ inputs.uses / (having @ inputs.uses.any(1) + 1)[:, None]
        weights = inputs.idf[ids] ** 2 / (inputs.idf[ids] ** 2).sum()
        expected = [chances.max(0), weights @ chances, weights @ (chances > 0)]
        assert_close(cast.table[cast.slots, first : first + 3].T, expected)


def test_use_features(inputs):
    cosine, before = inputs.features.cosine, inputs.history.theorems_before
    out = usage.use_features(inputs.proofs, inputs.candidates, cosine, before)
    for column, premise in zip(out.T, inputs.candidates, strict=True):
        users = inputs.users(premise)
        ages = [*(before[H] - before[users[::-1]]), 1e6, 1e6, 1e6]
        latest = cosine[users[-usage.LATEST_USERS :]] if len(users) else np.zeros(1)
        size = inputs.uses[premise].sum()
        assert_close(column, [len(users), ages[0], ages[2], latest.max(), latest.mean(), size])


def test_co_use_features(inputs):
    cosine, by_position, uses = inputs.features.cosine, inputs.by_position, inputs.uses
    out = usage.co_use_features(inputs.proofs, inputs.candidates, by_position, cosine)
    latest = uses * (np.cumsum(uses[::-1], axis=0)[::-1] <= usage.LATEST_USERS)
    sizes, counts = np.maximum(uses.sum(1), 1), latest.sum(0)
    fits = latest * ((uses @ by_position)[:, None] - by_position) / sizes[:, None]
    implied = latest.T @ uses * (by_position * (by_position > usage.LIKELY) / (counts + 1))[:, None]
    np.fill_diagonal(implied, 0)
    expected = [fits.max(0), fits.sum(0) / np.maximum(counts, 1), cosine @ fits]
    expected += [implied.sum(0), implied.max(0), by_position @ uses, uses @ by_position / sizes]
    assert_close(out, np.array(expected)[:, inputs.candidates])


def test_rate_features(inputs, library):
    symbols, out = inputs.kinds[0], usage.rate_features(inputs.proofs, inputs.candidates, H)
    involved = (inputs.uses @ symbols + symbols * inputs.uses.any(1)[:, None]) > 0
    for column, premise in zip(out.T, inputs.candidates, strict=True):
        users = inputs.users(premise)
        points = [premise] * 9 + list(users)
        own = involved[:, [f for f in library.features[premise] if symbols[premise, f]]].T
        ever, recent, missed = (
            own[own.sum(1).argmin(), after + 1 :].sum() if len(own) else usage.NEVER
            for after in (premise, points[-9], points[-1])
        )
        rates = (len(users) + 0.1) / (ever + 1), (min(len(users), 8) + 0.1) / (recent + 1)
        assert_close(column, [ever, *rates, missed])


def test_proof_similarities(inputs):
    probs, uses = inputs.by_position[inputs.candidates], inputs.uses
    rarity = np.maximum(np.log((H / 3 + 2) / (uses.sum(0) + 1)), 0)
    weights = inputs.by_position * (inputs.by_position > conditional_votes.PLAUSIBLE) * rarity
    similarities = conditional_votes.proof_similarities(inputs.proofs, inputs.candidates, probs, H)
    assert_close(similarities, uses @ weights / np.sqrt(uses.sum(1) + 1))


def test_conditional_features(inputs):
    neighbours = np.flatnonzero(inputs.uses.any(1))[-conditional_votes.NEIGHBOURS :].astype(
        np.int32
    )
    weights = np.linspace(0.001, 0.03, len(neighbours), dtype=np.float32)
    since = np.where(inputs.candidates % 2, inputs.candidates, -1)
    out = conditional_votes.conditional_features(
        inputs.proofs, inputs.features.has_symbol, neighbours, weights, inputs.candidates, since, H
    )
    symbols, in_goal = inputs.kinds[0] > 0, inputs.goal > 0
    states = symbols[neighbours]
    involves = states | (inputs.uses[neighbours] @ symbols > 0)
    for column, premise, after in zip(out.T, inputs.candidates, since, strict=True):
        own, used = symbols[premise], weights * inputs.uses[neighbours, premise]
        unused = (weights - used) * (neighbours > after)
        involving, sharing = involves[:, own].all(1), states[:, own & in_goal].all(1)
        alike = sharing & ~states[:, own & ~in_goal].any(1)
        shares = [
            (used @ s + 0.005) / ((used + unused) @ s + 0.05) for s in (involving, sharing, alike)
        ]
        missing = 1 - weights @ involves[:, own & ~in_goal]
        absent = missing.max(initial=0), missing.sum()
        assert_close(column, [used.sum(), *shares, unused @ involving, unused @ alike, *absent])


def test_overlap_features(inputs):
    out = overlap.overlap_features(inputs.arrays, 2, inputs.candidates, H)
    for rows, x in zip(out, inputs.kinds, strict=True):
        shared, other = (
            x[inputs.candidates] * inputs.idf * s for s in (inputs.goal, 1 - inputs.goal)
        )
        assert_close(rows, [shared.sum(1), other.sum(1), shared.max(1), other.max(1)])


def test_support_features(inputs):
    probs = inputs.by_position[inputs.candidates]
    out = overlap.support_features(inputs.arrays, 2, inputs.candidates, probs, H)
    assert not inputs.arrays.scratch.any()
    for rows, x in zip(out, inputs.kinds, strict=True):
        own = x[inputs.candidates]
        mass = inputs.by_position @ x - own * probs[:, None]
        support, shared, other = mass / (mass + 0.25), own * inputs.goal, own * (1 - inputs.goal)
        sums = [shared * (1 - support), other * (1 - support), other * support] @ inputs.idf
        assert_close(rows, [*sums, (other * (1 - support)).max(1)])


def test_ridge_weights(inputs):
    neighbours = inputs.candidates[:40]
    x = inputs.x[neighbours] * inputs.idf
    x /= np.maximum(np.linalg.norm(x, axis=1, keepdims=True), 1e-9)
    matrix = x @ x.T
    np.fill_diagonal(matrix, 1.4)
    expected = np.linalg.solve(matrix, x @ (inputs.goal * inputs.idf))
    assert_close(overlap.ridge_weights(inputs.arrays, neighbours, H, 0.4), expected)


def test_each_feature_has_its_own_name_and_that_finds_its_row(library):
    state, proofs = state_at(library, H)
    names = []
    for stage, scored in zip(STAGES[:3], run_stages(state, proofs, []), strict=False):
        given = state, state.evidence(proofs), scored.positions, scored.log_odds
        names += " ".join([*stage.of_formulas(*given), *stage.of_proofs(*given)]).split()
        assert len(set(names)) == len(names) == len(scored.table)
    features = dict(zip(names, scored.table, strict=True))
    assert_close(features["uses"], human_uses(library)[:H, scored.positions].sum(0))
    assert_close(features["cosine"], state.goal.cosine[scored.positions])
    assert_close(features["log_odds"], scored.log_odds)
    duplicates = tables._of_others(np.array([7, 3, 7, 7], np.int32), np.float32([1, 2, 4, 8]))
    assert_close(duplicates, [12, 0, 9, 5])


@pytest.mark.parametrize(
    "rows",
    [
        Vote,
        usage.Use,
        usage.CoUse,
        usage.Rate,
        conditional_votes.Conditional,
        matching.Matching,
        needs.Need,
    ],
)
def test_named_rows_are_declared_in_the_order_of_their_numbers(rows):
    assert list(rows.__members__.values()) == list(range(len(rows)))


def test_where_a_background_formula_stands_among_the_theorems_changes_no_feature():
    def features_of_b(order):
        formulas = [[] if name == "b" else [("symbol", "shared")] for name in order]
        proofs = [(order.index(theorem), [order.index("a")], True) for theorem in "st"]
        first = next(run_stages(*state_at(snapshot_of(formulas, proofs), 4), []))
        return first.table[:, first.positions == order.index("b")].ravel()

    assert_close(features_of_b("abstg"), features_of_b("astbg"))
