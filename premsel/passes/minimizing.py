"""Greedy minimisation of dependencies, as in the first paper: remove ever larger parts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from premsel import rankers
from premsel.attempts.attempt import FALSE, Attempt, Attempter
from premsel.attempts.executors import Executor, Search, choose_provers, drive
from premsel.kb.errors import PremselError
from premsel.kb.passes import PassSummary
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.kb.store import Store
from premsel.passes.plan import Scope
from premsel.passes.recording import Recording, batched, record_pass
from premsel.passes.selections import by_rank
from premsel.progress import SILENT, Progress
from premsel.provers.adapter import Prover
from premsel.provers.checker import Checker, checker
from premsel.settings import checked_seconds

_RANKING_DEPTH = 1024


def minimize(
    store: Store,
    scope: Scope,
    checkers: Sequence[Prover],
    seconds: float,
    executor: Executor,
    source: str = "both",
    ranker: str = "knn",
    progress: Progress = SILENT,
) -> PassSummary:
    """Shrink each theorem's smallest proof from `source`. The result is a new proof beside it."""
    details: dict[str, object] = {
        "checkers": [
            [str(c), c.program, *c.arguments] if isinstance(c, Checker) else str(c)
            for c in checkers
        ],
        "seconds": checked_seconds(seconds),
        "from": source,
        "ranker": rankers.canonical(ranker),
    }

    def check(snapshot: Snapshot) -> None:
        snapshot.standing(source)
        if isinstance(checkers[0], Checker):
            search = Attempter(snapshot, scope.memory).attempt(FALSE, [], checkers[0], seconds)
            [trial] = drive(executor, [search])
            if trial.status == "proved":
                raise PremselError(
                    f"the checker accepts $false, as {FALSE.name}, from no premises; "
                    "it must exit 0 only for a valid proof"
                )
            if trial.status == "error":
                raise PremselError(f"the checker does not run: {trial.detail}")

    def work(recording: Recording) -> tuple[int, Iterable[Search[bool]]]:
        snapshot = recording.snapshot
        proofs = snapshot.standing(source)
        left = [t for t in recording.theorems.tolist() if proofs.of(t) and not recording.done(t)]
        model = rankers.fit(ranker, snapshot, scope.learn_from)
        job = _Minimizing(recording, Attempter(snapshot, scope.memory), proofs, checkers, seconds)

        def searches() -> Iterator[Search[bool]]:
            for batch in batched(np.array(left, np.int32), 256):
                rankings = model.rank(snapshot.goals(batch), _RANKING_DEPTH)
                yield from map(job.search, batch.tolist(), rankings)

        return len(left), searches()

    return record_pass(store, scope, "minimize", details, work, checkers, executor, progress, check)


@dataclass(frozen=True)
class _Minimizing:
    recording: Recording
    attempter: Attempter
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
            attempts[proved[-1]] = yield from self.attempter.refute_premises(attempts[proved[-1]])
        is_sound = all(attempt.status != "contradictory" for attempt in attempts)
        is_same = kept == start and by_command == proofs.is_human[row]
        results = []
        for step, attempt in enumerate(attempts):
            result = attempt.result(theorem, step, "minimize", len(start))
            if result.used is not None and not is_sound:
                result = result._replace(
                    status="contradictory",
                    used=None,
                    detail=next(a.detail for a in attempts if a.status == "contradictory"),
                )
            elif result.used is not None:  # each success was on the way to the one final proof
                known = int(proofs.ids[row]) if is_same else None
                result = result._replace(used=None if is_same else kept, known_proof=known)
            results.append(result)
        # The final proof bears the name of the prover that found it, which is stored first.
        self.recording.add(*reversed(results))
        return kept is not None

    def _check(
        self, theorem: int, premises: list[int], log: list[Attempt]
    ) -> Search[list[int] | None]:
        """The premises that the first checker to succeed used."""
        if log and log[-1].status == "contradictory":
            return None
        goal = self.attempter.formula(theorem)
        for prover in self.checkers:
            if self.attempter.understands(prover, goal, premises):
                attempt = yield from self.attempter.attempt(goal, premises, prover, self.seconds)
                log.append(attempt)
                if attempt.status in ("proved", "countersatisfiable", "contradictory"):
                    return attempt.used if attempt.status == "proved" else None
        return None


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


def choose_checkers(
    provers: Sequence[str], command: str | None, executor: Executor
) -> list[Prover]:
    if command is None:
        return choose_provers(provers, executor)
    if provers:
        raise PremselError("give provers or a checker, not both")
    own = checker(command)
    if executor.version(own) is None:
        raise PremselError(own.install)
    return [own]
