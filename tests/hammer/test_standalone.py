"""`premsel prove` with no database: a prover on one problem."""

from pathlib import Path

import pytest

from tests.conftest import ROOT

CASES = ROOT / "tests" / "cases"


@pytest.mark.parametrize(
    ("case", "statuses", "used"),
    [
        ("quoted-names.p", ["Theorem"], {"left unit", "12"}),
        ("binder-scope.p", ["CounterSatisfiable"], set()),
        ("clauses.p", ["Unsatisfiable"], {"step", "base"}),
        ("contradictory.p", ["ContradictoryAxioms"], {"a1", "a2"}),
        ("two-goals.p", ["Theorem", "CounterSatisfiable"], {"a1"}),
        ("typed.p", ["Theorem"], {"only_one_list"}),
    ],
)
def test_the_hard_cases(premsel, case, statuses, used):
    code = 0 if statuses[-1] in ("Theorem", "Unsatisfiable") else 1
    answers = premsel.json("prove", CASES / case, code=code)
    assert [answer["status"] for answer in answers] == statuses
    assert {premise["name"] for premise in answers[0]["premises"]} == used
    assert not list(Path().iterdir())


def test_includes_are_followed_and_the_status_is_for_the_file(premsel, monkeypatch):
    monkeypatch.setenv("TPTP", str(CASES / "includes"))
    out = premsel("prove", CASES / "includes" / "Problems" / "chain.p").out
    assert out.startswith("% SZS status Theorem for chain\n")


def test_it_selects_among_thousands_of_axioms_that_follow_the_conjecture(premsel, demo, write):
    links = "".join(f"fof(a{n}, axiom, ![X]: (p{n}(X) => p{n + 1}(X))).\n" for n in range(3000))
    problem = write("big.p", f"fof(g, conjecture, p1205(c)).\n{links}fof(h, hypothesis, p1200(c)).")
    [answer] = premsel.json("prove", problem, "--no-db", "--prover", "z3", "--no-minimize")
    assert [p["name"] for p in answer["premises"]] == [*(f"a{n}" for n in range(1200, 1205)), "h"]
    assert answer["attempts"][-1]["premises"] < 600


@pytest.mark.parametrize(
    ("text", "status", "code"),
    [
        ("cnf(a, axiom, p(X)). cnf(b, axiom, ~p(c)).", "Unsatisfiable", 0),
        ("cnf(a, axiom, p(X)). cnf(b, negated_conjecture, ~q(c)).", "Satisfiable", 1),
        ("fof(g, conjecture, p | ~p).", "Theorem", 0),
        ("fof(a, axiom, p). fof(a, axiom, q). fof(a, conjecture, p & q).", "Theorem", 0),
    ],
)
def test_problems_without_a_conjecture_an_axiom_or_distinct_names(
    premsel, write, text, status, code
):
    ended = premsel("prove", write("p.p", text), "--prover", "z3", code=code)
    assert f"% SZS status {status} for p\n" in ended.out
