"""The counts that commands print when they end."""

from typing import NamedTuple

from premsel.kb.engine import Reading
from premsel.kb.file import library_ids
from premsel.kb.query import query
from premsel.kb.store import Store
from premsel.kb.table import Table


class LibrarySize(NamedTuple):
    formulas: int
    theorems: int
    human_proofs: int
    human_dependencies: int
    atp_proofs: int
    checked_proofs: int  # of those


def library_size(connection: Reading, library: str) -> LibrarySize:
    text = """
        SELECT (SELECT count(*) FROM premsel_private.formula_rows WHERE library_id = $1),
               (SELECT count(*) FROM premsel_private.theorem_rows WHERE library_id = $1),
               count(*) FILTER (is_human), coalesce(sum(size) FILTER (is_human), 0),
               count(*) FILTER (NOT is_human), count(*) FILTER (is_checked)
        FROM (SELECT *, origin = 'human' AS is_human FROM premsel_private.standing_proofs)
        WHERE library_id = $1
    """
    [row] = connection.execute(text, [library_ids(connection)[library]]).fetchall()
    return LibrarySize(*row)


def shrinkage(store: Store, pass_id: int) -> Table:
    """What a minimising pass did."""
    text = """
        SELECT $1 AS pass, count(*) AS theorems, count(*) FILTER (is_accepted) AS minimized,
               count(*) FILTER (after < before) AS shrunk,
               round(avg(before) FILTER (is_accepted), 2) AS premises_before,
               round(avg(after) FILTER (is_accepted), 2) AS premises_after,
               count(*) FILTER (is_checked) AS checked
        FROM (
            SELECT max(original_size) AS before,
                   coalesce(min(size), before) AS after,
                   min(size) IS NOT NULL OR max(premises) < before AS is_accepted,
                   bool_or(proof_id IN (SELECT proof_id FROM proofs WHERE is_checked)) AS is_checked
            FROM premsel_private.attempt_rows a
            LEFT JOIN premsel_private.proof_rows USING (proof_id)
            WHERE a.pass_id = $1 GROUP BY a.theorem
        )
    """
    return query(store, text, [pass_id])
