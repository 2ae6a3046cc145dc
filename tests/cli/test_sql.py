import csv
import io
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from premsel.cli.main import app


def test_formats_keep_values_and_text(premsel, demo):
    query = "SELECT 1 AS n, 0.5 AS n, NULL AS x, 'a,\"b\"' || chr(27) AS t, '=1+1' AS f, 'nan'::DOUBLE AS d"
    row = {"n": 1, "n_1": 0.5, "x": None, "t": 'a,"b"\x1b', "f": "=1+1", "d": None}
    assert premsel.json("sql", query) == [row]
    rows = list(csv.reader(io.StringIO(premsel("sql", query, "--format", "csv").out)))
    assert rows == [list(row), ["1", "0.5", "", 'a,"b"\x1b', "'=1+1", "nan"]]
    assert 'a,"b"\\x1b' in premsel("sql", query).out


def test_times_can_be_selected(premsel, demo):
    assert premsel.sql("SELECT year(now()), now()")[0][0] > 2000


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM premsel_private.proof_rows",
        "SELECT 1; DROP VIEW proofs",
        "COPY formulas TO 'out.csv'",
        "SELECT * FROM read_text('secret.txt')",
        "ATTACH 'other.duckdb'",
        "SET enable_external_access = true",
        "SELEC 1",
    ],
)
def test_sql_only_reads_the_database(premsel, demo, write, query):
    write("secret.txt", "x")
    assert premsel("sql", query, code=2).err.startswith("premsel: ")
    assert premsel.sql("SELECT count(*) > 0 FROM proofs") == [(True,)]


def test_only_import_makes_a_database(premsel, write):
    assert "no database" in premsel("sql", "SELECT 1", code=2).err
    assert not list(Path().iterdir())
    assert (
        "cannot open" in premsel("sql", "SELECT 1", "--db", write("x.duckdb", "text"), code=2).err
    )


def test_every_command_takes_db_and_shows_an_example():
    for name, command in get_command(app).commands.items():
        assert f"premsel {name}" in command.help
        assert any("--db" in parameter.opts for parameter in command.params), name


def test_help_and_sql_load_nothing_heavy(demo):
    script = (
        "import sys, cli.main, kb.store, kb.query; "
        "kb.query.query(kb.store.Store('premsel.duckdb'), 'SELECT 1'); "
        "print(*{'numba', 'scipy', 'sqlalchemy', 'alembic', 'rich'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]) == b"\n"
