"""Writing out again the problem behind a stored attempt."""

from contextlib import suppress

from premsel.attempts.attempt import Attempter
from premsel.kb.checking import stored_attempt
from premsel.kb.errors import PremselError
from premsel.kb.store import Store
from premsel.provers.adapter import Prover, prover_spec
from premsel.provers.registry import all_provers, find_prover


def attempt_problem(store: Store, attempt_id: int) -> str:
    """The text that the prover read. A user's own strategy is taken to have the usual encoding."""
    library, theorem, given, name, strategy = stored_attempt(store, attempt_id)
    named = [prover for prover in all_provers() if prover.name == name]
    prover = named[0] if named else Prover(name, strategy, "", ())
    with suppress(PremselError):
        prover = find_prover(prover_spec(name, strategy))
    attempter = Attempter(store.snapshot(library, features=False))
    return prover.write(
        attempter.posed(attempter.goal(theorem), given, prover.is_higher_order).problem
    )
