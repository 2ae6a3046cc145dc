"""A prover, a ranker and a proof assistant are each added as CONTRIBUTING.md shows."""

import re
import sys
from collections import Counter
from importlib import import_module

import pytest

from premsel import assistants, provers, rankers
from premsel.provers import registry as prover_registry
from premsel.rankers import registry as ranker_registry
from tests.conftest import ROOT
from tests.test_docs import blocks

PROVER, ASSISTANT = blocks("CONTRIBUTING.md", "python")


@pytest.fixture
def add(monkeypatch, write):
    """`add(package, name, code)` puts a new module into one of premsel's folders."""
    added = []

    def add(package, name, code):
        folder = write(f"{package.__name__}/{name}.py", code).parent
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
        added.append(f"{package.__name__}.{name}")
        return added[-1]

    yield add
    for name in added:
        sys.modules.pop(name, None)


def test_a_new_prover_is_listed_and_has_strategies(add, monkeypatch, premsel):
    module = import_module(add(provers, "iprover", PROVER))
    monkeypatch.setitem(prover_registry._MODULES, "iprover", module)
    monkeypatch.setenv("PATH", "")
    [prover] = prover_registry.find_provers("iprover(strategy=plain)")
    assert prover.command(1, 64) == ["iproveropt", "--schedule", "none", "{folder}/problem.p"]
    assert premsel.json("provers", "--prover", "iprover")[0]["state"] == "missing"


def test_a_new_ranker_is_verified_and_passes_the_leak_check(add, monkeypatch, premsel, demo):
    module = add(rankers, "popular", *blocks("docs/rankers.md", "python"))
    monkeypatch.setitem(ranker_registry.BUILT_IN, "popular", f"{module}:Popular")
    premsel("check", "--ranker", "popular")
    rows = premsel.json("evaluate", "--ranker", "popular(recent=9)", "--against", "human")
    assert all(row["verified"] and row["recall"] > 0 for row in rows)


def test_a_new_assistants_files_are_imported_and_proved_from(add, monkeypatch, premsel, write):
    monkeypatch.setitem(assistants.ASSISTANTS, ".atoms", add(assistants, "atoms", ASSISTANT))
    premsel("import", write("a.atoms", "first p\nsecond q\nagain p first\n"))
    assert premsel.sql("SELECT theorem, premise, source FROM dependencies") == [
        ("again", "first", "human")
    ]
    assert premsel.json("reprove", "--prover", "z3")[0]["proved"] == 1


def test_no_two_classes_share_a_name():
    paths = {
        path.resolve()
        for folder in ("cli", "kb", "premsel")
        for path in (ROOT / folder).rglob("*.py")
    }
    names = Counter(
        name for path in paths for name in re.findall(r"(?m)^class (\w+)", path.read_text())
    )
    assert names["Database"] == 1
    assert [name for name, count in names.items() if count > 1] == []
