"""Checking stored ATP proofs: another prover gets just their premises."""

from collections.abc import Iterable, Sequence

import numpy as np

from kb.audit import unconfirmed_proofs
from kb.passes import PassSummary
from kb.store import Store
from premsel.passes.bench import Bench
from premsel.passes.executor import Executor, Search
from premsel.passes.plan import Scope
from premsel.passes.recording import Recording, record_pass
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
) -> PassSummary:
    """Give a verdict on each standing ATP proof that is not yet confirmed."""
    names = [str(prover) for prover in provers]
    details = {"provers": names, "seconds": checked_seconds(seconds), "of_pass": of_pass}

    def work(recording: Recording) -> tuple[int, Iterable[Search[bool]]]:
        snapshot, proofs = recording.snapshot, recording.snapshot.standing("atp")
        finders = unconfirmed_proofs(store, snapshot.library, of_pass)
        bench = Bench(snapshot, scope.memory)
        wanted = np.isin(proofs.ids, list(finders)) & np.isin(proofs.theorems, recording.theorems)

        def search(row: int) -> Search[bool]:
            proof, theorem = int(proofs.ids[row]), int(proofs.theorems[row])
            goal, premises = bench.formula(theorem), proofs.premises[row][::-1].tolist()
            results, verdict = [], None
            for prover in provers:
                if prover.name != finders[proof] and bench.understands(prover, goal, premises):
                    attempt = yield from bench.attempt(goal, premises, prover, seconds)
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

    return record_pass(
        store, scope, "replay", dict(details), work, executor, progress, features=False
    )
