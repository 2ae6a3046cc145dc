"""`portfolio --explore` stores a schedule only if it beats the shipped one on other theorems."""

import pytest

from premsel import Database
from premsel.attempts import portfolios
from premsel.attempts.portfolios import Step, premise_source
from premsel.evaluation import proposals
from premsel.evaluation.trials import StepResults
from premsel.provers.registry import find_prover


@pytest.fixture
def database(write, monkeypatch):
    """Sixteen theorems that need two premises each, and a shipped portfolio of one step."""
    lines = (
        f"fof(a{n}, axiom, p{n}). fof(b{n}, axiom, q{n}). fof(t{n}, theorem, p{n} & q{n})."
        for n in range(16)
    )
    Database().import_files(write("a.p", "".join(lines)))
    monkeypatch.setattr(proposals, "MIN_SECONDS", 0.1)
    monkeypatch.setattr(proposals, "RANKERS", {"knn": 1})
    monkeypatch.setattr("premsel.evaluation.exploring.RANKERS", {"knn": 1})
    monkeypatch.setattr(
        portfolios, "preset_or_file", lambda *_: write("x", "").with_name("shipped.toml")
    )
    return Database(jobs=1)


def ship(write, premises):
    write(
        "shipped.toml",
        f"step = [{{ranker = 'knn', premises = {premises}, prover = 'z3', seconds = 0.1}}]",
    )


def test_a_better_portfolio_becomes_the_default_and_a_pass_names_it(database, write):
    ship(write, 1)
    found = database.explore(0.03, seconds=0.3, provers="z3")
    assert (found.is_default, found.test.first, found.test.second) == (True, 0, found.test.theorems)
    tried = "SELECT DISTINCT theorem FROM attempts WHERE (pass = ?) = ?"
    built_on, tested_on = (
        set(database.sql(tried, [found.number, each]).rows) for each in (True, False)
    )
    assert not built_on & tested_on
    number = database.run_pass(portfolio="default", compare=True, every=8).number
    [(settings,)] = database.sql("SELECT settings FROM passes WHERE pass = ?", [number]).rows
    assert f"explored in pass {found.number}" in str(settings)


def test_one_that_is_no_better_is_not_stored(database, write):
    ship(write, 8)
    assert not database.explore(0.03, seconds=0.3, provers="z3").is_default
    assert database.sql("FROM portfolios").rows == []


def test_an_interrupted_exploration_goes_on_with_the_trials_that_it_has(
    database, write, monkeypatch
):
    ship(write, 1)
    note_proof, found = StepResults.note_proof, []

    def interrupt_the_third(*given):
        found.append(note_proof(*given))
        if len(found) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(StepResults, "note_proof", interrupt_the_third)
    with pytest.raises(KeyboardInterrupt):
        database.explore(0.03, seconds=0.3, provers="z3")
    assert database.explore(0.03, seconds=0.3, provers="z3").is_default
    kinds = database.sql("SELECT kind FROM passes ORDER BY pass").column("kind")
    assert kinds == ["explore", "portfolio", "portfolio"]
    repeated = """SELECT theorem FROM attempts WHERE pass = 1
        GROUP BY theorem, ranker, slice, strategy, time_limit HAVING count(*) > 1"""
    assert database.sql(repeated).rows == []


def test_a_step_that_was_tried_with_two_limits_is_chosen_once():
    short, long = (Step(premise_source("knn"), 8, find_prover("z3"), limit) for limit in (0.2, 0.6))
    results = StepResults([1, 2])
    for step, theorem, seconds in (short, 1, 0.1), (long, 1, 0.1), (long, 2, 0.5):
        results.begin(step, theorem)
        results.note_proof(step, theorem, seconds)
    assert list(results.best(10).values()) == [long]


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        ("guided(strategy=default, noise=0.0, seed=2)", "guided(seed=2)"),
        ("z3(strategy=ranked, encoding=split)", "z3(strategy=ranked)"),
        ("z3(encoding=cnf)", "z3(encoding=cnf)"),
    ],
)
def test_options_that_change_nothing_make_no_new_step(spec, name):
    assert str(find_prover(spec)) == name
