"""Comparisons of library versions, and passes that arrive in bundles."""

from alembic import op

revision = "0002"
down_revision = "0001"

_TABLES = {
    "arrival_rows": "pass_id INTEGER NOT NULL, origin VARCHAR NOT NULL",
    "basis_rows": """
        pass_id INTEGER NOT NULL, formulas INTEGER NOT NULL, theorems BLOB NOT NULL,
        featured BLOB NOT NULL, proofs BLOB NOT NULL, withdrawn BLOB NOT NULL
    """,
    "comparison_rows": """
        comparison_id INTEGER NOT NULL, old_library VARCHAR NOT NULL, library_id INTEGER NOT NULL,
        digest VARCHAR NOT NULL
    """,
    "change_rows": """
        comparison_id INTEGER NOT NULL, change VARCHAR NOT NULL, old_name VARCHAR,
        new_name VARCHAR, old_position INTEGER, new_position INTEGER, is_moved BOOLEAN NOT NULL,
        has_renamed_symbols BOOLEAN NOT NULL, similarity DOUBLE
    """,
    "renaming_rows": """
        comparison_id INTEGER NOT NULL, old_symbol VARCHAR NOT NULL, new_symbol VARCHAR NOT NULL,
        arity INTEGER NOT NULL, is_given BOOLEAN NOT NULL, formulas INTEGER NOT NULL
    """,
    "breakage_rows": """
        comparison_id INTEGER NOT NULL, proof_id BIGINT NOT NULL, theorem VARCHAR NOT NULL,
        is_human BOOLEAN NOT NULL, formula VARCHAR NOT NULL, cause VARCHAR NOT NULL
    """,
}


def upgrade() -> None:
    for table, columns in _TABLES.items():
        op.execute(f"CREATE TABLE premsel_private.{table} ({columns}, revision INTEGER NOT NULL)")
