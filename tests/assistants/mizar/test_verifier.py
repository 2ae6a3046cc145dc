"""`import --mizar` and `minimize` with Mizar's verifier, recorded or installed."""

import pytest

from premsel.assistants.mizar.preludes import prelude

FORMULAS = "SELECT name, statement FROM formulas WHERE article = 'lemmas' ORDER BY position"
PREMISES = """SELECT theorem, list_sort(list(premise)) FROM dependencies
    WHERE stands AND theorem LIKE '%lemmas' GROUP BY ALL ORDER BY ALL"""


def test_lemmas_and_instances_of_schemes_stand_where_they_are_proved(premsel, mizar, installation):
    premsel("import", "--mizar", installation)
    formulas = dict(premsel.sql(FORMULAS))
    instance = "s1_lemmas__e1__lemmas"
    # Lm3 is about a constant that was chosen, and the instance is from the first theorem's proof.
    assert [*formulas] == ["l1_lemmas", "d2_lemmas", "t1_lemmas", instance, "t2_lemmas"]
    holds = "?[{0}]: ({0} = {1} & r1_sets(A, k1_sets({0}, A)))"
    assert formulas[instance] == (
        f"![A]: ({holds.format('B', 'k1_sets(A, A)')} => ?[B]: {holds.format('C', 'B')})"
    )
    assert dict(premsel.sql(PREMISES)) == {
        "l1_lemmas": ["t1_sets"],
        "t1_lemmas": ["l1_lemmas"],
        "t2_lemmas": ["d1_sets", "d2_lemmas", "d2_sets"],  # two are unfolded
    }
    query = "SELECT native, is_theorem FROM formulas WHERE name = 'l1_lemmas'"
    assert premsel.sql(query) == [(r"X c= Y \/ X", True)]


def test_exported_formulas_are_the_same_without_the_verifier(premsel, mizar, installation):
    premsel("import", "--mizar", installation)
    premsel("import", "--mizar", installation, "--no-verifier", "--db", "plain.duckdb")
    query = "SELECT name, statement FROM formulas"
    assert set(premsel.sql(query, "--db", "plain.duckdb")) < set(premsel.sql(query))
    # A lemma added at the end of the library would be advised from its future.
    assert "unchanged" in premsel("import", "--mizar", installation, "--db", "plain.duckdb").err


def test_an_analysis_is_kept_for_the_next_import(premsel, replaying, installation, install):
    premsel("import", "--mizar", installation)
    install("verifier", "#!/bin/sh\nexit 2\n")
    premsel("import", "--mizar", installation, "--library", "b")
    assert len(premsel.sql("FROM formulas WHERE name = 'l1_lemmas'")) == 2


def test_without_a_verifier_that_fits_import_goes_on_and_minimize_refuses(
    premsel, installation, install, monkeypatch
):
    monkeypatch.setenv("PATH", "")
    assert "not on PATH" in premsel("import", "--mizar", installation).err
    assert "accom and verifier on PATH" in premsel("minimize", code=2).err
    for name in ("accom", "verifier"):
        install(name, "#!/bin/sh\necho Wrong version; exit 1\n")
    said = premsel("import", "--mizar", installation, "--db", "b.duckdb").err
    assert "Wrong version. Imported without lemmas and instances of schemes: all articles" in said
    assert "does it fit" in premsel("minimize", code=2).err
    assert premsel.sql("FROM passes") == []


def test_minimal_dependencies_replace_the_explicit_references(premsel, mizar, installation, write):
    premsel("import", "--mizar", installation)
    theorems = write("theorems.txt", "l1_lemmas\nt1_lemmas\nt2_lemmas\n")
    [row] = premsel.json("minimize", "--theorems", theorems)
    assert (row["theorems"], row["minimized"]) == (3, 3)
    assert dict(premsel.sql(PREMISES)) == {
        "l1_lemmas": ["commutativity_k1_sets", "t1_sets"],
        "t1_lemmas": ["idempotence_k1_sets", "l1_lemmas"],
        "t2_lemmas": ["d1_sets", "d2_lemmas", "d2_sets", "fc1_sets", "rc1_sets"],
    }
    premsel("check")


@pytest.mark.parametrize(
    ("earlier", "sizes", "theorem", "expected"),
    [
        (  # a type that ends in a list
            ["reserve X, Y, Z for set, f for Function of X, Y, g, h for Real;"],
            [3, 1, 2],
            "f = f",
            ["reserve X for set;", "reserve Y for set;", "reserve f for Function of X, Y;"],
        ),
        (  # without the second reservation, the theorem would be another
            ["reserve x for set;", "Lm: x = x by A:1;", "reserve x for Nat;"],
            [1, 1],
            "x > 0 by Lm",
            ["reserve x for set;", "Lm: x = x ;", "needed: reserve x for Nat;"],
        ),
        (
            ["set a = 1, b = a;", "defpred P[set] means $1 = b;", "Lm: 1 = 1 proof end;"],
            [],
            "P[2]",
            ["set a = 1, b = a;", "defpred P[set] means $1 = b;"],
        ),
    ],
)
def test_a_prelude_has_what_the_theorem_mentions(earlier, sizes, theorem, expected):
    *found, _ = prelude(earlier, iter(sizes), "", theorem)
    assert [
        " ".join(f"{'needed:' * (not part)} {text}".split()) for text, part in found
    ] == expected
