import subprocess
import sys

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

from premsel.kb import schema
from premsel.kb.rows import pack, unpack


@given(st.lists(st.integers(0, 2**31 - 1)))
def test_packed_premises_keep_their_order(premises):
    assert unpack(pack(premises)) == premises


def test_a_write_lands_whole_or_not_at_all(demo):
    def write_and_fail():
        with demo.write("import") as transaction:
            transaction.append(schema.theorems, library_id=1, position=[0])
            raise KeyboardInterrupt

    before = demo.snapshot()
    with pytest.raises(KeyboardInterrupt):
        write_and_fail()
    after = demo.snapshot()
    assert (after.revision, after.is_theorem.tolist()) == (
        before.revision,
        before.is_theorem.tolist(),
    )


def test_processes_that_import_at_once_all_land_and_once_each(premsel, write):
    paths = [write(f"{name}.p", f"fof({name}, axiom, p({name})).") for name in "aabc"]
    processes = [
        subprocess.Popen([sys.executable, "-m", "premsel.cli", "import", path]) for path in paths
    ]
    assert [process.wait() for process in processes] == [0] * 4
    assert premsel.sql("SELECT name FROM formulas ORDER BY 1") == [("a",), ("b",), ("c",)]
    premsel("check")


@pytest.mark.parametrize(
    ("damage", "rule"),
    [
        (
            "UPDATE premise_rows SET premise = 9999 WHERE proof_id = 1",
            "premises precede their theorem",
        ),
        ("DELETE FROM formula_rows WHERE position = 3", "positions run from 0 without a gap"),
        (
            "INSERT INTO attempt_rows SELECT * FROM attempt_rows",
            "a pass tries a step once on a theorem",
        ),
        (
            "UPDATE attempt_rows SET proof_id = NULL",
            "just the proved attempts have a proof, of their theorem",
        ),
        (
            "UPDATE premise_rows SET premise = premise + 99",
            "a proof uses only what its attempt was given",
        ),
        (
            "UPDATE attempt_rows SET theorem = 0",
            "an attempt is given only what precedes its theorem",
        ),
    ],
)
def test_check_finds_damage(premsel, demo, damage, rule):
    premsel("reprove", "--prover", "cvc5", "--every", 1000)
    premsel("check")
    with duckdb.connect(demo.path) as connection:
        connection.execute(f"USE premsel_private; {damage}")
    assert rule in [
        row["check"] for row in premsel.json("check", code=1) if row["result"] == "failed"
    ]


def test_loading_does_not_depend_on_the_order_of_stored_rows(premsel, demo):
    def loaded():
        snapshot = demo.snapshot()
        arrays = (snapshot.features.values, snapshot.feature_keys, snapshot.proofs.premises.values)
        return snapshot.names, snapshot.proofs.ids.tolist(), [array.tolist() for array in arrays]

    before = loaded()
    with duckdb.connect(demo.path) as connection:
        for table in schema.metadata.tables:
            connection.execute(
                f"CREATE OR REPLACE TEMP TABLE mixed AS FROM {table} ORDER BY hash(rowid); "
                f"DELETE FROM {table}; INSERT INTO {table} FROM mixed"
            )
    assert loaded() == before
