"""Writing out again the problem behind a stored attempt."""

from premsel.attempts.attempt import Attempter
from premsel.kb.checking import stored_attempt
from premsel.kb.store import Store
from premsel.provers.adapter import Prover
from premsel.provers.registry import all_provers


def attempt_problem(store: Store, attempt_id: int) -> str:
    """The text that the prover read. A user's own strategy is taken to have the usual encoding."""
    library, theorem, given, name, strategy = stored_attempt(store, attempt_id)
    named = [prover for prover in all_provers() if prover.name == name]
    exact = [prover for prover in named if prover.strategy == strategy]
    prover = next(iter(exact + named), Prover(name, strategy, "", ()))
    attempter = Attempter(store.snapshot(library, features=False))
    return prover.write(attempter.problem(attempter.goal(theorem), given))
