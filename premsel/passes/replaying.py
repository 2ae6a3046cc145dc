"""Checking stored ATP proofs: another prover gets just their premises."""

from collections.abc import Iterable, Sequence

import numpy as np

from premsel.attempts.attempt import Attempter
from premsel.attempts.executors import Executor, Search
from premsel.kb.audit import unconfirmed_proofs, verdict_counts
from premsel.kb.reports import check_passes
from premsel.kb.store import Store
from premsel.passes.plan import Scope
from premsel.passes.recording import Recording, record_pass
from premsel.passes.theorems import select
from premsel.progress import SILENT, Progress
from premsel.provers.adapter import Prover
from premsel.settings import checked_seconds

# Premises that contradict each other prove anything, so that is no proof either.
_VERDICTS = {"proved": "confirmed", "countersatisfiable": "withdrawn", "contradictory": "withdrawn"}


def replay(
    store: Store,
    scope: Scope,
    provers: Sequence[Prover],
    seconds: float,
    executor: Executor,
    of_pass: int | None = None,
    progress: Progress = SILENT,
) -> dict[str, int]:
    """Try each standing ATP proof that is not yet confirmed, and count their verdicts.

    If there is none, there is no pass either.
    """
    library = store.snapshot(scope.library, scope.as_of, features=False)
    check_passes(store, library.library, [] if of_pass is None else [of_pass])
    finders, proofs = unconfirmed_proofs(store, library.library, of_pass), library.standing("atp")
    theorems = select(library, scope.every, scope.theorems)
    is_chosen = np.isin(proofs.theorems, theorems) | (scope.every == 1 and not scope.theorems)
    chosen = proofs.ids[np.isin(proofs.ids, list(finders)) & is_chosen]
    names = [str(prover) for prover in provers]
    details = {"provers": names, "seconds": checked_seconds(seconds), "of_pass": of_pass}

    def work(recording: Recording) -> tuple[int, Iterable[Search[bool]]]:
        snapshot, proofs = recording.snapshot, recording.snapshot.standing("atp")
        attempter = Attempter(snapshot, scope.memory)
        wanted = np.isin(proofs.ids, chosen)

        def search(row: int) -> Search[bool]:
            proof, theorem = int(proofs.ids[row]), int(proofs.theorems[row])
            goal, premises = attempter.formula(theorem), proofs.premises[row][::-1].tolist()
            results, verdict = [], None
            for prover in provers:
                if prover.name != finders[proof] and attempter.understands(prover, goal, premises):
                    attempt = yield from attempter.attempt(goal, premises, prover, seconds)
                    attempt = yield from attempter.refute_premises(attempt)
                    result = attempt.result(theorem, proof, "replay")
                    results.append(result._replace(used=None, known_proof=proof))
                    if verdict := _VERDICTS.get(attempt.status):
                        break
            if results:
                recording.add(*results[:-1], results[-1]._replace(verdict=verdict or "unconfirmed"))
            if verdict == "withdrawn":
                progress.warn(f"WITHDRAWN: proof {proof} of {goal.name} is {results[-1].status}")
            return verdict == "confirmed"

        rows = [
            row
            for row in np.flatnonzero(wanted).tolist()
            if proofs.ids[row] not in recording.done(proofs.theorems[row])
        ]
        return len(rows), map(search, rows)

    if len(chosen):
        record_pass(
            store, scope, "replay", dict(details), work, provers, executor, progress, features=False
        )
    return verdict_counts(store, chosen.tolist())
