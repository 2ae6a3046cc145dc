"""What `gbdt` learns, and when it trains."""

from dataclasses import replace

import numpy as np
import pytest

from premsel.kb.shipped_trees import SHIPPED
from premsel.rankers import fit
from premsel.rankers.gbdt import own_trees, stages, training
from premsel.rankers.gbdt.stages import each_goal
from tests.rankers.libraries import assert_ordered_by, everything, snapshot_of

SPEC, H = "gbdt(growth=1.5)", 200


@pytest.fixture
def trainings(monkeypatch):
    """A list that grows with each training."""
    counted, fit_trees = [], training.fit_trees
    monkeypatch.setattr(
        training, "fit_trees", lambda *given: counted.append(1) or fit_trees(*given)
    )
    return counted


@pytest.fixture
def cached(library, tmp_path):
    return replace(library, cache=tmp_path / "models", shipped_trees=SHIPPED[0])


def ranking(snapshot, spec=SPEC, learn_from="both", at=H, **changes):
    goals = replace(snapshot.goals(np.array([at])), **changes)
    return fit(spec, snapshot, learn_from).rank(goals, 30).tolist()


def test_the_trees_learn_what_no_fixed_formula_knows():
    """Here a theorem needs the formula that shares its term, never those that share its symbols."""
    formulas, proofs = [], []
    for i in range(150):
        symbols = [("symbol", (i, j)) for j in range(4)]
        formulas += [[("term", i), ("term", -i - 1)], symbols, [*symbols, ("term", i)]]
        proofs.append((3 * i + 2, [3 * i], True))
    library, theorems = snapshot_of(formulas, proofs), np.array([3 * 20 + 2, 3 * 149 + 2])
    untrained, trained = (
        theorems - fit(SPEC, library, "human").rank(library.goals(theorems), 1)[:, 0]
    )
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
    ranked = fit(SPEC, library, "human").rank(
        library.goals(np.array([proof[0] for proof in last])), 1
    )
    assert ranked.tolist() == [proof[1] for proof in last]


def test_formulas_beyond_the_candidates_follow_by_cosine(library, monkeypatch):
    fewer = [stage._replace(candidates=30 - 5 * at) for at, stage in enumerate(stages.STAGES)]
    monkeypatch.setattr(stages, "STAGES", fewer)
    model, goal = (
        fit("gbdt(unfold=false)", library.without(library.standing("human").ids)),
        library.goals(np.array([H])),
    )
    [ranked] = model.rank(goal, H)
    assert sorted(ranked) == list(range(H))
    with model.learning.states.acquire() as state:
        next(each_goal(state, goal))
        assert_ordered_by(np.arange(H - 30), state.goal.cosine[ranked[30:]])


def test_shipped_trees_rank_from_the_first_theorem_without_training(cached, trainings):
    early = {name: ranking(replace(cached, shipped_trees=name), at=40) for name in ("", *SHIPPED)}
    assert len(set(map(str, early.values()))) == len(SHIPPED) + 1
    ranking(cached, "gbdt(refine=false)")
    assert not trainings


def test_a_goal_that_cannot_wait_uses_the_trees_that_are_ready(cached, trainings):
    assert ranking(cached, can_wait=False) == ranking(cached, "gbdt(refine=false)")
    assert not trainings
    assert (
        ranking(cached) == ranking(cached, can_wait=False) != ranking(cached, "gbdt(refine=false)")
    )


def test_examples_kept_from_ranking_give_the_same_trees_as_fresh_ones(cached):
    uncached = replace(cached, cache=None)
    in_one_run = fit(SPEC, uncached).rank(everything(cached), 30)
    assert ranking(uncached, at=len(cached) - 1) == [in_one_run[-1].tolist()]


def test_with_many_proofs_two_checkpoints_rank_together_and_still_only_from_the_past(
    cached, monkeypatch
):
    alone = ranking(cached)
    monkeypatch.setattr(own_trees, "MANY", 32)
    past = fit(SPEC, cached.truncated(H)).rank(cached.goals(np.array([H])), 30)
    assert alone != ranking(cached) == past.tolist()


def test_trees_are_trained_once_for_the_same_past(cached, trainings):
    def is_trained(*arguments, **options):
        trainings.clear()
        ranking(*arguments, at=120, **options)
        return bool(trainings)

    first = ranking(cached, at=120)
    assert trainings
    assert not is_trained(cached)
    assert not is_trained(replace(cached.truncated(125), cache=cached.cache))
    for path in cached.cache.iterdir():
        path.write_bytes(path.read_bytes()[:500])
    assert is_trained(cached)
    assert ranking(cached, at=120) == first
    assert is_trained(cached, learn_from="human")
    assert is_trained(replace(cached, shipped_trees=""))
    assert is_trained(cached.without(cached.proofs.ids[:1]))


@pytest.mark.parametrize(("every", "is_reused"), [(10, True), (1, False)])
def test_a_pass_outdates_the_trees_only_if_it_finds_many_proofs(
    cached, trainings, every, is_reused
):
    found = cached.proofs.ids[cached.proofs.added == 2]
    cached = cached.without(np.setdiff1d(found, found[::every]))
    ranking(cached.without(found), "gbdt")
    trainings.clear()
    ranking(replace(cached, found_proofs=[found[::every]]), "gbdt")
    assert (not trainings) == is_reused


def test_a_cache_that_cannot_be_written_is_done_without(cached, write):
    assert ranking(replace(cached, cache=write("file", "") / "models")) == ranking(cached)
