"""Storing attempts, with the proofs, certificates, verdicts and contradictions that they bring."""

import secrets
from collections.abc import Sequence
from typing import Any

import numpy as np

from premsel.kb import schema
from premsel.kb.certificates import add_certificates
from premsel.kb.proofs import NewProof, add_proofs
from premsel.kb.results import Result
from premsel.kb.rows import digest, pack
from premsel.kb.transaction import Transaction
from premsel.kb.verdicts import add_contradictions, add_verdicts


def add_results(
    transaction: Transaction, library_id: int, pass_id: int, results: Sequence[Result]
) -> None:
    """Of a pass that runs here."""
    sources = {True: "human", False: "atp"}  # by whether a proof assistant accepted it
    proofs = [
        NewProof(r.theorem, r.used, sources[r.by_checker], r.by_checker, pass_id, r.prover)
        for r in results
        if r.used is not None
    ]
    new_ids = iter(add_proofs(transaction, library_id, proofs))
    ids = [
        next(new_ids) if r.used is not None else r.known_proof if r.status == "proved" else None
        for r in results
    ]
    add_attempts(
        transaction,
        results,
        library_id=library_id,
        pass_id=pass_id,
        uid=[secrets.randbits(64) for _ in results],
        given=[pack(r.given) for r in results],
        is_received=False,
        proof_id=ids,
    )
    about = [(p, r) for own, r in zip(ids, results, strict=True) if (p := r.replayed_proof or own)]
    add_certificates(transaction, library_id, {p: r.certificate for p, r in about if r.certificate})
    judged = {proof: r.verdict for proof, r in about if r.verdict}
    add_verdicts(transaction, list(judged), list(judged.values()), pass_id)
    found = [result.contradiction for result in results if result.contradiction]
    add_contradictions(transaction, library_id, found, pass_id)


def add_attempts(transaction: Transaction, results: Sequence[Result], **columns: Any) -> None:
    """`columns` are those that a result does not hold."""
    transaction.append_rows(
        schema.attempts,
        Result._fields,
        results,
        attempt_id=transaction.next_id(schema.attempts, "attempt_id") + np.arange(len(results)),
        premises=[len(r.given) for r in results],
        digest=[digest(r.theorem, r.given) for r in results],
        **columns,
    )
