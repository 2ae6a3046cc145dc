"""Certificates in bundles and through `share`. The receiver checks each of them."""

from pathlib import Path

import pytest

from premsel import Database
from tests.sharing.conftest import tamper

OLD = """
    some: ![X, Y]: (p(X, Y) => ?[Z]: q(f(X), Z))
    base: p(a, b)
    t: ?[Z]: q(f(a), Z)
"""
RENAMED = OLD.replace("f(", "g(").replace("some", "any")
THERE = ("--db", "there.duckdb")
CHECKED = "SELECT theorem, verdict FROM proofs WHERE library = 'new'"


@pytest.fixture(autouse=True)
def _old(premsel, library):
    library("old", OLD, atp="t:some base")
    premsel("check", "--proofs")
    premsel("export", "bundle")


@pytest.fixture
def _no_prover(monkeypatch):
    monkeypatch.delattr("premsel.passes.certifying.certify")


@pytest.mark.usefixtures("_no_prover")
def test_a_bundles_proof_is_checked_without_a_prover(premsel):
    assert "1 certificates" in premsel("import", "bundle", *THERE).err
    assert Database("there.duckdb").proof("t") == Database().proof("t")
    assert Database().proof("t").is_checked
    assert "is unchanged" in premsel("import", "bundle", *THERE).err


def test_a_claim_gains_the_certificate_that_a_colleague_found(premsel, library):
    library("old", OLD, *THERE, atp="t:some base")
    premsel("import", "bundle", *THERE)
    assert premsel.sql("SELECT verdict FROM proofs", *THERE) == [("checked",)]


@pytest.mark.parametrize(
    ("table", "statement"),
    [
        ("certificates", """UPDATE t SET certificate = replace(certificate, '"a"', '"b"')"""),
        ("certificates", "UPDATE t SET certificate = 'null'"),
        ("formulas", "UPDATE t SET statement = '?[Z]: q(f(b), Z)' WHERE name = 't'"),
        ("proofs", "UPDATE t SET premises = [0]"),
    ],
)
def test_a_certificate_that_fails_is_refused_by_name(premsel, library, table, statement):
    tamper(table, statement)
    refusal = "certificates.parquet:1: the certificate of proof 1 of t is refused"
    assert refusal in premsel("import", "bundle", *THERE, code=2).err
    assert not Path("there.duckdb").exists()
    library("new", RENAMED)
    assert refusal in premsel("share", "bundle", "new", code=2).err
    assert premsel.sql(CHECKED) == []


def test_a_bundle_cannot_call_a_proof_checked(premsel):
    premsel("withdraw", 1)
    premsel("export", "bundle")
    tamper("verdicts", "UPDATE t SET verdict = 'checked'")
    assert "an unknown verdict" in premsel("import", "bundle", *THERE, code=2).err


@pytest.mark.usefixtures("_no_prover")
@pytest.mark.parametrize("old", ["old", "bundle"])
def test_sharing_renames_a_certificate(premsel, library, old):
    library("new", RENAMED)
    assert "1 shared ATP proofs of new are checked" in premsel("share", old, "new").err
    assert "let sk_z be the Z of any" in Database(library="new").proof("t").text()


def test_sharing_certifies_afresh_where_renaming_is_not_enough(premsel, library):
    library("new", OLD.replace("[X, Y]", "[Y, X]"))
    premsel("share", "old", "new", "--no-certify")
    assert premsel.sql(CHECKED) == [("t", None)]
    premsel("share", "old", "new")
    assert premsel.sql(CHECKED) == [("t", "checked")]
    stored = premsel.sql("SELECT DISTINCT certificate FROM certificates")
    assert len(stored) == 2
