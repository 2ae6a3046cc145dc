"""`withdraw` and `drop`."""

import io

import pytest

from premsel.kb import schema
from premsel.kb.running import running_pass
from premsel.kb.store import Store

TEXT = "fof(a, axiom, p). fof(b, axiom, p => q). fof(t, lemma, q). fof(u, lemma, p | r)."
STANDING = "SELECT theorem, source FROM proofs WHERE stands ORDER BY ALL"


@pytest.fixture(autouse=True)
def _proved(premsel, write):
    premsel("import", write("a.p", TEXT), "--human", write("h", "t:a b"))
    premsel("pass", "--ranker", "knn", "--prover", "z3")


def row_counts(premsel):
    tables = [t.fullname for t in schema.metadata.tables.values() if t is not schema.revisions]
    return premsel.sql(
        " UNION ALL ".join(f"SELECT '{t}' AS t, count(*) AS n FROM {t}" for t in tables)
    )


def test_withdrawn_proofs_stop_counting_but_earlier_passes_keep_what_they_saw(premsel):
    assert "withdrew 2" in premsel("withdraw", "--pass", 1).err
    assert premsel.sql(STANDING) == [("t", "human")]
    premsel("withdraw", 1)
    assert premsel.sql(STANDING) == []
    assert len(Store("premsel.duckdb").snapshot(as_of=1).standing()) == 1
    assert premsel.json("pass", "--ranker", "knn", "--prover", "z3")[0]["gained"] == 2
    premsel("check")


@pytest.mark.parametrize("words", [(), (1, 99), ("--pass", 99), (1, "--pass", 1), (10**30,)])
def test_a_mistyped_withdrawal_changes_nothing(premsel, words):
    premsel("withdraw", *words, code=2)
    assert len(premsel.sql(STANDING)) == 3


def test_drop_removes_every_row_of_a_library_and_no_other(premsel, write):
    before = row_counts(premsel)
    premsel(
        "import", write("b.p", TEXT + "fof(c, axiom, ~p). fof(v, lemma, s)."), "--library", "new"
    )
    premsel("share", "main", "new")
    premsel("pass", "--prover", "z3", "--ranker", "knn", "--library", "new")
    premsel("withdraw", "--pass", 2, "--library", "new")
    premsel("evaluate", "--against", "atp", "--ranker", "knn", "--library", "new")
    premsel("diff", "main", "new")
    premsel("diff", "new", "main")
    premsel("drop", "new", "--yes")
    assert row_counts(premsel) == before
    premsel("check")


@pytest.mark.parametrize(("answer", "code", "left"), [("n\n", 1, 4), ("y\n", 0, 0)])
def test_drop_asks_first(premsel, monkeypatch, answer, code, left):
    assert "--yes" in premsel("drop", "main", code=2).err
    terminal = io.StringIO(answer)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    premsel("drop", "main", code=code)
    assert premsel.sql("SELECT count(*) FROM formulas") == [(left,)]


def test_a_library_with_a_running_pass_is_not_dropped(premsel):
    with running_pass(Store("premsel.duckdb"), "main", "learned", "{}", print):
        assert "is running" in premsel("drop", "main", "--yes", code=2).err
