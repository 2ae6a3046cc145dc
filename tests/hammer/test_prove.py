"""`premsel prove` with a library."""

import time

import pytest

from premsel import Database
from premsel.attempts.executors import LocalExecutor
from premsel.formats.tptp.reader import parse_document
from premsel.kb.store import Store
from tests.hammer.conftest import ODD_NAME, ONE_STEP
from tests.provers.stand_ins import eventually, proof_citing, running, stand_ins

QUICK = ("--ranker", "knn", "--prover", "z3")
UNCHECKED = ("--save", "--no-certify")


@pytest.fixture
def prove(premsel, write):
    def prove(text, *options, code=0):
        return premsel.json("prove", write("goal.p", text), *QUICK, *options, code=code)

    return prove


@pytest.fixture
def ranked(premsel, write):
    def ranked(text, *options):
        rows = premsel.json("prove", write("goal.p", text), "--rank", "--ranker", "knn", *options)
        return [row["premise"] for row in rows]

    return ranked


def names(answer, key="premises"):
    return [premise["name"] for premise in answer[key]]


@pytest.mark.parametrize("ranker", ["knn", "gbdt", "comb(nb, sine)"])
def test_a_theorem_at_its_own_position_is_ranked_as_by_rank(premsel, demo, write, ranker):
    snapshot = demo.snapshot()
    # The first formula with a new constant is among them: that constant is not local.
    for position in (2, *snapshot.is_theorem.nonzero()[0][[0, 20, 45]]):
        name, statement = snapshot.names[position], snapshot.statements[position]
        goal, options = write("g.p", f"fof({name}, conjecture, {statement})."), ("--ranker", ranker)
        expected = premsel("rank", name, *options).out
        assert premsel("prove", goal, "--rank", "--before", name, *options).out == expected


def test_an_article_is_learned_from_as_if_it_were_imported(premsel, demo, write, ranked):
    article = "fof(d, definition, ![A]: (tiny(A) <=> subset(A, empty_set))).\n"
    article += "fof(l, lemma, ![A]: (tiny(A) => A = empty_set)).\n"
    goal = "fof(g, conjecture, ![A, B]: (tiny(A) => subset(A, B)))."
    deps = write("deps", "l:d groups__left_unit")
    without, with_deps = ranked(article + goal), ranked(article + goal, "--deps", deps)
    assert "groups__left_unit" in set(with_deps[:10]) - set(without[:10])
    premsel("import", write("a.p", article + goal), "--human", deps, "--library", "demo")
    assert premsel("rank", "g", "--ranker", "knn").out[2:].split() == with_deps


def test_at_an_earlier_point_nothing_later_matters(premsel, demo, write, ranked):
    snapshot, end = demo.snapshot(), 60
    start = zip(snapshot.names[:end], snapshot.statements, strict=False)
    text = "".join(f"fof({name}, axiom, {statement})." for name, statement in start)
    premsel("import", write("start.p", text), "--db", "start.duckdb")
    for article in ("", "fof(h, hypothesis, group(g))."):
        goal = article + "fof(g, conjecture, subset(carrier(g), union(carrier(g), b)))."
        earlier = ranked(goal, "--before", snapshot.names[end], "--learn-from", "atp")
        assert earlier == ranked(goal, "--db", "start.duckdb")


def test_local_constants_find_the_general_theorem(premsel, write, ranked):
    library = (
        "fof(same, axiom, ![A, B]: r(f(A, B), f(B, A))). fof(other, axiom, r(f(c, d), f(d, c)))."
    )
    premsel("import", write("l.p", library))
    by_terms = ("--ranker", "knn(features=term)")
    assert ranked("fof(g, conjecture, r(f(x, y), f(y, x))).", *by_terms) == ["same", "other"]


def test_a_proof_is_minimal_and_reads_as_tptp(premsel, chain, write):
    goal = write("goal.p", "fof(goal, conjecture, r(a) | s(a)).")
    out = premsel("prove", goal, "--ranker", "knn", "--before", "middle").out
    assert out.startswith("% SZS status Theorem for goal\n% Found by ")
    assert [formula.name for formula in parse_document(out, "out").formulas] == [
        "base",
        ODD_NAME,
        "step",
    ]


