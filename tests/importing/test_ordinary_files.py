"""Files as people really have them. The first line of each case gives its right result."""

import subprocess
import sys

import pytest

from premsel import Database
from tests.conftest import CASES

FOLDER = CASES / "ordinary-files"
WET = ("is_wet", ["it_rains", "rain_wets"])
THEOREMS = """bracketed-term conjecture-and-denial grammar-corners question-role rational-goal
rational-premises repeated-names rounding-goal typed-objects"""
STATUSES = dict.fromkeys(THEOREMS.split(), "Theorem") | dict.fromkeys(
    ["e-clausified", "unused-denial"], "Unsatisfiable"
)


@pytest.mark.parametrize("name", STATUSES)
def test_a_problem_gets_its_status(premsel, name):
    options = ["--no-db", "--ranker", "knn", "--premises", 32, "--prover", "z3", "--jobs", 1]
    printed = premsel("prove", FOLDER / f"{name}.p", *options).out
    assert printed.count("SZS status") == printed.count(f"SZS status {STATUSES[name]} ") == 1


@pytest.mark.parametrize(
    ("name", "proofs", "expected"),
    [
        ("wet.p", "proofs-bare", WET),
        ("wet.p", "proofs-tstp-layout", WET),
        ("wet.p", "proofs-subfolders", WET),
        ("two-denials.p", "proofs-cnf", ("no_snow", ["it_rains"])),
        ("nndata-lines.txt", None, WET),
    ],
)
def test_a_proof_is_stored(premsel, name, proofs, expected):
    premsel("import", FOLDER / name, *(["--proofs", FOLDER / proofs] if proofs else []))
    query = "SELECT theorem, list(premise ORDER BY premise) FROM dependencies GROUP BY theorem, proof_id"
    assert premsel.sql(query) == [expected]


def test_marked_formulas_are_read_whatever_the_line_ends_and_the_suffixs_case(write):
    content = (FOLDER / "nndata-lines.txt").read_bytes().replace(b"\n", b"\r")
    assert Database().import_files(write("LINES.TXT", content)).size.atp_proofs == 1


def test_formulas_that_share_a_name_are_all_kept():
    assert Database().import_files(FOLDER / "repeated-names.p").size.formulas == 3


def test_weights_of_features_are_no_features():
    database = Database()
    database.import_files(FOLDER / "wet.p", features=FOLDER / "weighted.features")
    own = database.sql(
        "SELECT feature FROM features WHERE formula = 'is_wet' AND kind = 'imported' ORDER BY 1"
    )
    assert own.column("feature") == ["street", "wet"]


@pytest.mark.parametrize("name", ["which?.duckdb", "premsel_private.duckdb", "a#b%20.duckdb"])
def test_a_database_may_have_any_name(premsel, tmp_path, name):
    premsel("import", FOLDER / "wet.p", "--db", name)
    assert premsel.sql("SELECT count(*) FROM formulas", "--db", name) == [(3,)]
    assert premsel.json("rank", "--ranker", "knn", "--db", name)
    premsel("sql", f"FROM read_text('{FOLDER}/wet.p')", "--db", name, code=2)
    assert (tmp_path / name).is_file()


def test_a_problem_is_read_from_standard_input():
    command = [
        sys.executable,
        "-m",
        "premsel.cli",
        "prove",
        "-",
        "--no-db",
        "--ranker",
        "knn",
        "--prover",
        "z3",
    ]
    printed = subprocess.check_output(command, input=(FOLDER / "question-role.p").read_bytes())
    assert b"SZS status Theorem" in printed


def test_one_dialect_is_chosen_from_a_folder_with_several(premsel, write):
    for theory, name in [("list", "one"), ("set", "two")]:
        goal = f"thm_2E{theory}_2E{name}"
        write(f"all/{goal}+1.p", f"fof(a, axiom, p). fof({goal}, conjecture, p | {name}).")
        write(
            f"all/{goal}^3.p",
            f"thf(t, type, p: $o). thf(a, axiom, p). thf({goal}, conjecture, (^[X: $o]: X) @ p).",
        )
    assert "--dialect" in premsel("import", "--problems", "all", code=2).err
    premsel("import", "--problems", "all", "--dialect", "^3")
    rows = premsel.sql(
        "SELECT article, statement LIKE '%^%' FROM formulas WHERE is_theorem ORDER BY 1"
    )
    assert rows == [("list", True), ("set", True)]
