"""The result of one attempt, and storing a batch of them."""

import secrets
import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from premsel.kb.proofs import NewProof, add_proofs, digest
from premsel.kb.rows import Ints

if TYPE_CHECKING:
    from premsel.kb.transaction import Transaction

STATUSES = (
    *("proved", "timeout", "gave_up", "countersatisfiable", "contradictory"),
    *("out_of_memory", "error"),
)


class Result(NamedTuple):
    theorem: int
    step: int
    ranker: str
    slice: int
    given: Sequence[int]  # in the order of their rank
    prover: str
    prover_version: str
    strategy: str
    time_limit: float
    status: str
    cpu_seconds: float
    ranking_seconds: float = 0.0
    shrinking_seconds: float = 0.0
    detail: str | None = None
    used: Sequence[int] | None = None  # the premises of a new proof
    by_checker: bool = False  # a proof assistant accepted them: that is no ATP proof
    known_proof: int | None = None  # the stored proof that this attempt repeats
    verdict: str | None = None  # on that proof
    contradiction: Sequence[int] | None = None  # premises that were shown to refute each other


def pack(premises: Sequence[int]) -> bytes:
    """Positions as zlib over little-endian int32 differences. A run of them takes no room."""
    return zlib.compress(np.diff(np.array([0, *premises], "<i4")).tobytes(), 1)


def unpack(packed: bytes) -> list[int]:
    return list(unpack_array(packed).tolist())


def unpack_array(packed: bytes) -> Ints:
    return np.frombuffer(zlib.decompress(packed), "<i4").cumsum()


def add_results(
    transaction: "Transaction", library_id: int, pass_id: int, results: Sequence[Result]
) -> None:
    from premsel.kb import schema
    from premsel.kb.verdicts import add_contradictions, add_verdicts

    proofs = [
        NewProof(
            r.theorem, r.used, "human" if r.by_checker else "atp", r.by_checker, pass_id, r.prover
        )
        for r in results
        if r.used is not None
    ]
    new_ids = iter(add_proofs(transaction, library_id, proofs))
    transaction.append(
        schema.attempts,
        attempt_id=transaction.next_id(schema.attempts, "attempt_id") + np.arange(len(results)),
        uid=[secrets.randbits(64) for _ in results],
        library_id=library_id,
        pass_id=pass_id,
        is_received=False,
        premises=[len(r.given) for r in results],
        given=[pack(r.given) for r in results],
        digest=[digest(r.theorem, r.given) for r in results],
        proof_id=[
            next(new_ids) if r.used is not None else r.known_proof if r.status == "proved" else None
            for r in results
        ],
        **{
            name: [getattr(result, name) for result in results]
            for name in Result._fields
            if name in schema.attempts.c and name != "given"
        },
    )
    judged = {r.known_proof: r.verdict for r in results if r.known_proof and r.verdict}
    add_verdicts(transaction, list(judged), list(judged.values()), pass_id)
    found = [result.contradiction for result in results if result.contradiction]
    add_contradictions(transaction, library_id, found, pass_id)
