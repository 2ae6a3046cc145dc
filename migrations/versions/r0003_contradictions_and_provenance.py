"""Contradictions, the rows that bundles brought, and the theorems that an evaluation covers."""

from alembic import op

revision = "0003"
down_revision = "0002"

_TABLES = {
    "contradiction_rows": """
        contradiction_id INTEGER NOT NULL, library_id INTEGER NOT NULL, pass_id INTEGER,
        formula INTEGER NOT NULL
    """,
    "retraction_rows": "contradiction_id INTEGER NOT NULL",
    "evaluated_rows": "library_id INTEGER NOT NULL, theorem INTEGER NOT NULL",
}
_OF_A_BUNDLE = "list_contains((SELECT list(pass_id) FROM premsel_private.arrival_rows), pass_id)"
_SHARED_BY_A_BUNDLE = "source = 'shared' AND origin LIKE '% (bundle %'"
# Each new flag, and the existing rows for which it is true.
_FLAGS = {
    ("proof_rows", "is_received"): f"{_OF_A_BUNDLE} OR {_SHARED_BY_A_BUNDLE}",
    ("verdict_rows", "is_received"): _OF_A_BUNDLE,
    ("attempt_rows", "is_received"): _OF_A_BUNDLE,
    ("pass_rows", "ignores_received"): "false",
}


def upgrade() -> None:
    for table, columns in _TABLES.items():
        op.execute(f"CREATE TABLE premsel_private.{table} ({columns}, revision INTEGER NOT NULL)")
    for column in ("selection", "content"):
        op.execute(f"ALTER TABLE premsel_private.evaluation_rows ADD COLUMN {column} VARCHAR")
    for (table, flag), condition in _FLAGS.items():
        # DuckDB cannot alter a table that the same transaction has changed, so each is made anew.
        name = f"premsel_private.{table}"
        described = op.get_bind().exec_driver_sql(f"DESCRIBE {name}")
        columns = ", ".join(
            f'"{column}" {type_}{" NOT NULL" * (is_optional == "NO")}'
            for column, type_, is_optional, *_ in described
        )
        op.execute(f"CREATE TABLE {name}_new ({columns}, {flag} BOOLEAN NOT NULL)")
        op.execute(f"INSERT INTO {name}_new SELECT *, coalesce({condition}, false) FROM {name}")
        op.execute(f"DROP TABLE {name}")
        op.execute(f"ALTER TABLE {name}_new RENAME TO {table}")
