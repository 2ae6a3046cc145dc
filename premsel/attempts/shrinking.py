"""After a proof is found: making do with fewer premises, and testing them for a contradiction."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from premsel.attempts.attempt import FALSE, Attempt, Attempter
from premsel.attempts.executors import Search
from premsel.logic.encodings import Named
from premsel.provers.adapter import Prover
from premsel.provers.checker import Checker
from premsel.provers.registry import find_prover

_MOST_SECONDS = 1.0  # for each further run; those that succeed take milliseconds
_LEAST_REFUTING_SECONDS = 0.05
# The fields of an attempt that say what it found.
_RESULT = ("status", "used", "detail", "derivation", "instances", "types", "contradiction")
_DECISIVE = ("proved", "countersatisfiable", "contradictory")


def shrunk(attempter: Attempter, goal: Named, attempt: Attempt) -> Search[Attempt]:
    """Prove the goal again from the proof's premises, until they get no fewer."""
    offered, seconds = attempt.given, min(attempt.time_limit, _MOST_SECONDS)
    while attempt.used and len(attempt.used) < len(offered) and not attempter.own:
        offered = attempt.used
        again = yield from attempter.attempt(goal, offered, attempt.prover, seconds)
        attempt = _after(attempt, again, again.status in (attempt.status, "contradictory"))
    return attempt


def checked_for_contradiction(
    attempter: Attempter, attempt: Attempt, below: int | None = None
) -> Search[Attempt]:
    """Try briefly to refute a proof's premises, or those below a position, without its goal.

    A prover may use the goal although the premises alone are contradictory. A contradiction
    withdraws other proofs, so a user's own prover is never the one that is asked.
    """
    used = [at for at in attempt.used or () if below is None or at < below]
    if not used or attempter.own or attempt.contradiction or isinstance(attempt.prover, Checker):
        return attempt
    prover = attempt.prover if attempt.prover.is_built_in else find_prover("cvc5")
    if not attempter.understands(prover, FALSE, used):
        return attempt
    seconds = min(max(_LEAST_REFUTING_SECONDS, attempt.cpu_seconds), _MOST_SECONDS)
    refutation = yield from attempter.attempt(FALSE, used, prover, seconds)
    refutation = yield from shrunk(attempter, FALSE, refutation)
    return _after(attempt, refutation, bool(refutation.contradiction))


def _after(attempt: Attempt, later: Attempt, takes_result: bool) -> Attempt:
    """The attempt with a later run's time added, and perhaps with what that run found."""
    found = {name: getattr(later, name) for name in _RESULT if takes_result}
    spent = attempt.shrinking_seconds + later.cpu_seconds + later.shrinking_seconds
    return replace(attempt, shrinking_seconds=spent, **found)


def until_decided(
    attempter: Attempter, goal: Named, given: list[int], provers: Sequence[Prover], seconds: float
) -> Search[list[Attempt]]:
    """One problem for each prover that can read it, until one proves or disproves it."""
    attempts: list[Attempt] = []
    for prover in provers:
        if attempter.understands(prover, goal, given):
            attempts.append((yield from attempter.attempt(goal, given, prover, seconds)))
            if attempts[-1].status in _DECISIVE:
                break
    return attempts


def greedy_removal(
    kept: list[int], check: Callable[[list[int]], Search[list[int] | None]]
) -> Search[list[int]]:
    """Worst-ranked first. A part doubles after each success and is one again after a failure.

    A prover can succeed on a subset where it failed on the set, so a premise counts as needed
    only when the final set failed without it.
    """
    needed: set[int] = set()  # with respect to `kept` as it is now
    doubted: set[int] = set()  # needed in some larger set: these are tried last
    part = 1
    while open_ := [premise for premise in kept if premise not in needed]:
        gone = set(([p for p in open_ if p not in doubted] or open_[-1:])[-part:])
        smaller = yield from check([p for p in kept if p not in gone])
        if smaller is not None:
            kept, part, doubted, needed = smaller, 2 * part, doubted | needed, set()
        else:
            needed |= gone if len(gone) == 1 else set()
            part = 1
    return kept
