from dataclasses import replace

import lightgbm
import numpy as np
import pytest

from premsel.rankers import fit
from premsel.rankers.gbdt import evidence, overlap, precedents, training, usage
from premsel.rankers.gbdt.evidence import Witness
from premsel.rankers.gbdt.forest import Forest
from premsel.rankers.gbdt.history import History
from premsel.rankers.learning import Kinds
from tests.rankers.libraries import assert_ordered_by, human_uses, incidence, snapshot_of

H, KINDS = 200, ("symbol", "term")
SPEC = "gbdt(growth=2.5)"


class Scene:
    """One goal, with the kernels' inputs and their dense counterparts."""

    def __init__(self, library):
        self.history = History.of(library, Kinds("+".join(KINDS)), [library.standing("human")])
        witness = Witness(self.history)
        self.question = witness.first_look(library.goals(np.array([H]))).question
        self.marks, self.usage = witness.marks, self.history.sources[0]
        self.kinds = [incidence(library, kind)[:H] for kind in KINDS]
        self.x, self.goal = sum(self.kinds), incidence(library, "+".join(KINDS))[H]
        self.idf = np.log((H + 1) / np.maximum(self.x.sum(0), 1))
        self.uses = human_uses(library)[:H, :H]
        random = np.random.default_rng(0)
        self.candidates = random.permutation(H)[:150].astype(np.int32)
        self.belief = np.zeros(H, np.float32)
        self.belief[self.candidates] = random.random(150) ** 4

    def users(self, premise):
        return np.flatnonzero(self.uses[:, premise])

    def out(self, *shape):
        return np.zeros((*shape, len(self.candidates)), np.float32)


@pytest.fixture(scope="module")
def scene(library):
    return Scene(library)


def assert_close(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-5)


def test_the_forest_kernel_agrees_with_lightgbm():
    rows = np.random.default_rng(0).integers(-5, 5, (2000, 6)).astype(np.float32)
    data = lightgbm.Dataset(rows, rows[:, 0] * rows[:, 1] + rows[:, 2])
    booster = lightgbm.train({"verbosity": -1, "num_threads": 1}, data, 20)
    forest = Forest.of(booster.dump_model()["tree_info"])
    assert_close(forest.predict(rows.T), booster.predict(rows, num_threads=1))


def test_spread(scene):
    votes = np.zeros(H, np.float32)
    usage.spread(scene.usage, scene.candidates, scene.belief[scene.candidates], votes)
    assert_close(votes, scene.belief @ scene.uses)


def test_implied_by_features(scene):
    features, idfs, out = scene.question.features, scene.question.idfs, np.zeros((3, H), np.float32)
    usage.implied_by_features(scene.usage, scene.history.whole, features, idfs, out)
    carriers = scene.x[:, features].T
    chances = carriers @ scene.uses / (carriers @ scene.uses.any(1) + 1)[:, None]
    weights = scene.idf[features] ** 2
    assert_close(out, [chances.max(0), weights @ chances, weights @ (chances > 0)])


def test_describe_users(scene):
    near, before, out = scene.question.near, scene.history.theorems_before, scene.out(6)
    usage.describe_users(scene.usage, scene.candidates, near, before, out)
    for column, premise in zip(out.T, scene.candidates, strict=True):
        users = scene.users(premise)
        ages = [*(before[H] - before[users[::-1]]), 1e6, 1e6, 1e6]
        latest = near[users[-usage.LATEST_USERS :]] if len(users) else np.zeros(1)
        size = scene.uses[premise].sum()
        assert_close(column, [len(users), ages[0], ages[2], latest.max(), latest.mean(), size])


def test_describe_company(scene):
    near, belief, uses, out = scene.question.near, scene.belief, scene.uses, scene.out(7)
    usage.describe_company(scene.usage, scene.candidates, belief, near, out)
    latest = uses * (np.cumsum(uses[::-1], axis=0)[::-1] <= usage.LATEST_USERS)
    sizes, counts = np.maximum(uses.sum(1), 1), latest.sum(0)
    fits = latest * ((uses @ belief)[:, None] - belief) / sizes[:, None]
    implied = latest.T @ uses * (belief * (belief > usage.LIKELY) / (counts + 1))[:, None]
    np.fill_diagonal(implied, 0)
    expected = [fits.max(0), fits.sum(0) / np.maximum(counts, 1), near @ fits]
    expected += [implied.sum(0), implied.max(0), belief @ uses, uses @ belief / sizes]
    assert_close(out, np.array(expected)[:, scene.candidates])


def test_describe_occasions(scene):
    rows, symbols, out = scene.history.symbol_rows, scene.kinds[0], scene.out(4)
    usage.describe_occasions(scene.usage, rows.starts, rows.values, scene.candidates, H, out)
    involved = (scene.uses @ symbols + symbols * scene.uses.any(1)[:, None]) > 0
    for column, premise in zip(out.T, scene.candidates, strict=True):
        users = scene.users(premise)
        marks = [premise] * 9 + list(users)
        ever, lately, missed = (
            involved[after + 1 :, symbols[premise] > 0].sum(0).min(initial=10**6)
            for after in (premise, marks[-9], marks[-1])
        )
        rates = (len(users) + 0.1) / (ever + 1), (min(len(users), 8) + 0.1) / (lately + 1)
        assert_close(column, [ever, *rates, missed])


