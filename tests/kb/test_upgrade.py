"""Old databases open. `stored/` has one for each revision, made by `store_revision`."""

import gzip
import shutil
from importlib.resources import files
from pathlib import Path

import duckdb
import pytest
from sqlalchemy import create_engine

from premsel.kb import schema, upgrade
from premsel.kb.store import Store
from tests.kb.store_revision import CONTENT, STORED

VIEWS = (
    "SELECT view_name, sql FROM duckdb_views() WHERE NOT internal UNION ALL "
    "SELECT function_name, macro_definition FROM duckdb_functions() WHERE NOT internal ORDER BY ALL"
)


def restore(revision):
    content = gzip.decompress((STORED / f"{revision}.duckdb.gz").read_bytes())
    Path("premsel.duckdb").write_bytes(content)
    return content


@pytest.mark.parametrize("revision", upgrade.REVISIONS)
def test_a_stored_database_is_upgraded_and_then_used(premsel, write, revision):
    restore(revision)
    assert premsel.sql("SELECT theorem, status FROM attempts ORDER BY 1") == [
        ("t", "proved"),
        ("u", "countersatisfiable"),
    ]
    assert Path(f"premsel.duckdb.{revision}.bak").exists() == (revision != upgrade.REVISIONS[-1])
    assert premsel("rank", "u", "-n", 3).out.startswith("u:")
    premsel("import", write("more.p", CONTENT + "fof(v, lemma, ?[X]: q(X))."))
    assert premsel.json("pass", "--prover", "cvc5")[0]["total"] == 2
    premsel("check", "--replay")


def test_a_change_to_the_views_comes_with_a_revision(premsel):
    """Views are made again only on an upgrade, so without one old databases would keep the old."""
    restore(upgrade.REVISIONS[-1])
    Store("fresh.duckdb", create=True)
    assert premsel.sql(VIEWS) == premsel.sql(VIEWS, "--db", "fresh.duckdb")


def test_the_migrations_make_the_schema_that_the_code_uses():
    with Store("kb.duckdb", create=True).read() as connection:
        made = connection.execute(
            "SELECT table_name, column_name, c.data_type, is_nullable FROM duckdb_columns() c "
            "SEMI JOIN duckdb_tables() USING (table_oid) WHERE schema_name = 'premsel_private'"
        ).fetchall()
    dialect = create_engine("duckdb:///:memory:").dialect
    assert set(made) == {
        (
            table.name,
            column.name,
            str(duckdb.sqltype(column.type.compile(dialect))),
            column.nullable,
        )
        for table in schema.metadata.tables.values()
        for column in table.columns
    }


def test_a_failed_migration_leaves_the_old_file_intact(premsel, monkeypatch, tmp_path):
    restore(upgrade.REVISIONS[-1])
    before = premsel.sql("SELECT * FROM attempts ORDER BY ALL")
    scripts = shutil.copytree(str(files("premsel.migrations")), tmp_path / "migrations")
    (scripts / "versions" / "r9999_broken.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', '{upgrade.REVISIONS[-1]}'\n"
        "def upgrade():\n    op.execute('DELETE FROM premsel_private.attempt_rows')\n"
        "    op.execute('COMMIT')\n    raise OSError('the disk is full')\n"
    )
    with monkeypatch.context() as patched:
        patched.setattr(upgrade, "files", lambda name: scripts)
        patched.setattr(upgrade, "REVISIONS", [*upgrade.REVISIONS, "9999"])
        assert "the disk is full" in premsel("sql", "SELECT 1", code=2).err
    assert premsel.sql("SELECT * FROM attempts ORDER BY ALL") == before
    assert not Path("premsel.duckdb.work/staging").exists()


def test_a_newer_or_foreign_database_is_refused_untouched(premsel):
    restore(upgrade.REVISIONS[-1])
    with duckdb.connect("premsel.duckdb") as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "upgrade premsel" in premsel("sql", "SELECT 1", code=2).err
    duckdb.connect("other.duckdb").close()
    assert (
        "not a premsel database" in premsel("sql", "SELECT 1", "--db", "other.duckdb", code=2).err
    )
