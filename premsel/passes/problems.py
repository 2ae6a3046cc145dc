"""Writing out again the problem behind a stored attempt."""

from premsel.attempts.attempt import Attempter
from premsel.kb.checking import stored_attempt
from premsel.kb.store import Store
from premsel.provers.adapter import Prover
from premsel.provers.registry import all_provers


def attempt_problem(store: Store, attempt_id: int) -> str:
    """The text that the prover read. A user's own strategy is taken to have the usual encoding."""
    attempt = stored_attempt(store, attempt_id)
    named = [prover for prover in all_provers() if prover.name == attempt.prover]
    exact = [prover for prover in named if prover.strategy == attempt.strategy]
    prover = next(iter(exact + named), Prover(attempt.prover, attempt.strategy, "", ()))
    attempter = Attempter(store.snapshot(attempt.library, features=False))
    return prover.write(attempter.problem(attempter.goal(attempt.theorem), attempt.given))
