"""Searching for the portfolio that suits a library.

Steps are tried on three quarters of a sample of its theorems, in a pass of the kind `explore`. Two
ordinary passes on the other quarter then compare their best portfolio with the shipped one.
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from premsel.attempts.executors import Search
from premsel.attempts.portfolios import (
    Step,
    StepRow,
    fit_to,
    portfolio_text,
    premise_source,
    read_portfolio,
)
from premsel.evaluation.comparing import PairedTest, compare
from premsel.evaluation.proposals import RANKERS, SIZES, Proposals
from premsel.evaluation.trials import StepResults
from premsel.kb.errors import PremselError
from premsel.kb.portfolios import finished_pass, store_portfolio, stored_trials
from premsel.kb.rows import Ints
from premsel.logic.certificates import Certificate
from premsel.passes.plans import Plan
from premsel.passes.proving import Advisers, run_pass, slicer
from premsel.passes.recording import PassContext, Recording
from premsel.provers.adapter import Prover
from premsel.provers.registry import all_provers, find_prover
from premsel.settings import checked_seconds

_TEST_EVERY, _FEWEST, _MOST = 4, 8, 8000  # theorems of the sample
_THEOREMS_PER_BUDGET = 1.4  # in the sample, for each theorem's budget that the time would pay for
_LEAST_SEARCHING = 0.3  # of the time, however long the comparison takes
_MOST_MINUTES, _MOST_REPEATS = 100_000, 1000


@dataclass(frozen=True)
class Exploration:
    number: int  # its pass
    rows: list[StepRow]
    steps_tried: int
    built_on: int
    test: PairedTest  # the first is the shipped portfolio
    is_default: bool

    def summary(self) -> str:
        test, verdict = self.test, "the library's default" if self.is_default else "not stored"
        return (
            f"Pass {self.number} tried {self.steps_tried} steps on {self.built_on} theorems. Of "
            f"{test.theorems} others, its portfolio proves {test.second} and the shipped one "
            f"{test.first} (p = {test.p_value:.2g}), so it is {verdict}."
        )

    def toml(self) -> str:
        return f"# {self.summary()}\n\n{portfolio_text(self.rows)}"


def explore(
    context: PassContext, minutes: float, seconds: float, names: Sequence[str] = ()
) -> Exploration:
    """For `minutes` on each core, with the provers of these names or with all."""
    if not 0 < minutes <= _MOST_MINUTES:
        raise PremselError(f"the minutes must be above 0, and at most {_MOST_MINUTES:,}")
    if context.own:
        raise PremselError("a Metamath library has one search, so there is nothing to explore")
    seconds, total = checked_seconds(seconds), 60 * minutes * context.executor.slots()
    provers, shipped = _provers(context, names), read_portfolio("shipped", context.executor)
    snapshot, details = context.snapshot(features=True), {"minutes": minutes, "budget": seconds}
    if len(context.scope.select(snapshot)) < _FEWEST:
        raise PremselError(f"exploring needs at least {_FEWEST} theorems")
    with context.recording(snapshot, "explore", details | {"provers": sorted(names)}) as recording:
        theorems = context.scope.select(recording.snapshot)
        # A resumed pass may have other cores, and must keep its test theorems.
        is_test = np.arange(len(theorems)) % _TEST_EVERY == _TEST_EVERY - 1
        share = np.clip(total * _THEOREMS_PER_BUDGET / seconds, _FEWEST, _MOST) / len(theorems)
        building, testing = (_spread(theorems[part], share) for part in (~is_test, is_test))
        search = _Exploring(recording, building, provers, seconds)
        search.rank(testing, shipped.steps)
        before, cost = _tested(recording, testing, shipped.name, shipped.steps, seconds)
        start = [step for step in shipped.steps if step.prover.name in {p.name for p in provers}]
        steps = search.run(max(total - 2 * cost, _LEAST_SEARCHING * total), start)
        if not steps:
            raise PremselError(f"no step proved any of {len(building)} theorems")
        label = f"explored in pass {recording.record.number}"
        after, _ = _tested(recording, testing, label, steps, seconds)
        checked, claimed = compare(context.store, snapshot.library, [before, after]).rows
        test = PairedTest(*(checked if context.certify else claimed))
        rows = [step.row() for step in steps]
        counts = len(search.trials), len(building)
        found = Exploration(recording.record.number, rows, *counts, test, test.gain > 0)
        if found.is_default:
            store_portfolio(context.store, recording.record, found.toml())
    return found


def _provers(context: PassContext, names: Sequence[str]) -> list[Prover]:
    """Not those that plan a whole schedule by themselves, nor those that read only TH0 better."""
    for name in names:
        if find_prover(name).name != name or not context.executor.version(find_prover(name)):
            raise PremselError(f"{name!r} is not the name of an installed prover")
    wanted = [
        p
        for p in all_provers()
        if p.name in (names or [p.name]) and p.strategy not in ("casc", "higher")
    ]
    return [prover for prover in wanted if context.executor.version(prover)]


def _spread(theorems: Ints, share: float) -> Ints:
    places = np.linspace(0, len(theorems) - 1, min(len(theorems), round(share * len(theorems))))
    return np.asarray(theorems[places.round().astype(int)])


def _tested(
    recording: Recording, theorems: Ints, name: str, steps: Sequence[Step], seconds: float
) -> tuple[int, float]:
    """The pass that ran a portfolio on these, with what the exploration knew; and its seconds."""
    context, names = recording.context, [recording.snapshot.names[at] for at in theorems]
    scope = context.scope._replace(every=1, theorems=names, as_of=recording.record.number)
    context = replace(context, scope=scope)
    flags = {"skip_proved": False, "afresh": True, "shrink": False}
    plan = Plan("portfolio", fit_to(seconds, steps), seconds, portfolio=name, **flags)
    snapshot = context.snapshot()
    settings = scope.settings(snapshot, **plan.describe(snapshot.shipped_trees))
    if (known := finished_pass(context.store, settings)) is not None:
        return known
    summary = run_pass(context, plan)
    return summary.number, summary.cpu_seconds


class _Exploring:
    def __init__(
        self, recording: Recording, theorems: Ints, provers: Sequence[Prover], budget: float
    ) -> None:
        self._recording, self._theorems, self._provers = recording, theorems, provers
        stored = stored_trials(recording.context.store, recording.record.number)
        self._budget, self.trials = budget, StepResults(theorems.tolist(), stored)
        self._spent = sum(trial.cpu_seconds + trial.other_seconds for trial in stored)
        self._stored = Counter(trial.theorem for trial in stored)  # attempts, by theorem
        self._certificates: dict[tuple[int, frozenset[int]], Certificate | str | None] = {}

    def rank(self, testing: Ints, shipped: Sequence[Step]) -> None:
        """The test theorems too, so that neither portfolio pays for training."""
        recording, prover = self._recording, shipped[0].prover
        steps = [*shipped, *(Step(premise_source(r), SIZES[-1], prover, 1) for r in RANKERS)]
        advice = Advisers(recording.context, recording.snapshot, steps).advise(
            np.append(self._theorems, testing)
        )
        self._slicers = {
            theorem: slicer(recording.attempter, theorem, own)
            for theorem, own in zip(self._theorems.tolist(), advice, strict=False)
        }

    def run(self, seconds: float, start: Sequence[Step]) -> list[Step]:
        """Try steps until so many CPU seconds are spent, and give the best portfolio of them."""
        self._recording.run(None, self._searches(seconds, start))
        return list(self.trials.best(self._budget).values())

    def _searches(self, seconds: float, start: Sequence[Step]) -> Iterator[Search[bool]]:
        """Coordinating takes time too, which on few cores is time that no prover has."""
        began, repeats = time.process_time(), 0
        for step in self._steps(start):
            due = self.trials.due(step)
            if (repeats := 0 if due else repeats + 1) > _MOST_REPEATS:
                return
            for theorem in due:
                if self._spent + time.process_time() - began >= seconds:
                    return
                self.trials.begin(step, theorem)
                yield self._attempt(step, theorem)

    def _steps(self, start: Sequence[Step]) -> Iterator[Step]:
        """Shipped and new steps by turns, and now and then one of the best again."""
        random = Random(len(self.trials))
        proposals = Proposals(self._provers, self._budget, random)
        shipped = [step for step in map(proposals.adapted, start) if step not in self.trials]
        while True:
            yield from (shipped.pop(0) for _ in shipped[:2])
            best = list(self.trials.best(self._budget))
            for _ in range(2):
                is_change = best and random.random() < 0.75
                yield proposals.changed(random.choice(best)) if is_change else proposals.any_step()
            yield from random.sample(best, min(len(best), 1))

    def _attempt(self, step: Step, theorem: int) -> Search[bool]:
        recording = self._recording
        goal, chosen = recording.attempter.goal(theorem), self._slicers[theorem](0, step)
        given = chosen.premises if chosen else []
        attempt = yield from recording.attempter.attempt(goal, given, step.prover, step.seconds)
        key = theorem, frozenset(attempt.used or ())
        if attempt.status == "proved" and self._certificates.get(key):
            attempt = replace(attempt, certificate=self._certificates[key])
        else:
            attempt = yield from recording.certified(goal, attempt)
        columns = step.source._asdict() | {"slice_size": step.premises}
        recording.add(attempt.result(theorem, step=self._stored[theorem], **columns))
        self._stored[theorem] += 1
        self._spent += attempt.cpu_seconds + attempt.shrinking_seconds
        if attempt.has_proof:
            self._certificates[key] = attempt.certificate
            self.trials.note_proof(step, theorem, attempt.cpu_seconds)
        return attempt.has_proof
