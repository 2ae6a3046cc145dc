"""The Python API: a method for each command. docs/python.md shows it in use."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kb.audit import audit, verdict_counts
from kb.passes import PassSummary
from kb.query import Table, query
from kb.snapshot import Snapshot
from kb.store import Store
from kb.summary import shrinkage
from premsel.passes import minimizing, plans, replaying
from premsel.passes.executor import Executor, choose_provers, open_executor
from premsel.passes.loop import DEFAULT_SCHEDULE, run_loop
from premsel.passes.plan import Scope
from premsel.passes.proving import run_pass
from premsel.progress import SILENT, Progress


@dataclass
class Database:
    """A database file and one library in it. It holds the file only during each read or write.

    `scope` stands for the keywords `every`, `theorems`, `learn_from`, `as_of`, `from_scratch`
    and `memory`, which mean what the commands' options do.
    """

    path: str | Path = "premsel.duckdb"
    library: str | None = None
    jobs: int | None = None
    scheduler: str | None = None
    progress: Progress = SILENT

    @cached_property
    def store(self) -> Store:
        return Store(self.path)

    def sql(self, text: str, parameters: Sequence[Any] | dict[str, Any] = ()) -> Table:
        return query(self.store, text, parameters)

    def snapshot(self, as_of: int | None = None) -> Snapshot:
        return self.store.snapshot(self.library, as_of)

    def reprove(
        self,
        selection: str = "human",
        *,
        provers: Sequence[str] = (),
        seconds: float = plans.DEFAULT_SECONDS,
        compare: bool = False,
        keep_trivial: bool = False,
        shrink: bool = True,
        **scope: Any,
    ) -> PassSummary:
        with self._executor() as executor:
            plan = plans.reproving_plan(executor, selection, provers, seconds, compare)
            plan = replace(plan, keep_trivial=keep_trivial, shrink=shrink)
            return run_pass(self.store, plan, self._scope(scope), executor, self.progress)

    def run_pass(
        self,
        *,
        rankers: Sequence[str] = (),
        premises: Sequence[int] = (),
        provers: Sequence[str] = (),
        seconds: float | None = None,
        portfolio: str | None = None,
        compare: bool = False,
        keep_trivial: bool = False,
        shrink: bool = True,
        **scope: Any,
    ) -> PassSummary:
        with self._executor() as executor:
            methods = (rankers, premises, provers)
            plan = plans.learned_plan(executor, *methods, seconds, portfolio, compare)
            plan = replace(plan, keep_trivial=keep_trivial, shrink=shrink)
            return run_pass(self.store, plan, self._scope(scope), executor, self.progress)

    def loop(
        self, schedule: str = DEFAULT_SCHEDULE, *, max_passes: int | None = None, **scope: Any
    ) -> list[PassSummary]:
        with self._executor() as executor:
            where = self._scope(scope)
            return list(run_loop(self.store, schedule, where, executor, max_passes, self.progress))

    def minimize(
        self,
        source: str = "both",
        *,
        provers: Sequence[str] = (),
        checker: str | None = None,
        ranker: str = "knn",
        seconds: float = plans.DEFAULT_SECONDS,
        **scope: Any,
    ) -> Table:
        with self._executor() as executor:
            checkers = minimizing.choose_checkers(provers, checker, executor)
            job = (self._scope(scope), checkers, seconds, executor, source, ranker)
            return shrinkage(
                self.store, minimizing.minimize(self.store, *job, self.progress).number
            )

    def check(self) -> dict[str, int]:
        """For each rule of the audit, how many rows break it."""
        return audit(self.store)

    def replay(
        self,
        *,
        of_pass: int | None = None,
        provers: Sequence[str] = (),
        seconds: float = 5.0,
        **scope: Any,
    ) -> dict[str, int]:
        """How many proofs got each verdict."""
        with self._executor() as executor:
            job = (self._scope(scope), choose_provers(provers, executor), seconds, executor)
            summary = replaying.replay(self.store, *job, of_pass, self.progress)
        return {
            verdict: count for verdict, count in verdict_counts(self.store, summary.number).rows
        }

    def _scope(self, scope: dict[str, Any]) -> Scope:
        listed = scope.get("theorems")
        return Scope(
            self.store.library(self.library), **scope | {"theorems": listed and Path(listed)}
        )

    def _executor(self) -> AbstractContextManager[Executor]:
        return open_executor(self.jobs, self.scheduler)
