"""Proving new conjectures: rank, run the portfolio, minimise, certify, and perhaps save."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from premsel import rankers
from premsel.attempts.attempt import Attempt
from premsel.attempts.certifying import certified
from premsel.attempts.executors import Executor, drive
from premsel.attempts.portfolios import (
    DEFAULT_BUDGET,
    Step,
    choose_steps,
    read_portfolio,
    with_ranker,
)
from premsel.attempts.probing import LoadedProvers
from premsel.attempts.shrinking import checked_for_contradiction
from premsel.attempts.slices import usable
from premsel.formats.proofs import proof_of
from premsel.formats.tptp.parser import Formula
from premsel.hammer.advice import GoalAdvice
from premsel.hammer.answers import Answer, AttemptReport, Premise, Ranking
from premsel.hammer.context import Context, Question, context_of
from premsel.hammer.hints import new_symbols
from premsel.hammer.library import LoadedLibrary
from premsel.hammer.searching import minimized, search
from premsel.kb.errors import PremselError
from premsel.kb.portfolios import OwnPortfolio
from premsel.kb.store import Store
from premsel.logic import terms
from premsel.progress import SILENT, Progress
from premsel.settings import checked_seconds

QUICK_RANKER = "knn"  # loads faster than the default one
_OPENING_STEPS = 5  # about a CPU second of the bundled portfolios
_MINIMIZING_SHARE, _MINIMIZING_SECONDS = 0.3, 1.5  # of the budget, and at least


def take_step_options(options: dict[str, Any]) -> dict[str, Any]:
    """Takes out those that were given of the keywords of `conjecture_steps`."""
    keys = ("portfolio", "ranker", "premises", "provers")
    return {key: value for key in keys if (value := options.pop(key, None))}


def conjecture_steps(
    executor: Executor,
    own: OwnPortfolio | None,
    portfolio: str | None = None,
    ranker: str | None = None,
    premises: Sequence[int] = (),
    provers: Sequence[str] = (),
) -> list[Step]:
    """A portfolio, perhaps with another ranker; or every combination of slices and provers."""
    if premises or provers:
        steps = choose_steps(
            executor, portfolio, [ranker] if ranker else [], premises, provers
        ).steps
    else:
        steps = read_portfolio(portfolio or "default", executor, own).steps
        steps = with_ranker(steps, rankers.canonical(ranker)) if ranker else steps
    for step in steps:
        if step.source.needs_human_proof:
            raise PremselError(f"{step.source} needs a human proof, which a conjecture lacks")
    return steps


def rank(library: LoadedLibrary, question: Question, spec: str, n: int) -> list[Ranking]:
    """The best `n` premises for each conjecture."""
    context, spec = context_of(library, question), rankers.canonical(spec)
    return [
        Ranking(goal.name, _premises(context, GoalAdvice(context, goal).ranked(spec, n)[:n]))
        for goal in _goals(question)
    ]


@dataclass(frozen=True)
class Hammer:
    executor: Executor
    steps: Sequence[Step]
    store: Store | None = None  # where the library's contradictions are stored, and lemmas
    save: bool = False
    seconds: float = DEFAULT_BUDGET  # by the clock, for each conjecture
    minimize: bool = True
    certify: bool = True
    shown: int = 10  # best-ranked premises, in an answer without a proof
    report: Callable[[AttemptReport], None] = lambda _: None
    progress: Progress = SILENT
    loaded: LoadedProvers = field(default_factory=LoadedProvers)

    def prove(self, library: LoadedLibrary, question: Question) -> Iterator[Answer]:
        """Answer each conjecture in turn. One that is proved is a premise for those after it."""
        checked_seconds(self.seconds)
        goals, context = _goals(question), context_of(library, question)
        saver = None
        if self.save and self.store:
            from premsel.hammer.saving import Saver  # loads SQLAlchemy, which would delay a prover

            saver = Saver(
                self.store, [step.prover for step in self.steps], self.executor, self.certify
            )
        for goal in goals:
            answer, found = self.answer(context, goal)
            if found and found.contradiction and max(found.contradiction) < context.base:
                self._remember(library, found.contradiction)
            if found and answer.is_proved and saver:
                try:
                    name, is_new = saver.save(context, goal, found)
                    answer = replace(answer, saved_as=name, was_known=not is_new)
                except PremselError as error:  # the user still gets the proof
                    answer = replace(answer, note=f"not saved: {error}")
            yield answer
            if found and answer.is_proved and goal.role == "conjecture":
                context = context.with_lemma(goal, found.used or [])

    def _remember(self, library: LoadedLibrary, contradiction: list[int]) -> None:
        from premsel.kb.verdicts import store_contradiction

        try:
            if self.store:
                store_contradiction(self.store, library.snapshot.library, contradiction)
        except PremselError as error:
            self.progress.warn(f"the contradiction was not stored: {error}")

    def _opening(self, library: LoadedLibrary) -> list[Step]:
        """A few steps that need not wait, if the portfolio's ranker or provers must be loaded."""
        main = self.steps[0].source.ranker
        ready = [step for step in self.steps if step.prover in self.loaded]
        if main == rankers.DEFAULT_RANKER and not library.is_fitted(main):
            return with_ranker(ready[:_OPENING_STEPS], QUICK_RANKER)
        return ready[:_OPENING_STEPS] if len(ready) < len(self.steps) else []

    def answer(self, context: Context, goal: Formula) -> tuple[Answer, Attempt | None]:
        """With the proof or contradiction that was found, if any."""
        began, attempts = time.monotonic(), list[AttemptReport]()
        advice = GoalAdvice(context, goal)
        main, is_denial = self.steps[0].source.ranker, goal.role == "negated_conjecture"

        def record(_: int, step: Step, attempt: Attempt) -> None:
            method = (str(step.source), len(attempt.given), str(step.prover))
            limit, spent = round(attempt.time_limit, 2), round(attempt.cpu_seconds, 3)
            outcome = (attempt.status, spent, attempt.detail)
            attempts.append(AttemptReport(goal.name, *method, limit, *outcome))
            self.report(attempts[-1])

        def answer(status: str) -> partial[Answer]:
            return partial(Answer, goal.name, status, round(time.monotonic() - began, 3), attempts)

        rounds = self._opening(context.library), self.steps
        attempt = search(
            advice, rounds, self.executor, self.loaded, self.seconds, record, self.progress
        )
        if attempt is None or attempt.used is None:
            best = usable(context.extended.snapshot, advice.ranked(main, 2 * self.shown))
            status = _open_status(attempt, attempts, is_denial, bool(context.forbidden))
            ranked, symbols = _premises(context, best[: self.shown]), new_symbols(advice)
            return answer(status)(ranked=ranked, new_symbols=symbols), None
        if self.minimize and attempt.status == "proved":
            seconds = max(_MINIMIZING_SECONDS, _MINIMIZING_SHARE * self.seconds)
            attempt = minimized(advice, attempt, self.executor, seconds)
        # To derive `$false` from one's own hypotheses is an ordinary proof by contradiction.
        wants_false = advice.goal.formula.head is terms.FALSE
        # A set of clauses that is a problem by itself has no conjecture, so any refutation will do.
        takes_any = is_denial and (wants_false or context.library.snapshot.revision == 0)
        if not takes_any:
            below = context.base if wants_false else None
            test = checked_for_contradiction(context.extended.attempter, attempt, below)
            [attempt] = drive(self.executor, [test])
        attempter = context.extended.attempter
        if self.certify and (attempt.status == "proved" or wants_false or takes_any):
            [attempt] = drive(self.executor, [certified(attempter, advice.goal, attempt)])
        if attempt.is_refuted:
            return answer("Error")(
                note=f"{attempt.prover} gave a false proof: {attempt.detail}"
            ), None
        used = attempt.used or []
        is_own = max(used, default=-1) >= context.base
        is_wanted = takes_any or ((wants_false or is_denial) and is_own)
        found = (_premises(context, sorted(used)), str(attempt.prover))
        if not (attempt.status == "proved" or is_wanted):
            note = "these premises contradict each other, so this is no proof"
            return answer("ContradictoryAxioms")(*found, attempt.derivation, note=note), attempt
        assert not isinstance(attempt.certificate, str)
        proof = proof_of(advice.goal, attempter.statements(sorted(used)), attempt.certificate)
        is_unexpected = self.certify and not proof.is_checked
        return answer("Unsatisfiable" if is_denial else "Theorem")(
            *(*found, proof.tstp or attempt.derivation),
            note=f"the proof could not be checked: {attempt.detail}" if is_unexpected else None,
            is_checked=proof.is_checked,
            proof=replace(proof, prover=attempt.prover.name),
        ), attempt


def _goals(question: Question) -> list[Formula]:
    if not (goals := question.document.goals):
        raise PremselError(f"{question.source}: no conjecture; write fof(name, conjecture, ...).")
    return goals


def _open_status(
    model: Attempt | None, attempts: Sequence[AttemptReport], is_denial: bool, has_forbidden: bool
) -> str:
    """A model refutes the conjecture only if it is a model of every premise."""
    if model is not None:
        return "GaveUp" if has_forbidden else "Satisfiable" if is_denial else "CounterSatisfiable"
    statuses = {tried.status for tried in attempts}
    if statuses == {"error"}:
        return "Error"
    return "Timeout" if "timeout" in statuses or not statuses else "GaveUp"


def _premises(context: Context, positions: Iterable[int | np.integer]) -> list[Premise]:
    return [
        Premise(*context.formula(position)[:3], is_local=position >= context.base)
        for position in map(int, positions)
    ]
