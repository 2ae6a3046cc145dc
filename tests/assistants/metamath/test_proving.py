"""`prove DRAFT.mm`, and passes on an imported database."""

import re
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from premsel import Database
from premsel.assistants.metamath import policy, prover
from premsel.assistants.metamath.network import networks
from premsel.assistants.metamath.situations import Experience, Workspace
from premsel.assistants.metamath.source import Source
from premsel.assistants.metamath.theory import Theory
from tests.assistants.metamath.conftest import LOGIC

QUICK = ("--seconds", 0.3, "--jobs", 1)
AMPLE = 60  # seconds, where a search is to end with a proof


def outcomes(write, gaps, seconds=AMPLE, **options):
    found = Database(jobs=1).prove_draft(
        write("draft.mm", LOGIC + gaps), "out.mm", seconds=seconds, **options
    )
    return [each[2:] for each in found]


def test_the_round_trip_on_a_real_database_is_verified_by_metamath(
    premsel, metamath, databases, write
):
    """The file has the line ends of Windows, and keeps them."""
    theory = Theory(Source(databases / "iset.mm"))
    text = theory.source.text[: theory.source.text.index("\n\n\n$(", theory.assertions[3000].end)]
    erased = [each for each in theory.assertions[:3000] if each.proof][50::150]
    for each in reversed(erased):
        text = f"{text[: each.proof[0]]} ? {text[each.proof[1] :]}"
    draft = write("draft.mm", text.replace("\n", "\r\n").encode("latin-1"))
    rows = Database(jobs=1).prove_draft(draft, "out.mm", seconds=0.3)
    left = {each.label for each in erased} - {
        r.text.partition(":")[0] for r in rows if r.status == "filled"
    }
    assert len(left) < len(erased) / 2
    said = metamath("out.mm", "verify proof *")
    assert "?Error" not in said
    assert (
        set(re.findall(r"[\w.-]+", said.partition("were not proved:")[2].partition("MM>")[0]))
        == left
    )
    written = Path("out.mm").read_bytes()
    assert written.count(b"\n") == written.count(b"\r\n")
    assert max(map(len, written.splitlines())) < 80


def test_only_the_proof_changes_and_the_answer_names_its_axioms(premsel, write):
    gap = "  $( Mine. $)\n  same $p |- ( p -> ( q -> ( r -> p ) ) ) $= ? $.  $( Kept. $)\n"
    draft = write("draft.mm", LOGIC + gap)
    printed = premsel("prove", draft, "--out", "out.mm", "--seconds", AMPLE).out
    filled, axioms = printed.replace(f"{draft}:{len(LOGIC.splitlines()) + 2}:46: ", "").splitlines()
    assert axioms == "it rests on ax-mp ax-k ax-s"
    proof = filled.removeprefix("same: ")
    assert Path("out.mm").read_text() == LOGIC + gap.replace(" ?", f"\n    {proof}")
    assert not Path("premsel.duckdb").exists()


def test_a_dummy_variable_gets_its_disjoint_statement_in_a_block_of_its_own(write, metamath):
    [(status, text), _] = outcomes(write, "top $p |- ( p -> T. ) $= ? $.\nlater $a |- A. x p $.\n")
    assert (status, text.partition("(")[0]) == ("filled", "top: $d p x $. ")
    assert not Theory(Source(Path("out.mm"))).assertions[-1].disjoint()
    assert "All proofs in the database were verified" in metamath("out.mm", "verify proof *")


def test_a_disjoint_statement_that_changes_the_theorem_is_offered_and_not_written(
    write, monkeypatch
):
    """Also on a machine so slow that each look at the clock finds the time used up."""
    monkeypatch.setattr(prover, "time", SimpleNamespace(thread_time=count(0, AMPLE).__next__))
    gap = "all $p |- ( q -> A. y q ) $= ? $.\n"
    assert outcomes(write, gap)[0] == ("conditional", "all: $d q y $. ( ax-vacuous ) ABC")
    assert Path("out.mm").read_text() == LOGIC + gap


@pytest.mark.parametrize(
    ("statement", "options", "is_filled"),
    [
        ("-. F.", {}, False),  # of another mathbox
        ("-. F.", {"force": ["ax-mine"]}, True),
        ("( F. -> F. )", {"forbid": ["ax-s"]}, False),  # the axiom that says so is discouraged
        ("( F. -> F. )", {"forbid": ["ax-s"], "force": ["ax-old"]}, True),
        ("( F. -> F. )", {}, True),
        ("F.", {}, False),  # only a later axiom says so
    ],
)
def test_the_librarys_rules_and_the_order_are_respected(write, statement, options, is_filled):
    gap = f"new $p |- {statement} $= ? $.\nax-later $a |- F. $.\n"
    found = outcomes(write, gap, AMPLE if is_filled else 0.3, **options)
    assert found[0][0] == ("filled" if is_filled else "open")


