"""A proving pass: each theorem goes through the plan's steps."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from premsel.attempts import slices
from premsel.attempts.attempt import Attempt, Attempter
from premsel.attempts.executors import Search
from premsel.attempts.portfolios import Step
from premsel.attempts.scheduler import Scheduler, Slice, own_limit, share_of
from premsel.attempts.shrinking import checked_for_contradiction, shrunk
from premsel.kb import running
from premsel.kb.loading import load_explicit
from premsel.kb.results import PremiseSource
from premsel.kb.rows import Ints, batched, digest
from premsel.kb.running import PassSummary
from premsel.kb.snapshot import Snapshot
from premsel.logic.certificates import Certificate
from premsel.passes.plans import Plan
from premsel.passes.recording import PassContext, Recording
from premsel.passes.selections import Advice, Adviser, adviser
from premsel.provers.adapter import Prover

_BATCH = 64  # theorems ranked at once


class KnownFailures:
    """The problems that these provers have failed in earlier passes."""

    def __init__(self, context: PassContext, provers: Iterable[Prover]) -> None:
        store, scope = context.store, context.scope
        named = {p: (p.name, context.executor.version(p) or "", p.strategy) for p in provers}
        with store.read() as connection:
            failures = partial(running.failures, connection, scope.library)
            self._known = {p: failures(named[p], scope.memory, scope.from_scratch) for p in named}

    def within(self, theorem: int, prover: Prover, given: list[int]) -> float:
        """The longest limit within which the prover has failed this problem, or 0."""
        if prover not in self._known:
            return 0.0
        (digests, limits), problem = self._known[prover], digest(theorem, given)
        at = np.searchsorted(digests, np.uint64(problem))
        return float(limits[at]) if at < len(digests) and int(digests[at]) == problem else 0.0


def run_pass(context: PassContext, plan: Plan) -> PassSummary:
    """Try the scope's theorems with advice learned from the proofs known at the pass's start."""
    learns = any(s.source.selection not in ("human", "explicit", "all") for s in plan.steps)
    snapshot, provers = context.snapshot(learns), [step.prover for step in plan.steps]
    details = plan.describe(snapshot.shipped_trees)
    advisers = Advisers(context, snapshot, plan.steps)  # first, so that a bad spec leaves no pass
    with context.recording(snapshot, plan.kind, details) as recording:
        if recording.snapshot.revision != snapshot.revision:
            advisers = Advisers(context, recording.snapshot, plan.steps)
        theorems = context.scope.select(recording.snapshot)
        if plan.skip_proved:
            proved = running.proved_before(context.store, recording.record)
            theorems = np.setdiff1d(theorems, proved)
        left = theorems[[not _is_over(plan, recording, theorem) for theorem in theorems.tolist()]]
        failures = KnownFailures(context, [] if plan.afresh else provers)
        recording.run(len(left), _searches(plan, recording, failures, left, advisers))
    return recording.summary(provers)


def prove_theorem(
    plan: Plan,
    recording: Recording,
    failures: KnownFailures,
    theorem: int,
    slice_for: Callable[[int, Step], Slice | None],
    columns: Callable[[Step], dict[str, Any]],
    ranking_seconds: float = 0.0,
) -> Search[bool]:
    """Run the plan's steps, and store each attempt with these `columns`."""
    attempter, done = recording.attempter, recording.done(theorem)
    goal, proved = attempter.goal(theorem), list[bool]()  # by attempt
    certificates: dict[frozenset[int], Certificate | str | None] = {}  # steps repeat proofs

    def review(attempt: Attempt) -> Search[Attempt]:
        if plan.shrink:
            attempt = yield from shrunk(attempter, goal, attempt)
        attempt = yield from checked_for_contradiction(attempter, attempt)
        if attempt.status == "proved" and (
            known := certificates.get(frozenset(attempt.used or ()))
        ):
            return replace(attempt, certificate=known)
        attempt = yield from recording.certified(goal, attempt)
        if attempt.has_proof:
            certificates[frozenset(attempt.used or ())] = attempt.certificate
        return attempt

    def store(number: int, step: Step, attempt: Attempt) -> None:
        ranking = 0.0 if proved else ranking_seconds  # the first attempt carries it
        result = attempt.result(theorem, step=number, ranking_seconds=ranking, **columns(step))
        recording.add(result)
        proved.append(attempt.has_proof)

    # Training for a handful of theorems can cost more than their budgets, so provers keep half.
    charged = min(ranking_seconds, (plan.budget or 0) / 2)
    yield from Scheduler(
        *(attempter, goal, plan.steps, slice_for, store),
        is_final=lambda attempt, _: attempt.has_proof and not plan.exhaustive,
        time_limit=own_limit if plan.budget is None else share_of(plan.budget),
        review=review,
        failed_within=partial(failures.within, theorem),
        repeats=plan.exhaustive,
        done=done,
        spent=charged + sum(seconds for _, seconds in done.values()),
    ).run()
    return any(proved)


