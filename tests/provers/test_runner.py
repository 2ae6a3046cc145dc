import sys
from pathlib import Path

import pytest

from premsel.provers.registry import find_prover
from premsel.provers.supervisor import Run
from tests.provers.stand_ins import proof_citing, running, stand_ins

SPIN = "while :; do :; done"
MISBEHAVIOUR = {
    "spins": (SPIN, "timeout"),
    "ignores_signals": (f"trap '' TERM PROF XCPU; {SPIN}", "timeout"),
    "hangs": ("sleep 1000", "timeout"),
    "forks": (f"({SPIN}) & ({SPIN}) & wait", "timeout"),
    "escapes": (
        "setsid sleep 1000 & touch litter $TMPDIR/more; echo '% SZS status GaveUp'",
        "gave_up",
    ),
    "crashes": ("kill -SEGV $$", "error"),
    "babbles": ("echo all is well", "error"),
    "claims": ("echo '% SZS status Theorem'", "error"),
    "cites_a_stranger": (proof_citing("n_goal", "n_later"), "error"),
    "is_honest": (proof_citing("n_goal", "n_a"), "proved"),
}


@pytest.fixture
def library(premsel, write):
    premsel("import", write("a.p", "fof(a, axiom, p). fof(goal, lemma, p). fof(later, axiom, p)."))


def attack(premsel, provers, *options, code=2):
    """The exit code is 2 if a prover gives nothing but errors."""
    premsel(
        "pass",
        "--all",
        "--ranker",
        "knn",
        "--premises",
        8,
        "--prover",
        provers,
        *options,
        code=code,
    )
    return dict(premsel.sql("SELECT prover, status FROM attempts"))


def test_each_misbehaviour_gets_its_status_and_leaves_nothing(
    premsel, write, library, monkeypatch, tmp_path
):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    provers = stand_ins(write, **{name: script for name, (script, _) in MISBEHAVIOUR.items()})
    assert attack(premsel, provers, "--seconds", 0.3) == {
        n: s for n, (_, s) in MISBEHAVIOUR.items()
    }
    assert premsel.sql("SELECT prover, premise FROM proofs JOIN dependencies USING (proof_id)") == [
        ("is_honest", "a")
    ]
    assert premsel.sql("SELECT cpu_seconds > 0.25 FROM attempts WHERE prover = 'forks'") == [
        (True,)
    ]
    assert not running(str(scratch))
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("victim", ["$$", "$PPID"], ids=["prover", "supervisor"])
def test_an_attempt_that_sigterm_ends_runs_again(premsel, write, library, tmp_path, victim):
    """As when SLURM signals all the processes of a job."""
    first_time = f"mkdir {tmp_path}/once && kill -TERM {victim} && sleep 9"
    provers = stand_ins(write, ended=f"{first_time}; {proof_citing('n_goal', 'n_a')}")
    assert attack(premsel, provers.rename("PROVERS.TOML"), code=0) == {"ended": "proved"}


def test_a_proof_from_premises_known_to_contradict_is_none(premsel, write):
    premsel("import", write("a.p", "fof(a, axiom, p & ~p). fof(goal, lemma, p)."))
    provers = stand_ins(write, first=proof_citing("n_a"), second=proof_citing("n_goal", "n_a"))
    assert attack(premsel, provers, code=0) == {"first": "contradictory", "second": "contradictory"}
    assert premsel.sql("SELECT * FROM proofs") == []


def test_memory_and_output_are_limited(premsel, write, library):
    hog = f"{sys.executable} -c 'import time; x = b\"x\" * 300_000_000; time.sleep(99)'"
    provers = stand_ins(write, hogs=hog, floods="yes")
    statuses = attack(premsel, provers, "--seconds", 30, "--memory", 100)
    assert statuses == {"hogs": "out_of_memory", "floods": "error"}


def test_a_strategy_comes_from_toml(premsel, write, library, monkeypatch):
    own = write(
        "own.toml", "[[prover]]\nname = 'z3'\nstrategy = 'mine'\noptions = ['smt.mbqi=false']"
    )
    monkeypatch.setenv("PREMSEL_PROVERS", str(own))
    assert attack(premsel, "z3(strategy=mine)", code=0) == {"z3": "proved"}
    assert "did you mean 'mine'" in premsel("pass", "--prover", "z3(strategy=mime)", code=2).err
    write("own.toml", "[[prover]]\nname = 'x'\ncomand = ['x']")
    assert "own.toml: prover 1: unknown key 'comand'" in premsel("provers", code=2).err


def test_provers_says_what_works_and_what_is_wrong(premsel, write):
    states = {row["prover"]: row["state"] for row in premsel.json("provers")}
    assert states["cvc5"] == states["z3"] == "ok"
    liar = stand_ins(write, liar=proof_citing("n_goal", "n_rule", "n_fact"))
    [row] = premsel.json("provers", "--prover", liar, code=1)
    assert row["note"] == "liar: a non-theorem ended as proved."
    absent = write(
        "absent.toml", "[[prover]]\nname = 'x'\ncommand = ['no-such-prover', '{problem}']"
    )
    assert premsel.json("provers", "--prover", absent)[0]["state"] == "missing"


def test_a_core_after_an_error_in_the_problem_is_no_proof():
    z3 = find_prover("z3")
    assert z3.read(Run(b"unsat\n(n_a n_goal)\n", "", 0, 0)).cited == {"n_a", "n_goal"}
    assert z3.read(Run(b'(error "line 3")\nunsat\n(n_goal)\n', "", 1, 0)).status == "error"
    assert z3.read(Run(b"unsat\n", "", 0, 0)).status == "error"


@pytest.mark.parametrize(
    ("status", "cited"),
    [("proved", {"n_goal", "n_rule", "n_fact"}), ("countersatisfiable", set()), ("timeout", set())],
)
def test_recorded_outputs_of_vampire_are_understood(status, cited):
    output = (Path(__file__).parent / "recorded" / f"vampire-{status}.out").read_bytes()
    claim = find_prover("vampire").read(Run(output, "", 0, 0))
    assert (claim.status, claim.cited) == (status, cited)


@pytest.mark.parametrize("status", ["Timeout", "CPUTimeout", "WCTimeout"])
def test_every_kind_of_timeout_is_one(status):
    run = Run(f"% SZS status {status} for a\n".encode(), "", 0, 0.0)
    assert find_prover("vampire").read(run).status == "timeout"
