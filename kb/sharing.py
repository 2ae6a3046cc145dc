"""Storing what another version of a library hands on, less what this one already has."""

import json
import secrets
import uuid
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from premsel.kb import schema
from premsel.kb.bundle_rows import AttemptRow, PassRow
from premsel.kb.engine import Reading
from premsel.kb.loading import load_contradictions
from premsel.kb.merging import add_attempts, add_passes
from premsel.kb.proofs import NewProof, add_proofs, digest
from premsel.kb.results import unpack
from premsel.kb.store import find_library
from premsel.kb.transaction import Transaction, now
from premsel.kb.verdicts import add_verdicts, vouched_for


@dataclass(frozen=True)
class Offer:
    """In the positions of the new library. Premises are ascending."""

    origin: str
    proofs: Sequence[NewProof]
    refuted: Sequence[NewProof]  # withdrawn there
    failures: Sequence[AttemptRow]
    memory: int  # the least that any of those that ran out of it had
    is_received: bool  # it comes from a bundle


@dataclass(frozen=True)
class News:
    """The part of an offer that would change the library."""

    library_id: int
    proofs: list[NewProof]
    withdrawals: list[int]  # of proofs that were shared before
    disputes: list[int]  # a bundle's withdrawals of those that were vouched for here
    failures: list[AttemptRow]
    proved: set[int]  # the theorems that have a standing ATP proof without it


def find_news(connection: Reading, library: str, offer: Offer) -> News:
    library_id = find_library(connection, library)[1]
    stored = connection.execute(
        "SELECT digest, p.is_human, p.source, proof_id, p.theorem, NOT stands "
        "FROM premsel_private.proof_rows p JOIN proofs USING (proof_id) WHERE library_id = ? "
        "ORDER BY proof_id",
        [library_id],
    ).fetchall()
    refuted = set(map(_key, offer.refuted))
    barred, proved, withdrawals, disputes = set(refuted), set(), [], []
    ours = vouched_for(connection) if offer.is_received else set()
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
    for proof in offer.proofs:
        is_void = not proof.is_human and any(c.issubset(proof.premises) for c in contradictions)
        if (key := _key(proof)) not in barred and not is_void:
            barred.add(key)
            proofs.append(proof)
    failures = _unknown_failures(connection, library_id, offer.failures)
    return News(library_id, proofs, withdrawals, disputes, failures, proved)


def add_news(transaction: Transaction, offer: Offer, news: News) -> None:
    """Inherited attempts and withdrawals belong to a pass of the kind `share`."""
    add_proofs(transaction, news.library_id, news.proofs)
    if not (news.failures or news.withdrawals or news.disputes):
        return
    number, uid = transaction.next_id(schema.passes, "pass_id"), uuid.uuid4().hex
    settings = json.dumps({"from": offer.origin, "memory": offer.memory})
    revision = transaction.revision
    record = PassRow(uid, "share", settings, False, now(), None, revision - 1, revision, None, "")
    add_passes(transaction, news.library_id, [record])
    transaction.append(schema.pass_ends, pass_id=number, finished_at=now())
    inherited = [row._replace(uid=secrets.randbits(64), pass_uid=uid) for row in news.failures]
    add_attempts(transaction, news.library_id, inherited, {uid: number}, {}, offer.is_received)
    add_verdicts(transaction, news.withdrawals, "withdrawn", number, offer.is_received)
    add_verdicts(transaction, news.disputes, "disputed", number, offer.is_received)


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
