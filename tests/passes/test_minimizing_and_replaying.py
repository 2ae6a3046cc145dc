import pytest

from premsel.kb.store import Store
from tests.conftest import CASES

SPARE = [f"s{number}" for number in range(40)]


@pytest.fixture
def padded(premsel, write):
    formulas = "fof(a, axiom, p). fof(b, axiom, p => q)." + "".join(
        f"fof({s}, axiom, {s})." for s in SPARE
    )
    formulas += "fof(denial, axiom, ~p). fof(t, lemma, q). fof(u, lemma, r). fof(v, lemma, r2)."
    premsel("import", write("a.p", formulas), "--human", write("h", f"t:a b {' '.join(SPARE)}"))


def premises(premsel, where):
    return {name for (name,) in premsel.sql(f"SELECT premise FROM dependencies WHERE {where}")}


def test_a_prover_minimises_and_the_old_proof_stays(premsel, padded):
    [row] = premsel.json("minimize", "--prover", "z3")
    assert (row["premises_before"], row["premises_after"]) == (42, 2)
    assert premises(premsel, "pass = 1 AND source = 'atp'") == {"a", "b"}
    assert premsel.sql("SELECT verdict FROM proofs WHERE pass = 1") == [("checked",)]
    assert len(premises(premsel, "source = 'human'")) == 42
    assert premsel.json("minimize", "--prover", "z3")[0]["shrunk"] == 0
    assert premsel.sql("SELECT count(*) FROM proofs") == [(2,)]
    premsel("check")


def test_a_command_minimises_in_few_calls_and_gives_no_atp_proof(premsel, padded, write):
    write("verify.sh", 'grep -qw s7 "$1" && grep -qw s30 "$1"')
    premsel("minimize", "--checker", "sh verify.sh {deps}")
    assert premises(premsel, "pass = 1 AND source = 'human'") == {"s7", "s30"}
    assert premsel.sql("SELECT count(*) < 30 FROM attempts") == [(True,)]
    assert premises(premsel, "source = 'atp'") == set()
    premsel("check")


def test_a_checker_that_rejects_everything_changes_nothing(premsel, padded):
    assert premsel.json("minimize", "--checker", "false")[0]["minimized"] == 0
    assert premsel.sql("SELECT count(*) FROM proofs") == [(1,)]


def test_replay_confirms_with_another_prover_and_withdraws_false_proofs(premsel, padded, write):
    premsel("reprove", "--prover", "cvc5", "--no-certify")
    premsel("import", "--atp", write("atp", "u:a\nv:a denial"))
    assert "WITHDRAWN" in premsel("check", "--replay", code=1).err
    verdicts = premsel.sql("SELECT theorem, verdict FROM proofs WHERE source = 'atp' ORDER BY 1")
    assert verdicts == [("t", "confirmed"), ("u", "withdrawn"), ("v", "withdrawn")]
    assert premsel.sql("SELECT prover FROM attempts WHERE pass = 2 AND theorem = 't'") == [("z3",)]
    store = Store("premsel.duckdb")
    assert len(store.snapshot().standing("atp")) == 1
    assert len(store.snapshot(as_of=2).standing("atp")) == 3
    assert (
        premsel.json("pass", "--prover", "z3", "--ranker", "knn", "--premises", 1)[0]["theorems"]
        == 2
    )
    failed = [row["check"] for row in premsel.json("check", code=1) if row["result"] != "ok"]
    assert failed == ["no formulas contradict each other"]


@pytest.mark.parametrize(
    ("command", "cause"), [("true", "accepts $false"), ("sh -c 'exit 127'", "not run")]
)
def test_a_checker_must_first_reject_a_false_statement(premsel, padded, command, cause):
    assert cause in premsel("minimize", "--checker", command, code=2).err
    assert premsel.sql("SELECT count(*) FROM proofs") == [(1,)]
    assert premsel.sql("FROM passes") == []


def test_an_unconfirmed_proof_fails_the_check(premsel, write):
    premsel("import", CASES / "infinite-models.p", "--atp", write("claims", "untrue:order"))
    rows = premsel.json("check", "--replay", "--seconds", 0.05, code=1)
    assert [row for row in rows if row["check"].startswith("proofs un")] == [
        {"check": "proofs unconfirmed", "result": "failed", "count": 1}
    ]


def test_a_proof_that_no_other_prover_can_try_is_unconfirmed(premsel, padded):
    premsel("reprove", "--prover", "cvc5", "--no-certify")
    assert premsel.json("check", "--replay", "--prover", "cvc5", code=1)[-1]["count"] == 1


def test_a_check_with_nothing_to_check_says_so(premsel, padded):
    assert premsel.json("check", "--replay")[-1]["result"] == "nothing to check"
    assert "no pass 99" in premsel("check", "--replay", "--pass", 99, code=2).err
    assert "for --replay" in premsel("check", "--pass", 1, code=2).err
