"""A portfolio on one conjecture, on all cores and within a time by the clock."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain

import numpy as np

from premsel.attempts import slices
from premsel.attempts.attempt import Attempt
from premsel.attempts.cancelling import DeadlineExecutor, OutOfTimeError
from premsel.attempts.executors import Executor, Search, drive
from premsel.attempts.portfolios import Step
from premsel.attempts.probing import LoadedProvers
from premsel.attempts.scheduler import Scheduler, Slice
from premsel.attempts.shrinking import greedy_removal
from premsel.hammer.advice import GoalAdvice
from premsel.kb.rows import Ints
from premsel.progress import Progress

_SILENT_SECONDS = 5.0  # of ranking, before the user is told why nothing happens
_SHORTEST_CHECK = 0.1  # seconds for trying a proof without a premise


def search(
    advice: GoalAdvice,
    rounds: Sequence[Sequence[Step]],
    executor: Executor,
    loaded: LoadedProvers,
    seconds: float,
    report: Callable[[int, Step, Attempt], None],
    progress: Progress,
) -> Attempt | None:
    """The attempt that settles it: a proof, a contradiction, or a model of every premise.

    A round begins when the one before has failed, so loading its ranker and provers delays no
    earlier proof. The last round goes on until the time is up.
    """
    attempter, horizon = advice.context.extended.attempter, advice.context.horizon

    def ranking_for(step: Step) -> tuple[Ints, int]:
        """With the depth that was asked for."""
        ranker = step.source.ranker
        sizes = [each.reach for each in chain([step], *rounds) if each.source.ranker == ranker]
        depth = slices.ranking_depth(sizes, horizon)
        with _announcing(f"{ranker} is learning this library", progress):
            return advice.ranked(ranker, depth), depth

    def slice_for(_: int, step: Step) -> Slice:
        with clock.paused():
            ranked, depth = ranking_for(step)
        usable = slices.usable(attempter.snapshot, np.concatenate([advice.given, ranked]))
        fixed = int(np.isin(usable, advice.given).sum())
        ordered = np.concatenate([usable[:fixed], slices.drawn(usable[fixed:], step.source.draw)])
        size = step.premises and step.premises + fixed
        given = slices.readable(attempter, ordered, size, step.prover)
        return Slice(given, is_complete=depth == horizon and len(given) == len(usable))

    def is_final(attempt: Attempt, chosen: Slice) -> bool:
        is_disproof = chosen.is_complete and attempt.status == "countersatisfiable"
        return attempt.used is not None or is_disproof

    with closing(DeadlineExecutor(executor, seconds)) as clock:
        for steps in filter(None, rounds):
            if due := [step.prover for step in steps if step.prover not in loaded]:
                delay = _announcing(f"the prover {due[0].name} is being loaded", progress)
                with clock.paused(), delay, loaded.loading(due, executor):
                    ranking_for(steps[0])
            scheduler = Scheduler(
                *(attempter, advice.goal, steps, slice_for, report, is_final),
                time_limit=lambda step, _later, _spent: min(step.seconds, clock.left()),
                retries=steps is rounds[-1],
            )
            try:
                with closing(drive(clock, [scheduler.run() for _ in range(clock.slots())])) as ends:
                    if settled := next(filter(None, ends), None):
                        return settled
            except OutOfTimeError:
                for number, (step, attempt) in scheduler.running.items():
                    report(number, step, attempt)
                break
        return None


@contextmanager
def _announcing(delay: str, progress: Progress) -> Iterator[None]:
    """A first use of a ranker or prover can take a while, which the user should hear of."""
    message = f"{delay}; the clock is stopped meanwhile"
    timer = threading.Timer(_SILENT_SECONDS, progress.tell, [message])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def minimized(advice: GoalAdvice, found: Attempt, executor: Executor, seconds: float) -> Attempt:
    """Drop premises for as long as the same prover still succeeds quickly, within `seconds`."""
    attempter, best = advice.context.extended.attempter, found

    def check(premises: list[int]) -> Search[list[int] | None]:
        nonlocal best
        if best.status != "proved":
            return None
        limit = max(_SHORTEST_CHECK, 2 * best.cpu_seconds)
        attempt = yield from attempter.attempt(advice.goal, premises, best.prover, limit)
        best = best if attempt.used is None else attempt
        return attempt.used

    def remove(used: list[int]) -> Search[list[int]]:
        # Alone, a proof's premises are quick to prove from, which shortens the checks that follow.
        kept = yield from check(used)
        return (yield from greedy_removal(used if kept is None else kept, check))

    with closing(DeadlineExecutor(executor, seconds)) as clock, suppress(OutOfTimeError):
        list(drive(clock, [remove(found.used or [])]))
    return best
