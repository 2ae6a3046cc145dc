"""Passes certify their proofs, and `check --proofs` those that were stored without one."""

import duckdb
import pytest

from premsel import Database, PremselError
from premsel.provers.smt import SmtProver
from tests.conftest import CASES
from tests.provers.stand_ins import proof_citing, stand_ins

LIBRARY = """
    fof(base, axiom, p(a)). fof(step, axiom, ![X]: (p(X) => p(f(X)))).
    tff(c, type, c: $int). tff(large, axiom, $greater(c, 5)).
    fof(holds, theorem, p(f(a))). fof(untrue, theorem, p(b)).
    tff(counted, theorem, $greater(c, 3)).
"""
PROOFS = "holds:base step\nuntrue:base step\ncounted:large"
VERDICTS = "SELECT theorem, verdict FROM proofs WHERE NOT is_human"


def test_a_pass_counts_checked_proofs_apart_from_claims(premsel, write):
    premsel("import", write("a.p", LIBRARY), "--human", write("h", PROOFS))
    options = ("--all", "--ranker", "human", "--premises", 0, "--prover", "z3")
    [summary] = premsel.json("pass", *options)
    assert [summary[key] for key in ("proved", "checked", "total", "total_checked")] == [2, 1, 2, 1]
    assert dict(premsel.sql(VERDICTS)) == {"holds": "checked", "counted": None}
    for view, claimed, checked in [
        ("pass_results", "proved", "checked"),
        ("pass_results", "total", "total_checked"),
        ("proof_counts", "theorems", "checked"),
        ("methods", "proved", "checked"),
        ("greedy_cover", "total", "total_checked"),
        ("segments", "proved", "checked"),
        ("problem_sizes", "proved", "checked"),
        ("articles", "proved", "checked"),
    ]:
        where = "origin = 'found'" if view == "proof_counts" else "true"
        sums = f"SELECT sum({claimed}), sum({checked}) FROM {view} WHERE {where}"
        assert premsel.sql(sums) == [(2, 1)], view


def test_arithmetic_is_confirmed_at_best(premsel, write):
    premsel("import", write("a.p", LIBRARY), "--atp", write("atp", "counted:large"))
    assert "not proved without arithmetic" in premsel("check", "--proofs", code=1).err
    premsel("check", "--proofs", "--replay")
    assert premsel.sql(VERDICTS) == [("counted", "confirmed")]


def test_a_lying_prover_is_never_checked(premsel, write):
    premsel("import", write("a.p", LIBRARY), "--human", write("h", "untrue:base step"))
    lie = "grep -q n_untrue $1 || exit; " + proof_citing("n_base", "n_step", "n_untrue")
    ended = premsel("reprove", "--prover", stand_ins(write, liar=lie), "--no-shrink")
    assert "FALSE PROOF from liar on untrue" in ended.err
    assert premsel.sql(VERDICTS) == [("untrue", "withdrawn")]
    assert premsel.sql("SELECT gained, total, checked FROM pass_results") == [(0, 0, 0)]


def test_a_lie_that_no_model_exposes_stays_a_claim(premsel, write):
    premsel("import", CASES / "infinite-models.p", "--human", write("h", "untrue:order"))
    lie = "grep -q n_untrue $1 || exit; " + proof_citing("n_order", "n_untrue")
    [summary] = premsel.json("reprove", "--prover", stand_ins(write, liar=lie), "--no-shrink")
    assert (summary["proved"], summary["checked"]) == (1, 0)
    assert "A claim, found by liar, not checked" in premsel("proof", "untrue", code=1).out


def test_a_wrong_printer_cannot_make_a_checked_proof(premsel, write, monkeypatch):
    """Each negation is printed as `false`, so that a solver refutes anything."""
    printed = SmtProver.write

    def with_fault(prover, problem):
        return printed(prover, problem).replace("(not ", "(and false ")

    monkeypatch.setattr(SmtProver, "write", with_fault)
    premsel("import", write("a.p", LIBRARY), "--atp", write("atp", "untrue:base step"))
    assert "checked" not in Database(jobs=1).check_proofs()
    assert premsel.sql("FROM certificates") == []


def test_imported_proofs_are_certified_or_withdrawn(premsel, write):
    library = LIBRARY + "fof(denial, axiom, ~p(a)). fof(anything, theorem, q)."
    premsel("import", write("a.p", library), "--atp", write("p", PROOFS + "\nanything:base denial"))
    assert Database().check_proofs() == {"checked": 1, "unchecked": 1, "withdrawn": 2}
    assert dict(premsel.sql(VERDICTS)) == {
        "holds": "checked",
        "counted": None,
        "untrue": "withdrawn",
        "anything": "withdrawn",
    }
    assert set(premsel.sql("SELECT formula FROM contradictions")) == {("base",), ("denial",)}


def test_checking_again_needs_no_prover_and_changes_nothing(premsel, write, monkeypatch):
    premsel("import", write("a.p", LIBRARY), "--atp", write("atp", "holds:base step"))
    premsel("check", "--proofs")
    monkeypatch.delattr("premsel.passes.certifying.certify")
    assert premsel.json("check", "--proofs")[-1] == {
        "check": "proofs checked",
        "result": "ok",
        "count": 1,
    }
    assert premsel.sql("SELECT count(*) FROM premsel_private.certificate_rows") == [(1,)]


def test_a_stored_certificate_that_fails_is_reported_and_replaced(premsel, write):
    premsel("import", write("a.p", LIBRARY), "--atp", write("atp", "holds:base step"))
    premsel("check", "--proofs")
    with duckdb.connect("premsel.duckdb") as connection:
        damage = """certificate = '{"terms": [], "instances": [["base", []]]}'"""
        connection.execute(f"UPDATE premsel_private.certificate_rows SET {damage}")
    with pytest.raises(PremselError, match="proof 1 of holds is refused"):
        Database().proof("holds")
    assert "BAD CERTIFICATE: proof 1 of holds" in premsel("check", "--proofs", code=1).err
    assert Database().proof("holds").is_checked
