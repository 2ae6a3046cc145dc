"""Passes in the database: begin or resume one, see what is already known, and finish it."""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from premsel.kb.engine import Reading
from premsel.kb.errors import BusyError, PremselError
from premsel.kb.journal import Journal, draining, owning
from premsel.kb.rows import Floats, Ints, Keys
from premsel.kb.store import Store, find_library
from premsel.kb.training_sets import inherit_training_set

if TYPE_CHECKING:
    from premsel.kb.transaction import Transaction

Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class PassRecord:
    number: int
    uid: str
    library_id: int
    began: int  # the revision that stored it
    from_scratch: bool
    is_resumed: bool


class Spent(NamedTuple):
    """A pass's attempts so far, by theorem."""

    theorems: Ints
    steps: Ints
    proved: Ints
    seconds: Floats


class PassSummary(NamedTuple):
    number: int
    kind: str
    theorems: int  # attempted
    attempts: int
    proved: int
    gained: int  # proved, and unproved when the pass began
    total: int  # of the library's theorems, now proved
    contradictory: int
    errors: int
    cpu_seconds: float

    def __str__(self) -> str:
        return (
            f"pass {self.number} ({self.kind}): proved {self.proved} of {self.theorems}, "
            f"{self.gained} of them new; {self.total} theorems now have a proof"
        )


@contextmanager
def running_pass(
    store: Store,
    library: str,
    kind: str,
    settings: str,
    warn: Callable[[str], None],
    as_of: int | None = None,
    from_scratch: bool = False,
) -> Iterator[tuple[PassRecord, Journal]]:
    """Begin a pass, or resume the unfinished one with these settings, for the block."""
    with ExitStack() as stack:
        record = _begin_or_resume(store, library, kind, settings, as_of, from_scratch)
        try:
            journal = stack.enter_context(owning(store, record.uid, patience=3))
        except BusyError:
            raise PremselError(f"pass {record.number} is running with these settings") from None
        journal.drain(patience=60)
        with draining(journal, warn):
            yield record, journal
        _patiently(lambda: _finish(store, record, journal), warn)
        (store.folder / f"{record.uid}.owner").unlink(missing_ok=True)


def unfinished_settings(store: Store, library: str) -> list[str]:
    with store.read() as connection:
        query = (
            "SELECT settings FROM passes ANTI JOIN imported_passes USING (pass) "
            "WHERE library = ? AND finished_at IS NULL"
        )
        return [settings for (settings,) in connection.execute(query, [library]).fetchall()]


def proved_before(connection: Reading, record: PassRecord) -> Ints:
    """The theorems that had a standing ATP proof when the pass began."""
    return np.array(_arrays(connection, _proved(record, record.began))[0])


def spent(connection: Reading, record: PassRecord) -> Spent:
    return Spent(
        *_arrays(
            connection,
            "SELECT theorem, step, status = 'proved', cpu_seconds "
            f"FROM premsel_private.attempt_rows WHERE pass_id = {record.number} ORDER BY theorem",
        )
    )


def failures(
    connection: Reading,
    library_id: int,
    prover: str,
    version: str,
    strategy: str,
    memory: int,
    from_scratch: bool = False,
) -> tuple[Keys, Floats]:
    """The sorted digests of the problems that a prover failed, and the longest limit of each.

    A problem with a counter-model fails under any limit. From scratch, only what ran here counts.
    """
    digests, limits = _arrays(
        connection,
        "SELECT digest, max(if(status = 'countersatisfiable', 'inf'::DOUBLE, time_limit)) "
        "FROM premsel_private.attempt_rows "
        "WHERE library_id = ? AND prover = ? AND prover_version = ? AND strategy = ? "
        "AND NOT (? AND (is_received OR origin IS NOT NULL)) "
        "AND status NOT IN ('proved', 'error', 'contradictory') "
        "AND (status <> 'out_of_memory' OR pass_id IN ("
        "  SELECT pass_id FROM premsel_private.pass_rows "
        """ WHERE try_cast(regexp_extract(settings, '"memory": (\\d+)', 1) AS BIGINT) >= ?)) """
        "GROUP BY ALL ORDER BY ALL",
        [library_id, prover, version, strategy, from_scratch, memory],
    )
    return digests, limits


