"""Users' text stays text, and output files never replace the database."""

import csv
import io

import pytest

NAME = "a\x9b2J\x7f"


@pytest.fixture(autouse=True)
def _library(premsel, write):
    text = f"fof('{NAME}', axiom, '{NAME}'). fof(t, lemma, '{NAME}')."
    premsel("import", write("a.p", text), "--human", write("h", f"t:{NAME}"))
    write("goal.p", f"fof(goal, conjecture, '{NAME}').")


@pytest.mark.parametrize(
    "command",
    [
        ("rank", "--ranker", "knn"),
        *(("sql", "FROM formulas", "--format", style) for style in ("table", "csv", "json")),
        *(
            ("prove", "goal.p", "--before", "t", "--format", style)
            for style in ("table", "csv", "json")
        ),
        ("prove", "goal.p", "--rank"),
    ],
)
def test_control_characters_reach_a_terminal_as_escapes(premsel, monkeypatch, command):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    printed = premsel(*command).out
    assert "9b2J" in printed
    assert printed.replace("\n", "").isprintable()


def test_escaped_names_read_back(premsel, write):
    assert premsel.sql("SELECT name FROM formulas WHERE position = 0") == [(NAME,)]
    ranking = write("ranking", premsel("rank", "--ranker", "knn").out)
    [row] = premsel.json(
        "evaluate", "--against", "human", "--ranker", f"file(path={ranking})", "--at", 1
    )
    assert row["recall"] == 1


def test_csv_in_a_file_is_exact(premsel):
    printed = premsel("sql", "SELECT name FROM formulas ORDER BY position", "--format", "csv").out
    assert list(csv.reader(io.StringIO(printed))) == [["name"], [NAME], ["t"]]


@pytest.mark.parametrize(
    "command",
    [
        ("rank", "--out"),
        ("portfolio", "--out"),
        ("report", "--html"),
        ("diff", "a", "b", "--save-symbols"),
    ],
)
def test_an_output_file_may_not_be_the_database(premsel, command):
    assert "is the database" in premsel(*command, "premsel.duckdb", code=2).err
