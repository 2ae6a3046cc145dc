"""Storing proofs, each once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from premsel.kb import schema
from premsel.kb.rows import Rows, digest
from premsel.kb.transaction import Transaction


class NewProof(NamedTuple):
    theorem: int
    premises: Sequence[int]
    source: str  # human, atp or shared
    is_human: bool
    pass_id: int | None = None
    prover: str | None = None
    origin: str | None = None
    is_received: bool = False  # it came in a bundle


def add_proofs(transaction: Transaction, library_id: int, proofs: Sequence[NewProof]) -> list[int]:
    """The id of each proof. One already stored, from the same source and pass, keeps its id."""
    if not proofs:
        return []
    premises = [sorted(set(proof.premises)) for proof in proofs]
    digests = [digest(proof.theorem, used) for proof, used in zip(proofs, premises, strict=True)]
    transaction.reading.register("wanted", {"digest": np.array(digests, np.uint64)})
    stored = transaction.reading.execute(
        "SELECT digest, source, is_human, pass_id, proof_id FROM premsel_private.proof_rows "
        "SEMI JOIN wanted USING (digest) WHERE library_id = ?",
        [library_id],
    ).fetchall()
    transaction.reading.unregister("wanted")
    known = {row[:4]: row[4] for row in stored}
    first = transaction.next_id(schema.proofs, "proof_id")
    ids: list[int] = []
    new: list[int] = []
    for index, proof in enumerate(proofs):
        key = (digests[index], proof.source, proof.is_human, proof.pass_id)
        if key not in known:
            known[key] = first + len(new)
            new.append(index)
        ids.append(known[key])
    rows = Rows.of([premises[index] for index in new])
    transaction.append_rows(
        schema.proofs,
        NewProof._fields,
        [proofs[index] for index in new],
        proof_id=first + np.arange(len(new)),
        library_id=library_id,
        size=rows.lengths,
        digest=[digests[index] for index in new],
    )
    users = first + rows.owners.astype(np.int64)
    transaction.append(schema.premises, library_id=library_id, proof_id=users, premise=rows.values)
    return ids
