"""The first tables."""

from alembic import op

revision = "0001"
down_revision = None

# A column may be empty only where it says NULL. Every table also has a `revision`.
_TABLES = {
    "revisions": "kind VARCHAR, token VARCHAR NULL, committed_at TIMESTAMP",
    "library_rows": "library_id INTEGER, name VARCHAR",
    "formula_rows": """
        library_id INTEGER, position INTEGER, name VARCHAR, article VARCHAR, statement VARCHAR,
        statement_key UBigInt, is_typed BOOLEAN, is_premise BOOLEAN
    """,
    "theorem_rows": "library_id INTEGER, position INTEGER",
    "declaration_rows": "library_id INTEGER, symbol VARCHAR, type VARCHAR",
    "vocabulary_rows": """
        library_id INTEGER, feature_id INTEGER, kind SMALLINT, key UBigInt, text VARCHAR
    """,
    "feature_rows": "library_id INTEGER, position INTEGER, feature_id INTEGER",
    "explicit_rows": "library_id INTEGER, theorem INTEGER, premise INTEGER, is_guess BOOLEAN",
    "proof_line_rows": "library_id INTEGER, theorem INTEGER, lines INTEGER",
    "proof_rows": """
        proof_id BIGINT, library_id INTEGER, theorem INTEGER, source VARCHAR, is_human BOOLEAN,
        pass_id INTEGER NULL, prover VARCHAR NULL, size INTEGER, digest UBigInt,
        origin VARCHAR NULL
    """,
    "premise_rows": "library_id INTEGER, proof_id BIGINT, premise INTEGER",
    "verdict_rows": "proof_id BIGINT, verdict VARCHAR, pass_id INTEGER",
    "pass_rows": """
        pass_id INTEGER, uid VARCHAR, library_id INTEGER, kind VARCHAR, settings VARCHAR,
        learned_revision INTEGER, from_scratch BOOLEAN, started_at TIMESTAMP
    """,
    "pass_end_rows": "pass_id INTEGER, finished_at TIMESTAMP",
    "attempt_rows": """
        attempt_id BIGINT, uid UBigInt, library_id INTEGER, pass_id INTEGER, theorem INTEGER,
        step BIGINT, ranker VARCHAR, slice INTEGER, premises INTEGER, given BLOB,
        digest UBigInt, prover VARCHAR, prover_version VARCHAR, strategy VARCHAR,
        time_limit DOUBLE, status VARCHAR, cpu_seconds DOUBLE, ranking_seconds DOUBLE,
        shrinking_seconds DOUBLE, proof_id BIGINT NULL, detail VARCHAR NULL, origin VARCHAR NULL
    """,
    "evaluation_rows": """
        library_id INTEGER, ranker VARCHAR, against VARCHAR, learn_from VARCHAR,
        as_of INTEGER NULL, n INTEGER, recall DOUBLE, recall_low DOUBLE, recall_high DOUBLE,
        full_recall DOUBLE, last_rank DOUBLE NULL, auc DOUBLE NULL, theorems INTEGER,
        seconds DOUBLE, verified BOOLEAN
    """,
}


def upgrade() -> None:
    op.execute("CREATE SCHEMA premsel_private")
    for table, listed in _TABLES.items():
        columns = [column.strip() for column in f"{listed}, revision INTEGER".split(",")]
        inner = ", ".join(c if c.endswith(" NULL") else f"{c} NOT NULL" for c in columns)
        op.execute(f"CREATE TABLE premsel_private.{table} ({inner})")
