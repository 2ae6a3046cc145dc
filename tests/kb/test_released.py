"""What release 0.1.0 wrote opens whole.

`stored/0.1.0.tar.xz` was made by that release. It has a database with every kind of pass, a copy
whose last pass was killed, a bundle, and what the release itself read from them.
"""

import json
import tarfile
from pathlib import Path

import pytest

from premsel import Database
from tests.kb.store_revision import STORED


@pytest.fixture
def expected():
    with tarfile.open(STORED / "0.1.0.tar.xz") as archive:
        archive.extractall(filter="data")
    return json.loads(Path("expected.json").read_text())


def rows(database, view, columns, where="true"):
    listed = ", ".join(f'"{column}"' for column in columns)
    found = database.sql(f"SELECT {listed} FROM {view} WHERE {where} ORDER BY ALL").rows
    return json.loads(json.dumps(found, default=str))


def test_the_views_show_what_they_showed(expected):
    database = Database("finished.duckdb")
    for view, table in expected["views"].items():
        assert database.sql(f"FROM {view}").columns[: len(table["columns"])] == table["columns"]
        assert rows(database, view, table["columns"]) == table["rows"], view
    assert not any(database.check().values())


def test_each_pass_learned_from_what_it_did(expected):
    database = Database("finished.duckdb", "main")
    for number, ranking in expected["rankings"].items():
        assert database.rank(ranker="knn", n=9, as_of=int(number)) == ranking
        assert database.snapshot(int(number)).standing().ids.tolist() == expected["learned"][number]


def test_a_killed_pass_keeps_its_journal_and_is_resumed(expected):
    database, last = Database("killed.duckdb", "main"), len(expected["views"]["passes"]["rows"]) + 1
    attempts = "SELECT DISTINCT ranker, slice, count(*) OVER () FROM attempts WHERE pass = ?"
    assert database.sql(attempts, [last]).rows == [("draw(knn, seed=2)", 4, 1)]
    options = {
        "rankers": ["draw(knn, seed=2)"],
        "premises": [4],
        "provers": ["z3"],
        "compare": True,
    }
    summary = database.run_pass(**options)
    assert (summary.number, summary.attempts) == (last, 5)


def test_the_bundle_holds_the_library_and_is_written_the_same_way_again(expected):
    original = Database("finished.duckdb", "main")
    original.export("again")
    for bundle in ("bundle", "again"):
        assert not original.import_files(bundle).changed
        copy = Database(f"{bundle}.duckdb")
        copy.import_files(bundle)
        assert not any(copy.check().values())
        for view in ("formulas", "features", "dependencies", "attempts"):
            columns = [
                c for c in expected["views"][view]["columns"] if c != "revision" and "_id" not in c
            ]
            assert rows(copy, view, columns) == rows(original, view, columns, "library = 'main'")
        for number, ranking in expected["rankings"].items():
            assert copy.rank(ranker="knn", n=9, as_of=int(number)) == ranking
    parts = "purpose, step, selection, ranker, draw, slice_size, original_size"
    stored = (
        f"SELECT uid, {parts} FROM premsel_private.attempt_rows WHERE library_id = 1 ORDER BY uid"
    )
    assert (
        copy.sql(stored).rows == original.sql(stored).rows
    )  # the migration agrees with the reader


def test_a_bundle_of_version_2_opens_with_its_certificates():
    """Release 0.3.0 exported it from `stored/0005.duckdb.gz`."""
    with tarfile.open(STORED / "bundle-2.tar.xz") as archive:
        archive.extractall(filter="data")
    size = Database().import_files("bundle").size
    assert (size.formulas, size.human_proofs, size.atp_proofs, size.checked_proofs) == (4, 1, 1, 1)
