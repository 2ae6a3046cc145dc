"""Premises that refute each other prove nothing, whether or not the prover also used the goal."""

import shutil
from pathlib import Path

import pytest

from premsel.provers.registry import default_provers
from tests.conftest import CASES
from tests.provers.stand_ins import proof_citing, stand_ins

KNOWN = "SELECT library, contradiction_id, formula FROM contradictions"
STANDING = "SELECT theorem FROM proofs WHERE stands ORDER BY 1"
RUSSELL = [("main", 1, "russell")]


@pytest.fixture(autouse=True)
def _russell(premsel):
    premsel("import", CASES / "russell.p")


def test_the_loop_reports_a_contradiction_stores_no_proof_and_remembers(premsel):
    first = premsel.json("loop")[0]
    assert (first["proved"], first["contradictory"] > 0) == (0, True)
    assert (premsel.sql(KNOWN), premsel.sql("FROM proofs")) == (RUSSELL, [])
    assert "CONTRADICTORY from cvc5" in premsel("pass", "--prover", "cvc5").err
    assert (premsel.sql(KNOWN), premsel.sql("FROM proofs")) == (RUSSELL, [])
    assert "russell" in premsel("check", code=1).err
    assert "russell" in premsel("report").out
    premsel("report", "--html", "report.html")
    assert "russell" in Path("report.html").read_text()


@pytest.mark.parametrize("prover", [str(p) for p in default_provers() if p.version()])
@pytest.mark.parametrize("shrink", ["--shrink", "--no-shrink"])
def test_every_prover_finds_it(premsel, prover, shrink):
    premsel("pass", "--ranker", "knn", "--prover", prover, shrink)
    assert premsel.sql(STANDING) == []
    assert ("russell",) in premsel.sql("SELECT formula FROM contradictions")


def test_proofs_that_contain_it_fall_whenever_they_came(premsel, write):
    premsel(
        "import", "--atp", write("before", "t2:russell t1"), "--human", write("h", "t1:russell")
    )
    premsel("reprove", "--prover", "cvc5")
    assert premsel.sql(STANDING) == [("t1",)]  # what its author cited stays on record
    premsel("import", "--atp", write("after", "t2:russell"))
    premsel(
        "import",
        write("v.p", (CASES / "russell.p").read_text()),
        "--library",
        "old",
        "--atp",
        "after",
    )
    premsel("share", "old", "main")
    assert premsel.sql("SELECT count(*) FROM proofs WHERE library = 'main' AND stands") == [(1,)]


@pytest.mark.parametrize("command", [("check", "--replay"), ("minimize", "--prover", "cvc5")])
def test_checking_or_minimising_a_claim_finds_it(premsel, write, command):
    premsel("import", "--atp", write("claims", "t2:russell t1"))
    premsel(*command, code=int(command[0] == "check"))
    assert (premsel.sql(KNOWN), premsel.sql(STANDING)) == (RUSSELL, [])


def test_prove_reports_and_remembers_it(premsel, write):
    goal = write("goal.p", "fof(goal, conjecture, ![X]: (in(X, r) => ~in(X, X))).")
    [answer] = premsel.json("prove", goal, "--before", "t1", "--prover", "cvc5", code=1)
    assert (answer["status"], premsel.sql(KNOWN)) == ("ContradictoryAxioms", RUSSELL)


def test_a_users_prover_cannot_make_up_a_contradiction(premsel, write):
    Path("premsel.duckdb").unlink()
    shutil.rmtree("premsel.duckdb.work")
    premsel(
        "import", write("a.p", "fof(a, axiom, p). fof(t, lemma, p)."), "--atp", write("x", "t:a")
    )
    liar = stand_ins(write, liar=proof_citing("n_a"))
    assert premsel.json("pass", "--all", "--prover", liar)[0]["contradictory"]
    assert (premsel.sql(KNOWN), premsel.sql(STANDING)) == ([], [("t",)])


def test_withdrawing_a_pass_takes_back_its_contradictions(premsel):
    premsel("pass", "--prover", "cvc5")
    premsel("withdraw", "--pass", 1)
    assert premsel.sql(KNOWN) == []
    premsel("check")
