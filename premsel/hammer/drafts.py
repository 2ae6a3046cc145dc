"""The hammer on a proof assistant's draft: prove each gap, and keep what the assistant accepts."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from premsel.assistants import Posed, Suggestion, open_draft
from premsel.attempts.executors import open_executor
from premsel.files import replace_file
from premsel.hammer import hammer
from premsel.hammer.context import Question, context_of
from premsel.hammer.files import ProblemFile
from premsel.hammer.library import LoadedLibrary
from premsel.kb.errors import PremselError
from premsel.kb.lookup import first_formulas, installation_of
from premsel.kb.snapshot import Snapshot
from premsel.logic.arguments import argument
from premsel.logic.certificates import skolem_forms
from premsel.progress import Progress


def prove_draft(
    problem: ProblemFile,
    out: Path | None,
    jobs: int | None,
    progress: Progress,
    *,
    portfolio: str | None = None,
    ranker: str | None = None,
    premises: Sequence[int] = (),
    provers: Sequence[str] = (),
    **options: Any,
) -> list[Suggestion]:
    """`options` are those of `Hammer`."""
    if (store := problem.store) is None:
        raise PremselError("a draft needs its library; run `premsel import --mizar $MIZFILES`")
    if problem.before or problem.dependencies or options.pop("save", False):
        raise PremselError("--before, --deps and --save are not for drafts")
    name, path = store.library(problem.library), Path(problem.path)
    installation, articles = installation_of(store, name), first_formulas(store, name)
    progress.start("verifying")
    with open_draft(path, installation, articles) as draft, open_executor(jobs) as executor:
        steps = hammer.conjecture_steps(executor, portfolio, ranker, premises, provers)
        prover = hammer.Hammer(executor, steps, progress=progress, **options)
        snapshot = store.snapshot(name, problem.as_of)
        library = LoadedLibrary(snapshot, problem.learn_from, problem.memory)
        progress.start("gaps")
        for posed in draft.posed():
            context = context_of(library, _question(posed, problem, snapshot, draft.before))
            [goal] = posed.document.goals
            _, found = prover.answer(context, goal)
            used = sorted(found.used or []) if found else []
            # An impossible case is proved, so a contradiction among local formulas counts too.
            if found and (found.status == "proved" or max(used, default=-1) >= context.base):
                attempter = context.extended.attempter
                statements = attempter.statements(used)
                forms = skolem_forms(attempter.goal(goal).formula, statements)
                instances = argument(forms, found.certificate) if found.certificate else []
                draft.offer(posed.gap, statements, instances)
            progress.advance()
        progress.start("verifying")
        filled = draft.filled()
    if out:
        replace_file(out, filled.content)
    return filled.suggestions


def _question(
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
