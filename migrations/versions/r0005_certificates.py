"""Certificates, a library's choice of shipped trees, and what a proof assistant's library adds."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE premsel_private.certificate_rows (
            library_id INTEGER NOT NULL, proof_id BIGINT NOT NULL, certificate VARCHAR,
            revision INTEGER NOT NULL
        )
    """)
    op.execute("""
        CREATE TABLE premsel_private.tree_choice_rows (
            library_id INTEGER NOT NULL, trees VARCHAR NOT NULL, revision INTEGER NOT NULL
        )
    """)
    op.execute("""
        CREATE TABLE premsel_private.native_rows (
            library_id INTEGER NOT NULL, position INTEGER NOT NULL, assistant VARCHAR NOT NULL,
            text VARCHAR NOT NULL, revision INTEGER NOT NULL
        )
    """)
    op.execute("""
        CREATE TABLE premsel_private.installation_rows (
            library_id INTEGER NOT NULL, folder VARCHAR NOT NULL, revision INTEGER NOT NULL
        )
    """)
