"""The scheduler's decisions, with scripted endings in place of provers."""

import pytest

from premsel.attempts.attempt import Attempt
from premsel.attempts.portfolios import Step, fit_to
from premsel.attempts.scheduler import Scheduler, Slice, share_of
from premsel.kb.results import PremiseSource

LIBRARY_SIZE = 20


class Scripted:
    """Each attempt ends with the next status, after half its limit."""

    def __init__(self, statuses):
        self.statuses = iter(statuses)

    def attempt(self, goal, given, prover, seconds):
        yield from ()
        return Attempt(prover, "", given, seconds, next(self.statuses), seconds / 2)


def steps(*pairs):
    return [Step(PremiseSource("all"), size, "prover", seconds) for size, seconds in pairs]


def run(pairs, statuses, **options):
    """The number, premises and limit of each attempt."""
    reported = []
    scheduler = Scheduler(
        *(Scripted(statuses), None, steps(*pairs)),
        lambda _, s: Slice(list(range(LIBRARY_SIZE))[: s.premises], s.premises >= LIBRARY_SIZE),
        lambda number, _, attempt: reported.append(
            (number, len(attempt.given), attempt.time_limit)
        ),
        lambda attempt, _: attempt.status == "proved",
        **options,
    )
    assert list(scheduler.run()) == []
    return reported


def test_it_stops_at_the_final_attempt():
    assert run([(1, 1), (2, 1), (3, 1)], ["timeout", "proved"]) == [(0, 1, 1), (1, 2, 1)]


def test_unused_time_goes_to_the_later_steps():
    reported = run([(1, 1), (2, 1), (3, 2)], ["gave_up"] * 3, time_limit=share_of(9), spent=1)
    assert [limit for *_, limit in reported] == pytest.approx([2, 7 / 3, 7 - 7 / 6], abs=0.002)


def test_a_failed_problem_is_run_again_only_with_more_time_or_on_request():
    pairs, statuses = [(1, 2), (1, 1), (1, 3), (1, 9)], ["timeout", *["countersatisfiable"] * 3]
    assert run(pairs, statuses) == [(0, 1, 2), (2, 1, 3)]
    assert len(run(pairs, statuses, repeats=True)) == 4
    assert run(pairs, statuses[1:], failed_within=lambda *_: 3) == [(3, 1, 9)]


def test_steps_from_before_an_interruption_are_passed_over():
    assert run([(1, 1), (2, 1)], ["timeout"], done={0}) == [(1, 2, 1)]


def test_a_retry_gets_more_time_after_a_timeout_and_more_premises_after_a_model():
    statuses = ["timeout", "countersatisfiable", "gave_up", "countersatisfiable"]
    assert run([(2, 1)], statuses, retries=True) == [(0, 2, 1), (1, 2, 4), (2, 8, 4), (3, 20, 4)]


def test_a_small_budget_keeps_the_first_steps():
    portfolio = steps((8, 1), (8, 1), (8, 8))
    assert fit_to(2, portfolio) == portfolio[:2]
