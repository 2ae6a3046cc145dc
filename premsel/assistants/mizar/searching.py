"""Searching for an inference's references with Mizar's own checker.

The checker knows types and arithmetic, takes milliseconds, and rarely minds needless references.
So it is given many at a time, and a list that it accepts is then cut down.
"""

from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from premsel.assistants.mizar.candidates import Candidates
from premsel.assistants.mizar.tasks import faults_in, mizar_checker
from premsel.assistants.mizar.trials import Reference, Trials
from premsel.provers.runner import Outcome, Task

type References = list[Reference]
type _Search[Found] = Generator[Task, Outcome, Found]

# The checker's options. To match general statements in pairs makes each failure far slower.
_SINGLY, _IN_PAIRS = "-cu", "-c"
_MOST_REFERENCES = 100  # that Mizar takes in an inference
_MOST_STARTS = 16


def _rounds(candidates: Candidates) -> Iterator[tuple[str, list[References]]]:
    """The sizes were tuned on articles of release 5.94 that the benchmark does not have."""
    plain, branching, general = candidates
    yield _SINGLY, [[*plain[:6], *general[:24]], [*plain[:20], *general[:72]]]
    further = ([*plain[:12], *general[at : at + 80]] for at in (72, 152))
    cases = ([fact, *plain[:8], *general[:48]] for fact in branching[:4])
    yield _SINGLY, [*further, *cases, [*plain[:50], *general[:40]]]
    yield _IN_PAIRS, [[*plain[:6], *general[:12]]]
    yield _IN_PAIRS, [[*plain[:10], *general[:32]]]


class ReferenceSearch:
    """`given` are the references that the inference has.

    `seconds` are of CPU time. Half of them may go into finding a list that the checker accepts.
    """

    def __init__(
        self, trials: Trials, installation: Path, given: References, seconds: float, memory: int
    ) -> None:
        self._trials, self._installation, self._given = trials, installation, given
        self._seconds, self._memory, self._spent = seconds, memory, 0.0

    def run(self, candidates: Candidates) -> _Search[References | None]:
        for option, lists in _rounds(candidates):
            if (left := self._seconds / 2 - self._spent) > 0:
                lists = [own[: _MOST_REFERENCES - len(self._given)] for own in lists]
                at = yield from self._first_accepted(lists, option, min(left, self._seconds / 4))
                if at is not None and at < len(lists):
                    return (yield from self._fewest(lists[at], option))
        return None

    def _fewest(self, rest: References, option: str) -> _Search[References | None]:
        """The last of the shortest start of the rest that is enough is needed.

        A run tries only so many starts, and each further one narrows the range between them.
        """
        needed: References = []
        too_few = -1
        while rest:
            sizes = range(too_few + 1, len(rest), 1 + (len(rest) - too_few) // _MOST_STARTS)
            lists = [[*rest[:size], *needed] for size in sizes]
            left = self._seconds - self._spent
            if left <= 0 or (at := (yield from self._first_accepted(lists, option, left))) is None:
                return None
            too_few, rest = [too_few, *sizes][at], rest[: [*sizes, len(rest)][at]]
            if rest and len(rest) == too_few + 1:
                needed, rest, too_few = [rest[-1], *needed], rest[:-1], -1
        return needed

    def _first_accepted(
        self, lists: Sequence[References], option: str, seconds: float
    ) -> _Search[int | None]:
        """The number of lists if it accepts none, and None if the checker does not finish."""
        files = self._trials.files([[*self._given, *own] for own in lists])
        outcome = yield Task(
            mizar_checker(self._installation, option), files, seconds, self._memory
        )
        self._spent += outcome.cpu_seconds
        if (faults := faults_in(outcome)) is None or not all(fault.line for fault in faults):
            return None
        return min(set(range(len(lists) + 1)) - {fault.line - 1 for fault in faults})
