"""What keys and constraints would guarantee, checked on request."""

from collections.abc import Sequence
from typing import NamedTuple

from premsel.kb.errors import PremselError
from premsel.kb.query import Table, query
from premsel.kb.results import STATUSES, unpack
from premsel.kb.store import Store

_DANGLING = "SELECT count(*) FROM {} r ANTI JOIN {} t ON {}"
_IN_LIBRARY = "t.library_id = r.library_id AND t.position = r.{}"
_REPEATED = "SELECT count(*) FROM (SELECT 1 FROM {} GROUP BY {} HAVING count(*) > 1)"

# Each query counts the rows that break its rule.
_RULES = {
    "positions run from 0 without a gap": """
        SELECT count(*) FROM (SELECT 1 FROM formula_rows GROUP BY library_id
        HAVING min(position) <> 0 OR max(position) + 1 <> count(*)
            OR count(DISTINCT position) <> count(*))""",
    "a name stands once in a library": _REPEATED.format("formula_rows", "library_id, name"),
    "a theorem is marked once": _REPEATED.format("theorem_rows", "library_id, position"),
    "a revision stands once": _REPEATED.format("revisions", "revision"),
    "a proof stands once": _REPEATED.format("proof_rows", "proof_id"),
    "a pass stands once": _REPEATED.format("pass_rows", "library_id, uid"),
    "an attempt has its own identity": _REPEATED.format("attempt_rows", "library_id, uid"),
    "a pass tries a step once on a theorem": _REPEATED.format(
        "(SELECT * FROM attempt_rows WHERE origin IS NULL AND ranker <> 'replay')",
        "pass_id, theorem, step",
    ),
    "features belong to formulas": _DANGLING.format(
        "feature_rows", "formula_rows", _IN_LIBRARY.format("position")
    ),
    "features are in the vocabulary": _DANGLING.format(
        "feature_rows",
        "vocabulary_rows",
        "t.library_id = r.library_id AND t.feature_id = r.feature_id",
    ),
    "proofs belong to formulas": _DANGLING.format(
        "proof_rows", "formula_rows", _IN_LIBRARY.format("theorem")
    ),
    "attempts belong to formulas": _DANGLING.format(
        "attempt_rows", "formula_rows", _IN_LIBRARY.format("theorem")
    ),
    "attempts belong to passes": _DANGLING.format(
        "attempt_rows", "pass_rows", "t.pass_id = r.pass_id"
    ),
    "premises belong to proofs": _DANGLING.format(
        "premise_rows", "proof_rows", "t.proof_id = r.proof_id"
    ),
    "verdicts belong to proofs": _DANGLING.format(
        "verdict_rows", "proof_rows", "t.proof_id = r.proof_id"
    ),
    "no formulas contradict each other": """
        SELECT count(DISTINCT contradiction_id) FROM standing_contradictions""",
    "premises precede their theorem": """
        SELECT count(*) FROM premise_rows JOIN proof_rows USING (proof_id)
        WHERE premise >= theorem OR premise < 0""",
    "a proof has as many premises as it says": """
        SELECT count(*) FROM proof_rows LEFT JOIN (
            SELECT proof_id, count(*) AS n FROM premise_rows GROUP BY ALL) USING (proof_id)
        WHERE size <> coalesce(n, 0)""",
    "an attempt has a known status": f"""
        SELECT count(*) FROM attempt_rows WHERE status NOT IN {STATUSES}""",
    "just the proved attempts have a proof, of their theorem": """
        SELECT count(*) FROM attempt_rows a LEFT JOIN proof_rows p USING (proof_id)
        WHERE (status = 'proved') <> coalesce(p.theorem = a.theorem, false)""",
}


class StoredAttempt(NamedTuple):
    library: str
    theorem: int
    given: list[int]
    prover: str
    strategy: str


def audit(store: Store) -> dict[str, int]:
    """For each rule, how many rows break it."""
    with store.read() as connection:
        connection.execute("USE premsel_private")
        faults = {rule: connection.execute(sql).fetchall()[0][0] for rule, sql in _RULES.items()}
        found = connection.execute(
            "SELECT given, used FROM (SELECT DISTINCT proof_id, given FROM attempt_rows "
            "WHERE proof_id IS NOT NULL) JOIN (SELECT proof_id, list(premise) AS used "
            "FROM premise_rows GROUP BY ALL) USING (proof_id)"
        )
        faults["a proof uses only what its attempt was given"] = sum(
            not set(used) <= set(unpack(given))
            for rows in iter(lambda: found.fetchmany(10_000), [])
            for given, used in rows
        )
        return faults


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


def stored_attempt(store: Store, attempt_id: int) -> StoredAttempt:
    for library, theorem, given, prover, strategy in query(
        store,
        "SELECT l.name, theorem, given, prover, strategy FROM premsel_private.attempt_rows "
        "JOIN premsel_private.library_rows l USING (library_id) WHERE attempt_id = ?",
        [attempt_id],
    ).rows:
        return StoredAttempt(library, theorem, unpack(given), prover, strategy)
    raise PremselError(f"there is no attempt {attempt_id}; see attempts.attempt_id")
