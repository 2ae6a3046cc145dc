"""Preparing a problem takes room in proportion to its input, whatever that is."""

import pytest

from premsel.provers.registry import all_provers
from tests.conftest import CASES
from tests.logic.test_steering import problem

BLOW_UP = (CASES / "substitution-blow-up.p").read_text().splitlines()[1][len("fof(a, axiom, ") : -2]


def listed(form, count, between=", "):
    return between.join(form.format(number) for number in range(count))


STATEMENTS = {
    "substitution": BLOW_UP,
    "distinct terms": f"$distinct({listed('c{}', 12_000)})",
    "objects": f"p({listed('{}', 3_000)})",
    "a long literal in many clauses": f"p({listed('c{}', 700)}) | ({listed('q{}', 700, ' & ')})",
    "Skolem arguments": f"![{listed('X{}', 400)}]: ?[Y]: p({listed('X{}', 400)}, {listed('Y', 1500)})",
    "equivalences": f"{listed('(p{} <=> ', 40, '')} q {')' * 40}",
}
ENCODINGS = {
    (p.problem_file, vars(p).get("encoding"), vars(p).get("steering") is None): p
    for p in all_provers()
}


@pytest.mark.parametrize("name", STATEMENTS)
def test_a_problem_is_at_most_a_fixed_multiple_of_its_input(name):
    statement = STATEMENTS[name]
    for prover in ENCODINGS.values():
        for formulas in (["q", statement], [f"~({statement})"]):
            assert len(problem(prover, *formulas)) < 150 * len(statement), prover


def test_the_small_file_that_substitution_would_blow_up_is_proved(premsel):
    answer = premsel("prove", "--no-db", CASES / "substitution-blow-up.p")
    assert "SZS status Theorem" in answer.out
