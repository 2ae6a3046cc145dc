"""What every kind of pass shares: begin or resume, journal each result, report, and sum up."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field

import numpy as np

from premsel.attempts.executors import Executor, Search, drive
from premsel.attempts.probing import fails_to_run
from premsel.kb import passes
from premsel.kb.audit import only_errors
from premsel.kb.errors import PremselError
from premsel.kb.journal import Journal
from premsel.kb.passes import PassRecord, PassSummary, Spent
from premsel.kb.results import Result
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.passes.plan import Scope
from premsel.passes.theorems import select
from premsel.progress import Progress
from premsel.provers.adapter import Prover
from premsel.provers.checker import Checker

_MOST_WARNINGS = 5  # of each status in a pass


@dataclass
class Recording:
    """A pass under way."""

    record: PassRecord
    snapshot: Snapshot  # what it learns from
    theorems: Ints  # those in its scope
    progress: Progress
    _journal: Journal
    _spent: Spent
    _counts: Counter[str] = field(default_factory=Counter)

    def done(self, theorem: int) -> dict[int, tuple[bool, float]]:
        """By step, what was recorded before an interruption: whether it proved, and its seconds."""
        theorems, *columns = self._spent
        span = slice(*np.searchsorted(theorems, np.array([theorem, theorem + 1], theorems.dtype)))
        rows = zip(*(column[span].tolist() for column in columns), strict=True)
        return {step: (proved, seconds) for step, proved, seconds in rows}

    def add(self, *results: Result) -> None:
        self._journal.add(results)
        for result in results:
            self._counts[result.status] += 1
            if result.status not in ("contradictory", "error"):
                continue
            if self._counts[result.status] <= _MOST_WARNINGS:
                name, status = self.snapshot.names[result.theorem], result.status.upper()
                self.progress.warn(f"{status} from {result.prover} on {name}: {result.detail}")


# Gives the number of searches, and the searches. Each says whether it succeeded.
Work = Callable[[Recording], tuple[int, Iterable[Search[bool]]]]


def record_pass(
    store: Store,
    scope: Scope,
    kind: str,
    details: dict[str, object],
    work: Work,
    provers: Sequence[Prover],
    executor: Executor,
    progress: Progress,
    check: Callable[[Snapshot], object] = lambda _: None,
    features: bool = True,
) -> PassSummary:
    """`check` may refuse the pass before anything is stored. Features are most of a snapshot."""
    snapshot = store.snapshot(scope.library, scope.as_of, features=features)
    snapshot = snapshot.from_scratch() if scope.from_scratch else snapshot
    settings = scope.settings(select(snapshot, scope.every, scope.theorems), **details)
    check(snapshot)
    with passes.running_pass(
        store, snapshot.library, kind, settings, progress.warn, scope.as_of, scope.from_scratch
    ) as (record, journal):
        if record.is_resumed:
            progress.tell(f"resuming pass {record.number}")
        if record.is_resumed or (scope.as_of is None and record.began != snapshot.revision + 1):
            snapshot = store.snapshot(snapshot.library, record.number, features=features)
        with store.read() as connection:
            spent = passes.spent(connection, record)
        theorems = select(snapshot, scope.every, scope.theorems)
        total, searches = work(Recording(record, snapshot, theorems, progress, journal, spent))
        progress.start(f"pass {record.number} ({kind})", total)
        successes = 0
        try:
            with closing(drive(executor, searches)) as endings:
                for succeeded in endings:
                    successes += succeeded
                    progress.advance(note=f"{successes} proved")
        except KeyboardInterrupt:
            progress.tell(f"pass {record.number} is interrupted; the same command resumes it")
            raise
    summary = passes.summarize(store, record, progress.warn)
    for name, strategy, detail in only_errors(store, record.number).rows if summary.errors else ():
        prover = next(p for p in provers if (p.name, p.strategy) == (name, strategy))
        if not isinstance(prover, Checker) and fails_to_run(prover, executor):
            raise PremselError(f"{summary}. But the prover {prover} does not work: {detail}")
    return summary


def batched(theorems: Ints, size: int) -> Sequence[Ints]:
    return [theorems[start : start + size] for start in range(0, len(theorems), size)]
