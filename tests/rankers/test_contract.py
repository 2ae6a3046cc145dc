"""What every ranker promises."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from premsel.formats.lists import list_line
from premsel.kb.rows import Rows
from premsel.kb.snapshot import Goals
from premsel.rankers import find_leaks, fit, threads
from premsel.rankers.registry import BUILT_IN, methods_in
from tests.rankers.libraries import everything, random_library

SPECS = [
    "knn",
    "knn(k=3, window=5, features=imported, learn_from=atp)",
    "nb",
    "nb(idf_power=0, prior=1, balanced=false, common=20)",
    "mor",
    "mor(kernel=linear, penalty=1, memory=0.00001)",
    "lsi(topics=12)",
    "lsi(tfidf=false)",
    "geo",
    "geo(recursive=true)",
    "sine",
    "comb(knn, comb(nb, sine, mean=min), weights=2:1, depth=20)",
    "boost(knn, nb, within=4)",
    "gbdt(growth=2.5)",
]


@pytest.fixture(scope="module", params=SPECS)
def spec(request):
    return request.param


@pytest.fixture(scope="module")
def model(spec, library):
    return fit(spec, library)


@pytest.fixture(scope="module")
def ranked(model, library):
    return model.rank(everything(library), 50)


def assert_well_formed(rankings, horizons):
    assert rankings.dtype == np.int32
    for ranking, horizon in zip(rankings.tolist(), horizons, strict=True):
        due = min(len(ranking), horizon)
        assert len(set(ranking[:due]) & set(range(horizon))) == due
        assert set(ranking[due:]) <= {-1}


def test_every_built_in_ranker_is_under_contract():
    assert set().union(*map(methods_in, SPECS)) | {"file"} == set(BUILT_IN)


def test_a_ranking_depends_only_on_the_past(spec, library, ranked):
    for theorem in [0, 1, 9, 64, 65, 131, *library.proofs.theorems[[-40, -1]]]:
        past = library.truncated(theorem)
        alone = fit(spec, past).rank(past.goals(np.array([theorem])), 50)
        assert alone[0].tolist() == ranked[theorem].tolist()


def test_there_are_exactly_n_distinct_earlier_premises(model, library, ranked):
    assert_well_formed(ranked, range(len(library)))
    assert_well_formed(model.rank(library.goals(np.array([239, 5])), 1000), [239, 5])
    assert model.rank(library.goals(np.zeros(0, int)), 7).shape == (0, 7)


def test_a_smaller_n_gives_the_beginning_in_any_order_of_goals(model, library, ranked):
    theorems = np.random.default_rng(0).integers(len(library), size=20)
    for n in (1, 13):
        assert (model.rank(library.goals(theorems), n) == ranked[theorems, :n]).all()


def test_the_number_of_threads_makes_no_difference(spec, library, ranked, monkeypatch):
    for count in (1, 5):
        monkeypatch.setattr(threads, "cores", lambda count=count: count)
        assert (fit(spec, library).rank(everything(library), 50) == ranked).all()


def test_callers_may_share_a_model(model, library, ranked):
    batches = [np.arange(start, len(library), 24) for start in range(4)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda batch: model.rank(library.goals(batch), 50), batches))
    assert (np.concatenate(results) == ranked[np.concatenate(batches)]).all()


def test_a_history_without_proofs_is_enough(spec, library):
    bare = replace(library, proofs=library.proofs.take(np.zeros(0, int)))
    assert_well_formed(fit(spec, bare).rank(everything(bare), 20), range(len(bare)))


def test_a_goal_with_only_unseen_symbols_gets_a_full_ranking(model, library):
    unseen = len(library.feature_kinds) + np.arange(3, dtype=np.int32)
    horizons, kinds = np.full(2, len(library), np.int32), np.array([0, 1, 4], np.int8)
    goals = Goals(horizons, Rows.of([unseen, []]), kinds, ["new(unseen)", "$true"])
    assert_well_formed(model.rank(goals, 30), horizons)


def test_a_new_conjecture_is_ranked_as_it_would_be_in_the_library(spec, library, ranked):
    last = 235  # it brings new features
    past = library.truncated(last - 1)
    past = replace(
        past,
        is_theorem=library.is_theorem[:last],
        proofs=library.proofs.where(library.proofs.theorems < last),
    )
    goal = library.goals(np.array([last]))
    assert goal.features.values.max() >= len(past.feature_kinds)
    assert fit(spec, past).rank(goal, 50)[0].tolist() == ranked[last].tolist()


def test_advice_beats_chance(library, ranked):
    proofs = library.proofs.where(library.proofs.theorems > 120)
    theorems = proofs.theorems[proofs.premises.owners]
    found = (ranked[theorems, :20] == proofs.premises.values[:, None]).any(axis=1)
    assert found.mean() > 2 * (20 / theorems).mean()


def test_a_formula_that_is_no_premise_is_never_advised():
    is_premise = np.arange(60) % 7 != 3
    library = random_library(60, is_premise=is_premise)
    plain = fit("knn", replace(library, is_premise=np.ones(60, bool)))
    every, kept = (
        plain.rank(everything(library), 60),
        fit("knn", library).rank(everything(library), 9),
    )
    for full, ranking in zip(every, kept, strict=True):
        expected = [premise for premise in full if premise >= 0 and is_premise[premise]][:9]
        assert ranking.tolist() == expected + [-1] * (9 - len(expected))
    assert find_leaks("knn", library) == []


def test_a_file_gives_back_the_rankings_written_to_it(library, write):
    model, theorems = fit("knn", library), np.arange(len(library))
    names, rankings = np.array(library.names), model.rank(library.goals(theorems), 50)
    lines = (
        list_line(name, names[row[row >= 0]]) for name, row in zip(names, rankings, strict=True)
    )
    path = write("mine.txt", "".join(lines))
    for n in (50, 7):
        again = fit(f"file(path={path})", library).rank(everything(library), n)
        assert (again == model.rank(everything(library), n)).all()
