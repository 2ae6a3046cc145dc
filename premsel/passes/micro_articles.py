"""The minimal human dependencies of a Mizar library's theorems, by Mizar's own verifier."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from premsel.assistants.mizar.constructors import Constructors
from premsel.assistants.mizar.implicit import Implicit
from premsel.assistants.mizar.installation import Installation
from premsel.assistants.mizar.micro import Cutter, MicroArticle
from premsel.assistants.mizar.tasks import MizarChecker, mizar_checker
from premsel.attempts.attempt import Attempt
from premsel.attempts.executors import Search
from premsel.attempts.shrinking import greedy_removal
from premsel.kb.summary import shrinkage
from premsel.kb.table import Table
from premsel.passes.recording import PassContext, Recording
from premsel.provers.runner import Outcome, Task

_FIRST_SECONDS = 600.0  # for a theorem with its whole environment
_SLOWDOWN = 5  # any later run may take so many times as long as that one


def minimize_by_verifier(context: PassContext, folder: Path, seconds: float) -> Table:
    installation, snapshot = Installation(folder), context.snapshot()
    constructors, checker = Constructors(installation), mizar_checker(folder, "-q")
    hasty, names = mizar_checker(folder, "-s"), snapshot.names
    theorems, listed = context.scope.select(snapshot).tolist(), set(installation.listed)
    theorems = [at for at in theorems if _article(names[at]) in listed]

    def cut(wanted: Iterable[int]) -> Iterator[tuple[int, MicroArticle]]:
        for article, own in groupby(wanted, lambda at: _article(names[at])):
            cutter = Cutter(installation, constructors, article, snapshot.positions)
            yield from ((at, cutter.cut(names[at])) for at in own)

    next(cut(theorems), None)  # a verifier that does not fit is refused before a pass begins
    details = {"from": "human", "seconds": seconds, "checkers": [str(checker)]}
    with context.recording(snapshot, "minimize", details) as recording:
        left = [at for at in theorems if not recording.done(at)]
        search = _Verifying(recording, checker, hasty, Implicit(constructors), seconds).search
        recording.run(len(left), (search(*each) for each in cut(left)))
    return shrinkage(context.store, recording.summary([checker]).number)


def _article(theorem: str) -> str:
    return theorem.partition("_")[2]


@dataclass(frozen=True)
class _Verifying:
    recording: Recording
    checker: MizarChecker
    hasty: MizarChecker  # which stops at the first fault
    implicit: Implicit
    seconds: float

    def search(self, theorem: int, micro: MicroArticle) -> Search[bool]:
        """Its hundreds of runs are stored as one attempt."""
        snapshot, parts = self.recording.snapshot, micro.parts()
        outcomes: list[Outcome] = []

        def check(kept: list[int]) -> Search[list[int] | None]:
            limit = max(self.seconds, _SLOWDOWN * outcomes[0].cpu_seconds) if outcomes else None
            files, memory = micro.files([parts[at] for at in kept]), self.recording.attempter.memory
            checker = self.hasty if outcomes else self.checker
            outcomes.append((yield Task(checker, files, limit or _FIRST_SECONDS, memory)))
            return kept if outcomes[-1].claim.status == "proved" else None

        def dependencies(kept: list[str]) -> list[int]:
            return list(snapshot.find(micro.dependencies(kept, library, self.implicit)).tolist())

        library = self.recording.attempter.before(theorem)
        given = dependencies(parts)
        kept = yield from check(list(range(len(parts))))
        claim, version, _ = outcomes[0]
        used, detail = None, f"its micro-article is not accepted: {claim.detail}"
        if kept is not None:
            kept = yield from greedy_removal(kept, check)
            used = dependencies([parts[at] for at in kept])
            detail = f"{len(outcomes)} runs of the verifier"
        spent = sum(outcome.cpu_seconds for outcome in outcomes)
        attempt = Attempt(
            self.checker, version, given, self.seconds, claim.status, spent, used, detail
        )
        results = [attempt.result(theorem, purpose="minimize", step=0, original_size=len(given))]
        # A list with fewer formulas, such as that of the explicit references, is not enough.
        human = snapshot.standing("human")
        for row in human.of(theorem):
            if set(premises := human.premises[row].tolist()) < set(used or ()):
                why = "not run: a minimal list has all of these and more"
                lacking = Attempt(
                    self.checker, version, premises, self.seconds, "gave_up", detail=why
                )
                columns = {"replayed_proof": int(human.ids[row]), "verdict": "withdrawn"}
                results.append(lacking.result(theorem, purpose="replay", **columns))
        self.recording.add(*results)
        return kept is not None