class Advisers:
    def __init__(self, context: PassContext, snapshot: Snapshot, steps: Sequence[Step]) -> None:
        context.progress.start("learning")
        started, learn_from = time.process_time(), context.scope.learn_from
        with context.store.read() as connection:
            explicit = load_explicit(connection, snapshot)
        self._advisers: dict[PremiseSource, tuple[Adviser, int]] = {}
        for source in dict.fromkeys(step.source.undrawn for step in steps):
            sizes = (step.reach for step in steps if step.source.undrawn == source)
            depth = slices.ranking_depth(sizes, len(snapshot))
            self._advisers[source] = adviser(source, snapshot, explicit, learn_from), depth
        self.fitting_seconds = time.process_time() - started

    def advise(self, theorems: Ints) -> list[dict[PremiseSource, Advice | None]]:
        columns = [advise(theorems, depth) for advise, depth in self._advisers.values()]
        return [dict(zip(self._advisers, row, strict=True)) for row in zip(*columns, strict=True)]


def _is_over(plan: Plan, recording: Recording, theorem: int) -> bool:
    """Whether the pass had finished with a theorem before it was interrupted."""
    done = recording.done(theorem)
    if plan.exhaustive:
        return len(done) == len(plan.steps)
    return len(plan.steps) - 1 in done or any(proved for proved, _ in done.values())


def slicer(
    attempter: Attempter,
    theorem: int,
    advice: dict[PremiseSource, Advice | None],
    keep_trivial: bool = False,
) -> Callable[[int, Step], Slice | None]:
    rankings: dict[PremiseSource, Ints] = {}  # the usable part of each, which its steps share

    def slice_for(_: int, step: Step) -> Slice | None:
        if (own := advice[source := step.source.undrawn]) is None:
            return None
        if source not in rankings:
            ranked = own.premises[own.premises >= 0]
            if attempter.own:
                ranked = ranked[attempter.own.usable(theorem)[ranked]]
            rankings[source] = slices.usable(attempter.snapshot, ranked, keep_trivial)
        ranked = slices.drawn(rankings[source], step.source.draw)
        size = step.premises and max(step.premises, own.forced)
        return Slice(slices.readable(attempter, ranked, size, step.prover))

    return slice_for


def _searches(
    plan: Plan, recording: Recording, failures: KnownFailures, theorems: Ints, advisers: Advisers
) -> Iterator[Search[bool]]:
    def columns(step: Step) -> dict[str, Any]:
        return step.source._asdict() | {"slice_size": step.premises or None}

    for batch in batched(theorems, _BATCH):
        started = time.process_time()
        advice = advisers.advise(batch)
        seconds = (time.process_time() - started) / len(batch)
        seconds += advisers.fitting_seconds / len(theorems)
        for theorem, own in zip(batch.tolist(), advice, strict=True):
            yield prove_theorem(
                plan,
                recording,
                failures,
                theorem,
                slicer(recording.attempter, theorem, own, plan.keep_trivial),
                columns,
                seconds,
            )
