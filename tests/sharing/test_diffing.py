from pathlib import Path

import pytest

OLD = """
    same: ![X]: sub(X, X)
    wanders: ![X]: sub(empty, X)
    d1: ![X, Y]: sub(X, k1(X, Y))
    d2: ![X, Y]: k1(X, Y) = k1(Y, X)
    d3: ![X, Y, Z]: ((sub(X, Y) & sub(Y, Z) & set(X)) => sub(X, Z))
    goes: odd(one)
    t1: ![X, Y]: sub(Y, k1(X, Y))
    t2: ![X]: sub(empty, k1(X, X))
    t3: ![X, Y, Z]: (sub(X, Y) => sub(X, k1(Y, Z)))
"""
NEW = """
    same: ![Y]: sub(Y, Y)
    d2: ![X, Y]: sub(X, k2(X, Y))
    d1: ![X, Y]: k2(Y, X) = k2(X, Y)
    d4: ![X, Y, Z]: ((sub(X, Y) & sub(Y, Z) & set(X) & set(Y)) => sub(X, Z))
    t1: ![X, Y]: sub(Y, k2(X, Y))
    t2: ![X]: sub(empty, k2(X, X))
    wanders: ![X]: sub(empty, X)
    comes: ?[X]: ~even(X, X)
"""


@pytest.fixture(autouse=True)
def versions(library):
    library("v1", OLD, atp="t1:d1 d2\nt2:wanders\nt3:d1 d3")
    library("v2", NEW)


def test_every_change_can_be_queried(premsel):
    counts = {
        (row["what"], row["change"]): row["count"] for row in premsel.json("diff", "v1", "v2")
    }
    assert (counts["formulas", "renamed"], counts["atp proofs", "broken"]) == (2, 2)
    assert premsel.sql("SELECT change, old_name, new_name FROM formula_changes ORDER BY ALL") == [
        ("added", None, "comes"),
        ("changed", "d3", "d4"),
        ("moved", "wanders", "wanders"),
        ("removed", "goes", None),
        ("removed", "t3", None),
        ("renamed", "d1", "d2"),
        ("renamed", "d2", "d1"),
        *(("unchanged", name, name) for name in ("same", "t1", "t2")),
    ]
    assert premsel.sql("SELECT old_symbol, new_symbol, formulas FROM symbol_renamings") == [
        ("k1", "k2", 4)
    ]
    assert premsel.sql("SELECT theorem, formula, cause FROM broken_proofs ORDER BY ALL") == [
        ("t2", "wanders", "moved"),
        ("t3", "d3", "changed"),
        ("t3", "t3", "removed"),
    ]


def test_the_views_show_the_latest_comparison_of_a_pair(premsel, write):
    premsel("diff", "v1", "v2", "--save-symbols", "map")
    assert Path("map").read_text() == "k1:k2\n"
    assert premsel.json("diff", "v1", "v2", "--symbols", "map", "--show", "symbols")[0]["is_given"]
    assert premsel.sql("SELECT is_given FROM symbol_renamings") == [(True,)]
    premsel("diff", "v1", "v2", "--symbols", write("map", "k1:"))
    assert premsel.sql("SELECT count(*) FROM symbol_renamings") == [(0,)]


def test_a_copy_is_unchanged(premsel, library):
    library("copy", OLD)
    assert premsel.json("diff", "v1", "copy", "--show", "formulas") == []
    assert premsel.json("diff", "v1", "copy", "--show", "proofs") == []