def test_likeness_of_proofs(scene):
    beliefs, uses = scene.belief[scene.candidates], scene.uses
    rarity = np.maximum(np.log((H / 3 + 2) / (uses.sum(0) + 1)), 0)
    weights = scene.belief * (scene.belief > precedents.PLAUSIBLE) * rarity
    likeness = precedents.likeness_of_proofs(scene.usage, scene.candidates, beliefs, H)
    assert_close(likeness, uses @ weights / np.sqrt(uses.sum(1) + 1))


def test_describe_precedents(scene):
    jurors = np.flatnonzero(scene.uses.any(1))[-precedents.JURY :].astype(np.int32)
    weights = np.linspace(0.001, 0.03, len(jurors), dtype=np.float32)
    rows, since = scene.history.symbol_rows, np.where(scene.candidates % 2, scene.candidates, -1)
    jury = scene.question.has_symbol, jurors, weights, scene.candidates, since, H
    out = precedents.describe_precedents(scene.usage, rows.starts, rows.values, *jury)
    symbols, in_goal = scene.kinds[0] > 0, scene.goal > 0
    states = symbols[jurors]
    involves = states | (scene.uses[jurors] @ symbols > 0)
    for column, premise, after in zip(out.T, scene.candidates, since, strict=True):
        own, used = symbols[premise], weights * scene.uses[jurors, premise]
        unused = (weights - used) * (jurors > after)
        able, sharing = involves[:, own].all(1), states[:, own & in_goal].all(1)
        alike = sharing & ~states[:, own & ~in_goal].any(1)
        shares = [(used @ s + 0.005) / ((used + unused) @ s + 0.05) for s in (able, sharing, alike)]
        missing = 1 - weights @ involves[:, own & ~in_goal]
        doubts = missing.max(initial=0), missing.sum()
        assert_close(column, [used.sum(), *shares, unused @ able, unused @ alike, *doubts])


def test_describe_overlap(scene):
    out = scene.out(2, 4)
    overlap.describe_overlap(scene.marks, scene.candidates, H, out)
    for rows, x in zip(out, scene.kinds, strict=True):
        shared, other = (x[scene.candidates] * scene.idf * s for s in (scene.goal, 1 - scene.goal))
        assert_close(rows, [shared.sum(1), other.sum(1), shared.max(1), other.max(1)])


def test_describe_support(scene):
    beliefs, out = scene.belief[scene.candidates], scene.out(2, 4)
    overlap.add_mass(scene.marks, scene.candidates, beliefs, 1.0)
    overlap.describe_support(scene.marks, scene.candidates, beliefs, H, out)
    overlap.add_mass(scene.marks, scene.candidates, 0 * beliefs, 0.0)
    assert not scene.marks.mass.any()
    for rows, x in zip(out, scene.kinds, strict=True):
        own = x[scene.candidates]
        mass = scene.belief @ x - own * beliefs[:, None]
        support, shared, other = mass / (mass + 0.25), own * scene.goal, own * (1 - scene.goal)
        sums = [shared * (1 - support), other * (1 - support), other * support] @ scene.idf
        assert_close(rows, [*sums, (other * (1 - support)).max(1)])


def test_ridge_weights(scene):
    neighbours = scene.candidates[:40]
    x = scene.x[neighbours] * scene.idf
    x /= np.maximum(np.linalg.norm(x, axis=1, keepdims=True), 1e-9)
    matrix = x @ x.T
    np.fill_diagonal(matrix, 1.4)
    expected = np.linalg.solve(matrix, x @ (scene.goal * scene.idf))
    assert_close(overlap.ridge_weights(scene.marks, neighbours, H, 0.4), expected)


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


def test_formulas_beyond_the_candidates_follow_by_likeness(library, monkeypatch):
    monkeypatch.setattr(evidence, "CANDIDATES", 30)
    monkeypatch.setattr(training, "KEPT", (20, 10))
    model, goal = fit(SPEC, library), library.goals(np.array([H]))
    [ranking] = model.rank(goal, H)
    assert sorted(ranking) == list(range(H))
    near = Witness(model.history).first_look(goal).question.near
    assert_ordered_by(np.arange(H - 30), near[ranking[30:]])


def test_where_a_background_formula_stands_among_the_theorems_is_no_evidence():
    def evidence_about_b(order):
        formulas = [[] if name == "b" else [("symbol", "shared")] for name in order]
        proofs = [(order.index(theorem), [order.index("a")], True) for theorem in "st"]
        library = snapshot_of(formulas, proofs)
        case = Witness(fit("gbdt", library).history).first_look(library.goals(np.array([4])))
        return case.table[:, case.candidates == order.index("b")].ravel()

    assert_close(evidence_about_b("abstg"), evidence_about_b("astbg"))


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
