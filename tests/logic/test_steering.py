"""Steering changes how soon a solver answers, and never makes it answer wrongly."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.statements import read_terms, read_types
from premsel.logic.encodings import Named, Problem
from premsel.logic.steering import Steering
from premsel.provers.registry import find_prover
from premsel.provers.runner import Runner, Task
from tests.formats.formulas import formulas

TRANSITIVE = "![X, Y, Z]: ((le(X, Y) & le(Y, Z)) => le(X, Z))"


@pytest.fixture(scope="module")
def runner():
    runner = Runner()
    yield runner
    runner.close()


def problem(prover, goal, *premises, types=None):
    stated = [Formula("f", text, types is not None) for text in (goal, *premises)]
    named = [Named(f"n{at}", f) for at, f in enumerate(read_terms(stated, read_types(types or {})))]
    return prover.write(Problem(named[0], named[1:]))


def status(runner, prover, *statements, types=None):
    files = {prover.problem_file: problem(prover, *statements, types=types)}
    claim = runner.run(Task(prover, files, 0.3)).claim
    assert claim.status != "error", claim.detail
    return claim.status


def steered(name, **settings):
    return replace(find_prover(f"{name}(strategy=ranked)"), steering=Steering(**settings))


@pytest.mark.parametrize(
    ("premise", "weights"),
    [
        ("![X]: (p(X) => q(f(X)))", [5, 7, 9]),
        ("![X]: (p(X) => q(g(f(a), X)))", [5, 7, 9]),
        ("![X]: (p(X) => q(X, f(a)))", [2, 4, 4]),
        ("![X]: (p(X) => ?[Y]: q(X, Y))", [7, 9, 11]),
        (TRANSITIVE, [7, 9, 11]),
    ],
)
def test_a_weight_follows_the_rank_and_the_kind_of_clause(premise, weights):
    text = problem(steered("z3", trusted=3, slope=4, knee=1), "r", *[premise] * 3)
    assert list(map(int, re.findall(r":weight (\d+)", text))) == weights


def test_a_function_term_is_preferred_as_the_trigger():
    text = problem(steered("cvc5", trusted=1), "r", "![X]: (p(X) => q(g(f(X))))")
    assert re.findall(r":pattern \((\(.*?\))\)", text) == ["(f1.f ?0)"]
    assert ":weight" not in text


@pytest.mark.parametrize("name", ["z3", "cvc5"])
def test_leaving_out_a_needed_clause_is_no_counter_model(runner, name):
    statements = "le(a, c)", "le(a, b) & le(b, c)", TRANSITIVE
    assert status(runner, steered(name, trusted=2), *statements) == "proved"
    assert status(runner, steered(name, trusted=1), *statements) == "gave_up"


@pytest.mark.parametrize("name", ["z3", "cvc5"])
def test_a_disequation_of_the_goal_triggers_an_untrusted_clause(runner, name):
    antisymmetric = "![X, Y]: ((small(X) & small(Y)) => X = Y)"
    statements = "a = b", "small(a) & small(b)", antisymmetric
    assert status(runner, steered(name, trusted=0), *statements) == "proved"


@pytest.mark.parametrize("name", ["z3", "cvc5"])
def test_sorts_and_arithmetic_survive_steering(runner, name):
    types = {"s": "$tType", "a": "s", "b": "s", "size": "s > $int", "f": "$int > $int"}
    premises = [
        "![X: s, Y: s]: ($less(size(X), size(Y)) | $less(size(Y), size(X)) | X = Y)",
        "![N: $int]: f($sum(N, 1)) = N",
        "size(a) = size(b)",
    ]
    assert status(runner, steered(name, trusted=3), "a = b", *premises, types=types) == "proved"


@settings(max_examples=40)
@given(st.sampled_from(["z3", "cvc5"]), st.lists(formulas, min_size=3, max_size=3))
def test_steering_proves_nothing_that_has_a_counter_model(runner, name, statements):
    truth = status(runner, find_prover("z3(strategy=plain)"), *statements)
    found = status(runner, steered(name, trusted=1, slope=name == "z3"), *statements)
    assert (truth, found) != ("countersatisfiable", "proved")
    assert found != "countersatisfiable"