def summarize(store: Store, record: PassRecord, warn: Callable[[str], None]) -> PassSummary:
    query = f"""
        SELECT (SELECT kind FROM premsel_private.pass_rows WHERE pass_id = $1),
               count(DISTINCT theorem), count(*),
               count(DISTINCT theorem) FILTER (
                   proof_id IN (SELECT proof_id FROM premsel_private.standing_proofs)),
               (SELECT count(DISTINCT theorem) FROM premsel_private.standing_proofs
                WHERE pass_id = $1 AND origin <> 'human'
                AND theorem NOT IN ({_proved(record, record.began)})),
               (SELECT count(*) FROM ({_proved(record, np.iinfo(np.int32).max)})),
               count(*) FILTER (status = 'contradictory'), count(*) FILTER (status = 'error'),
               round(coalesce(sum(cpu_seconds + shrinking_seconds + ranking_seconds), 0), 1)
        FROM premsel_private.attempt_rows WHERE pass_id = $1
    """

    def read() -> PassSummary:
        with store.read() as connection:
            return PassSummary(
                record.number, *connection.execute(query, [record.number]).fetchall()[0]
            )

    return _patiently(read, warn)


def _begin_or_resume(
    store: Store, library: str, kind: str, settings: str, as_of: int | None, from_scratch: bool
) -> PassRecord:
    with store.write("pass") as transaction:
        library_id = find_library(transaction.reading, library)[1]
        for number, uid, began, scratch in transaction.reading.execute(
            "SELECT pass_id, uid, revision, from_scratch FROM premsel_private.own_passes "
            "ANTI JOIN premsel_private.pass_end_rows USING (pass_id) "
            "WHERE library_id = ? AND kind = ? AND settings = ? ORDER BY pass_id DESC",
            [library_id, kind, settings],
        ).fetchall():
            return PassRecord(number, uid, library_id, began, scratch, is_resumed=True)
        return add_pass(transaction, library_id, kind, settings, as_of, from_scratch)


def add_pass(
    transaction: "Transaction",
    library_id: int,
    kind: str,
    settings: str,
    as_of: int | None = None,
    from_scratch: bool = False,
) -> PassRecord:
    from premsel.kb import schema
    from premsel.kb.transaction import now

    learned, ignores_received = transaction.revision - 1, from_scratch
    if as_of is not None:
        [(learned, scratch, ignored)] = transaction.reading.execute(
            "SELECT learned_revision, from_scratch, ignores_received "
            "FROM premsel_private.pass_rows WHERE pass_id = ?",
            [as_of],
        ).fetchall()
        from_scratch |= scratch
        ignores_received |= ignored
    number, uid = transaction.next_id(schema.passes, "pass_id"), uuid.uuid4().hex
    transaction.append(
        schema.passes,
        pass_id=number,
        uid=uid,
        library_id=library_id,
        kind=kind,
        settings=settings,
        learned_revision=learned,
        from_scratch=from_scratch,
        ignores_received=ignores_received,
        started_at=now(),
    )
    if as_of is not None:
        inherit_training_set(transaction, number, as_of)
    return PassRecord(number, uid, library_id, transaction.revision, from_scratch, False)


def _finish(store: Store, record: PassRecord, journal: Journal) -> None:
    from premsel.kb import schema
    from premsel.kb.transaction import now

    journal.drain(patience=5)
    with store.write("results") as transaction:
        query = "SELECT 1 FROM premsel_private.pass_end_rows WHERE pass_id = ?"
        if not transaction.reading.execute(query, [record.number]).fetchall():
            transaction.append(schema.pass_ends, pass_id=record.number, finished_at=now())


def _patiently(action: Callable[[], Outcome], warn: Callable[[str], None]) -> Outcome:
    """A notebook may hold the file for hours; a pass that has done its work waits for it."""
    warned = False
    while True:
        try:
            return action()
        except BusyError:
            if not warned:
                warn("waiting for another program to close the database; results are safe on disk")
            warned = True
            time.sleep(0.2)


def _proved(record: PassRecord, revision: int) -> str:
    return f"""
        SELECT DISTINCT theorem FROM premsel_private.proof_rows p
        WHERE library_id = {record.library_id} AND revision <= {revision} AND NOT is_human
        AND NOT premsel_private.is_ignored(p, {record.from_scratch}, true) AND proof_id NOT IN (
            SELECT proof_id FROM premsel_private.verdict_rows
            WHERE verdict = 'withdrawn' AND revision <= {revision})
    """


def _arrays(connection: Reading, query: str, parameters: Any = ()) -> list[Any]:
    return list(connection.execute(query, parameters).fetchnumpy().values())
