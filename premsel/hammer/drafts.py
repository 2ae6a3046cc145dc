"""The hammer on a proof assistant's draft: prove each gap, and keep what the assistant accepts."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

from premsel.assistants import (
    Draft,
    Filled,
    FoundProof,
    Posed,
    Suggestion,
    WholeDraft,
    open_draft,
    open_whole_draft,
)
from premsel.attempts.executors import Executor, Search, drive, open_executor
from premsel.attempts.portfolios import DEFAULT_BUDGET
from premsel.attempts.slices import usable
from premsel.files import replace_file
from premsel.hammer import hammer
from premsel.hammer.advice import GoalAdvice
from premsel.hammer.context import Context, Question, context_of
from premsel.hammer.files import ProblemFile
from premsel.hammer.library import LoadedLibrary
from premsel.kb.errors import PremselError
from premsel.kb.lookup import first_formulas, installation_of
from premsel.kb.snapshot import Snapshot
from premsel.logic.arguments import argument
from premsel.logic.certificates import skolem_forms
from premsel.progress import SILENT, Progress
from premsel.provers.adapter import Claim
from premsel.provers.own import METAMATH
from premsel.provers.runner import Outcome, Task
from premsel.rankers import canonical
from premsel.settings import MIN_SECONDS, checked_seconds

_SEARCHED = 1024  # ranked premises, among which the assistant searches


def prove_draft(
    problem: ProblemFile, out: Path | None, jobs: int | None, progress: Progress, **options: Any
) -> list[Suggestion]:
    """`options` are those of `Hammer` and of `conjecture_steps`."""
    if problem.store is None:
        raise PremselError("a draft needs its library; run `premsel import --mizar $MIZFILES`")
    if problem.before or problem.dependencies or options.pop("save", False):
        raise PremselError("--before, --deps and --save are not for drafts")
    with open_executor(jobs) as executor:
        chosen = hammer.take_step_options(options)
        steps = hammer.conjecture_steps(executor, problem.own_portfolio(), **chosen)
        prover = hammer.Hammer(executor, steps, progress=progress, **options)
        # With more than a ranker, the user has said which provers are to run.
        ranker = chosen.get("ranker", hammer.QUICK_RANKER) if chosen.keys() <= {"ranker"} else None
        return _written(fill_article(problem, problem.snapshot, prover, ranker), out)


def fill_article(
    problem: ProblemFile,
    load: Callable[[], Snapshot],
    prover: hammer.Hammer,
    ranker: str | None,
    most_seconds: float = math.inf,
) -> Filled:
    """With a ranker, the assistant's own search goes first. `most_seconds` are for all gaps."""
    assert problem.store
    name, progress = problem.store.library(problem.library), prover.progress
    installation = installation_of(problem.store, name)
    if installation is None:
        remedy = "run `premsel import --mizar $MIZFILES`"
        raise PremselError(f"library {name!r} was not imported from an installation; {remedy}")
    checked_seconds(prover.seconds)
    progress.start("verifying")
    with open_draft(Path(problem.path), installation, first_formulas(problem.store, name)) as draft:
        snapshot, deadline = load(), time.monotonic() + most_seconds
        may_use = np.array([draft.may_use(each) for each in snapshot.names], bool)
        snapshot = replace(snapshot, is_premise=snapshot.is_premise & may_use)
        library = LoadedLibrary(snapshot, problem.learn_from, problem.memory)
        progress.start("gaps")
        for posed in draft.posed():
            if (seconds := min(prover.seconds, deadline - time.monotonic())) < MIN_SECONDS:
                break
            context = context_of(library, question_of(posed, problem, snapshot, draft.before))
            ranked = _ranked(context, posed, canonical(ranker)) if ranker else None
            is_found, began = False, time.monotonic()
            if ranked is not None:
                search = draft.search(posed.gap, ranked, seconds, problem.memory)
                [is_found] = drive(prover.executor, [search])
            if not is_found and (left := seconds - (time.monotonic() - began)) > MIN_SECONDS:
                _prove(draft, posed, context, replace(prover, seconds=left))
            progress.advance()
        progress.start("verifying")
        return draft.filled()


