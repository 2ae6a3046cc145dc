import pytest

from premsel.kb import sharing
from premsel.kb.store import Store

OLD = """
    all: ![X]: (man(X) => mortal(X))
    one: man(socrates)
    nothing: $true
    t1: mortal(socrates)
    t2: ?[X]: (mortal(X) & man(X))
"""
NEW = """
    fact: human(plato)
    rule: ![Y]: (dies(Y) | ~human(Y))
    t2: dies(plato)
    t1: ?[Y]: (human(Y) & dies(Y))
    t3: dies(plato)
"""
PROOFS = "t1:all one nothing\nt2:one t1"
REVISIONS = "SELECT count(*) FROM premsel_private.revisions"


@pytest.fixture
def versions(library):
    library("v1", OLD, atp=PROOFS, human="t2:all one")
    library("v2", NEW)


def test_proofs_reach_every_theorem_with_their_statement(versions, premsel, shared_proofs):
    counts = premsel.json("share", "v1", "v2")
    assert shared_proofs("v2") == ["t1:fact rule", "t1:fact t2", "t2:fact rule", "t3:fact rule"]
    assert counts[0] == {"what": "atp proofs", "old": 2, "carried": 2, "theorems": 3, "added": 3}
    [(origin,)] = premsel.sql("SELECT origin FROM proofs WHERE library = 'v2' AND is_human")
    assert origin.startswith("v1: t2")
    snapshot = Store("premsel.duckdb").snapshot("v2")
    assert (len(snapshot.standing("atp")), len(snapshot.standing("human"))) == (3, 1)
    premsel("check")


def test_a_dry_run_counts_and_sharing_again_or_back_changes_nothing(versions, premsel):
    before = premsel.sql(REVISIONS)
    counts = premsel.json("share", "v1", "v2", "--dry-run")
    assert premsel.sql(REVISIONS) == before
    assert premsel.json("share", "v1", "v2") == counts
    after = premsel.sql(REVISIONS)
    premsel("share", "v1", "v2")
    premsel("share", "v2", "v1")
    assert premsel.sql(REVISIONS) == after != before


def test_a_premise_that_now_comes_later_stops_a_proof(library, premsel, shared_proofs):
    library("v1", OLD, atp=PROOFS)
    first, second, nothing, third, last = OLD.split("\n")[1:-1]
    library("v2", "\n".join([second, nothing, third, first, last]))
    premsel("share", "v1", "v2")
    assert shared_proofs("v2") == ["t2:one t1"]


def test_formulas_that_match_only_under_different_renamings_carry_nothing(
    library, premsel, shared_proofs
):
    library("v1", OLD, atp="t1:all one")
    library("v2", OLD.replace("one: man(socrates)", "one: man(plato)"))
    premsel("share", "v1", "v2")
    assert shared_proofs("v2") == []


TYPED = """
    tff(s, type, {sort}: $tType).
    tff(c, type, c: {result}).
    tff(d, type, d: {result}).
    tff(one, axiom, ![X: {sort}, Y: {sort}]: X = Y).
    tff(t, theorem, c = d).
"""


@pytest.mark.parametrize(("result", "carried"), [("lone", ["t:one"]), ("$i", []), ("$int", [])])
def test_sorts_are_renamed_with_the_symbols(library, premsel, shared_proofs, result, carried):
    library("v1", TYPED.format(sort="unit", result="unit"), atp="t:one")
    library("v2", TYPED.format(sort="lone", result=result))
    premsel("share", "v1", "v2")
    assert shared_proofs("v2") == carried


def test_a_typed_numeral_is_not_an_untyped_one(library, premsel, shared_proofs):
    library("v1", "a: u\ntff(t, theorem, 1 != 2).", atp="t:a")
    library("v2", "a: u\nt: 1 != 2")
    premsel("share", "v1", "v2")
    assert shared_proofs("v2") == []


def test_a_withdrawn_proof_is_not_shared_and_its_copies_fall(library, premsel, shared_proofs):
    library("v1", OLD, atp="t1:one\nt2:one t1")
    library("v2", NEW)
    library("v3", NEW)
    premsel("share", "v1", "v2")
    assert "t2:fact" in shared_proofs("v2")
    premsel("check", "--replay", "--prover", "z3", "--library", "v1", code=1)
    for name in ("v2", "v3"):
        premsel("share", "v1", name)
        assert shared_proofs(name) == ["t1:fact t2"]
    premsel("check")


