"""What checking proofs and provers reads from the database."""

from collections.abc import Sequence

from premsel.kb.errors import PremselError
from premsel.kb.query import Table, query
from premsel.kb.rows import unpack
from premsel.kb.store import Store


def unconfirmed_proofs(store: Store, library: str, of_pass: int | None) -> dict[int, str | None]:
    """The standing ATP proofs that no replay here has confirmed, and who found each."""
    table = query(
        store,
        "SELECT proof_id, prover FROM proofs WHERE library = $1 AND NOT is_human "
        "AND stands AND ($2::INT IS NULL OR pass = $2) AND verdict IS DISTINCT FROM 'confirmed'",
        [library, of_pass],
    )
    return {row[0]: row[1] for row in table.rows}


def verdict_counts(store: Store, proofs: Sequence[int]) -> dict[str, int]:
    """How many of these proofs now have each verdict. One with none is unconfirmed."""
    table = query(
        store,
        "SELECT coalesce(verdict, 'unconfirmed') AS verdict, count(*) AS proofs FROM proofs "
        "WHERE proof_id IN (SELECT unnest(?::BIGINT[])) GROUP BY ALL ORDER BY ALL",
        [list(proofs)],
    )
    return {row[0]: row[1] for row in table.rows}


def only_errors(store: Store, pass_id: int) -> Table:
    """The prover, strategy and last message of each that gave a pass nothing but errors."""
    return query(
        store,
        "SELECT prover, strategy, arg_max(detail, attempt_id) AS detail "
        "FROM premsel_private.attempt_rows WHERE pass_id = ? "
        "AND (status = 'error' OR prover_version <> '') "
        "GROUP BY ALL HAVING bool_and(status = 'error') ORDER BY ALL",
        [pass_id],
    )


def stored_attempt(store: Store, attempt_id: int) -> tuple[str, int, list[int], str, str]:
    """Its library, theorem, given premises, prover and strategy."""
    text = """
        SELECT l.name, theorem, given, prover, strategy FROM premsel_private.attempt_rows
        JOIN premsel_private.library_rows l USING (library_id) WHERE attempt_id = ?
    """
    if not (rows := query(store, text, [attempt_id]).rows):
        raise PremselError(f"there is no attempt {attempt_id}; see attempts.attempt_id")
    library, theorem, given, prover, strategy = rows[0]
    return library, theorem, unpack(given), prover, strategy
