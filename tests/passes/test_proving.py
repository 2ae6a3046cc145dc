import itertools
import json
import re
from types import SimpleNamespace

import numpy as np
import pytest

from premsel.attempts.portfolios import premise_source, read_portfolio
from premsel.attempts.slices import usable
from premsel.kb.loading import load_explicit
from premsel.kb.store import Store
from premsel.passes.selections import adviser
from tests.provers.stand_ins import stand_ins

QUICK = ("--ranker", "knn", "--prover", "cvc5", "--seconds", 0.1)
LIBRARY = """fof(a, axiom, p). fof(same, axiom, p). fof(nothing, axiom, $true). fof(b, axiom, p => q).
fof(easy, lemma, q). fof(wrong, lemma, r)."""


@pytest.fixture
def small(premsel, write):
    premsel("import", write("a.p", LIBRARY), "--human", write("deps", "easy:a b nothing\nwrong:a"))


def proofs(snapshot, **which):
    standing = snapshot.standing(**which)
    return [(t, row.tolist()) for t, row in zip(standing.theorems, standing.premises, strict=True)]


def test_a_pass_stores_proofs_and_failures_and_leaves_a_theorem_at_its_first_proof(premsel, small):
    [summary] = premsel.json("pass", *QUICK, "--prover", "z3", "--premises", 8)
    assert [summary[key] for key in ("pass", "theorems", "attempts", "gained")] == [1, 2, 3, 1]
    assert premsel.sql("SELECT theorem, prover, status, premises FROM attempts ORDER BY ALL") == [
        ("easy", "cvc5", "proved", 2),
        ("wrong", "cvc5", "countersatisfiable", 3),
        ("wrong", "z3", "countersatisfiable", 3),
    ]
    assert premsel.sql("SELECT source, pass, prover, size FROM proofs WHERE pass = 1") == [
        ("atp", 1, "cvc5", 2)
    ]
    premsel("check")


def test_what_failed_is_not_run_again_within_the_same_limit(premsel, small, write):
    prover = stand_ins(write, idle="echo '% SZS status GaveUp'")

    def attempts(seconds, *more):
        options = ("--ranker", "knn", "--premises", "8,16", "--seconds", seconds, *more)
        return premsel.json("pass", "--prover", prover, *options)[0]["attempts"]

    assert [attempts(1), attempts(1), attempts(2), attempts(1, "--all")] == [2, 0, 2, 4]


def test_a_problem_with_a_counter_model_is_not_run_again_under_any_limit(premsel, small, write):
    step = "[[step]]\nranker = 'knn'\npremises = 8\nprover = 'cvc5'\nseconds = {}\n"
    portfolio = ("--portfolio", write("p.toml", step.format(1) + step.format(5)))
    assert premsel.json("pass", *portfolio)[0]["attempts"] == 2
    assert premsel.json("pass", *portfolio, "--seconds", 100)[0]["attempts"] == 0


def test_errors_are_run_again(premsel, small, write):
    script = "grep -q socrates $1 && echo '% SZS status GaveUp'"
    options = ("--ranker", "knn", "--premises", 8, "--prover", stand_ins(write, flaky=script))
    assert [premsel.json("pass", *options)[0]["errors"] for _ in range(2)] == [2, 2]


def test_a_pass_fails_if_one_of_its_provers_never_runs(premsel, small, write):
    broken = stand_ins(write, broken="echo 'Unknown option'")  # with exit code 0, as E does
    message = premsel("pass", "--prover", broken, *QUICK, code=2).err
    assert "broken does not work: exit code 0: Unknown option" in message
    assert premsel.sql("SELECT theorem FROM proofs WHERE pass = 1") == [("easy",)]


def test_a_stored_problem_is_the_one_that_the_prover_got(premsel, write, tmp_path):
    text = (
        "fof(a, axiom, p(c)). fof(b, axiom, p(c, c)). fof(t, lemma, p(d)). fof(u, lemma, p(d, d))."
    )
    premsel("import", write("a.p", text), "--human", write("h", "t:a b\nu:b"))
    copier = stand_ins(write, copier=f"cat $1 >> {tmp_path}/got; echo '% SZS status GaveUp'")
    premsel("reprove", "--prover", copier, "--jobs", 1)
    assert premsel("problem", 1).out + premsel("problem", 2).out == (tmp_path / "got").read_text()


def test_an_option_keeps_trivial_premises(premsel, small):
    premsel("pass", *QUICK, "--premises", 8, "--keep-trivial")
    assert premsel.sql("SELECT premises FROM attempts WHERE theorem = 'easy'") == [(4,)]


