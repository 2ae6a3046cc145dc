"""Storing certificates. They are text here; the callers check them."""

from collections.abc import Mapping

from premsel.kb import schema
from premsel.kb.transaction import Transaction


def add_certificates(
    transaction: Transaction, library_id: int, certificates: Mapping[int, str]
) -> int:
    """By proof. A proof that has one keeps it. Returns how many were stored."""
    if not certificates:
        return 0
    checked = transaction.reading.execute("SELECT proof_id FROM premsel_private.checked_proofs")
    new = sorted(certificates.keys() - {proof for (proof,) in checked.fetchall()})
    replace_certificates(transaction, library_id, {proof: certificates[proof] for proof in new})
    return len(new)


def replace_certificates(
    transaction: Transaction, library_id: int, certificates: Mapping[int, str | None]
) -> None:
    """With None, the proof is only a claim again."""
    columns = {"proof_id": list(certificates), "certificate": list(certificates.values())}
    transaction.append(schema.certificates, library_id=library_id, **columns)
