"""The source of a Metamath library, with the axioms that each formula rests on."""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE premsel_private.source_rows (
            library_id INTEGER NOT NULL, position INTEGER NOT NULL, text VARCHAR NOT NULL,
            axioms VARCHAR NOT NULL, proof_size INTEGER, revision INTEGER NOT NULL
        )
    """)