def test_a_pass_gives_provers_only_earlier_formulas_and_its_problems_can_be_written_again(
    premsel, demo
):
    premsel("pass", *QUICK, "--premises", 12, "--every", 40)
    positions = demo.snapshot().positions
    for attempt, theorem, count in premsel.sql(
        "SELECT attempt_id, theorem, premises FROM attempts"
    ):
        named = set(re.findall(r":named n_(\w+)", premsel("problem", attempt).out))
        assert len(named) == count + 1
        assert max(named, key=positions.get) == theorem


def test_a_pass_can_be_replayed_whatever_came_after_it(premsel, demo, write):
    premsel("reprove", "--prover", "cvc5", "--seconds", 0.1, "--every", 16)
    learned, ranking = proofs(demo.snapshot()), premsel("rank", "--ranker", "knn", "-n", 20).out
    assert premsel.json("pass", *QUICK, "--premises", 32, "--every", 14)[0]["gained"]
    names = demo.snapshot().names
    later = write("later.deps", f"{names[100]}:{names[0]}\nlater:{names[1]}\n")
    premsel(
        "import", write("later.p", "fof(later, lemma, p)."), "--atp", later, "--library", "demo"
    )
    premsel("check", "--replay", "--seconds", 0.1, "--theorems", write("one", "later"), code=1)
    assert proofs(demo.snapshot(as_of=2)) == proofs(demo.snapshot(), as_of=2) == learned
    assert premsel("rank", "--ranker", "knn", "-n", 20, "--as-of", 2).out == ranking
    assert not premsel("rank", "--ranker", "knn", "-n", 20).out.startswith(ranking)


def test_from_scratch_ignores_imported_atp_proofs_then_and_later(premsel, small, write):
    premsel("import", "--atp", write("atp", "easy:same b"))
    assert premsel.json("pass", *QUICK)[0]["theorems"] == 1
    assert premsel.json("pass", *QUICK, "--from-scratch")[0]["gained"] == 1
    store = Store("premsel.duckdb")
    assert proofs(store.snapshot(as_of=2), source="atp") == []
    assert proofs(store.snapshot(), source="atp", as_of=2) == []
    assert len(proofs(store.snapshot(), source="atp", as_of=1)) == 1


def test_a_new_proof_is_shrunk_before_it_is_stored(premsel, write):
    premsel(
        "import",
        write("a.p", "".join(f"fof(a{i}, axiom, p{i})." for i in range(4)) + "fof(g, lemma, q)."),
    )
    # It cites the goal and all its premises but one, down to two.
    script = r"""echo '% SZS status Theorem'; echo '% SZS output start Proof'
    n=$(grep -c axiom "$1"); [ $n -gt 2 ] && n=$((n - 1))
    { grep axiom "$1" | head -n $n; grep conjecture "$1"; }
    echo 'fof(z, plain, $false, inference(r, [], [f])).'; echo '% SZS output end'"""
    options = (
        "--all",
        "--ranker",
        "knn",
        "--premises",
        8,
        "--prover",
        stand_ins(write, lazy=script),
    )
    premsel("pass", *options)
    premsel("pass", *options, "--no-shrink")
    assert premsel.sql("SELECT size FROM proofs ORDER BY pass") == [(2,), (3,)]


def test_a_portfolio_stops_at_a_proof_and_hands_on_unused_time(premsel, small, write):
    step = "[[step]]\nranker = 'knn'\npremises = 8\nprover = '{}'\nseconds = 1\n"
    premsel(
        "pass",
        "--portfolio",
        write("p.toml", step.format("cvc5") + step.format("z3")),
        "--seconds",
        20,
    )
    rows = premsel.sql(
        "SELECT theorem, time_limit, cpu_seconds, ranking_seconds FROM attempts ORDER BY ALL"
    )
    assert [row[0] for row in rows] == ["easy", "wrong", "wrong"]
    (_, first, used, ranking), (_, second, _, _) = rows[1:]
    assert first == pytest.approx((20 - ranking) / 2, abs=0.002)
    assert second == pytest.approx(20 - ranking - used, abs=0.002)


def test_slow_ranking_leaves_provers_half_of_the_budget(premsel, small, write, monkeypatch):
    monkeypatch.setattr("time.process_time", itertools.count(step=100).__next__)
    step = "[[step]]\nranker = 'knn'\npremises = 8\nprover = 'z3'\nseconds = 1\n"
    premsel("pass", "--portfolio", write("p.toml", step), "--seconds", 4)
    assert premsel.sql("SELECT time_limit, ranking_seconds > 4 FROM attempts") == [(2, True)] * 2


