"""The hammer on a TPTP file: with a library, or as a prover that selects among its axioms."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from premsel.attempts.executors import open_executor
from premsel.attempts.portfolios import with_ranker
from premsel.formats.lists import Lists, Names, read_lists
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.reader import GOAL_ROLES, Document, Reader
from premsel.hammer import hammer
from premsel.hammer.advice import ASSUMED
from premsel.hammer.answers import Answer, Ranking
from premsel.hammer.context import Question, checked_types
from premsel.hammer.library import LoadedLibrary
from premsel.kb.errors import PremselError
from premsel.kb.loading import empty_snapshot
from premsel.kb.portfolios import OwnPortfolio, own_portfolio
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.limits import DEFAULT_MEMORY
from premsel.passes.scope import Scope
from premsel.progress import Progress
from premsel.rankers import DEFAULT_RANKER

# With no proof to learn from, these together most often held a whole ATP proof of a theorem of
# mptp2078 or hol4.
_RANKERS_WITHOUT_PROOFS = ("comb(gbdt, knn, sine)", "sine", "gbdt")
STANDARD_INPUT = Path("/dev/stdin")


class ProblemFile(NamedTuple):
    """A file, and the options that decide what it may be proved from.

    With no store, its own axioms are the library."""

    path: str | Path
    store: Store | None = None
    library: str | None = None
    dependencies: Lists | None = None  # for the formulas in `path`
    force: Sequence[str] = ()
    forbid: Sequence[str] = ()
    before: str | None = None
    learn_from: str = "both"
    as_of: int | None = None
    hold_out: Names | None = None
    memory: int = DEFAULT_MEMORY

    def snapshot(self) -> Snapshot:
        if self.store is not None:
            snapshot = self.store.snapshot(self.library, self.as_of)
            return Scope(hold_out=self.hold_out).applied_to(snapshot)
        if self.library or self.as_of or self.hold_out:
            raise PremselError("--library, --as-of and --hold-out need a database")
        return empty_snapshot(str(self.path))

    def own_portfolio(self) -> OwnPortfolio | None:
        return own_portfolio(self.store, self.library, self.as_of) if self.store else None


def rank_problem(problem: ProblemFile, ranker: str | None = None, n: int = 128) -> list[Ranking]:
    default = DEFAULT_RANKER if problem.store else _RANKERS_WITHOUT_PROOFS[0]
    return hammer.rank(*_read(problem), ranker or default, n)


def prove_problem(
    problem: ProblemFile, jobs: int | None, progress: Progress, **options: Any
) -> Iterator[Answer]:
    """An answer for each conjecture, as soon as it is known.

    `options` are those of `Hammer` and of `conjecture_steps`.
    """
    if options.get("save") and problem.store is None:
        raise PremselError("--save needs a database; make one with `premsel import`")
    with open_executor(jobs) as executor:
        chosen = hammer.take_step_options(options)
        steps = hammer.conjecture_steps(executor, problem.own_portfolio(), **chosen)
        if problem.store is None and not chosen.keys() & {"ranker", "portfolio"}:
            by_turns = zip(steps, cycle(_RANKERS_WITHOUT_PROOFS))
            steps = [with_ranker([step], spec)[0] for step, spec in by_turns]
        prover = hammer.Hammer(executor, steps, problem.store, progress=progress, **options)
        library, question = _read(problem)
        is_whole_file = (
            problem.store is None and len(question.document.goals) == 1 and str(problem.path) != "-"
        )
        for answer in prover.prove(library, question):
            yield replace(answer, problem=Path(problem.path).stem) if is_whole_file else answer


def _read(problem: ProblemFile) -> tuple[LoadedLibrary, Question]:
    with ThreadPoolExecutor(1) as pool:  # the library loads while the reader's kernels do
        loading = pool.submit(problem.snapshot)
        document = Reader().read(STANDARD_INPUT if str(problem.path) == "-" else Path(problem.path))
    library = LoadedLibrary(loading.result(), problem.learn_from, problem.memory)
    entries = list(read_lists(problem.dependencies)) if problem.dependencies else []
    if problem.store is None and not entries:
        library, document = _own_library(library, document)
    choices = (problem.force, problem.forbid, problem.before)
    return library, Question(document, str(problem.path), entries, *choices)


def _own_library(empty: LoadedLibrary, document: Document) -> tuple[LoadedLibrary, Document]:
    """The axioms as a library, and what is left. With no conjecture, the task is to refute them."""
    roles = {*GOAL_ROLES, *ASSUMED}
    axioms = list({f[:2]: f for f in document.formulas if f.role not in roles}.values())
    rest = [formula for formula in document.formulas if formula.role in roles]
    if document.formulas and not document.goals:
        rest.append(Formula("refutation", "$false", role="negated_conjecture"))
    types = checked_types(empty, document.declarations, axioms)
    return empty.extended(0, axioms, types), Document(rest, [])
