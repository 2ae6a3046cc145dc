"""Checking stored ATP proofs: another prover gets just their premises."""

from collections.abc import Sequence

import numpy as np

from premsel.attempts.executors import Search, choose_provers
from premsel.attempts.shrinking import checked_for_contradiction, until_decided
from premsel.kb.checking import unconfirmed_proofs, verdict_counts
from premsel.kb.reports import check_passes
from premsel.kb.rows import Ints
from premsel.kb.running import replayed_proofs
from premsel.passes.recording import PassContext
from premsel.settings import checked_seconds

# Premises that contradict each other prove anything, so that is no proof either.
_VERDICTS = {"proved": "confirmed", "countersatisfiable": "withdrawn", "contradictory": "withdrawn"}


def replay(
    context: PassContext,
    provers: Sequence[str] = (),
    seconds: float = 5.0,
    of_pass: int | None = None,
) -> dict[str, int]:
    """Try each standing ATP proof that is not yet confirmed, and count their verdicts.

    If there is none, there is no pass either.
    """
    store, snapshot = context.store, context.snapshot()
    check_passes(store, snapshot.library, [] if of_pass is None else [of_pass])
    finders, proofs = unconfirmed_proofs(store, snapshot.library, of_pass), snapshot.standing("atp")
    proofs = proofs.where(np.isin(proofs.ids, list(finders)))
    if context.scope.selection != "all":
        proofs = proofs.where(np.isin(proofs.theorems, context.scope.select(snapshot)))
    chosen, seconds = choose_provers(provers, context.executor), checked_seconds(seconds)
    details = {"provers": [*map(str, chosen)], "seconds": seconds, "of_pass": of_pass}

    def search(proof: int, theorem: int, premises: Ints) -> Search[bool]:
        goal, given = recording.attempter.goal(theorem), premises[::-1].tolist()
        others = [prover for prover in chosen if prover.name != finders[proof]]
        tried = yield from until_decided(recording.attempter, goal, given, others, seconds)
        if not tried:
            return False
        tried[-1] = yield from checked_for_contradiction(recording.attempter, tried[-1])
        verdict = _VERDICTS.get(tried[-1].status, "unconfirmed")
        columns = {"purpose": "replay", "replayed_proof": proof, "known_proof": proof, "used": None}
        *earlier, last = (attempt.result(theorem, **columns) for attempt in tried)
        recording.add(*earlier, last._replace(verdict=verdict))
        if verdict == "withdrawn":
            context.progress.warn(f"WITHDRAWN: proof {proof} of {goal.name} is {last.status}")
        return verdict == "confirmed"

    if len(proofs):
        with context.recording(snapshot, "replay", details) as recording:
            is_done = np.isin(proofs.ids, list(replayed_proofs(store, recording.record)))
            left = proofs.where(~is_done & (proofs.theorems < len(recording.snapshot)))
            searches = map(
                search, left.ids.tolist(), left.theorems.tolist(), left.premises, strict=True
            )
            recording.run(len(left), searches)
        recording.summary(chosen)
    return verdict_counts(store, proofs.ids.tolist())