def test_a_proof_is_checked_and_printed_on_request(premsel, chain, write):
    goal = write("goal.p", "fof(goal, conjecture, ?[X]: r(X)).")
    options = (*QUICK, "--before", "middle")
    out = premsel("prove", goal, *options, "--proof", "--tstp").out
    for expected in ("% The proof is checked", "By step: ", "with X := a", "inference(instantiate"):
        assert expected in out
    premsel("prove", goal, *options, "--save")
    assert premsel("proof", "goal").out in out
    claimed = premsel("prove", goal, *options, "--tstp", "--no-certify").out
    assert "% The proof is a claim" in claimed
    assert "unsat core" in claimed


def test_a_false_claim_is_no_theorem(premsel, chain, write):
    liar = stand_ins(write, liar="grep -q n_g $1 || exit; " + proof_citing("n_base", "n_g"))
    goal = write("g.p", "fof(g, conjecture, p(b)).")
    options = ("--ranker", "knn", "--prover", liar, "--no-minimize", "--save")
    [answer] = premsel.json("prove", goal, *options, code=1)
    assert (answer["status"], answer["is_checked"], answer["saved_as"]) == ("Error", False, None)
    assert "false proof" in answer["note"]


def test_minimising_drops_what_a_prover_cited_in_vain(premsel, chain, write):
    cite = "$(sed -n 's/^fof(\\(n_[a-zA-Z0-9_]*\\),.*/fof(f, axiom, p, file(x, \\1))./p' $1)"
    script = "grep -q n_last $1 || exit; " + proof_citing("X").replace(
        "fof(f, axiom, p, file(problem, X)).", f"'\"{cite}\"'"
    )
    options = ("--ranker", "knn", "--prover", stand_ins(write, greedy=script))
    goal = write("goal.p", "fof(goal, conjecture, r(a)).")
    assert len(names(premsel.json("prove", goal, *options, "--no-minimize")[0])) == 6
    assert names(premsel.json("prove", goal, *options)[0]) == ["last"]


def test_force_and_forbid(chain, prove, ranked):
    goal = "fof(goal, conjecture, r(a))."
    assert ranked(goal, "--force", "spare", "--forbid", "last", "-n", 9)[0] == "spare"
    [answer] = prove(goal, "--forbid", "last", "--forbid", "base")
    assert names(answer) == ["step", "middle"]
    [answer] = prove(goal, "--forbid", "last", "--forbid", "step", code=1)
    assert answer["status"] == "GaveUp"
    assert not {"last", "step"} & set(names(answer, "ranked"))


def test_a_slice_that_has_a_model_grows_until_it_has_a_proof(chain, prove):
    [answer] = prove("fof(goal, conjecture, r(a)).", "--premises", 1, "--before", "middle")
    assert [(a["premises"], a["status"]) for a in answer["attempts"]] == [
        *[(1, "countersatisfiable"), (4, "proved")]
    ]


def test_time_runs_out_on_a_prover_that_hangs(premsel, chain, write, tmp_path):
    options = ("--ranker", "knn", "--prover", stand_ins(write, slow=f"sleep 999; : {tmp_path}"))
    goal = write("goal.p", "fof(goal, conjecture, rr(a)).")
    out = premsel("prove", goal, *options, "--seconds", 0.5, code=1).out
    for expected in ("status Timeout", "slow: timeout", "mentions: rr", "Best-ranked", "fof(base"):
        assert expected in out
    eventually(lambda: not running(f": {tmp_path}"))


def test_the_first_proof_stops_the_other_provers(premsel, chain, write, tmp_path):
    slow = stand_ins(write, slow=f"while :; do :; done; : {tmp_path}")
    goal = write("goal.p", "fof(goal, conjecture, r(a)).")
    options = ("--prover", slow, *QUICK, "--premises", 8, "--jobs", 2, "--seconds", 9999)
    assert premsel.json("prove", goal, *options)[0]["prover"] == "z3"
    eventually(lambda: not running(f": {tmp_path}"))


