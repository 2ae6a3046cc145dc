"""Certificates from each prover alone, with no other to fall back on."""

import pytest

from premsel.attempts import certifying
from premsel.attempts.attempt import Attempter
from premsel.attempts.executors import drive, open_executor
from premsel.kb.store import Store
from premsel.limits import DEFAULT_MEMORY
from premsel.provers.registry import find_prover

PROBLEMS = {
    "chained instances": """
        fof(base, axiom, p(a)). fof(step, axiom, ![X]: (p(X) => p(f(X)))).
        fof(goal, conjecture, p(f(f(f(a))))).""",
    "equations": """
        fof(unit, axiom, ![X]: m(e, X) = X). fof(inverse, axiom, ![X]: m(i(X), X) = e).
        fof(assoc, axiom, ![X, Y, Z]: m(m(X, Y), Z) = m(X, m(Y, Z))).
        fof(goal, conjecture, ![X, Y]: m(i(X), m(X, Y)) = Y).""",
    "witnesses under an equivalence": """
        fof(def, axiom, ![A, B]: (sub(A, B) <=> ![X]: (in(X, A) => in(X, B)))).
        fof(goal, conjecture, ![A, B, C]: ((sub(A, B) & sub(B, C)) => sub(A, C))).""",
    "cases": """
        fof(either, axiom, ![X]: (p(X) | q(X))). fof(one, axiom, ![X]: (p(X) => r(g(X)))).
        fof(other, axiom, ![X]: (q(X) => r(h(X)))). fof(goal, conjecture, p(c) => ?[Y]: r(Y)).""",
    "a variable that is defined by an equation": """
        fof(def, axiom, ![A, B]: (B = single(A) <=> ![X]: (in(X, B) <=> X = A))).
        fof(goal, conjecture, ![A]: in(A, single(A))).""",
    "sorts and objects": """
        tff(s, type, list: $tType). tff(n, type, nil: list). tff(h, type, head: list > $i).
        tff(red, axiom, ![L: list]: head(L) = "red").
        tff(goal, conjecture, head(nil) != "green").""",
}


@pytest.mark.parametrize("name", ["z3", "cvc5", "guided", "e", "vampire"])
def test_each_prover_gives_certificates(premsel, write, monkeypatch, name):
    if not find_prover(name).version():
        pytest.skip(f"{name} is not installed")
    monkeypatch.setattr(certifying, "_FIRST", {name: 9})
    monkeypatch.setattr(certifying, "_LATER", {})
    for title, text in PROBLEMS.items():
        premsel("import", write("a.p", text), "--library", title)
        attempter = Attempter(Store("premsel.duckdb").snapshot(library=title))
        *premises, goal = range(len(attempter.snapshot))
        formulas = attempter.goal(goal).formula, attempter.statements(premises)
        with open_executor(1) as executor:
            [found] = drive(executor, [certifying.certify(*formulas, DEFAULT_MEMORY)])
        assert found.status == "checked", (title, found.detail)
