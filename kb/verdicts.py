"""Verdicts on proofs, and the contradictions that withdraw every ATP proof that contains them."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from premsel.kb import schema
from premsel.kb.certificates import replace_certificates
from premsel.kb.engine import Reading
from premsel.kb.errors import PremselError
from premsel.kb.file import DatabaseFile, find_library
from premsel.kb.loading import load_contradictions
from premsel.kb.passes import add_finished_pass
from premsel.kb.transaction import Transaction

_CONTAINING = """
    SELECT DISTINCT proof_id FROM (
        SELECT *, count(*) OVER (PARTITION BY contradiction_id) AS formulas
        FROM premsel_private.standing_contradictions WHERE library_id = ?
    ) c JOIN premsel_private.premise_rows d ON d.library_id = c.library_id AND d.premise = c.formula
    SEMI JOIN (FROM premsel_private.standing_proofs WHERE origin <> 'human') USING (proof_id)
    GROUP BY proof_id, contradiction_id, formulas HAVING count(*) = formulas ORDER BY proof_id
"""


def add_verdicts(
    transaction: Transaction,
    proofs: Sequence[int],
    verdicts: str | list[str],
    pass_id: int,
    is_received: bool = False,
) -> None:
    columns = {"proof_id": list(proofs), "verdict": verdicts, "pass_id": pass_id}
    transaction.append(schema.verdicts, is_received=is_received, **columns)


def trusted_proofs(connection: Reading) -> set[int]:
    """The proofs that a bundle can only dispute: those made, checked or confirmed here."""
    rows = connection.execute(
        "SELECT proof_id FROM premsel_private.proof_rows WHERE NOT is_received UNION "
        "SELECT proof_id FROM premsel_private.checked_proofs UNION "
        "SELECT proof_id FROM premsel_private.verdict_rows "
        "WHERE verdict = 'confirmed' AND NOT is_received"
    )
    return {proof for (proof,) in rows.fetchall()}


def add_contradictions(
    transaction: Transaction, library_id: int, found: Iterable[Collection[int]], pass_id: int | None
) -> None:
    """Store those that hold no known one. Then withdraw the ATP proofs that contain any.

    Whatever adds proofs calls this too, with none found.
    """
    known = load_contradictions(transaction.reading, library_id)
    for formulas in sorted(map(frozenset, found), key=len):
        if not any(map(formulas.issuperset, known)):
            known.append(formulas)
            transaction.append(
                schema.contradictions,
                contradiction_id=transaction.next_id(schema.contradictions, "contradiction_id"),
                library_id=library_id,
                pass_id=pass_id,
                formula=sorted(formulas),
            )
    if known and (rows := transaction.reading.execute(_CONTAINING, [library_id]).fetchall()):
        pass_id = pass_id or _add_withdrawing_pass(transaction, library_id, cause="contradiction")
        add_verdicts(transaction, [proof for (proof,) in rows], "withdrawn", pass_id)


def store_contradiction(store: DatabaseFile, library: str, formulas: Collection[int]) -> None:
    """One that was found outside any pass."""
    with store.write("contradiction") as transaction:
        library_id = find_library(transaction.reading, library)[1]
        add_contradictions(transaction, library_id, [formulas], None)


@dataclass
class Findings:
    """What came of certifying stored proofs."""

    certificates: dict[int, str | None] = field(default_factory=dict)  # None: its own one failed
    refuted: list[int] = field(default_factory=list)  # proofs with a counter-model
    contradictions: list[list[int]] = field(default_factory=list)


def store_findings(store: DatabaseFile, library: str, findings: Findings) -> None:
    with store.write("certificates") as transaction:
        library_id = find_library(transaction.reading, library)[1]
        replace_certificates(transaction, library_id, findings.certificates)
        if findings.refuted:
            number = _add_withdrawing_pass(transaction, library_id, cause="counter-model")
            add_verdicts(transaction, findings.refuted, "withdrawn", number)
        add_contradictions(transaction, library_id, findings.contradictions, None)


def withdraw(store: DatabaseFile, library: str, proofs: Sequence[int], of_pass: int | None) -> int:
    """Withdraw these proofs, or a pass's proofs and contradictions. Counts those that had stood."""
    with store.write("withdraw") as transaction:
        library_id = find_library(transaction.reading, library)[1]
        chosen = transaction.reading.execute(
            "SELECT proof_id, stands FROM proofs WHERE library = ? "
            "AND (list_contains(?::HUGEINT[], proof_id) OR pass = ?) ORDER BY proof_id",
            [library, list(proofs), of_pass],
        )
        stands: dict[int, bool] = dict(chosen.fetchall())
        for proof in sorted(set(proofs) - stands.keys()):
            raise PremselError(f"library {library!r} has no proof {proof}; see proofs.proof_id")
        query = "SELECT DISTINCT contradiction_id FROM contradictions WHERE pass = ? ORDER BY 1"
        retracted = [found for (found,) in transaction.reading.execute(query, [of_pass]).fetchall()]
        transaction.append(schema.retractions, contradiction_id=retracted)
        if withdrawn := [proof for proof, standing in stands.items() if standing]:
            number = _add_withdrawing_pass(transaction, library_id, of_pass=of_pass)
            add_verdicts(transaction, withdrawn, "withdrawn", number)
        return len(withdrawn)


def _add_withdrawing_pass(transaction: Transaction, library_id: int, **settings: object) -> int:
    return add_finished_pass(transaction, library_id, "withdraw", json.dumps(settings)).number