def test_only_a_proved_conjecture_is_a_premise_or_saved(premsel, chain, prove, write):
    text = (
        "fof(no, conjecture, s(a)). fof(then, conjecture, t(a)). fof(yes, conjecture, ?[X]: r(X))."
    )
    answers = prove(text, "--save", "--deps", write("deps", "then:no spare"), code=1)
    assert [(a["status"], a["saved_as"]) for a in answers] == [
        *[("CounterSatisfiable", None), ("CounterSatisfiable", None), ("Theorem", "yes")]
    ]
    assert premsel.sql("SELECT name FROM formulas WHERE position > 5") == [("yes",)]


def test_saving_discharges_the_hypotheses_that_were_used(premsel, chain, prove):
    text = "fof(h, hypothesis, p(c)). fof(idle, hypothesis, $true & s(c)). fof(goal, conjecture, r(c))."
    assert prove(text, *UNCHECKED)[0]["saved_as"] == "goal"
    saved = premsel.sql("SELECT name, statement, is_theorem FROM formulas WHERE position > 5")
    assert saved == [("goal", "![C1]: (p(C1) => r(C1))", True)]
    used = premsel.sql("SELECT premise FROM dependencies WHERE theorem = 'goal' ORDER BY ALL")
    assert used == [(ODD_NAME,), ("step",)]
    assert premsel("check", "--replay", "--prover", "cvc5").out.count("confirmed") == 1
    assert prove("fof(goal, conjecture, r(c)).", code=1)[0]["status"] == "CounterSatisfiable"
    [again] = prove(text.replace("(c)", "(d)"), "--forbid", "step", "--save")
    assert (names(again), again["saved_as"]) == (["goal", "h"], "goal")
    assert premsel.sql("SELECT count(*) FROM formulas") == [(7,)]
    assert prove(text, "--forbid", "step", "--as-of", 1, code=1)[0]["status"] == "GaveUp"


def test_a_saved_lemma_serves_the_next_and_a_taken_name_gets_a_number(
    premsel, chain, write, portfolio
):
    text = "fof(base, hypothesis, p(c)). fof(one, conjecture, r(c)). fof(last, conjecture, r(c) | t(c))."
    answers = Database().prove_each(write("g.p", text), portfolio=portfolio(), save=True)
    assert [answer.saved_as for answer in answers] == ["one", "last_2"]
    assert premsel.sql("SELECT statement FROM formulas WHERE name = 'last_2'") == [
        ("![C1]: (p(C1) => (r(C1) | t(C1)))",)
    ]
    assert Database().check_proofs() == {"checked": 2}


def test_saving_a_library_theorem_adds_just_its_proof(premsel, chain, prove):
    for _ in range(2):
        assert (
            prove("fof(x, conjecture, r(a)).", "--before", "last", "--save")[0]["saved_as"]
            == "last"
        )
    assert premsel.sql("SELECT theorem, pass FROM proofs WHERE NOT is_human") == [("last", 1)]
    assert premsel.json("report", "methods") == []
    premsel("check")


def test_a_typed_constant_is_saved_as_a_typed_variable(premsel, chain, prove):
    text = "tff(s, type, list: $tType). tff(c, type, c: list). tff(q, type, q: list > $o)."
    prove(text + "tff(h, hypothesis, q(c)). tff(g, conjecture, ?[L: list]: q(L) & r(a)).", "--save")
    assert premsel.sql("SELECT symbol FROM declarations ORDER BY ALL") == [("list",), ("q",)]
    assert premsel.sql("SELECT statement FROM formulas WHERE name = 'g'")[0][0].startswith(
        "![C1: list]"
    )
    assert Database().proof("g").is_checked


def test_a_contradiction_is_no_proof_unless_it_was_the_goal(premsel, chain, prove):
    [answer] = prove("fof(h, axiom, ~r(a)). fof(g, conjecture, flies).", "--save", code=1)
    assert (answer["status"], answer["saved_as"]) == ("ContradictoryAxioms", None)
    assert "h" in names(answer)
    prove("fof(h, hypothesis, p(c) & ~r(c)). fof(g, conjecture, $false).", "--save")
    assert premsel.sql("SELECT statement FROM formulas WHERE position > 5") == [
        ("![C1]: ((p(C1) & ~r(C1)) => $false)",)
    ]