def test_an_unfinished_proof_may_use_what_its_author_has_put_in(write):
    found = outcomes(write, "new $p |- ( p -> -. F. ) $= ? wp ax-mine weaken $.\n")
    assert found[1] == ("axioms", "ax-mp ax-k ax-mine")


def test_the_scores_of_rules_depend_on_nothing_after_the_theorem_nor_on_its_proof(databases):
    def scores(theory, theorem, earlier):
        workspace, scored = (
            Workspace(Experience(theory, len(theory.assertions))),
            policy.new_scored(),
        )
        for at in (*earlier, theorem):
            with workspace.situation(at, theory.usable(at)) as (situation, goal):
                count = policy.score(situation, networks(), goal, (0, 0), (192, 64), scored)
        return scored.rules[:count].tolist(), scored.scores[:count].tolist()

    whole = Theory(Source(databases / "ql.mm"))
    at = next(
        at
        for at, each in enumerate(whole.assertions)
        if at > 600 and each.proof and not each.scope.essentials
    )
    text = whole.source.text[: whole.assertions[at].proof[0]] + " ? $."
    text += " $}" * (
        whole.source.code[: len(text)].count("${") - whole.source.code[: len(text)].count("$}")
    )
    cut = Theory(Source(Path("cut.mm"), text))
    assert scores(whole, at, [1100, 300]) == scores(cut, at, [])
    assert len(np.unique(scores(cut, at, [])[1])) > 10


def test_the_scores_do_not_depend_on_whether_a_later_assertion_has_a_term():
    def scores(later):
        theory = Theory(
            Source(Path("a.mm"), f"{LOGIC} new $p |- ( -. T. -> -. F. ) $= ? $. {later}")
        )
        at, scored = theory.positions["new"], policy.new_scored()
        with Workspace(Experience(theory, at + 1)).situation(at, theory.usable(at)) as (
            situation,
            goal,
        ):
            count = policy.score(situation, networks(), goal, (0, 0), (192, 64), scored)
        return scored.scores[:count].tolist()

    assert scores("") == scores("later $a |- ( -. -. F. -> -. -. T. ) $.")


def test_a_pass_stores_metamath_proofs_that_are_checked_shared_and_reported(
    premsel, logic, write, metamath
):
    premsel("import", logic, "--library", "old")
    [summary] = premsel.json("pass", *QUICK)
    assert (summary["theorems"], summary["proved"], summary["checked"]) == (5, 5, 5)
    assert [row["theorem"] for row in premsel.json("report", "shortenings")] == ["long"]
    native = premsel("proof", "long", "--format", "native").out
    assert native.startswith("$( This proof rests on ax-mp ax-k. $)\nlong.1 $e |- p $.\nlong $p")
    pasted = write("pasted.mm", LOGIC + "${ " + native.replace("long", "pasted") + "$}\n")
    assert "All proofs in the database were verified" in metamath(pasted, "verify proof *")
    premsel("check", "--proofs")
    premsel("export", "bundle")
    assert "5 of them checked" in premsel("import", "bundle", "--db", "copy.duckdb").err
    premsel("import", write("new.mm", LOGIC.replace("weaken", "a1i")), "--library", "new")
    premsel("share", "old", "new")
    assert "( wn a1i )" in premsel("proof", "long", "--format", "native", "--library", "new").out


def test_a_provers_claim_counts_only_as_the_metamath_proof_that_is_rebuilt_from_it(premsel, write):
    """In the deep encoding there is some `setvar`, but this database has no variable for it."""
    gap = """${ $v z $. vz $f setvar z $. any.1 $e |- A. z F. $. ax-any $a |- T. $. $}
        ${ $v z $. vy $f setvar z $. ax-all $a |- A. z F. $. $} top $p |- T. $= ? $."""
    text = LOGIC[: LOGIC.index("  $( (New usage is\n")].replace(
        "  vx $f setvar x $.\n  vy $f setvar y $.\n", ""
    )
    text = text.replace("  wal $a", "${ vx $f setvar x $. wal $a").replace(
        "A. x p $.", "A. x p $. $}"
    )
    premsel("import", write("a.mm", f"{text} $c T. F. $. wt $a wff T. $. wf $a wff F. $. {gap}"))
    premsel("pass", "--prover", "cvc5", "--ranker", "knn", "--premises", 32, "--no-certify", *QUICK)
    assert premsel.sql("SELECT DISTINCT is_checked FROM proofs WHERE NOT is_human") == [(True,)]
    assert premsel.sql("SELECT status, detail FROM attempts WHERE theorem = 'top'") == [
        ("gave_up", "no Metamath proof was found from the premises of its claim")
    ]
