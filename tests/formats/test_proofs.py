"""`premsel proof`: as text, as data, and as a derivation that E confirms."""

import shutil

import pytest

from benchmarks.derivations import unconfirmed_steps
from premsel import Database
from tests.attempts.test_certifying import PROBLEMS
from tests.test_docs import blocks

ODD = {
    "names that the derivation wants for itself": """
        fof(step_1, axiom, ![X]: ?[Y]: r(X, Y, sk_y)). fof(negated_goal, axiom, $true).
        fof(contradiction, conjecture, ?[Y]: r('it\\'s so', Y, sk_y)).""",
    "an element that nothing names": "fof(a, axiom, ![X]: p(X)). fof(goal, conjecture, ?[X]: p(X)).",
    "a variable that is bound twice": """
        fof(a, axiom, ![X]: (p(X) => ![X]: q(X))). fof(goal, conjecture, p(c) => q(d)).""",
    "no premise": "fof(goal, conjecture, ?[X]: (drinks(X) => ![Y]: drinks(Y))).",
}


@pytest.fixture
def proved(premsel, write):
    def proved(text):
        premsel("import", write("a.p", text))
        premsel("reprove", "--from", "all", "--prover", "cvc5")
        return Database().proof(Database().snapshot().names[-1])

    return proved


def test_the_text_is_the_argument_that_the_manual_shows(premsel, proved):
    proved("""
        fof(parents, axiom, ![X]: (man(X) => ?[P]: parent(P, X))).
        fof(older, axiom, ![X, Y]: (parent(X, Y) => older(X, Y))).
        fof(goal, conjecture, ![M]: (man(M) => ?[O]: older(O, M))).""")
    assert [premsel("proof", "goal").out] == blocks("docs/proofs.md", "text")


def test_json_is_the_python_object(premsel, proved):
    proof = proved(PROBLEMS["chained instances"])
    printed = premsel.json("proof", "goal")
    values = [step["values"] for step in printed["steps"] if step["premise"] == "step"]
    assert values == [{"X": "a"}, {"X": "f(a)"}, {"X": "f(f(a))"}]
    assert (printed["verdict"], printed["tstp"]) == ("checked", proof.tstp)
    for form in ("tstp", "native"):
        assert proof.tstp in premsel("proof", "goal", "--format", form).out


def test_a_theorem_without_a_checked_proof_exits_1(premsel, write):
    library = write("a.p", "fof(a, axiom, p). fof(t, theorem, p). fof(u, theorem, p).")
    premsel("import", library, "--human", write("h", "t:a"))
    assert "A human proof, not checked. It cites:\n  a: p" in premsel("proof", "t", code=1).out
    assert "u has no proof" in premsel("proof", "u", code=1).err
    assert "no formula 'v'" in premsel("proof", "v", code=2).err


@pytest.mark.skipif(not shutil.which("eprover"), reason="E is not installed")
@pytest.mark.parametrize("title", PROBLEMS | ODD)
def test_e_confirms_each_step_of_the_derivation(proved, title):
    derivation = proved((PROBLEMS | ODD)[title]).tstp
    assert "ground_refutation" in derivation
    assert unconfirmed_steps(derivation) == []


@pytest.mark.skipif(not shutil.which("eprover"), reason="E is not installed")
def test_e_does_not_confirm_a_wrong_step(proved):
    derivation = proved(PROBLEMS["chained instances"]).tstp
    assert unconfirmed_steps(derivation.replace("(p(a) => p(f(a)))", "(p(b) => p(f(a)))"))
