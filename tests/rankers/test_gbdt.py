from dataclasses import replace

import lightgbm
import numpy as np
import pytest

from premsel.rankers import fit
from premsel.rankers.gbdt import (
    conditional_votes,
    first_stage,
    matching,
    needs,
    overlap,
    training,
    usage,
)
from premsel.rankers.gbdt.first_stage import FeatureExtractor
from premsel.rankers.gbdt.history import History
from premsel.rankers.gbdt.later_stages import next_stage
from premsel.rankers.gbdt.trees import TreeEnsemble, predict
from premsel.rankers.learning import Kinds
from tests.rankers.libraries import assert_ordered_by, human_uses, incidence, snapshot_of

H, KINDS = 200, ("symbol", "term")
SPEC = "gbdt(growth=2.5)"


class Inputs:
    """One goal, with the kernels' inputs and their dense counterparts."""

    def __init__(self, library):
        self.history = History.of(
            library, Kinds("+".join(KINDS)), {"human": library.standing("human")}
        )
        extractor = FeatureExtractor(self.history)
        self.features = extractor.first_stage(library.goals(np.array([H]))).goal
        self.arrays, self.proofs = extractor.arrays, self.history.sources["human"]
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
    assert_close(predict(ensemble, rows), booster.predict(rows, num_threads=1))


def test_add_votes(inputs):
    votes = np.zeros(H, np.float32)
    usage.add_votes(inputs.proofs, inputs.candidates, inputs.by_position[inputs.candidates], votes)
    assert_close(votes, inputs.by_position @ inputs.uses)


def test_use_given_features(inputs):
    features, idfs, out = inputs.features.ids, inputs.features.idfs, np.zeros((3, H), np.float32)
    usage.use_given_features(inputs.proofs, inputs.history.vectors, features, idfs, out)
    postings = inputs.x[:, features].T
    chances = postings @ inputs.uses / (postings @ inputs.uses.any(1) + 1)[:, None]
    weights = inputs.idf[features] ** 2
    assert_close(out, [chances.max(0), weights @ chances, weights @ (chances > 0)])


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


