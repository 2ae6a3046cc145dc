from pathlib import Path

from premsel.formats.tptp.reader import Reader
from premsel.kb.store import Store

AGAIN = ("--db", "again.duckdb")


def names(path):
    return [formula.name for formula in Reader().read(path).formulas]


def test_the_plain_files_import_as_the_same_library(demo, premsel):
    premsel("export", "out", "--layout")
    lists = {"order": "order.txt", "theorems": "theorems.txt", "features": "features.txt"}
    lists |= {name: f"{name}.deps" for name in ("human", "explicit", "atp")}
    options = [word for key, name in lists.items() for word in (f"--{key}", f"out/{name}")]
    premsel("import", "out/formulas.p", *options, *AGAIN)
    for query in (
        "SELECT position, name, statement, is_theorem FROM formulas ORDER BY ALL",
        "SELECT theorem, premise, is_explicit FROM dependencies ORDER BY ALL",
    ):
        assert premsel.sql(query, *AGAIN) == premsel.sql(query)
    imported = premsel.sql("SELECT count(*) FROM features WHERE kind = 'imported'", *AGAIN)
    assert imported == premsel.sql("SELECT count(*) FROM features")


def test_problems_hold_the_dependencies_the_past_or_the_advice(demo, premsel):
    kinds = [word for kind in ("bushy", "chainy", "advised") for word in ("--problems", kind)]
    advice = ("--ranker", "knn", "--premises", 5)
    premsel("export", "out", "--layout", *kinds, *advice, "--every", 20)
    snapshot = demo.snapshot()
    human, paths = snapshot.standing("human"), sorted(Path("out/bushy").iterdir())
    assert len(paths) == len(snapshot.is_theorem.nonzero()[0][::20])
    for path in paths:
        *axioms, goal = names(path)
        position = snapshot.positions[goal]
        assert axioms == [snapshot.names[at] for at in human.premises[human.of(position)[0]]]
        assert names(Path("out/chainy", path.name)) == snapshot.names[: position + 1]
    ranked = premsel("rank", goal, "--ranker", "knn", "-n", 5).out.partition(":")[2].split()
    assert names(Path("out/advised", path.name)) == [*ranked, goal]


def test_any_name_makes_a_harmless_file_of_its_own(premsel, write):
    odd = ["../up", "/root", "-rf", "Case", "case", "a b", "x" * 300, "x" * 301, "."]
    text = "".join(f"fof('{name}', theorem, p{at}).\n" for at, name in enumerate(odd))
    premsel("import", write("odd.p", text))
    premsel("export", "deep/out", "--layout", "--problems", "chainy")
    paths = list(Path("deep").rglob("*.p"))
    problems = [path for path in paths if path.parent == Path("deep/out/chainy")]
    assert len(paths) - 1 == len({path.name.lower() for path in problems}) == len(odd)
    assert sorted(names(path)[-1] for path in problems) == sorted(odd)


def test_a_bad_ranker_leaves_no_folder(demo, premsel):
    premsel("export", "out", "--layout", "--problems", "advised", "--ranker", "nope", code=2)
    assert not [path for path in Path().iterdir() if "premsel.duckdb" not in path.name]


def test_a_library_grows_in_place(library, premsel):
    library("main", "a: p(c)\nt1: p(c) | q", human="t1:a")
    premsel("reprove", "--prover", "z3")
    kept = ("FROM proofs", "FROM passes", "FROM attempts", "FROM premsel_private.feature_rows")
    before = [premsel.sql(query) for query in kept]
    library("main", "a: p(c)\nt1: p(c) | q\nt2: p(f(c)) | q | p(c)")
    *results, features = [premsel.sql(query) for query in kept]
    assert results == before[:-1]
    assert {row[1] for row in set(features) - set(before[-1])} == {2}
    assert len(Store("premsel.duckdb").snapshot(as_of=1)) == 2
