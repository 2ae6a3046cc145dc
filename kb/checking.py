"""What checking proofs and provers reads from the database."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from premsel.kb.errors import PremselError
from premsel.kb.query import query
from premsel.kb.rows import unpack
from premsel.kb.store import Store
from premsel.kb.table import Table

_BEST_PROOF = """
    SELECT proof_id, is_human, prover, verdict, certificate FROM proofs
    LEFT JOIN (SELECT proof_id, certificate FROM premsel_private.standing_certificates)
    USING (proof_id) WHERE library = $1 AND theorem = $2 AND stands
    ORDER BY proof_id IN (SELECT proof_id FROM shorter_proofs) DESC, is_checked DESC, is_human,
             coalesce(verdict = 'confirmed', false) DESC,
             size, proof_id LIMIT 1
"""
_NATIVE = """
    SELECT assistant, text FROM premsel_private.natives
    JOIN premsel_private.formula_names USING (library_id, position) WHERE library = ? AND name = ?
"""
_STATEMENTS = """
    SELECT name, statement, is_typed FROM premsel_private.formula_rows SEMI JOIN (
        SELECT library_id, premise AS position FROM premsel_private.premise_rows WHERE proof_id = $1
        UNION SELECT library_id, theorem FROM premsel_private.proof_rows WHERE proof_id = $1
    ) USING (library_id, position) ORDER BY position
"""


class StoredProof(NamedTuple):
    proof_id: int
    is_human: bool
    prover: str | None
    verdict: str | None
    certificate: str | None
    formulas: Sequence[Sequence[Any]]  # name, statement and is_typed; the theorem is the last
    declarations: dict[str, str]
    native: Sequence[str] | None  # the theorem's proof assistant, and its statement there
    position: int  # the theorem's


def best_proof(store: Store, library: str, theorem: str) -> StoredProof | None:
    """The smallest standing proof of the first kind there is: checked, confirmed, ATP, human.

    One that `report shortenings` lists for a Metamath library goes before all.
    """
    named = query(store, "FROM formulas WHERE library = ? AND name = ?", [library, theorem])
    if not named.rows:
        raise PremselError(f"library {library!r} has no formula {theorem!r}")
    for proof_id, *facts in query(store, _BEST_PROOF, [library, theorem]).rows:
        types = query(store, "SELECT symbol, type FROM declarations WHERE library = ?", [library])
        formulas = query(store, _STATEMENTS, [proof_id]).rows
        declarations = {row["symbol"]: row["type"] for row in types}
        native = next(iter(query(store, _NATIVE, [library, theorem]).rows), None)
        return StoredProof._make(
            [proof_id, *facts, formulas, declarations, native, named.column("position")[0]]
        )
    return None


def atp_proofs(store: Store, library: str, of_pass: int | None = None) -> dict[int, bool]:
    """The standing ones, and whether each is checked."""
    table = query(
        store,
        "SELECT proof_id, is_checked FROM proofs WHERE library = $1 AND NOT is_human AND stands "
        "AND ($2::INT IS NULL OR pass = $2)",
        [library, of_pass],
    )
    return {row[0]: row[1] for row in table.rows}


def checked_shared_proofs(store: Store, library: str) -> int:
    text = "SELECT count(*) FROM proofs WHERE library = ? AND source = 'shared' AND is_checked"
    return int(query(store, text, [library]).rows[0][0])


def stored_certificates(store: Store, proofs: Sequence[int]) -> dict[int, str]:
    table = query(
        store,
        "SELECT proof_id, certificate FROM premsel_private.standing_certificates "
        "WHERE proof_id IN (SELECT unnest(?::BIGINT[]))",
        [list(proofs)],
    )
    return {row[0]: row[1] for row in table.rows}


def unconfirmed_proofs(store: Store, library: str, of_pass: int | None) -> dict[int, str | None]:
    """The standing ATP proofs that are neither checked nor confirmed here, and who found each."""
    table = query(
        store,
        "SELECT proof_id, prover FROM proofs WHERE library = $1 AND NOT is_human "
        "AND stands AND ($2::INT IS NULL OR pass = $2) "
        "AND coalesce(verdict, '') NOT IN ('checked', 'confirmed')",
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