def test_rate_features(inputs):
    symbols, out = inputs.kinds[0], usage.rate_features(inputs.proofs, inputs.candidates, H)
    involved = (inputs.uses @ symbols + symbols * inputs.uses.any(1)[:, None]) > 0
    for column, premise in zip(out.T, inputs.candidates, strict=True):
        users = inputs.users(premise)
        points = [premise] * 9 + list(users)
        ever, recent, missed = (
            involved[after + 1 :, symbols[premise] > 0].sum(0).min(initial=10**6)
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


@pytest.mark.parametrize(
    ("spec", "first", "later"),
    [("gbdt", 136, 238), ("gbdt(features=term, learn_from=atp)", 65, 126)],
)
def test_every_row_of_each_stage_has_its_own_name(library, spec, first, later):
    """The counts would fall if a repeated name replaced a feature. Cached trees depend on them."""
    extractor = FeatureExtractor(fit(spec, library).history)
    stages = [extractor.first_stage(library.goals(np.array([H])))]
    for kept in training.KEPT:
        stages.append(next_stage(extractor, stages[-1], kept))
    for stage, count in zip(stages, [first, later, later], strict=True):
        assert len(set(stage.names)) == len(stage.names) == len(stage.table) == count
    assert stages[-1].names[-first:] == stages[0].names


def test_a_name_finds_its_feature(library):
    extractor = FeatureExtractor(fit("gbdt", library).history)
    stage = next_stage(extractor, extractor.first_stage(library.goals(np.array([H]))), 50)
    features = dict(zip(stage.names, stage.table, strict=True))
    assert_close(features["human.uses"], human_uses(library)[:H, stage.positions].sum(0))
    assert_close(features["cosine"], stage.goal.cosine[stage.positions])
    assert_close(features["log_odds"], stage.log_odds)


@pytest.mark.parametrize(
    "rows",
    [
        first_stage.Vote,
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


def test_the_trees_learn_what_no_fixed_formula_knows():
    """Here a theorem needs the formula that shares its term, never those that share its symbols."""
    formulas, proofs = [], []
    for i in range(150):
        symbols = [("symbol", (i, j)) for j in range(4)]
        formulas += [[("term", i), ("term", -i - 1)], symbols, [*symbols, ("term", i)]]
        proofs.append((3 * i + 2, [3 * i], True))
    library, theorems = snapshot_of(formulas, proofs), np.array([3 * 20 + 2, 3 * 149 + 2])
    untrained, trained = theorems - fit(SPEC, library).rank(library.goals(theorems), 1)[:, 0]
    assert (untrained, trained) == (1, 2)


def test_the_trees_learn_from_matching_what_no_feature_tells():
    """All three have the same features. The one that the goal is an instance of comes at random."""
    statements, proofs, random = [], [], np.random.default_rng(0)
    for i in range(150):
        flip = int(random.integers(2))
        lemmas = [f"![X]: p{i}(f(X), X)", f"![X]: p{i}(X, f(X))"]
        statements += [lemmas[flip], lemmas[1 - flip], f"p{i}(f(a), a)"]
        proofs.append((3 * i + 2, [3 * i + flip], True))
    formulas = [[("symbol", at // 3)] for at in range(len(statements))]
    library, last = snapshot_of(formulas, proofs, statements=statements), proofs[-20:]
    ranked = fit(SPEC, library).rank(library.goals(np.array([proof[0] for proof in last])), 1)
    assert ranked.tolist() == [proof[1] for proof in last]


def test_formulas_beyond_the_candidates_follow_by_cosine(library, monkeypatch):
    monkeypatch.setattr(first_stage, "CANDIDATES", 30)
    monkeypatch.setattr(training, "KEPT", (20, 10))
    model, goal = fit(SPEC, library), library.goals(np.array([H]))
    [ranking] = model.rank(goal, H)
    assert sorted(ranking) == list(range(H))
    cosine = FeatureExtractor(model.history).first_stage(goal).goal.cosine
    assert_ordered_by(np.arange(H - 30), cosine[ranking[30:]])


def test_where_a_background_formula_stands_among_the_theorems_changes_no_feature():
    def features_of_b(order):
        formulas = [[] if name == "b" else [("symbol", "shared")] for name in order]
        proofs = [(order.index(theorem), [order.index("a")], True) for theorem in "st"]
        library = snapshot_of(formulas, proofs)
        candidates = FeatureExtractor(fit("gbdt", library).history).first_stage(
            library.goals(np.array([4]))
        )
        return candidates.table[:, candidates.positions == order.index("b")].ravel()

    assert_close(features_of_b("abstg"), features_of_b("astbg"))


def test_trees_are_trained_once_for_the_same_past(library, tmp_path, monkeypatch):
    trainings, train = [], training.Trainer.train
    monkeypatch.setattr(training.Trainer, "train", lambda self: trainings.append(1) or train(self))

    def ranking(snapshot, learn_from="both"):
        model = fit(SPEC, replace(snapshot, cache=tmp_path / "models"), learn_from)
        return model.rank(library.goals(np.array([100])), 30).tolist()

    first = ranking(library)
    assert (ranking(library), ranking(library.truncated(110)), len(trainings)) == (first, first, 1)
    [path] = (tmp_path / "models").iterdir()
    path.write_bytes(path.read_bytes()[:500])
    assert (ranking(library), ranking(library), len(trainings)) == (first, first, 2)
    ranking(library, "human")
    ranking(replace(library, proofs=library.proofs.take(np.arange(1, len(library.proofs)))))
    assert len(trainings) == 4


def test_a_cache_that_cannot_be_written_is_done_without(library, write):
    blocked, goal = (
        replace(library, cache=write("file", "") / "models"),
        library.goals(np.array([99])),
    )
    assert (fit(SPEC, blocked).rank(goal, 9) == fit(SPEC, library).rank(goal, 9)).all()
