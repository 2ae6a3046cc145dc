"""No library is ranked by trees that were trained on it."""

import json
import re
from itertools import chain

import pytest

from premsel import Database
from premsel.formats.tptp.reader import Reader
from premsel.kb import shipped_trees
from premsel.kb.shipped_trees import SHIPPED, trees_file
from premsel.rankers.gbdt import cache

FIRST, SECOND = SHIPPED
SYMBOLS = {
    FIRST: ["r1_tarski", "k2_xboole_0", "k3_xboole_0", "k1_zfmisc_1"],
    SECOND: ["const.list.CONS_2", "const.arithmetic.NUMERAL_1", "const.arithmetic.ZERO_0"],
}


@pytest.fixture
def add(premsel, write):
    """Adds a formula for each symbol to the library, and gives the trees chosen for that."""

    def add(symbols):
        premsel(
            "import", write("more.p", "".join(f"fof('{s}', theorem, p('{s}'))." for s in symbols))
        )
        return Database().snapshot().shipped_trees

    return add


@pytest.mark.parametrize("name", SHIPPED)
def test_a_name_ends_in_the_hash_of_its_trees(name):
    assert name.endswith(cache.content_hash(chain(*cache.shipped_trees(name)))[:12])
    assert sorted(path.stem for path in trees_file(name).parent.iterdir()) == sorted(SHIPPED)


def test_a_library_that_grows_into_a_corpus_loses_its_trees_but_a_pass_keeps_them(premsel, add):
    assert add(["mine", "also_mine"]) == FIRST
    premsel("pass", "--ranker", "gbdt", "--prover", "z3", "--premises", 2)
    [(settings,)] = premsel.sql("SELECT settings FROM passes")
    assert json.loads(settings)["shipped_trees"] == FIRST
    assert add(SYMBOLS[FIRST]) == SECOND
    assert add(SYMBOLS[SECOND]) == ""
    assert Database().snapshot(1).shipped_trees == FIRST


def test_a_release_that_prefers_other_trees_leaves_the_choice_alone(add, monkeypatch):
    add(["mine"])
    monkeypatch.setattr(shipped_trees, "SHIPPED", SHIPPED[::-1])
    assert Database().snapshot().shipped_trees == add(["also_mine"]) == FIRST


def test_trees_of_a_newer_release_are_named_in_the_error(premsel, add, monkeypatch):
    add(["mine", "also_mine"])
    monkeypatch.setattr(shipped_trees, "SHIPPED", (SECOND,))
    cache.shipped_trees.cache_clear()
    assert f"'{FIRST}' are those of a newer release" in premsel("rank", code=2).err


def test_a_renamed_part_of_a_corpus_is_recognised(premsel, write, shared):
    formulas = Reader().read(next((shared / "mptp2078").glob("formulas.p*"))).formulas[-1500:]
    renamed = (re.sub(r"\b[a-z]\w*", r"my_\g<0>", formula.statement) for formula in formulas)
    premsel(
        "import",
        write("a.p", "".join(f"fof(f{at}, axiom, {text})." for at, text in enumerate(renamed))),
    )
    assert Database().snapshot().shipped_trees == SECOND
