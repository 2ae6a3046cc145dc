"""How much a library holds."""

from typing import NamedTuple

from kb.engine import Reading
from kb.store import library_ids


class LibrarySize(NamedTuple):
    formulas: int
    theorems: int
    human_proofs: int
    human_dependencies: int
    atp_proofs: int


def library_size(connection: Reading, library: str) -> LibrarySize:
    [row] = connection.execute(
        """
        SELECT (SELECT count(*) FROM premsel_private.formula_rows WHERE library_id = $1),
               (SELECT count(*) FROM premsel_private.theorem_rows WHERE library_id = $1),
               count(*) FILTER (is_human), coalesce(sum(size) FILTER (is_human), 0),
               count(*) FILTER (NOT is_human)
        FROM premsel_private.proof_rows WHERE library_id = $1
        """,
        [library_ids(connection)[library]],
    ).fetchall()
    return LibrarySize(*row)