def test_draws_give_different_slices_near_the_top_of_one_ranking(premsel, demo, write):
    specs = ("knn", "draw(knn, seed=1)", "draw(knn, seed=2)")
    options = ("--theorems", write("one", demo.snapshot().names[-1]), "--premises", 16)
    rankers = [word for spec in specs for word in ("--ranker", spec)]
    premsel("pass", "--all", *rankers, *options, "--prover", "z3", "--seconds", 0.01)
    rows = premsel.sql("SELECT attempt_id, ranker FROM attempts ORDER BY 1")
    assert tuple(ranker for _, ranker in rows) == specs
    best, *drawn = (
        frozenset(re.findall(r":named (\w+)", premsel("problem", n).out)) for n, _ in rows
    )
    assert len({best, *drawn}) == 3
    assert all(len(other) == len(best) < 2 * len(other & best) for other in drawn)


@pytest.mark.parametrize("name", ["default", "wheels"])
def test_bundled_portfolios_run(premsel, small, name):
    assert premsel.json("pass", "--portfolio", name, "--jobs", 1)[0]["proved"] == 1


def test_the_smaller_portfolios_leave_out_provers():
    everywhere = SimpleNamespace(version=lambda prover: None if prover.is_own else "1")
    names = "default", "with-e", "wheels"
    provers = [
        {step.prover.name for step in read_portfolio(name, everywhere).steps} for name in names
    ]
    wheels = {"guided", "z3", "cvc5"}
    assert provers == [wheels | {"e", "vampire"}, wheels | {"e"}, wheels]


def test_one_second_of_the_default_portfolio_has_a_prover_for_arithmetic(premsel, write):
    text = "tff(f, type, f: $int). tff(a, axiom, $less(f, 3)). tff(t, theorem, $less(f, 5))."
    premsel("import", write("a.p", text))
    assert (
        premsel.json("pass", "--portfolio", "default", "--seconds", 1, "--jobs", 1)[0]["proved"]
        == 1
    )


def test_the_loop_reproves_prunes_and_learns_until_nothing_is_gained(premsel, demo, write):
    rest = "provers = ['cvc5']\nseconds = 0.05\n"
    schedule = (
        f"[[pass]]\nfrom = 'explicit'\n{rest}[[pass]]\nfrom = 'pruned'\nrankers = ['knn']\npremises = [1]\n{rest}"
        f"[[pass]]\nrankers = ['knn']\npremises = [32]\nrepeat = true\n{rest}"
    )
    passes = premsel.json(
        "loop", "--schedule", write("s.toml", schedule), "--every", 3, "--no-certify"
    )
    assert [row["kind"] for row in passes[:4]] == ["reprove", "pruned", "learned", "learned"]
    assert [row["gained"] > 0 for row in passes[2:]] == [True] * (len(passes) - 3) + [False]
    assert len(premsel.json("loop", "--schedule", "s.toml", "--every", 50, "--max-passes", 1)) == 1
    assert json.loads(premsel.sql("SELECT settings FROM passes WHERE pass = 1")[0][0])["every"] == 3


@pytest.mark.parametrize("schedule", ["quick", "mizar40"])
def test_bundled_schedules_run(premsel, small, write, schedule):
    passes = premsel.json("loop", "--schedule", schedule, "--theorems", write("one", "easy"))
    assert [row["gained"] for row in passes] == [1, 0, 0]


def test_selections_from_the_human_proof(premsel, write):
    formulas = """fof(dt_f, axiom, ![X]: big(f(X))). fof(cc1, axiom, ![X]: (big(X) => big(X))).
    fof(cc2, axiom, big(c) => other). fof(cited, axiom, p(c)). fof(t, lemma, p(f(c))). fof(dt_c, axiom, big(c))."""
    lists = ("--human", write("h", "t:cited dt_f cc2"), "--explicit", write("e", "t:cited"))
    premsel("import", write("a.p", formulas), *lists)
    store = Store("premsel.duckdb")
    snapshot = store.snapshot()
    with store.read() as connection:
        explicit = load_explicit(connection, snapshot)

    def names(selection):
        [advice] = adviser(premise_source(selection), snapshot, explicit, "both")(
            snapshot.find(["t"]), 8
        )
        return [snapshot.names[at] for at in usable(snapshot, np.array(advice.premises))]

    assert names("human") == ["cited", "cc2", "dt_f"]
    assert names("explicit") == ["cited"]
    assert names("fixpoint") == ["cited", "dt_f", "cc1"]
    assert names("all") == ["cited", "cc2", "cc1", "dt_f"]
    assert names("pruned(knn)")[0] == "cited"
    assert set(names("pruned(knn)")) == set(names("human"))


@pytest.mark.parametrize(
    "options",
    [
        ("--ranker", "knm"),
        ("--ranker", "knn(as_of=9)"),
        ("--prover", "cvc6"),
        ("--premises", "32;64"),
        ("--seconds", "nan"),
        ("--as-of", 3),
        ("--portfolio", "none"),
        ("--ranker", "explicit"),
    ],
)
def test_bad_options_begin_no_pass(premsel, small, options):
    assert premsel("pass", *options, code=2).err.startswith("premsel: ")
    assert premsel.sql("SELECT * FROM passes") == []
