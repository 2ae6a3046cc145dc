"""A portfolio on one conjecture: its steps side by side, until one settles it or time is up.

A step that fails comes again at the end of the queue: with more time after a timeout, and with
more premises if its slice was too few. So any budget is used, and the quick attempts come first.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from premsel.attempts.attempt import Attempt
from premsel.attempts.cancelling import DeadlineExecutor, OutOfTimeError
from premsel.attempts.executors import Executor, Search, drive
from premsel.attempts.slices import drawn
from premsel.hammer.advice import GoalAdvice
from premsel.passes.minimizing import greedy_removal
from premsel.passes.plan import Step
from premsel.passes.proving import ranking_depth
from premsel.progress import Progress
from premsel.provers.adapter import Prover
from premsel.settings import MIN_SECONDS

_GROWTH = 4
_PATIENCE = 5.0  # seconds
_LARGEST_SLICE = 8192  # that growing leads to; translating more takes seconds
_SHORTEST_CHECK = 0.1  # seconds for trying a proof without a premise


class Ending(NamedTuple):
    step: Step
    attempt: Attempt
    had_everything: bool  # no premise was left out of its slice


class Race:
    def __init__(
        self,
        advice: GoalAdvice,
        steps: Sequence[Step],
        report: Callable[[Ending], None],
        progress: Progress,
    ) -> None:
        self._advice, self._report, self._progress = advice, report, progress
        self._bench = advice.context.theory.attempter
        self._queue = deque(steps)
        self._depths = {
            ranker: ranking_depth(
                (step.reach for step in steps if step.ranker == ranker), advice.context.horizon
            )
            for ranker in {step.ranker for step in steps}
        }
        self._tried: dict[tuple[Prover, tuple[int, ...]], float] = {}
        self._running: dict[int, Ending] = {}  # by lane, as each would end if time ran out

    def run(self, executor: Executor, seconds: float) -> Ending | None:
        """The attempt that settled it: a proof, a contradiction, or a model of every premise."""
        with closing(DeadlineExecutor(executor, seconds)) as lease:
            lanes = (self._lane(number, lease) for number in range(lease.slots()))
            try:
                with closing(drive(lease, lanes)) as endings:
                    return next(filter(None, endings), None)
            except OutOfTimeError:
                for ending in self._running.values():
                    self._report(ending)
                return None

    def _lane(self, number: int, lease: DeadlineExecutor) -> Search[Ending | None]:
        while self._queue and lease.left() >= MIN_SECONDS:
            step = self._queue.popleft()
            given, had_everything = self._slice(step, lease)
            seconds, problem = min(step.seconds, lease.left()), (step.prover, tuple(given))
            if self._tried.get(problem, 0) >= seconds:
                continue
            self._tried[problem] = seconds
            late = Attempt(step.prover, "", given, seconds, "timeout", detail="time was up")
            self._running[number] = Ending(step, late, had_everything)
            attempt = yield from self._bench.attempt(self._advice.goal, given, step.prover, seconds)
            ending = self._running.pop(number)._replace(attempt=attempt)
            self._tried[problem] = max(self._tried[problem], attempt.settles_within)
            self._report(ending)
            if attempt.used is not None or (
                had_everything and attempt.status == "countersatisfiable"
            ):
                return ending
            if attempt.status == "timeout":
                self._queue.append(replace(step, seconds=_GROWTH * step.seconds))
            elif attempt.status in ("countersatisfiable", "gave_up") and not had_everything:
                larger = min(_GROWTH * step.premises, _LARGEST_SLICE)
                self._queue.extend([replace(step, premises=larger)] * (larger > step.premises))
        return None

    def _slice(self, step: Step, lease: DeadlineExecutor) -> tuple[list[int], bool]:
        advice, attempter, horizon = self._advice, self._bench, self._advice.context.horizon
        depth = max(self._depths[step.ranker], ranking_depth([step.reach], horizon))
        with lease.paused(), self._announcing(step.ranker):
            ranked = advice.ranked(step.ranker, depth)
        useful = attempter.useful(np.concatenate([advice.given, ranked]))
        fixed = int(np.isin(useful, advice.given).sum())
        ordered = np.concatenate([useful[:fixed], drawn(useful[fixed:], step.draw)])
        given = attempter.slice(ordered, step.premises and step.premises + fixed, step.prover)
        return given, depth == horizon and len(given) == len(useful)

    @contextmanager
    def _announcing(self, ranker: str) -> Iterator[None]:
        """A ranker's first use on a library can take minutes, which the user should hear of."""
        message = f"{ranker} is learning this library; the clock is stopped meanwhile"
        timer = threading.Timer(_PATIENCE, self._progress.tell, [message])
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def minimized(advice: GoalAdvice, found: Attempt, executor: Executor, seconds: float) -> Attempt:
    """Drop premises for as long as the same prover still succeeds quickly, within `seconds`."""
    attempter, best = advice.context.theory.attempter, found

    def check(premises: list[int]) -> Search[list[int] | None]:
        nonlocal best
        if best.status != "proved":
            return None
        limit = max(_SHORTEST_CHECK, 2 * best.cpu_seconds)
        attempt = yield from attempter.attempt(advice.goal, premises, best.prover, limit)
        best = best if attempt.used is None else attempt
        return attempt.used

    def search(used: list[int]) -> Search[list[int]]:
        # Alone, a proof's premises are quick to prove from, which shortens the checks that follow.
        kept = yield from check(used)
        return (yield from greedy_removal(used if kept is None else kept, check))

    with closing(DeadlineExecutor(executor, seconds)) as lease, suppress(OutOfTimeError):
        list(drive(lease, [search(found.used or [])]))
    return best
