"""What every kind of pass shares: begin or resume, journal each result, report, and sum up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

import numpy as np

from premsel.assistants import OwnSearch
from premsel.attempts.attempt import Attempt, Attempter
from premsel.attempts.certifying import certified
from premsel.attempts.executors import Executor, Search, drive
from premsel.attempts.probing import fails_to_run
from premsel.kb import running
from premsel.kb.checking import only_errors
from premsel.kb.errors import PremselError
from premsel.kb.journal import Journal
from premsel.kb.passes import PassRecord
from premsel.kb.portfolios import OwnPortfolio, own_portfolio
from premsel.kb.results import Result
from premsel.kb.running import PassSummary
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.logic.encodings import Named
from premsel.passes.scope import Scope
from premsel.progress import SILENT, Progress
from premsel.provers.adapter import Prover
from premsel.provers.checker import Checker

_MOST_WARNINGS = 5  # of each status in a pass


@dataclass(frozen=True)
class PassContext:
    """What every pass is given: the database, its theorems, where provers run, and who listens."""

    store: Store
    scope: Scope
    executor: Executor
    progress: Progress = SILENT
    certify: bool = True  # new proofs
    own: OwnSearch | None = None  # of the scope's library

    def snapshot(self, features: bool = False) -> Snapshot:
        """What a new pass would learn from. Without features it loads much faster."""
        snapshot = self.store.snapshot(self.scope.library, self.scope.as_of, features=features)
        snapshot = self.scope.applied_to(snapshot)
        return snapshot.from_scratch() if self.scope.from_scratch else snapshot

    def own_portfolio(self) -> OwnPortfolio | None:
        return own_portfolio(self.store, self.scope.library, self.scope.as_of)

    @contextmanager
    def recording(
        self, snapshot: Snapshot, kind: str, details: Mapping[str, object]
    ) -> Iterator[Recording]:
        """Begin a pass from this snapshot, or resume the one with these settings, for the block."""
        store, scope, progress = self.store, self.scope, self.progress
        settings = scope.settings(snapshot, **details)
        with running.running_pass(
            store, snapshot.library, kind, settings, progress.warn, scope.as_of, scope.from_scratch
        ) as (record, journal):
            if record.is_resumed:
                progress.tell(f"resuming pass {record.number}")
            if record.is_resumed or (scope.as_of is None and record.began != snapshot.revision + 1):
                has_features = len(snapshot.feature_keys) > 0
                snapshot = store.snapshot(snapshot.library, record.number, features=has_features)
                snapshot = replace(snapshot, background_first=scope.background_first)
            yield Recording(self, record, snapshot, journal)


class Recording:
    """A pass under way."""

    def __init__(
        self, context: PassContext, record: PassRecord, snapshot: Snapshot, journal: Journal
    ) -> None:
        self.context, self.record, self.snapshot = context, record, snapshot
        self.attempter = Attempter(snapshot, context.scope.memory, own=context.own)
        self._journal, self._counts = journal, Counter[str]()
        self._finished = running.finished_steps(context.store, record)

    def done(self, theorem: int) -> dict[int, tuple[bool, float]]:
        """By step, what was recorded before an interruption: whether it proved, and its seconds."""
        theorems, *columns = self._finished
        span = slice(*np.searchsorted(theorems, np.array([theorem, theorem + 1], theorems.dtype)))
        rows = zip(*(column[span].tolist() for column in columns), strict=True)
        return {step: (proved, seconds) for step, proved, seconds in rows}

    def add(self, *results: Result) -> None:
        self._journal.add(results)
        for result in results:
            is_false = result.verdict == "withdrawn" and result.replayed_proof is None
            ending = "false proof" if is_false else result.status
            self._counts[ending] += 1
            is_fault = ending in ("contradictory", "error", "false proof")
            if is_fault and self._counts[ending] <= _MOST_WARNINGS:
                where = f"from {result.prover} on {self.snapshot.names[result.theorem]}"
                self.context.progress.warn(f"{ending.upper()} {where}: {result.detail}")

    def certified(self, goal: Named, attempt: Attempt) -> Search[Attempt]:
        """Unless it has no proof, or the pass is not to certify."""
        if attempt.status == "proved" and (self.context.certify or self.context.own):
            attempt = yield from certified(self.attempter, goal, attempt)
        return attempt

    def run(self, total: int | None, searches: Iterable[Search[bool]]) -> None:
        """Each of the `total` searches says whether it succeeded."""
        progress, number, successes = self.context.progress, self.record.number, 0
        progress.start(f"pass {number}", total)
        try:
            with closing(drive(self.context.executor, searches)) as endings:
                for succeeded in endings:
                    successes += succeeded
                    progress.advance(note=f"{successes} proved")
        except KeyboardInterrupt:
            progress.tell(f"pass {number} is interrupted; the same command resumes it")
            raise

    def summary(self, provers: Sequence[Prover]) -> PassSummary:
        """Of the finished pass. It is an error if one of its provers does not work at all."""
        store, number = self.context.store, self.record.number
        summary = running.summarize(store, self.record, self.context.progress.warn)
        for name, strategy, detail in only_errors(store, number).rows if summary.errors else ():
            prover = next(p for p in provers if (p.name, p.strategy) == (name, strategy))
            if not (isinstance(prover, Checker) or prover.is_own) and fails_to_run(
                prover, self.context.executor
            ):
                raise PremselError(f"{summary}. But the prover {prover} does not work: {detail}")
        return summary
