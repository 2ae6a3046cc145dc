"""Storing the results of another version of a library, without those that are already stored."""

import json
import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from premsel.kb.bundle_rows import AttemptRow
from premsel.kb.engine import Reading
from premsel.kb.file import find_library
from premsel.kb.loading import load_contradictions
from premsel.kb.merging import add_received
from premsel.kb.passes import add_finished_pass
from premsel.kb.proofs import NewProof, add_proofs
from premsel.kb.rows import digest, unpack
from premsel.kb.transaction import Transaction
from premsel.kb.verdicts import add_verdicts, trusted_proofs


@dataclass(frozen=True)
class SharedResults:
    """In the positions of the new library. Premises are ascending."""

    origin: str
    proofs: Sequence[NewProof]
    refuted: Sequence[NewProof]  # withdrawn there
    failures: Sequence[AttemptRow]
    memory: int  # the least that any of those that ran out of it had
    is_received: bool  # it comes from a bundle


@dataclass(frozen=True)
class Unstored:
    """The part of the shared results that would change the library."""

    library_id: int
    proofs: list[NewProof]
    withdrawals: list[int]  # of proofs that were shared before
    disputes: list[int]  # a bundle's withdrawals of those that were made or confirmed here
    failures: list[AttemptRow]
    proved: set[int]  # the theorems that have a standing ATP proof without it


def find_unstored(connection: Reading, library: str, results: SharedResults) -> Unstored:
    library_id = find_library(connection, library)[1]
    stored = connection.execute(
        "SELECT digest, is_human, source, proof_id, theorem, NOT stands "
        "FROM premsel_private.proof_states WHERE library_id = ? ORDER BY proof_id",
        [library_id],
    ).fetchall()
    refuted = set(map(_key, results.refuted))
    barred, proved, withdrawals, disputes = set(refuted), set(), [], []
    ours = trusted_proofs(connection) if results.is_received else set()
    query = "SELECT proof_id FROM premsel_private.verdict_rows WHERE verdict = 'disputed'"
    disputed = {proof for (proof,) in connection.execute(query).fetchall()}
    for content, is_human, source, proof, theorem, is_withdrawn in stored:
        key = (content, is_human)
        if is_withdrawn or source == "shared":
            barred.add(key)
        if not is_withdrawn and source == "shared" and key in refuted:
            if proof not in ours:
                withdrawals.append(proof)
                continue
            disputes += [proof] * (proof not in disputed)
        if not (is_withdrawn or is_human):
            proved.add(theorem)
    proofs, contradictions = [], load_contradictions(connection, library_id)
    for proof in results.proofs:
        is_void = not proof.is_human and any(c.issubset(proof.premises) for c in contradictions)
        if (key := _key(proof)) not in barred and not is_void:
            barred.add(key)
            proofs.append(proof)
    failures = _unknown_failures(connection, library_id, results.failures)
    return Unstored(library_id, proofs, withdrawals, disputes, failures, proved)


def add_unstored(transaction: Transaction, results: SharedResults, unstored: Unstored) -> None:
    """Inherited attempts and withdrawals belong to a pass of the kind `share`."""
    add_proofs(transaction, unstored.library_id, unstored.proofs)
    if not (unstored.failures or unstored.withdrawals or unstored.disputes):
        return
    settings = json.dumps({"from": results.origin, "memory": results.memory})
    number = add_finished_pass(transaction, unstored.library_id, "share", settings).number
    inherited = [row._replace(uid=secrets.randbits(64), pass_uid="") for row in unstored.failures]
    columns = {"library_id": unstored.library_id, "is_received": results.is_received}
    add_received(transaction, inherited, {"": number}, {}, **columns)
    add_verdicts(transaction, unstored.withdrawals, "withdrawn", number, results.is_received)
    add_verdicts(transaction, unstored.disputes, "disputed", number, results.is_received)


def _key(proof: NewProof) -> tuple[int, bool]:
    return digest(proof.theorem, proof.premises), proof.is_human


def _unknown_failures(
    connection: Reading, library_id: int, failures: Sequence[AttemptRow]
) -> list[AttemptRow]:
    """Those whose problem their prover was never given here for as long."""
    longest: dict[tuple[object, ...], float] = defaultdict(lambda: -1.0)
    for row in connection.execute(
        "SELECT digest, prover, prover_version, strategy, max(time_limit) "
        "FROM premsel_private.attempt_rows WHERE library_id = ? AND status <> 'error' GROUP BY ALL",
        [library_id],
    ).fetchall():
        longest[row[:4]] = row[4]
    unknown = []
    for failure in sorted(failures, key=lambda failure: -failure.time_limit):
        problem = digest(failure.theorem, unpack(failure.given))
        key = (problem, failure.prover, failure.prover_version, failure.strategy)
        if longest[key] < failure.time_limit:
            longest[key] = failure.time_limit
            unknown.append(failure)
    return unknown
