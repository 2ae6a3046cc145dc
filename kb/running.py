"""A pass that runs here: beginning or resuming it, what is already known, and its summary."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

import numpy as np

from premsel.kb.engine import Reading
from premsel.kb.errors import BusyError, PremselError
from premsel.kb.file import find_library
from premsel.kb.journal import Journal, flushing, owning
from premsel.kb.passes import PassRecord, add_pass, end_pass
from premsel.kb.query import query
from premsel.kb.rows import Floats, Ints, Keys
from premsel.kb.store import Store


class FinishedSteps(NamedTuple):
    """The attempts that a pass has stored so far, ordered by theorem."""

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
    checked: int  # of those proved; the others have only claims
    total_checked: int

    def __str__(self) -> str:
        return (
            f"pass {self.number} ({self.kind}): proved {self.proved} of {self.theorems}, "
            f"{self.gained} of them new, {self.checked} checked; {self.total} theorems now have a "
            f"proof, {self.total_checked} a checked one"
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
    with store.write("pass") as transaction:
        library_id = find_library(transaction.reading, library)[1]
        unfinished = transaction.reading.execute(
            "SELECT pass_id, uid, library_id, revision, from_scratch, true "
            "FROM premsel_private.own_passes ANTI JOIN premsel_private.pass_end_rows "
            "USING (pass_id) WHERE library_id = ? AND kind = ? AND settings = ? ORDER BY pass_id",
            [library_id, kind, settings],
        ).fetchall()
        if unfinished:
            record = PassRecord(*unfinished[-1])
        else:
            record = add_pass(transaction, library_id, kind, settings, as_of, from_scratch)

    def finish() -> None:
        journal.flush(timeout=5)
        with store.write("results") as transaction:
            end_pass(transaction, record.number)

    with ExitStack() as stack:
        try:
            journal = stack.enter_context(owning(store, record.uid, timeout=3))
        except BusyError:
            raise PremselError(f"pass {record.number} is running with these settings") from None
        journal.flush(timeout=60)
        with flushing(journal, warn):
            yield record, journal
        when_free(finish, warn)
        (store.folder / f"{record.uid}.owner").unlink(missing_ok=True)


def unfinished_settings(store: Store, library: str) -> list[str]:
    return query(
        store,
        "SELECT settings FROM passes ANTI JOIN imported_passes USING (pass) "
        "WHERE library = ? AND finished_at IS NULL",
        [library],
    ).column("settings")


def proved_before(store: Store, record: PassRecord) -> Ints:
    """The theorems that had a standing ATP proof when the pass began."""
    text = "FROM premsel_private.proved_at(?, ?, ?)"
    found: Ints = _arrays(store, text, record.library_id, record.began, record.from_scratch)[0]
    return found


def finished_steps(store: Store, record: PassRecord) -> FinishedSteps:
    text = (
        "SELECT theorem, step, status = 'proved', cpu_seconds FROM premsel_private.attempt_rows "
        "WHERE pass_id = ? AND step IS NOT NULL ORDER BY theorem, step"
    )
    return FinishedSteps(*_arrays(store, text, record.number))


def replayed_proofs(store: Store, record: PassRecord) -> set[int]:
    text = "SELECT replayed_proof FROM premsel_private.attempt_rows WHERE pass_id = ?"
    return set(query(store, text, [record.number]).column("replayed_proof"))


def failures(
    connection: Reading, library: str | None, prover: Sequence[str], memory: int, from_scratch: bool
) -> tuple[Keys, Floats]:
    """The sorted digests of the problems that a prover failed, and the longest limit of each.

    `prover` is its name, version and strategy. A problem with a counter-model fails under any
    limit. From scratch, only what ran here counts.
    """
    text = """
        SELECT digest, max(if(status = 'countersatisfiable', 'inf'::DOUBLE, time_limit))
        FROM premsel_private.attempt_rows
        WHERE library_id = ? AND prover = ? AND prover_version = ? AND strategy = ?
        AND NOT (? AND (is_received OR origin IS NOT NULL))
        AND status NOT IN ('proved', 'error', 'contradictory')
        AND (status <> 'out_of_memory' OR pass_id IN (
            SELECT pass_id FROM premsel_private.pass_rows
            WHERE try_cast(try_cast(settings AS JSON)->>'memory' AS BIGINT) >= ?))
        GROUP BY ALL ORDER BY ALL
    """
    values = [find_library(connection, library)[1], *prover, from_scratch, memory]
    digests, limits = map(np.asarray, connection.execute(text, values).fetchnumpy().values())
    return digests, limits


def summarize(store: Store, record: PassRecord, warn: Callable[[str], None]) -> PassSummary:
    text = """
        WITH checked AS (FROM premsel_private.standing_proofs WHERE is_checked)
        SELECT $1, (SELECT kind FROM passes WHERE pass = $1),
               count(DISTINCT theorem) AS theorems, count(*) AS attempts,
               count(DISTINCT theorem) FILTER (
                   proof_id IN (SELECT proof_id FROM premsel_private.standing_proofs)),
               (SELECT count(DISTINCT theorem) FROM premsel_private.standing_proofs
                WHERE pass_id = $1 AND origin <> 'human'
                AND theorem NOT IN (FROM premsel_private.proved_at($2, $3, $4))),
               (SELECT count(*) FROM premsel_private.proved_at($2, 2147483647, $4)),
               count(*) FILTER (status = 'contradictory'), count(*) FILTER (status = 'error'),
               round(coalesce(sum(cpu_seconds + shrinking_seconds + ranking_seconds), 0), 1),
               count(DISTINCT theorem) FILTER (proof_id IN (SELECT proof_id FROM checked)),
               (SELECT count(DISTINCT theorem) FROM premsel_private.proof_rows p
                SEMI JOIN checked USING (proof_id)
                WHERE library_id = $2 AND NOT premsel_private.is_ignored(p, $4, true))
        FROM premsel_private.attempt_rows WHERE pass_id = $1
    """
    values = [record.number, record.library_id, record.began, record.from_scratch]
    return PassSummary(*when_free(lambda: query(store, text, values), warn).rows[0])


def when_free[Value](action: Callable[[], Value], warn: Callable[[str], None]) -> Value:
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


def _arrays(store: Store, text: str, *values: object) -> list[Any]:
    with store.read() as connection:
        return list(connection.execute(text, values).fetchnumpy().values())
