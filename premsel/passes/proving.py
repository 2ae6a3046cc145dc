"""A proving pass: each theorem goes through the plan's steps."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from premsel.attempts import slices as draws
from premsel.attempts.attempt import Attempter
from premsel.attempts.executors import Executor, Search
from premsel.kb import passes
from premsel.kb.loading import load_explicit
from premsel.kb.passes import PassSummary
from premsel.kb.proofs import digest
from premsel.kb.rows import Floats, Ints, Keys
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.passes.plan import Plan, Scope
from premsel.passes.recording import Recording, batched, record_pass
from premsel.passes.selections import Advice, Adviser, adviser
from premsel.progress import SILENT, Progress
from premsel.provers.adapter import Prover
from premsel.settings import MIN_SECONDS

_BATCH = 64  # theorems ranked at once


def run_pass(
    store: Store, plan: Plan, scope: Scope, executor: Executor, progress: Progress = SILENT
) -> PassSummary:
    """Attack the scope's theorems with advice learned from the proofs known at the pass's start."""
    fitted: dict[int, _Advisers] = {}

    def fit(snapshot: Snapshot) -> _Advisers:
        """Before the pass begins, so that a bad spec leaves none; again if it resumes one."""
        if snapshot.revision not in fitted:
            fitted.clear()
            progress.start("learning")
            fitted[snapshot.revision] = _Advisers(store, snapshot, plan, scope.learn_from)
        return fitted[snapshot.revision]

    def work(recording: Recording) -> tuple[int, Iterable[Search[bool]]]:
        record, theorems = recording.record, recording.theorems
        versions = {step.prover: executor.version(step.prover) or "" for step in plan.steps}
        with store.read() as connection:
            if plan.skip_proved:
                theorems = np.setdiff1d(theorems, passes.proved_before(connection, record))
            known = partial(passes.failures, connection, record.library_id)
            failed = {
                prover: known(
                    prover.name, version, prover.strategy, scope.memory, record.from_scratch
                )
                for prover, version in ({} if plan.afresh else versions).items()
            }
        attack = _Attack(plan, recording, Attempter(recording.snapshot, scope.memory), failed)
        theorems = np.array([t for t in theorems.tolist() if not attack.is_over(t)], np.int32)
        return len(theorems), attack.searches(theorems, fit(recording.snapshot))

    learns = any(step.ranker not in ("human", "explicit", "all") for step in plan.steps)
    details, provers = plan.describe(), [step.prover for step in plan.steps]
    return record_pass(
        store, scope, plan.kind, details, work, provers, executor, progress, fit, learns
    )


def ranking_depth(slices: Iterable[int], size: int) -> int:
    """How deep to rank, so that the slices are full after `$true` and repeats have gone."""
    return min(size, max(2 * premises + 32 if premises else size for premises in slices))


def time_limit(plan: Plan, index: int, spent: float) -> float:
    """Under a budget a step gets its share of what is left, so unused time goes to the rest."""
    if plan.budget is None:
        return plan.steps[index].seconds
    weights = [step.seconds for step in plan.steps[index:]]
    return round((plan.budget - spent) * weights[0] / sum(weights), 3)


class _Advisers:
    def __init__(self, store: Store, snapshot: Snapshot, plan: Plan, learn_from: str) -> None:
        started = time.process_time()
        with store.read() as connection:
            explicit = load_explicit(connection, snapshot)
        self._advisers: dict[str, tuple[Adviser, int]] = {}
        for spec in dict.fromkeys(step.ranker for step in plan.steps):
            slices = (step.reach for step in plan.steps if step.ranker == spec)
            depth = ranking_depth(slices, len(snapshot))
            self._advisers[spec] = adviser(spec, snapshot, explicit, learn_from), depth
        self.fitting_seconds = time.process_time() - started

    def advise(self, theorems: Ints) -> list[dict[str, Advice | None]]:
        columns = [advise(theorems, depth) for advise, depth in self._advisers.values()]
        return [dict(zip(self._advisers, row, strict=True)) for row in zip(*columns, strict=True)]


@dataclass(frozen=True)
class _Attack:
    plan: Plan
    recording: Recording
    attempter: Attempter
    failed: dict[Prover, tuple[Keys, Floats]]

    def is_over(self, theorem: int) -> bool:
        done = self.recording.done(theorem)
        if self.plan.exhaustive:
            return len(done) == len(self.plan.steps)
        return len(self.plan.steps) - 1 in done or any(proved for proved, _ in done.values())

    def searches(self, theorems: Ints, advisers: _Advisers) -> Iterator[Search[bool]]:
        for batch in batched(theorems, _BATCH):
            started = time.process_time()
            advice = advisers.advise(batch)
            seconds = (time.process_time() - started) / len(batch)
            seconds += advisers.fitting_seconds / len(theorems)
            for theorem, own in zip(batch.tolist(), advice, strict=True):
                yield self._search(theorem, own, seconds)

    def _search(
        self, theorem: int, advice: dict[str, Advice | None], ranking: float
    ) -> Search[bool]:
        plan, attempter, goal = self.plan, self.attempter, self.attempter.formula(theorem)
        done = self.recording.done(theorem)
        # Training for a handful of theorems can cost more than their budgets; provers keep half.
        spent = min(ranking, (plan.budget or 0) / 2) + sum(seconds for _, seconds in done.values())
        tried: dict[tuple[Prover, int], float] = {}
        useful: dict[str, Ints] = {}
        proved = False
        for index, step in enumerate(plan.steps):
            seconds, own = time_limit(plan, index, spent), advice[step.ranker]
            if index in done or own is None or seconds < MIN_SECONDS:
                continue
            if step.ranker not in useful:
                useful[step.ranker] = attempter.useful(own.premises, plan.keep_trivial)
            size = step.premises and max(step.premises, own.forced)
            given = attempter.slice(draws.drawn(useful[step.ranker], step.draw), size, step.prover)
            problem = (step.prover, digest(theorem, given))
            if (
                not plan.exhaustive
                and max(tried.get(problem, 0), self._failed(*problem)) >= seconds
            ):
                continue
            attempt = yield from attempter.attempt(goal, given, step.prover, seconds)
            if plan.shrink:
                attempt = yield from attempter.shrink(goal, attempt)
            attempt = yield from attempter.refute_premises(attempt)
            result = attempt.result(theorem, index, step.label, step.premises)
            self.recording.add(result._replace(ranking_seconds=ranking))
            spent, ranking, tried[problem] = (
                spent + attempt.cpu_seconds,
                0.0,
                attempt.settles_within,
            )
            proved |= attempt.status == "proved"
            if proved and not plan.exhaustive:
                break
        return proved

    def _failed(self, prover: Prover, problem: int) -> float:
        """The longest limit within which an earlier pass saw this prover fail this problem."""
        if prover not in self.failed:
            return 0.0
        digests, limits = self.failed[prover]
        at = np.searchsorted(digests, np.uint64(problem))
        return float(limits[at]) if at < len(digests) and int(digests[at]) == problem else 0.0
