"""`portfolio --explore` stores a schedule only if it beats the shipped one on other theorems."""

import pytest

from premsel import Database
from premsel.attempts import portfolios
from premsel.evaluation import proposals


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


@pytest.mark.thorough
def test_one_that_is_no_better_is_not_stored(database, write):
    ship(write, 8)
    assert not database.explore(0.03, seconds=0.3, provers="z3").is_default
    assert database.sql("FROM portfolios").rows == []
