"""Running a portfolio on one goal. Passes, repairs, `prove` and the server all use this."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from premsel.attempts.attempt import Attempt, Attempter
from premsel.attempts.executors import Search
from premsel.attempts.portfolios import Step
from premsel.logic.encodings import Named
from premsel.provers.adapter import Prover
from premsel.settings import MIN_SECONDS

_GROWTH = 4  # of a step's time or premises, when it is tried again
_LARGEST_SLICE = 8192  # that growing leads to; preparing more takes seconds

# A step's limit, from the steps that wait after it and the CPU seconds spent so far.
TimeLimit = Callable[[Step, Sequence[Step], float], float]


def own_limit(step: Step, later: Sequence[Step], spent: float) -> float:
    return step.seconds


def share_of(budget: float) -> TimeLimit:
    """Each step gets its share of what is left, so unused time goes to the rest."""

    def limit(step: Step, later: Sequence[Step], spent: float) -> float:
        weight = step.seconds / (step.seconds + sum([each.seconds for each in later]))
        return round((budget - spent) * weight, 3)

    return limit


class Slice(NamedTuple):
    premises: list[int]
    is_complete: bool = False  # no premise that the goal may use was left out


@dataclass
class Scheduler:
    """Steps are numbered from 0. Any number of `run`s take them from one queue, side by side."""

    attempter: Attempter
    goal: Named
    steps: Sequence[Step]
    slice_for: Callable[[int, Step], Slice | None]  # None passes the step over
    report: Callable[[int, Step, Attempt], None]
    is_final: Callable[[Attempt, Slice], bool]  # whether no further step is needed
    time_limit: TimeLimit = own_limit
    review: Callable[[Attempt], Search[Attempt]] | None = None  # runs before an attempt is reported
    failed_within: Callable[[Prover, list[int]], float] = lambda _prover, _premises: 0.0
    repeats: bool = False  # run a problem even if it has failed within that limit
    retries: bool = False  # queue a failed step again, with more time or more premises
    done: Collection[int] = ()  # the steps that ran before an interruption
    spent: float = 0.0
    running: dict[int, tuple[Step, Attempt]] = field(default_factory=dict)  # as if timed out

    def __post_init__(self) -> None:
        self._queue, self._taken = deque(self.steps), 0
        self._failed: dict[tuple[Prover, tuple[int, ...]], float] = {}

    def run(self) -> Search[Attempt | None]:
        """The final attempt, or None if the queue runs out first."""
        while self._queue:
            number, step = self._taken, self._queue.popleft()
            self._taken += 1
            seconds = self.time_limit(step, self._queue, self.spent)
            if number in self.done or seconds < MIN_SECONDS:
                continue
            if (chosen := self.slice_for(number, step)) is None:
                continue
            prover, given = step.prover, chosen.premises
            key = (prover, tuple(given))
            known = max(self._failed.get(key, 0.0), self.failed_within(prover, given))
            if known >= seconds and not self.repeats:
                continue
            late = Attempt(prover, "", given, seconds, "timeout", detail="time was up")
            self._failed[key], self.running[number] = seconds, (step, late)
            attempt = yield from self.attempter.attempt(self.goal, given, prover, seconds)
            if self.review is not None:
                attempt = yield from self.review(attempt)
            del self.running[number]
            self._failed[key] = max(self._failed[key], attempt.fails_within)
            self.spent += attempt.cpu_seconds
            self.report(number, step, attempt)
            if self.is_final(attempt, chosen):
                return attempt
            if self.retries:
                self._queue.extend(_again(step, attempt, chosen))
        return None


def _again(step: Step, failed: Attempt, chosen: Slice) -> list[Step]:
    """With more time after a timeout, and with more premises if those were too few."""
    if failed.status == "timeout":
        return [replace(step, seconds=_GROWTH * step.seconds)]
    larger = min(_GROWTH * step.premises, _LARGEST_SLICE)
    needs_more = failed.status in ("countersatisfiable", "gave_up") and not chosen.is_complete
    return [replace(step, premises=larger)] if needs_more and larger > step.premises else []
