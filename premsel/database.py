"""The Python API: a method for each command. docs/python.md shows it in use.

Each method imports what it needs, because loading everything takes longer than most commands do.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from premsel.arguments import lenient, listed
from premsel.files import File
from premsel.kb import lookup, query, reports
from premsel.kb.dependency_graphs import DependencyGraph, dependency_graph
from premsel.kb.errors import PremselError
from premsel.kb.store import Store
from premsel.kb.table import Records, Table
from premsel.progress import SILENT, Progress

if TYPE_CHECKING:
    from premsel.assistants import Suggestion
    from premsel.attempts.executors import Executor
    from premsel.evaluation.exploring import Exploration
    from premsel.evaluation.portfolio import Portfolio
    from premsel.formats.lists import Lists
    from premsel.formats.proofs import Proof
    from premsel.hammer.answers import Answer, Ranking
    from premsel.hammer.files import ProblemFile
    from premsel.hammer.resident import ResidentHammer
    from premsel.importing.library import Imported
    from premsel.kb.comparisons import Comparison
    from premsel.kb.records import Evaluation
    from premsel.kb.running import PassSummary
    from premsel.kb.snapshot import Snapshot
    from premsel.lint.findings import Finding
    from premsel.passes.recording import PassContext
    from premsel.passes.scope import Scope
    from premsel.rankers.protocol import Ranker
    from premsel.sharing.carrying import Shared


_WORDS = ("until", "dialect")  # options of `import` that are text, and no path


@dataclass
class Database:
    """A database file and one library in it. It holds the file only during each read or write.

    The *scope* is the keywords `every`, `theorems`, `learn_from`, `as_of`, `hold_out`,
    `background_first`, `from_scratch`, `memory` and `certify`. All keywords mean what the
    commands' options do.
    """

    path: File = "premsel.duckdb"
    library: str | None = None
    jobs: int | None = None
    scheduler: str | None = None
    progress: Progress = SILENT

    @cached_property
    def store(self) -> Store:
        return Store(self.path)

    def sql(self, text: str, parameters: Sequence[Any] | dict[str, Any] = ()) -> Table:
        return query.query(self.store, text, parameters)

    def views(self) -> Table:
        return query.list_views(self.store)

    def snapshot(self, as_of: int | None = None) -> Snapshot:
        return self.store.snapshot(self.library, as_of)

    def search(self, words: str, limit: int = 50, offset: int = 0) -> lookup.Matches:
        """Those from `offset` on. `total` says how many there are in all."""
        return lookup.search(self.store, self._name, words, limit, offset)

    @lenient
    def formulas(self, names: Sequence[str]) -> list[lookup.FormulaEntry]:
        return lookup.entries(self.store, self._name, names)

    def users(self, name: str, limit: int | None = None, offset: int = 0) -> list[str]:
        return lookup.users_of(self.store, self._name, name, limit, offset)

    def contradictions(self) -> Table:
        return lookup.contradictions_of(self.store, self._name)

    def passes(self) -> list[dict[str, Any]]:
        return reports.described_passes(self.store, self._name)

    def assistant(self) -> str | None:
        return lookup.assistant_of(self.store, self._name)

    def formula(self, name: str) -> lookup.FormulaDetails | None:
        return lookup.describe(self.store, self._name, name)

    def graph(self, name: str, source: str = "human", depth: int = 3) -> DependencyGraph:
        return dependency_graph(self.store, self._name, name, source == "human", depth)

    def import_files(self, *files: File, **lists: Any) -> Imported:
        """Keywords are `import`'s options, such as `order`, `human` and `empty_proofs`."""
        from premsel.importing.library import Sources, import_library

        lists = {
            name: Path(each) if isinstance(each, str) and name not in _WORDS else listed(each)
            for name, each in lists.items()
        }
        sources = Sources([Path(file) for file in files], **lists)
        if files and sources == Sources(sources.files[:1]) and sources.files[0].is_dir():
            from premsel.sharing.union import import_bundle

            return import_bundle(Path(self.path), sources.files[0], self.library, self.progress)
        return import_library(Path(self.path), sources, self.library, self.progress, self.jobs)

    @lenient
    def rankers(self, names: Sequence[str] = ()) -> Table:
        from premsel.rankers.catalogue import RankerRow, catalogue

        return Table(RankerRow._fields, list(catalogue(names)))

    @lenient
    def rank(self, names: Sequence[str] = (), **options: Any) -> dict[str, list[str]]:
        """The best `n` premises of these theorems, or of all."""
        from premsel.evaluation.rankings import rankings

        found = rankings(self.store, self._scope(options), names, self.progress, **options)
        return dict(found.by_name())

    @lenient
    def scores(self, names: Sequence[str] = (), **options: Any) -> Table:
        """The same rankings, with a row and a score for each premise."""
        from premsel.evaluation.rankings import rankings

        scope = self._scope(options)
        return rankings(self.store, scope, names, self.progress, scores=True, **options).table()

    def split(
        self,
        share: float = 0.2,
        *,
        seed: int = 0,
        by_article: bool = False,
        out: File | None = None,
    ) -> list[str]:
        """The names of a test set, for `hold_out` and `theorems`."""
        from premsel.evaluation.splitting import split
        from premsel.formats.lists import names_text

        names = split(self.store, self._name, share, seed, by_article)
        if out:
            self.output_path(out).write_text(names_text(names), encoding="utf-8")
        return names

    @lenient
    def write_examples(self, out: File, **options: Any) -> int:
        """Training data as Parquet. Keywords: `ranker`, `negatives`, and the scope."""
        from premsel.evaluation.examples import export_examples

        scope = self._scope(options)
        return export_examples(self.store, scope, self.output_path(out), self.progress, **options)

    @lenient
    def write_rankings(self, out: File | TextIO, names: Sequence[str] = (), **options: Any) -> None:
        """The same as lines of `theorem:premise premise ...`, written as they are made."""
        from premsel.evaluation.rankings import rankings

        scope, target = (
            self._scope(options),
            self.output_path(out) if isinstance(out, File) else out,
        )
        lines = rankings(self.store, scope, names, self.progress, **options).text()
        if isinstance(target, Path):
            with target.open("w", encoding="utf-8") as file:
                file.writelines(lines)
        else:
            target.writelines(lines)

    @lenient
    def evaluate(
        self,
        specs: Sequence[str | Ranker] = (),
        *,
        against: str,
        at: Sequence[int] = (50, 100),
        learn_from: str | None = None,
        plot: File | None = None,
        **scope: Any,
    ) -> Records[Evaluation]:
        """Rankers learn from the kind of proof that they are scored against, by default."""
        from premsel.evaluation import drawing, recall, recall_curves
        from premsel.rankers import DEFAULT_RANKER

        figure = drawing.figure_path(self.output_path(plot)) if plot else None
        where = self._scope(scope)._replace(learn_from=learn_from or against)
        asked = (
            [*map(str, specs)] or [DEFAULT_RANKER],
            against,
            [*at, *(recall.CURVE if plot else ())],
        )
        rows = recall.evaluate(self.store, where, *asked, self.progress, **scope)
        if figure:
            recall_curves.recall_curves(recall_curves.panels_of(rows)).savefig(figure)
        return Records(rows[0]._fields, [row for row in rows if row.n in at])

    @lenient
    def provers(self, specs: Sequence[str] = ()) -> Table:
        """Whether each of these provers, or of all, is installed and works."""
        from premsel.attempts.probing import Probe, probe
        from premsel.provers.registry import all_provers, find_provers

        chosen = [prover for spec in specs for prover in find_provers(spec)] or all_provers()
        with self._executor() as executor:
            return Table(Probe._fields, probe(chosen, executor))

    @lenient
    def reprove(self, selection: str = "human", **options: Any) -> PassSummary:
        """Keywords: `provers`, `seconds`, `compare`, `keep_trivial`, `shrink`, and the scope."""
        from premsel.passes import plans, proving

        with self._passes(options) as context:
            plan = plans.reproving_plan(context.executor, selection, **options)
            return proving.run_pass(context, plan)

    @lenient
    def run_pass(self, **options: Any) -> PassSummary:
        """Keywords: those of `reprove`, `rankers`, `premises` and `portfolio`."""
        from premsel.passes import plans, proving

        with self._passes(options) as context:
            plan = plans.learned_plan(context.executor, own=context.own_portfolio(), **options)
            return proving.run_pass(context, plan)

    @lenient
    def loop(self, schedule: str = "quick", **options: Any) -> Records[PassSummary]:
        """Keywords: `max_passes`, and the scope."""
        from premsel.kb.running import PassSummary
        from premsel.passes.loop import run_loop

        with self._passes(options) as context:
            return Records(PassSummary._fields, run_loop(context, schedule, **options))

    @lenient
    def minimize(self, source: str = "both", **options: Any) -> Table:
        """Keywords: `provers` or `checker`, `ranker`, `seconds`, and the scope."""
        from premsel.passes.minimizing import minimize

        with self._passes(options) as context:
            return minimize(context, source, **options)

    @lenient
    def check(self, rankers: Sequence[str] = (), **options: Any) -> dict[str, int]:
        """For each rule of the audit how many rows break it, and for each ranker its leaks."""
        from premsel.kb.audit import audit
        from premsel.rankers import find_leaks

        scope, faults = self._scope(options), audit(self.store, **options)
        for spec in rankers:
            leaks = find_leaks(spec, scope.applied_to(self.snapshot(scope.as_of)), scope.learn_from)
            faults[f"{spec} sees only the past"] = len(leaks)
            for leak in leaks:
                self.progress.warn(leak)
        return faults

    @lenient
    def replay(self, **options: Any) -> dict[str, int]:
        """Proofs by verdict. Keywords: `of_pass`, `provers`, `seconds`, and the scope."""
        from premsel.passes.replaying import replay

        with self._passes(options) as context:
            return replay(context, **options)

    @lenient
    def check_proofs(self, **options: Any) -> dict[str, int]:
        """Certify ATP proofs, and count them by the outcome. Keywords: `of_pass`, and the scope."""
        from premsel.passes.certifying import check_proofs

        with self._passes(options) as context:
            return check_proofs(context, **options)

    def proof(self, theorem: str) -> Proof | None:
        """Its smallest checked proof, or else its smallest claim or human proof."""
        from premsel.passes.proofs import read_proof

        return read_proof(self.store, self._name, theorem)

    def problem(self, attempt_id: int) -> str:
        """The text that an attempt gave its prover."""
        from premsel.passes.problems import attempt_problem

        return attempt_problem(self.store, attempt_id)

    @lenient
    def withdraw(self, proofs: Sequence[int] = (), *, of_pass: int | None = None) -> int:
        """Take back these proofs, or all that a pass found. Returns how many had stood."""
        from premsel.kb.verdicts import withdraw

        if bool(proofs) == (of_pass is not None):
            raise PremselError("give either the ids of proofs or --pass")
        reports.check_passes(self.store, self._name, [] if of_pass is None else [of_pass])
        return withdraw(self.store, self._name, proofs, of_pass)

    def drop(self, library: str) -> None:
        """Remove a library with all its results."""
        from premsel.kb.dropping import drop_library

        drop_library(self.store, library)

    def prove(self, file: File, **options: Any) -> list[Answer]:
        """An answer for each conjecture. Keywords are `prove`'s options, such as `seconds`."""
        return list(self.prove_each(file, **options))

    @lenient
    def prove_each(self, file: File, **options: Any) -> Iterator[Answer]:
        """The same answers, each as soon as it is known."""
        from premsel.hammer.files import prove_problem

        return prove_problem(self._problem_file(file, options), self.jobs, self.progress, **options)

    @lenient
    def prove_draft(self, file: File, out: File | None = None, **options: Any) -> list[Suggestion]:
        """Fill the gaps of a Mizar article or a Metamath database. `out` gets what is verified."""
        from premsel.assistants import WHOLE_DRAFTS
        from premsel.hammer.drafts import prove_draft, prove_whole_draft

        is_whole = Path(file).suffix.lower() in WHOLE_DRAFTS
        options |= {"no_db": True} if is_whole else {}
        problem, target = self._problem_file(file, options), self.output_path(out) if out else None
        prove = prove_whole_draft if is_whole else prove_draft
        return prove(problem, target, self.jobs, self.progress, **options)

    @lenient
    def rank_conjectures(self, file: File, **options: Any) -> list[Ranking]:
        """The best `n` premises for each conjecture, as `prove --rank` gives them."""
        from premsel.hammer.files import rank_problem

        return rank_problem(self._problem_file(file, options), **options)

    @lenient
    @contextmanager
    def open_hammer(self, **options: Any) -> Iterator[ResidentHammer]:
        """The library kept in memory for many conjectures, as `serve` has it."""
        from premsel.hammer.resident import ResidentHammer

        with self._executor() as executor:
            self.progress.tell("loading the library")
            hammer = ResidentHammer(self.store, self._name, executor, **options)
            with hammer.following(self.progress):
                yield hammer

    @lenient
    def portfolio(
        self,
        seconds: float,
        *,
        passes: Sequence[int] = (),
        provers: Sequence[str] = (),
        out: File | None = None,
    ) -> Portfolio:
        from premsel.evaluation.portfolio import build_portfolio

        path = self.output_path(out) if out else None
        built = build_portfolio(self.store, seconds, self.library, passes, provers)
        if path:
            path.write_text(built.toml(), encoding="utf-8")
        return built

    @lenient
    def explore(
        self,
        minutes: float,
        seconds: float = 10.0,
        *,
        provers: Sequence[str] = (),
        out: File | None = None,
        **options: Any,
    ) -> Exploration:
        """Search for a portfolio, and make it the default if it is better. Keywords: the scope."""
        from premsel.evaluation.exploring import explore

        path = self.output_path(out) if out else None
        with self._passes(options) as context:
            found = explore(context, minutes, seconds, provers, **options)
        if path:
            path.write_text(found.toml(), encoding="utf-8")
        return found

    @lenient
    def lint(
        self, *, accept: Lists | None = None, save_accepted: File | None = None, **options: Any
    ) -> Records[Finding]:
        """The findings that are not accepted. Keywords: `since`, `kinds`, and the scope."""
        from premsel.lint.findings import Finding, accepted_text, read_accepted
        from premsel.lint.linting import lint

        path = self.output_path(save_accepted) if save_accepted else None
        accepted = read_accepted(accept or {})
        found = lint(self.store, self._scope(options), self.progress, **options)
        if path:
            accepted |= {(each.kind, each.formula) for each in found}
            path.write_text(accepted_text(accepted), encoding="utf-8")
        return Records(Finding._fields[:3], [each for each in found if each[:2] not in accepted])

    @lenient
    def report(self, name: str, passes: Sequence[int] = (), rows: int | None = None) -> Table:
        if name in reports.PAIRED:
            from premsel.evaluation import comparing

            paired = comparing.compare if name == "compare" else comparing.differences
            table = paired(self.store, self._name, passes)
            return Table(table.columns, table.rows[:rows])
        return reports.report_table(self.store, name, self.library, passes, rows)

    def remedy(self, table: str) -> str | None:
        """The command that gives a table of the report some rows, if it should have any."""
        from premsel.evaluation.remedies import Remedies
        from premsel.evaluation.report import SECTIONS

        remedy = SECTIONS[table].remedy
        return Remedies(self.store, self._name).command(remedy) if remedy else None

    @lenient
    def report_overview(self, passes: Sequence[int] = (), rows: int = 15) -> dict[str, Table]:
        """The tables by name. Those that grow with the library are cut to `rows`."""
        from premsel.evaluation.report import OVERVIEW, report_tables

        return report_tables(self.store, self.library, passes, OVERVIEW, rows)

    @lenient
    def write_report(self, path: File, passes: Sequence[int] = ()) -> None:
        from premsel.evaluation.html import write_report

        write_report(self.store, self.library, self.output_path(path), passes)

    @lenient
    def write_figure(self, name: str, path: File, passes: Sequence[int] = ()) -> None:
        from premsel.evaluation.figures import write_figure

        write_figure(self.store, self.library, name, self.output_path(path), passes)

    def diff_from(
        self, old: File, *, symbols: Lists | None = None, save_symbols: File | None = None
    ) -> Comparison:
        """Compare another library, or a bundle, with this one. The views then hold the result."""
        from premsel.sharing.diffing import diff, symbol_map

        path = self.output_path(save_symbols) if save_symbols else None
        comparison = diff(self.store, old, self._name, symbols, self.progress)
        if path:
            path.write_text(symbol_map(comparison), encoding="utf-8")
        return comparison

    @lenient
    def share_from(
        self,
        old: File,
        *,
        symbols: Lists | None = None,
        dry_run: bool = False,
        repair: bool = False,
        **options: Any,
    ) -> Shared:
        """Carry proofs into this library from another, or from a bundle.

        The keywords `provers`, `seconds`, `every` and `theorems` are for `repair`.
        """
        from premsel.sharing import carrying, repairing

        if repair and dry_run:
            raise PremselError("--repair runs provers and stores their proofs; leave out --dry-run")
        narrowed = options.get("provers") or options.get("theorems") or options.get("every", 1) > 1
        if narrowed and not repair:
            raise PremselError("--prover, --every and --theorems are for --repair")
        with self._passes(options) as context:
            if repair:
                return repairing.share_and_repair(context, old, symbols, **options)
            return carrying.share(context, old, symbols, dry_run)

    @lenient
    def export(self, folder: File, *, layout: bool = False, **options: Any) -> dict[str, int]:
        """Returns the rows of each table of the bundle. `options` are for the layout."""
        from premsel.sharing.exporting import export
        from premsel.sharing.layout import Layout

        plain = Layout(self._scope(options), **options)
        if not layout and plain != Layout(self._scope({})):
            raise PremselError("a bundle holds the whole library; these options are for --layout")
        wanted = plain if layout else None
        return export(self.store, Path(folder), self.library, wanted, self.progress)

    @property
    def _name(self) -> str:
        return self.store.library(self.library)

    @contextmanager
    def _passes(self, options: dict[str, Any]) -> Iterator[PassContext]:
        from premsel.assistants import own_search_of
        from premsel.passes.recording import PassContext

        scope = self._scope(options, "from_scratch", "memory")._replace(
            library=(name := self._name)
        )
        certify = options.pop("certify", True)
        own = own_search_of(self.store, name)
        with self._executor(has_own_search=bool(own)) as executor:
            yield PassContext(self.store, scope, executor, self.progress, certify, own)

    def _scope(self, options: dict[str, Any], *more: str) -> Scope:
        """Takes its keywords out of `options`."""
        from premsel.passes.scope import Scope

        keys = ("every", "theorems", "learn_from", "as_of", "hold_out", "background_first", *more)
        return Scope(self.library, **{key: options.pop(key) for key in keys if key in options})

    def _executor(self, has_own_search: bool = False) -> AbstractContextManager[Executor]:
        from premsel.attempts.executors import open_executor

        return open_executor(self.jobs, self.scheduler, has_own_search)

    def _problem_file(self, file: File, options: dict[str, Any]) -> ProblemFile:
        """Takes its keywords out of `options`."""
        from premsel.hammer.files import ProblemFile

        own = {key: options.pop(key) for key in ProblemFile._fields[3:] if key in options}
        store = None if options.pop("no_db", False) else self.store
        return ProblemFile(file, store, self.library, **own)

    def output_path(self, path: File) -> Path:
        """A file that may be written."""
        if Path(path).exists() and Path(self.path).exists() and Path(path).samefile(self.path):
            raise PremselError(f"{path} is the database; name another file")
        return Path(path)
