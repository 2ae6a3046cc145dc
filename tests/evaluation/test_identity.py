"""A figure says what was measured, and two different things are never one row."""

import sys
from pathlib import Path

import pytest

TEXT = (
    "fof(a, axiom, p). fof(b, axiom, p => q). fof(c, axiom, r). fof(t, lemma, q). fof(u, lemma, p)."
)
RANKER = """import numpy as np
class Mine:
    def fit(self, snapshot):
        return self
    def rank(self, goals, n):
        return np.array([[{}] + [-1] * (n - 1)] * len(goals))
"""
METHODS = "SELECT proved, count(DISTINCT method) FROM methods GROUP BY ALL ORDER BY ALL"


@pytest.fixture(autouse=True)
def _library(premsel, write):
    premsel("import", write("a.p", TEXT), "--human", write("h", "t:a b\nu:a"))


def run(premsel, ranker, prover="z3"):
    premsel("pass", "--all", "--ranker", ranker, "--premises", 2, "--prover", prover)


@pytest.mark.parametrize("spec", ["file(path=mine.txt)", "draw(file(path=mine.txt), seed=1)"])
def test_two_files_under_one_name_are_two_methods(premsel, write, spec):
    for rankings in ("t:a b\nu:a", "t:c\nu:a", "t:a b\nu:a", "t:c\nu:a"):
        write("mine.txt", rankings)
        run(premsel, spec)
    assert premsel.sql(METHODS) == [(1, 1), (2, 1)]
    assert premsel.json("portfolio")[-1]["proved"] == 1  # what the file holds now


def test_two_versions_of_a_users_ranker_are_two_methods(premsel, write, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    for best in (0, 2):
        write("edited.py", RANKER.format(best))
        monkeypatch.delitem(sys.modules, "edited", raising=False)
        run(premsel, "edited:Mine")
    assert premsel.sql(METHODS) == [(0, 1), (1, 1)]


def test_two_versions_of_a_users_prover_are_two_methods(premsel, write):
    for options in ("[]", "['smt.mbqi=false']"):
        table = f"[[prover]]\nname = 'z3'\nstrategy = 'mine'\noptions = {options}"
        run(premsel, "knn", write("provers.toml", table))
    assert premsel.sql("SELECT count(DISTINCT method) FROM methods") == [(2,)]


def test_an_evaluation_says_which_theorems_it_covers(premsel, write):
    for options in ((), ("--every", 2), ("--theorems", write("some", "u"))):
        premsel("evaluate", "--against", "human", "--ranker", "knn", "--at", 1, *options)
    rows = premsel.sql(
        "SELECT split_part(selection, ' (', 1) AS chosen, list(theorem ORDER BY theorem) "
        "FROM evaluations JOIN evaluated_theorems USING (library, revision) "
        "GROUP BY revision, selection ORDER BY revision"
    )
    assert rows == [("all", ["t", "u"]), ("every 2", ["t"]), ("some", ["u"])]


@pytest.mark.parametrize(
    ("rankings", "auc"), [("t:\nu:", 0.5), ("t:c\nu:a", 0.5), ("t:a\nu:a", 0.875)]
)
def test_what_a_short_ranking_leaves_out_ties(premsel, write, rankings, auc):
    spec = f"file(path={write('short.txt', rankings)})"
    [row] = premsel.json("evaluate", "--against", "human", "--ranker", spec, "--at", 1)
    assert row["auc"] == pytest.approx(auc)


@pytest.mark.parametrize(
    "query",
    [
        "FROM broken_without('a_typo')",
        "FROM transitive_dependencies('a_typo')",
        *(
            f"FROM {view}_in([99])"
            for view in ("methods", "proof_counts", "pass_results", "articles")
        ),
    ],
)
def test_a_mistyped_name_in_sql_is_an_error(premsel, query):
    run(premsel, "knn")
    assert "there is no" in premsel("sql", query, code=2).err


def test_a_portfolio_is_not_built_on_withdrawn_proofs(premsel):
    run(premsel, "knn")
    assert "no pass 9" in premsel("portfolio", "--pass", 9, code=2).err
    assert "did you mean 'z3'" in premsel("portfolio", "--prover", "z33", code=2).err
    premsel("withdraw", "--pass", 1)
    assert "no learned attempt has a proof" in premsel("portfolio", code=2).err


def test_repair_is_not_compared_with_methods_that_see_no_proof(premsel, write):
    premsel("import", write("b.p", TEXT.replace("p => q", "p <=> q")), "--library", "new")
    premsel("share", "main", "new", "--repair", "--prover", "z3")
    assert premsel.sql("SELECT DISTINCT ranker, family FROM methods") == [
        ("repair", "earlier proof")
    ]
