"""What an evaluation held out, and the portfolio that was explored for a library."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for column in ("hold_out VARCHAR", "background_first BOOLEAN"):
        op.execute(f"ALTER TABLE premsel_private.evaluation_rows ADD COLUMN {column}")
    op.execute("""
        CREATE TABLE premsel_private.portfolio_rows (
            library_id INTEGER NOT NULL, pass_id INTEGER NOT NULL, portfolio VARCHAR NOT NULL,
            revision INTEGER NOT NULL
        )
    """)