def test_a_proof_that_cannot_be_saved_is_still_printed(premsel, chain, write):
    """This prover proves only problems that hold the hypothesis, so never the discharged lemma."""
    picky = stand_ins(write, picky="grep -q n_h $1 || exit; " + proof_citing("n_h", "n_g"))
    goal = write("g.p", "fof(h, hypothesis, u(c)). fof(g, conjecture, v(c)).")
    ended = premsel("prove", goal, "--ranker", "knn", "--prover", picky, *UNCHECKED, code=2)
    assert "SZS status Theorem" in ended.out
    assert "not saved" in ended.err
    assert premsel.sql("SELECT count(*) FROM formulas") == [(6,)]


def test_a_save_starts_again_if_the_library_grew_meanwhile(premsel, chain, write, monkeypatch):
    stale, snapshot = [chain.snapshot()] * 2, Store.snapshot
    premsel("import", write("more.p", "fof(more, axiom, u(c))."))
    monkeypatch.setattr(
        Store, "snapshot", lambda *given: stale.pop() if stale else snapshot(*given)
    )
    problem = write("g.p", "fof(g, conjecture, ?[X]: r(X)).")
    [answer] = Database().prove(problem, ranker="knn", provers=["z3"], save=True)
    assert answer.saved_as == "g"
    assert premsel.sql("SELECT position FROM formulas WHERE name = 'g'") == [(7,)]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("fof(a, axiom, p).", [], "goal.p: no conjecture"),
        ("\nfof(g, conjecture, p &).", [], "goal.p:2:"),
        ("fof(h, axiom, $nope(a)). fof(g, conjecture, p).", [], "goal.p:1: column 15: `$nope`"),
        ("tff(t, type, a: $int). fof(g, conjecture, q).", [], "takes ($i)"),
        ("fof(g, conjecture, q).", ["--force", "nope"], "no formula 'nope'"),
        ("fof(g, conjecture, q).", ["--force", "last", "--before", "middle"], "cannot be forced"),
        ("fof(g, conjecture, q).", ["--force", "base", "--forbid", "base"], "both"),
        ("fof(h, axiom, q). fof(g, conjecture, q).", ["--deps", "d", "--before", "step"], "d:1:"),
        ("fof(g, conjecture, q).", ["--seconds", "nan"], "seconds"),
        ("fof(g, conjecture, q).", ["--ranker", "human"], "human proof"),
        ("fof(g, conjecture, q).", ["--db", "absent"], "no database"),
        ("fof(g, conjecture, q).", ["--no-db", "--save"], "needs a database"),
    ],
)
def test_bad_input_gets_one_message(premsel, chain, write, text, options, message):
    write("d", "h:step")
    assert message in premsel("prove", write("goal.p", text), *QUICK, *options, code=2).err


@pytest.mark.parametrize(("goal", "is_loaded"), [("p(a)", False), ("r(a)", True)])
def test_a_compiled_prover_is_loaded_off_the_clock_and_only_if_the_others_fail(
    premsel, chain, write, monkeypatch, goal, is_loaded
):
    submit, provers = LocalExecutor.submit, []

    def slow_to_load(self, task):
        if task.prover.name == "guided" and "guided" not in provers:
            time.sleep(2.1)
        provers.append(task.prover.name)
        return submit(self, task)

    monkeypatch.setattr(LocalExecutor, "submit", slow_to_load)
    script = f"grep -q 'conjecture, *p(a)' $1 && {{ {proof_citing('n_base', 'n_g')}; }} || echo '% SZS status GaveUp'"
    monkeypatch.setenv("PREMSEL_PROVERS", str(stand_ins(write, picky=script)))
    steps = "".join(ONE_STEP.format(prover=each, seconds=1) + "\n" for each in ("guided", "picky"))
    options = ("--portfolio", write("steps.toml", steps), "--seconds", 2, "--no-minimize")
    [answer] = premsel.json("prove", write("g.p", f"fof(g, conjecture, {goal})."), *options)
    assert (answer["status"], "guided" in provers) == ("Theorem", is_loaded)