def prove_whole_draft(
    problem: ProblemFile, out: Path | None, jobs: int | None, progress: Progress, **options: Any
) -> list[Suggestion]:
    """Of the `options`, just `seconds` counts."""
    unfit = problem.before or problem.dependencies or problem.hold_out or options.get("save")
    if unfit or hammer.take_step_options(options):
        raise PremselError("a Metamath draft takes only --seconds, --forbid, --force and --jobs")
    seconds = checked_seconds(options.get("seconds", DEFAULT_BUDGET))
    progress.start("reading")
    draft = open_whole_draft(Path(problem.path), problem.force, problem.forbid)
    with open_executor(jobs) as executor:
        return _written(fill_whole_draft(draft, executor, seconds, progress), out)


def fill_whole_draft(
    draft: WholeDraft, executor: Executor, seconds: float, progress: Progress = SILENT
) -> Filled:
    """Its gaps are searched side by side."""

    def search(gap: int) -> Search[bool]:
        def call(is_stopped: Callable[[], bool]) -> Outcome:
            return Outcome(Claim("proved" if draft.search(gap, seconds, is_stopped) else "timeout"))

        return (yield Task(METAMATH, {}, seconds, call=call)).claim.status == "proved"

    progress.start("gaps", len(draft.gaps))
    for count in accumulate(drive(executor, map(search, draft.gaps))):
        progress.advance(note=f"{count:d} filled")
    return draft.filled()


def _written(filled: Filled, out: Path | None) -> list[Suggestion]:
    if out:
        replace_file(out, filled.content)
    return filled.suggestions


def _ranked(context: Context, posed: Posed, ranker: str) -> list[str]:
    snapshot, [goal] = context.extended.snapshot, posed.document.goals
    ranked = GoalAdvice(context, goal).ranked(ranker, _SEARCHED)
    return [snapshot.names[at] for at in usable(snapshot, ranked, keep_trivial=True)]


def _prove(draft: Draft, posed: Posed, context: Context, prover: hammer.Hammer) -> None:
    attempter, [goal] = context.extended.attempter, posed.document.goals
    formula, positions = attempter.goal(goal).formula, attempter.snapshot.positions
    given = [formula, *attempter.statements(context.forced).values()]
    implicit = [positions[n] for n in draft.implicit(given, attempter.before(context.horizon))]
    forced = (*context.forced, *(at for at in implicit if at not in context.forbidden))
    _, found = prover.answer(replace(context, forced=forced), goal)
    used = sorted(found.used or []) if found else []
    # An impossible case is proved, so a contradiction among local formulas counts too.
    if found and (found.status == "proved" or max(used, default=-1) >= context.base):
        proof = FoundProof(attempter.statements(used))
        if isinstance(found.certificate, tuple):
            forms = skolem_forms(formula, proof.premises)
            proof = FoundProof(proof.premises, forms, argument(forms, found.certificate))
        draft.offer(posed.gap, proof)


def question_of(
    posed: Posed, problem: ProblemFile, library: Snapshot, before: str | None
) -> Question:
    end, positions = library.positions.get(before or "", len(library)), library.positions
    formulas = [f for f in posed.document.formulas if positions.get(f.name, end) >= end]
    own = {formula.name for formula in formulas}

    def available(names: Sequence[str]) -> list[str]:
        return [n for n in dict.fromkeys(names) if n in own or positions.get(n, end) < end]

    proofs = [entry._replace(items=available(entry.items)) for entry in posed.proofs]
    forced = [*problem.force, *(n for n in available(posed.cited) if n not in problem.forbid)]
    document = replace(posed.document, formulas=formulas)
    return Question(document, str(problem.path), proofs, forced, problem.forbid, before, False)
