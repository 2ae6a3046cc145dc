"""Small inputs of kinds that have broken other tools. Every prover must give the same result."""

import pytest

from premsel.logic.arithmetic import Arithmetic
from premsel.provers.registry import default_provers
from tests.conftest import CASES
from tests.provers.strategies import one_for_each_text

UNPROVED = {"timeout", "gave_up", "countersatisfiable"}
FILES = {
    "quoted-names.p": {"right_unit": {"left unit", "12"}},
    "keywords-as-names.p": {"fof": {"include", "axiom"}},
    "binder-scope.p": {"goal": None},
    "distinct-objects.p": {"goal": {"a1", "a2"}},
    "rare-connectives.p": {"a4": None, "goal": {"a1", "a2", "a3", "a4"}},
    "default-sort.p": {"goal": None},
    "clauses.p": {"goal": {"step", "base"}},
    "two-goals.p": {"first": {"a1"}, "second": None},
    "typed.p": {"goal": {"only_one_list"}},
    "includes/Problems/chain.p": {"goal": {"transitive", "ab", "bc"}},
}
MANY = ", ".join(f"c{number}" for number in range(20))
TEXTS = {
    "numerals differ": ("fof(a, axiom, c = 1). fof(goal, conjecture, c != 2).", {"a"}),
    "equal numerals": ("fof(a, axiom, p(1/2)). fof(goal, conjecture, p(2/4)).", {"a"}),
    "an object is no numeral": ('fof(goal, conjecture, 1 = "1").', None),
    "two arities": ("fof(a, axiom, p(p) & p(p(p), p)). fof(goal, conjecture, p(p(p), p)).", {"a"}),
    "a tautology": ("fof(a, axiom, p). fof(goal, conjecture, $true).", set()),
    "shadowing": ("fof(a, axiom, ![X]: ?[X]: p(X)). fof(goal, conjecture, ![X]: p(X)).", None),
    "distinct": ("tff(a, axiom, $distinct(b, c, d)). tff(goal, conjecture, b != d).", {"a"}),
    "many distinct": (
        f"tff(a, axiom, $distinct({MANY})). tff(goal, conjecture, c3 != c19).",
        {"a"},
    ),
    "many that may be equal": (
        f"tff(a, axiom, c1 != c2). tff(goal, conjecture, $distinct({MANY})).",
        None,
    ),
    "a constant named like an object's": ('fof(goal, conjecture, "a" = object_Z22ZaZ22Z).', None),
    "odd names": (
        "fof('é|x', axiom, 'a|b'('Z', 'é')). fof(goal, conjecture, ?[X]: 'a|b'(X, 'é')).",
        {"é|x"},
    ),
    "an equation of another sort": (
        "tff(s, type, unit: $tType). tff(a, axiom, ![X: unit, Y: unit]: X = Y). tff(goal, conjecture, c = d).",
        None,
    ),
    "quoted sorts": (
        "tff(s, type, 'My sort': $tType). tff(p, type, 'P': 'My sort' > $o)."
        "tff(a, axiom, ![X: 'My sort']: 'P'(X)). tff(goal, conjecture, ?[X: 'My sort']: 'P'(X)).",
        {"a"},
    ),
}
STRATEGIES = one_for_each_text()


def run(premsel, *provers):
    """For each prover and theorem: the status, its detail, and the premises used."""
    options = [x for prover in provers or STRATEGIES for x in ("--prover", prover)]
    premsel("pass", "--all", "--ranker", "knn", "--premises", 32, "--seconds", 0.5, *options)
    return premsel.sql(
        "SELECT prover || ' ' || strategy, theorem, status, detail, (SELECT coalesce(list(premise), []) "
        "FROM dependencies d WHERE d.proof_id = a.proof_id) FROM attempts a"
    )


def check(premsel, expected):
    rows = run(premsel)
    assert premsel.sql("FROM proofs WHERE NOT is_checked") == []
    assert len(rows) == len(STRATEGIES) * len(expected)
    for prover, theorem, status, detail, used in rows:
        if expected[theorem] is None:
            assert status in UNPROVED, (prover, detail)
        else:
            assert (status, set(used)) == ("proved", expected[theorem]), (prover, detail)


@pytest.mark.parametrize("name", FILES)
def test_a_case_gives_its_result(premsel, monkeypatch, name):
    monkeypatch.setenv("TPTP", str(CASES / "includes"))
    premsel("import", CASES / name)
    assert not premsel.sql("SELECT 1 FROM formulas WHERE name IN ('left_out', 'not_here')")
    check(premsel, FILES[name])


@pytest.mark.parametrize("name", TEXTS)
def test_a_corner_of_tptp_gives_its_result(premsel, write, name):
    text, used = TEXTS[name]
    premsel("import", write("a.p", text))
    check(premsel, {"goal": used})


def test_a_refutation_without_the_goal_is_loud_and_no_proof(premsel):
    premsel("import", CASES / "contradictory.p")
    assert "CONTRADICTORY" in premsel("pass", "--prover", "z3").err
    for prover, _, status, detail, _ in run(premsel):
        assert (status, set(detail.split()[-2:])) == ("contradictory", {"a1", "a2"}), prover
    assert premsel.sql("SELECT * FROM proofs") == []


def test_a_negated_conjecture_is_never_a_premise(premsel, write):
    premsel(
        "import", write("a.p", "cnf(g, negated_conjecture, ~p)."), write("b.p", "fof(h, lemma, p).")
    )
    assert {row[2] for row in run(premsel, "z3")} == {"countersatisfiable"}


def test_arithmetic_goes_only_to_provers_that_understand_it(premsel, write):
    text = """tff(c, type, c: $int). tff(r, type, r: $real).
    tff(big, axiom, $greater(c, 2) & r = -1.5). tff(plain, axiom, p).
    tff(sum, conjecture, $less(2, c) & r = $sum(-1.0, -0.5)). tff(other, conjecture, p | q).
    tff(root, conjecture, ?[X: $rat]: $product(X, X) = 2/1)."""
    premsel("import", write("a.p", text))
    provers = [prover for prover in default_provers() if prover.version()]
    statuses = {(row[0].split()[0], row[1]): row[2] for row in run(premsel, *map(str, provers))}
    for prover in provers:
        can = prover.arithmetic > Arithmetic.NONE
        assert statuses[prover.name, "sum"] == ("proved" if can else "gave_up")
        assert statuses[prover.name, "other"] == "proved"
        assert statuses[prover.name, "root"] in UNPROVED  # true of the reals only


def test_a_proof_cites_the_premises_that_bring_in_the_objects_it_tells_apart(premsel):
    premsel("import", CASES / "objects.p")
    rows = run(premsel)
    assert len(rows) == 2 * len(STRATEGIES)
    enough = {"two_things": [{"red", "green"}], "not_all_red": [{"green"}, {"two_things"}]}
    for prover, theorem, status, _, used in rows:
        assert status == "proved", prover
        assert any(needed <= set(used) for needed in enough[theorem]), (prover, theorem, used)
    assert premsel.sql("SELECT DISTINCT verdict FROM proofs") == [("checked",)]


def test_many_objects_differ_too(premsel, write):
    objects = "".join(f'fof(a{n}, axiom, p("{n}")).' for n in range(20))
    premsel("import", write("a.p", objects + 'fof(goal, conjecture, "3" != "17").'))
    defaults = [spec for spec in STRATEGIES if "(" not in spec]
    assert {row[2] for row in run(premsel, *defaults)} == {"proved"}
