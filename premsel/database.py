"""The Python API: a method for each command. docs/python.md shows it in use."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from premsel.attempts.executors import Executor, choose_provers, open_executor
from premsel.evaluation import recall
from premsel.evaluation.html import write_report
from premsel.evaluation.portfolio import Portfolio, build_portfolio
from premsel.hammer.answers import Answer
from premsel.hammer.problems import Problem, prove_problem
from premsel.importing.library import Imported, Sources, import_library
from premsel.kb.audit import audit
from premsel.kb.comparisons import Comparison
from premsel.kb.dropping import drop_library
from premsel.kb.errors import PremselError
from premsel.kb.evaluations import Evaluation
from premsel.kb.passes import PassSummary
from premsel.kb.query import Table, query
from premsel.kb.reports import check_passes, report_table
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.kb.summary import shrinkage
from premsel.kb.verdicts import withdraw
from premsel.passes import minimizing, plans, replaying
from premsel.passes.loop import DEFAULT_SCHEDULE, run_loop
from premsel.passes.plan import Scope
from premsel.passes.proving import run_pass
from premsel.passes.theorems import select
from premsel.progress import SILENT, Progress
from premsel.rankers import DEFAULT_RANKER, fit
from premsel.rankers.listing import named_rankings
from premsel.sharing.carrying import Shared, share
from premsel.sharing.diffing import diff
from premsel.sharing.exporting import export
from premsel.sharing.union import import_bundle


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

    def import_files(self, *files: str | Path, **lists: Any) -> Imported:
        """Keywords are `import`'s options, such as `order`, `human` and `empty_proofs`."""
        for name, value in lists.items():
            lists[name] = Path(value) if isinstance(value, str) else value
        sources = Sources([Path(file) for file in files], **lists)
        if files and sources == Sources(sources.files[:1]) and sources.files[0].is_dir():
            return import_bundle(Path(self.path), sources.files[0], self.library, self.progress)
        return import_library(Path(self.path), sources, self.library, self.progress)

    def rank(
        self,
        names: Sequence[str] = (),
        *,
        ranker: str = DEFAULT_RANKER,
        n: int = 128,
        learn_from: str = "both",
        as_of: int | None = None,
    ) -> dict[str, list[str]]:
        """The best `n` premises of these theorems, or of all."""
        snapshot = self.snapshot(as_of)
        theorems = snapshot.find(names) if names else select(snapshot)
        return dict(named_rankings(fit(ranker, snapshot, learn_from), snapshot, theorems, n))

    def evaluate(
        self, specs: Sequence[str], *, against: str, at: Sequence[int] = (50, 100), **scope: Any
    ) -> list[Evaluation]:
        found = recall.evaluate(
            self.store,
            specs,
            against,
            at,
            library=self.library,
            progress=self.progress,
            **_with_path(scope),
        )
        return found.rows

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
            return replaying.replay(self.store, *job, of_pass, self.progress)

    def withdraw(self, proofs: Sequence[int] = (), *, of_pass: int | None = None) -> int:
        """Take back these proofs, or all that a pass found. Returns how many had stood."""
        if bool(proofs) == (of_pass is not None):
            raise PremselError("give either the ids of proofs or --pass")
        library = self.store.library(self.library)
        check_passes(self.store, library, [] if of_pass is None else [of_pass])
        return withdraw(self.store, library, proofs, of_pass)

    def drop(self, library: str) -> None:
        """Remove a library with all its results."""
        drop_library(self.store, library)

    def prove(self, file: str | Path, **options: Any) -> list[Answer]:
        """An answer for each conjecture. Keywords are `prove`'s options, such as `seconds`."""
        posing = {key: options.pop(key) for key in Problem._fields[3:] if key in options}
        problem = Problem(file, self.store, self.library, **posing)
        return list(prove_problem(problem, jobs=self.jobs, progress=self.progress, **options))

    def portfolio(
        self, seconds: float, *, passes: Sequence[int] = (), provers: Sequence[str] = ()
    ) -> Portfolio:
        return build_portfolio(self.store, seconds, self.library, passes, provers)

    def report(self, name: str, passes: Sequence[int] = ()) -> Table:
        return report_table(self.store, name, self.library, passes)

    def write_report(self, path: str | Path, passes: Sequence[int] = ()) -> None:
        write_report(self.store, self.library, Path(path), passes)

    def diff_from(self, old: str | Path) -> Comparison:
        """Compare another library, or a bundle, with this one. The views then hold the result."""
        return diff(self.store, old, self.store.library(self.library), progress=self.progress)

    def share_from(self, old: str | Path, *, dry_run: bool = False) -> Shared:
        """Carry proofs into this library from another, or from a bundle."""
        new = self.store.library(self.library)
        return share(self.store, old, new, dry_run=dry_run, progress=self.progress)

    def export(self, folder: str | Path) -> dict[str, int]:
        return export(self.store, Path(folder), self.library, progress=self.progress)

    def _scope(self, scope: dict[str, Any]) -> Scope:
        return Scope(self.store.library(self.library), **_with_path(scope))

    def _executor(self) -> AbstractContextManager[Executor]:
        return open_executor(self.jobs, self.scheduler)


def _with_path(scope: dict[str, Any]) -> dict[str, Any]:
    return scope | {"theorems": Path(scope["theorems"])} if scope.get("theorems") else scope