def test_a_failure_is_inherited_and_not_paid_for_twice(library, premsel):
    library("v1", OLD, human="t1:one\nt2:all")
    library("v2", NEW.replace("& dies(Y)", "& ~dies(Y)"), human="t2:fact\nt1:rule")
    premsel("reprove", "--prover", "z3", "--library", "v1")
    premsel("share", "v1", "v2")
    premsel("share", "v1", "v2")
    premsel("reprove", "--prover", "z3", "--library", "v2")
    rows = premsel.sql("SELECT theorem, origin FROM attempts WHERE library = 'v2' ORDER BY 1")
    assert rows == [("t1", None), ("t2", "pass 1 of v1: t1"), ("t3", "pass 1 of v1: t1")]
    premsel("check")


def test_a_share_lands_whole_or_not_at_all(versions, premsel, shared_proofs, monkeypatch):
    store_proofs = sharing.add_proofs

    def fail_afterwards(*arguments):
        store_proofs(*arguments)
        raise OSError("disk full")

    monkeypatch.setattr(sharing, "add_proofs", fail_afterwards)
    premsel("share", "v1", "v2", code=2)
    assert shared_proofs("v2") == []


def test_repair_stores_what_a_prover_proves_from_a_changed_premise(library, premsel):
    library("v1", OLD, atp="t1:all one\nt2:all one")
    changed = OLD.replace("=> mortal(X)", "=> (mortal(X) & wise(X))")
    library("v2", changed.replace("& man(X)", "& man(X) & rich(X)"))
    for _ in range(2):
        premsel("share", "v1", "v2", "--repair", "--prover", "z3")
    found = premsel.sql("SELECT theorem, premise, source FROM dependencies WHERE library = 'v2'")
    assert sorted(found) == [("t1", "all", "atp"), ("t1", "one", "atp")]
    assert premsel.sql("SELECT kind FROM passes") == [("repair",)]
    assert premsel.sql("SELECT status FROM attempts WHERE theorem = 't2'") == [
        ("countersatisfiable",)
    ]


def test_a_symbol_map_overrules_the_inference(library, premsel, shared_proofs, write):
    library("v1", "a: p(c)\nt: p(c) | u", atp="t:a")
    library("v2", "a: p(c)\nb: q(c)\nt1: p(c) | u\nt2: q(c) | u")
    assert premsel.json("share", "v1", "v2", "--symbols", write("gone", "p:"))[0]["carried"] == 0
    premsel("share", "v1", "v2", "--symbols", write("map", "# corrected\np: q\n"))
    assert shared_proofs("v2") == ["t2:b"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("man:human\nmortal:human", "map:2: the new symbol 'human' has another partner"),
        ("man:human\nman:dies", "map:2: the old symbol 'man' has another partner"),
        ("men:human", "map:1: the old library has no symbol 'men'"),
        ("man:plato", "map:1: 'man' and 'plato' differ in arity"),
        ("man:human dies", "map:1: expected old:new"),
    ],
)
def test_a_bad_symbol_map_is_refused(versions, premsel, write, content, cause):
    assert cause in premsel("share", "v1", "v2", "--symbols", write("map", content), code=2).err


def test_unknown_and_equal_libraries_are_refused(versions, premsel):
    assert "unknown library or bundle 'v0'" in premsel("share", "v0", "v2", code=2).err
    assert "both 'v2'" in premsel("share", "v2", "v2", code=2).err


@pytest.mark.parametrize(
    ("old", "new", "carried"),
    [
        ("t2: q", "t1: q\nt2: q\nt3: q", ["t2:a", "t3:a"]),
        ("t1: q\nt2: q", "t1: q", []),
        ("t5: r\nt2: q", "t8: q\nt5: r\nt9: q", ["t9:a"]),
        ("t1: q\nt2: q", "t9: q", []),
        ("t2: q\nt3: q", "t3: q", ["t3:a"]),
    ],
)
def test_a_proof_never_goes_to_an_earlier_theorem_with_its_statement(
    premsel, library, shared_proofs, old, new, carried
):
    library("v1", f"a: p & q\n{old}", atp="t2:a")
    library("v2", f"a: p & q\n{new}")
    premsel("share", "v1", "v2")
    assert shared_proofs("v2") == carried


def test_a_symbol_keeps_its_name_unless_the_evidence_against_that_is_better(
    premsel, library, shared_proofs
):
    text = (
        "a: ![X]: ({})\nb: cat(tom)\nc: ![X]: (pet(X) => {f}(X, X))\nt: pet(tom)\ntu: {f}(tom, tom)"
    )
    library("v1", text.format("cat(X) => pet(X)", f="fed"), atp="t:a b\ntu:c t")
    library("v2", text.format("pet(X) => cat(X)", f="served"))
    renamed = premsel.json("diff", "v1", "v2", "--show", "symbols")
    assert [(row["old_symbol"], row["new_symbol"]) for row in renamed] == [("fed", "served")]
    premsel("share", "v1", "v2")
    assert shared_proofs("v2") == ["tu:c t"]
