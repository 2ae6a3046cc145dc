"""Each kind of finding, and a library's check on each change."""

import pytest

from premsel import Database

LIBRARY = """
fof(commutes, axiom, ![X, Y]: plus(X, Y) = plus(Y, X)).
fof(men_die, axiom, ![X]: (man(X) => mortal(X))).
fof(mortals_eat, axiom, ![X]: (mortal(X) => eats(X))).
fof(both, axiom, ![X]: (big(X) <=> ~small(X))).
fof(men_eat, theorem, ![X]: (man(X) => eats(X))).
fof(again, theorem, ![Y]: (man(Y) => eats(Y))).
fof(special, theorem, ![X]: plus(X, one) = plus(one, X)).
fof(turned, theorem, ![X]: (small(X) => ~big(X))).
fof(obvious, theorem, ![X]: ((odd(X) & tall(X)) => tall(X))).
fof(needless, theorem, ![X]: ((man(X) & tall(X)) => (eats(X) & mortal(X)))).
"""
WRONG = "fof(wrong, axiom, man(zeus) & ~mortal(zeus))."


@pytest.fixture
def database(write):
    Database(library="old").import_files(write("old.p", LIBRARY))
    Database(library="new").import_files(write("new.p", LIBRARY + WRONG))
    return Database(library="new")


def test_each_kind_is_found_with_a_checked_proof_and_nothing_else_is(database):
    found = database.lint()
    assert [each[:3] for each in found] == [
        ("contradiction", "wrong", "contradicts men_die"),
        ("duplicate", "again", "repeats men_eat"),
        ("tautology", "obvious", "holds by logic alone"),
        ("instance", "special", "of commutes"),
        ("consequence", "turned", "of both"),
        ("hypothesis", "needless", "does not need tall(X)"),
    ]
    assert all(each.kind == "duplicate" or each.proof.is_checked for each in found)


def test_only_what_is_new_or_not_accepted_fails(premsel, database):
    premsel("lint", "--library", "old", "--save-accepted", "accepted.txt")
    premsel("lint", "--library", "old", "--accept", "accepted.txt")
    for narrowing in (["--accept", "accepted.txt"], ["--since", "old"]):
        rows = premsel.json("lint", "--library", "new", *narrowing, code=1)
        assert [row["formula"] for row in rows] == ["wrong"]


def test_a_misspelt_kind_is_refused(premsel, database, write):
    listed = write("accepted.txt", "again:duplicat")
    assert "duplicate" in premsel("lint", "--library", "new", "--accept", listed, code=2).err
