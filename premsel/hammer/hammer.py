"""Proving new conjectures: rank, race the portfolio, minimise, and perhaps save."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from premsel import rankers
from premsel.attempts.attempt import Attempt
from premsel.attempts.executors import Executor, drive
from premsel.formats.tptp.parser import Formula, parse_statements
from premsel.hammer.advice import GoalAdvice
from premsel.hammer.answers import Answer, Premise, Ranking, Tried
from premsel.hammer.context import Context, Question, context_of
from premsel.hammer.library import LoadedLibrary
from premsel.hammer.race import Ending, Race, minimized
from premsel.kb.errors import PremselError
from premsel.kb.store import Store
from premsel.passes.plan import Step
from premsel.passes.plans import DEFAULT_BUDGET, learned_plan, read_portfolio
from premsel.passes.selections import needs_human_proofs
from premsel.progress import SILENT, Progress
from premsel.rankers.features import SYMBOL, extract
from premsel.settings import checked_seconds

QUICK_RANKER = "knn"  # needs no training
_OPENING_STEPS = 5  # about a CPU second of the bundled portfolios
_MINIMIZING_SHARE, _MINIMIZING_SECONDS = 0.3, 1.5  # of the budget, and at least


@dataclass(frozen=True)
class Effort:
    steps: Sequence[Step]
    seconds: float = DEFAULT_BUDGET  # by the clock, for each conjecture
    minimize: bool = True
    shown: int = 10  # best-ranked premises, in an answer without a proof


def choose_steps(
    executor: Executor,
    portfolio: str | None = None,
    ranker: str | None = None,
    premises: Sequence[int] = (),
    provers: Sequence[str] = (),
) -> list[Step]:
    """A portfolio, perhaps with another ranker; or every combination of slices and provers."""
    if premises or provers:
        specs = [ranker] if ranker else []
        steps = list(learned_plan(executor, specs, premises, provers, None, portfolio).steps)
    else:
        steps = read_portfolio(portfolio or "default", executor)
        steps = with_ranker(steps, rankers.canonical(ranker)) if ranker else steps
    for step in steps:
        if needs_human_proofs(step.ranker):
            raise PremselError(f"{step.ranker} needs a human proof, which a conjecture lacks")
    return steps


def with_ranker(steps: Iterable[Step], spec: str) -> list[Step]:
    return list(dict.fromkeys(replace(step, ranker=spec) for step in steps))


def rank(library: LoadedLibrary, question: Question, spec: str, n: int) -> list[Ranking]:
    """The best `n` premises for each conjecture."""
    context, spec = context_of(library, question), rankers.canonical(spec)
    return [
        Ranking(goal.name, _premises(context, GoalAdvice(context, goal).ranked(spec, n)[:n]))
        for goal in _goals(question)
    ]


def prove(
    library: LoadedLibrary,
    question: Question,
    effort: Effort,
    executor: Executor,
    save_in: Store | None = None,
    report: Callable[[Tried], None] = lambda _: None,
    progress: Progress = SILENT,
    remember_in: Store | None = None,
) -> Iterator[Answer]:
    """Answer each conjecture in turn. One that is proved is a premise for those after it."""
    checked_seconds(effort.seconds)
    goals, context = _goals(question), context_of(library, question)
    keeper = None
    if save_in is not None:
        from premsel.hammer.saving import Keeper  # loads SQLAlchemy, which would delay a prover

        keeper = Keeper(save_in, [step.prover for step in effort.steps], executor)
    for goal in goals:
        answer, found = _attack(context, goal, effort, executor, report, progress)
        proof = found if answer.is_proved else None
        if (
            remember_in
            and found
            and found.contradiction
            and max(found.contradiction) < context.base
        ):
            from premsel.kb.verdicts import store_contradiction

            try:
                store_contradiction(remember_in, library.snapshot.library, found.contradiction)
            except PremselError as error:
                progress.warn(f"the contradiction was not stored: {error}")
        if proof and keeper:
            try:
                answer = replace(answer, saved_as=keeper.save(context, goal, proof))
            except PremselError as error:  # the user still gets the proof
                answer = replace(answer, note=f"not saved: {error}")
        yield answer
        if proof and goal.role == "conjecture":
            context = context.with_lemma(goal, proof.used or [])


def _goals(question: Question) -> list[Formula]:
    if not (goals := question.document.goals):
        raise PremselError(f"{question.source}: no conjecture; write fof(name, conjecture, ...).")
    return goals


def _attack(
    context: Context,
    goal: Formula,
    effort: Effort,
    executor: Executor,
    report: Callable[[Tried], None],
    progress: Progress,
) -> tuple[Answer, Attempt | None]:
    began, attempts = time.monotonic(), list[Tried]()
    advice, steps = GoalAdvice(context, goal), list(effort.steps)
    main = steps[0].ranker
    if main == rankers.DEFAULT_RANKER and not context.library.is_fitted(main):
        steps[:0] = with_ranker(steps[:_OPENING_STEPS], QUICK_RANKER)

    def record(ending: Ending) -> None:
        step, attempt, _ = ending
        method = (step.label, len(attempt.given), str(step.prover), round(attempt.time_limit, 2))
        outcome = (attempt.status, round(attempt.cpu_seconds, 3), attempt.detail)
        attempts.append(Tried(goal.name, *method, *outcome))
        report(attempts[-1])

    def answer(status: str) -> partial[Answer]:
        return partial(Answer, goal.name, status, round(time.monotonic() - began, 3), attempts)

    ending = Race(advice, steps, record, progress).run(executor, effort.seconds)
    is_denial = goal.role == "negated_conjecture"
    if ending is None or ending.attempt.used is None:
        best = context.theory.attempter.useful(advice.ranked(main, 2 * effort.shown))[
            : effort.shown
        ]
        status = _open_status(ending, attempts, is_denial, bool(context.forbidden))
        symbols = _new_symbols(context, goal)
        return answer(status)(ranked=_premises(context, best), new_symbols=symbols), None
    attempt = ending.attempt
    if effort.minimize and attempt.status == "proved":
        seconds = max(_MINIMIZING_SECONDS, _MINIMIZING_SHARE * effort.seconds)
        attempt = minimized(advice, attempt, executor, seconds)
    if goal.statement != "$false" or not is_denial:
        below = context.base if goal.statement == "$false" else None
        [attempt] = drive(executor, [context.theory.attempter.refute_premises(attempt, below)])
    used = attempt.used or []
    # To derive `$false` from one's own hypotheses is an ordinary proof by contradiction.
    is_wanted = goal.statement == "$false" and (is_denial or max(used, default=-1) >= context.base)
    is_proof = attempt.status == "proved" or is_wanted
    status = "ContradictoryAxioms" if not is_proof else "Unsatisfiable" if is_denial else "Theorem"
    found = answer(status)(
        _premises(context, sorted(used)),
        str(attempt.prover),
        attempt.derivation,
        note=None if is_proof else "these premises contradict each other, so this is no proof",
    )
    return found, attempt


def _open_status(
    ending: Ending | None, attempts: Sequence[Tried], is_denial: bool, has_forbidden: bool
) -> str:
    """A model refutes the conjecture only if it is a model of every premise."""
    if ending is not None:
        return "GaveUp" if has_forbidden else "Satisfiable" if is_denial else "CounterSatisfiable"
    statuses = {tried.status for tried in attempts}
    if statuses == {"error"}:
        return "Error"
    return "Timeout" if "timeout" in statuses or not statuses else "GaveUp"


def _new_symbols(context: Context, goal: Formula) -> list[str]:
    """Often a misspelling."""
    features = extract(parse_statements([goal.statement]))
    symbols = features.texts(np.flatnonzero(features.kinds == SYMBOL))
    words = [symbol for symbol in symbols if symbol[0].islower() or symbol[0] == "'"]
    return context.theory.lacking(words, context.horizon)


def _premises(context: Context, positions: Iterable[int | np.integer]) -> list[Premise]:
    return [
        Premise(*context.formula(position)[:3], is_local=position >= context.base)
        for position in map(int, positions)
    ]
