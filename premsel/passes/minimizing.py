"""Greedy minimisation of dependencies, as in the first paper: remove ever larger parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

import numpy as np

from premsel import rankers
from premsel.attempts.attempt import FALSE, Attempt, Attempter
from premsel.attempts.executors import Search, choose_provers, drive
from premsel.attempts.shrinking import checked_for_contradiction, greedy_removal, until_decided
from premsel.kb.errors import PremselError
from premsel.kb.lookup import installation_of
from premsel.kb.rows import Ints, batched
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.kb.summary import shrinkage
from premsel.kb.table import Table
from premsel.passes.recording import PassContext, Recording
from premsel.passes.selections import by_rank
from premsel.provers.adapter import Prover
from premsel.provers.checker import Checker, read_checker
from premsel.settings import checked_seconds

_RANKING_DEPTH = 1024


def minimize(
    context: PassContext,
    source: str,
    provers: Sequence[str] = (),
    checker: str | None = None,
    ranker: str = "knn",
    seconds: float = 1.0,
) -> Table:
    """Shrink each theorem's smallest proof from `source`. The result is a new proof beside it."""
    if checker is not None and provers:
        raise PremselError("give provers or a checker, not both")
    installation = installation_of(context.store, context.store.library(context.scope.library))
    if installation and source in ("human", "both") and checker is None and not provers:
        from premsel.passes.micro_articles import minimize_by_verifier

        return minimize_by_verifier(context, installation, checked_seconds(seconds))
    snapshot = context.snapshot(features=True)
    snapshot.standing(source)  # refuses an unknown source before a pass begins
    ranker, seconds = rankers.canonical(ranker), checked_seconds(seconds)
    details: dict[str, object] = {"from": source, "ranker": ranker, "seconds": seconds}
    if checker is None:
        checkers = choose_provers(provers, context.executor)
        details["checkers"] = [str(prover) for prover in checkers]
    else:
        checkers = [own := _tested_checker(checker, context, snapshot, seconds)]
        details["checkers"] = [[str(own), own.program, *own.arguments]]
    with context.recording(snapshot, "minimize", details) as recording:
        snapshot, proofs = recording.snapshot, recording.snapshot.standing(source)
        theorems = context.scope.select(snapshot).tolist()
        left = np.array([t for t in theorems if proofs.of(t) and not recording.done(t)], np.int32)
        model = rankers.fit(ranker, snapshot, context.scope.learn_from)
        rankings = (model.rank(snapshot.goals(part), _RANKING_DEPTH) for part in batched(left, 256))
        search = _Minimizing(recording, proofs, checkers, seconds).search
        recording.run(
            len(left), map(search, left.tolist(), chain.from_iterable(rankings), strict=True)
        )
    return shrinkage(context.store, recording.summary(checkers).number)


def _tested_checker(
    command: str, context: PassContext, snapshot: Snapshot, seconds: float
) -> Prover:
    """It must run, and reject a false statement."""
    own, attempter = read_checker(command), Attempter(snapshot, context.scope.memory)
    [trial] = drive(context.executor, [attempter.attempt(FALSE, [], own, seconds)])
    if trial.status == "proved":
        cause = f"the checker accepts $false, as {FALSE.name}, from no premises"
        raise PremselError(f"{cause}; it must exit 0 only for a valid proof")
    if trial.status == "error":
        raise PremselError(f"the checker does not run: {trial.detail}")
    return own


@dataclass(frozen=True)
class _Minimizing:
    recording: Recording
    proofs: Proofs
    checkers: Sequence[Prover]
    seconds: float

    def search(self, theorem: int, ranked: Ints) -> Search[bool]:
        proofs = self.proofs
        row = min(proofs.of(theorem), key=lambda row: len(proofs.premises[row]))
        start: list[int] = by_rank(proofs.premises[row], ranked).tolist()
        by_command = isinstance(self.checkers[0], Checker)
        attempts: list[Attempt] = []
        # An ATP proof needs no second prover to accept it before it can shrink.
        is_accepted = not (by_command or proofs.is_human[row])
        kept = start if is_accepted else (yield from self._check(theorem, start, attempts))
        if kept is not None:
            kept = yield from greedy_removal(kept, partial(self._check, theorem, log=attempts))
        if proved := [at for at, attempt in enumerate(attempts) if attempt.status == "proved"]:
            test = checked_for_contradiction(self.recording.attempter, attempts[proved[-1]])
            goal = self.recording.attempter.goal(theorem)
            attempts[proved[-1]] = yield from self.recording.certified(goal, (yield from test))
        flaw = next((a.detail for a in attempts if a.status == "contradictory"), None)
        is_same = kept == start and by_command == proofs.is_human[row]
        # Every successful attempt is stored as a proof from the final premises.
        final: dict[str, object] = {"used": kept}
        if flaw:
            final = {"used": None, "status": "contradictory", "detail": flaw}
        elif is_same:
            final = {"used": None, "known_proof": int(proofs.ids[row])}
        results = []
        for step, attempt in enumerate(attempts):
            columns = {"purpose": "minimize", "step": step, "original_size": len(start)}
            ending = final if attempt.status == "proved" else {}
            results.append(attempt.result(theorem, **columns, **ending))
        # The final proof bears the name of the prover that found it, which is stored first.
        self.recording.add(*reversed(results))
        return kept is not None

    def _check(
        self, theorem: int, premises: list[int], log: list[Attempt]
    ) -> Search[list[int] | None]:
        """The premises that the first checker to succeed used."""
        if log and log[-1].status == "contradictory":
            return None
        attempter = self.recording.attempter
        problem = (attempter.goal(theorem), premises)
        tried = yield from until_decided(attempter, *problem, self.checkers, self.seconds)
        log += tried
        return tried[-1].used if tried and tried[-1].status == "proved" else None
