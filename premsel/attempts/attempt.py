"""One attempt on a library's formulas: cut the slice, write the problem, and judge the answer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from premsel.attempts.executors import Search
from premsel.formats.lists import list_line
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.problem import differences, label
from premsel.formats.tptp.translation import Translation, Translator
from premsel.kb.results import Result
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot
from premsel.limits import DEFAULT_MEMORY
from premsel.provers.adapter import Prover
from premsel.provers.checker import DEPS_FILE, Checker
from premsel.provers.registry import find_prover
from premsel.provers.runner import Outcome, Task

_SHRINK_SECONDS = 1.0  # at most, for each round; the re-proofs that succeed take milliseconds
_LEAST_REFUTING_SECONDS = 0.05
FALSE = Formula("premsel_false", "$false")


@dataclass(frozen=True)
class Attempt:
    prover: Prover
    version: str
    given: list[int]
    time_limit: float
    status: str
    cpu_seconds: float = 0.0
    used: list[int] | None = None  # of a proof, or of a contradiction; in the order given
    detail: str = ""
    derivation: str = ""
    shrinking_seconds: float = 0.0
    contradiction: list[int] | None = None  # `used`, once a built-in prover has refuted them

    @property
    def settles_within(self) -> float:
        """The limit up to which the same problem need not be run again."""
        return math.inf if self.status == "countersatisfiable" else self.time_limit

    def result(self, theorem: int, step: int, ranker: str, size: int = 0) -> Result:
        return Result(
            *(theorem, step, ranker, size, self.given),
            *(self.prover.name, self.version, self.prover.strategy),
            *(self.time_limit, self.status, self.cpu_seconds),
            shrinking_seconds=self.shrinking_seconds,
            detail=self.detail or None,
            used=self.used if self.status == "proved" else None,
            by_checker=isinstance(self.prover, Checker),
            contradiction=self.contradiction,
        )


class Attempter:
    """Premises are positions in the snapshot. A goal is any formula."""

    def __init__(
        self, snapshot: Snapshot, memory: int = DEFAULT_MEMORY, keep_derivations: bool = False
    ) -> None:
        self.snapshot = snapshot
        self._memory, self._keep_derivations = memory, keep_derivations
        self._translator = Translator(snapshot.declarations)
        self._is_trivial = np.array([text == "$true" for text in snapshot.statements], bool)
        self._contradictions = frozenset(snapshot.contradictions)
        self._is_typed = bool(snapshot.is_typed.any())

    def formula(self, position: int) -> Formula:
        snapshot = self.snapshot
        is_typed = self._is_typed and bool(snapshot.is_typed[position])
        return Formula(snapshot.names[position], snapshot.statements[position], is_typed)

    def translations(self, positions: Sequence[int]) -> list[Translation]:
        return self._translator.translate([self.formula(position) for position in positions])

    def useful(self, ranked: Ints, keep_trivial: bool = False) -> Ints:
        """A ranking without its padding, and without what wastes places: `$true` and repeats."""
        ranked = ranked[ranked >= 0]
        ranked = ranked[self.snapshot.is_premise[ranked]]
        if keep_trivial:
            return ranked
        ranked = ranked[~self._is_trivial[ranked]]
        firsts = np.unique(self.snapshot.statement_keys[ranked], return_index=True)[1]
        return np.asarray(ranked[np.sort(firsts)])

    def slice(self, ranked: Ints, size: int, prover: Prover) -> list[int]:
        """The first `size` premises (0: all) that the prover can read."""
        if not self._is_typed:
            return list(ranked[: size or None].tolist())
        needs = zip(ranked.tolist(), self.translations(ranked.tolist()), strict=True)
        return [at for at, need in needs if need.arithmetic <= prover.arithmetic][: size or None]

    def understands(self, prover: Prover, goal: Formula, premises: Sequence[int] = ()) -> bool:
        formulas = [*self._translator.translate([goal]), *self.translations(premises)]
        return all(formula.arithmetic <= prover.arithmetic for formula in formulas)

    def problem(self, goal: Formula, premises: Sequence[int], prover: Prover) -> str:
        labels = [label(self.snapshot.names[position]) for position in premises]
        labelled = list(zip(labels, self.translations(premises), strict=True))
        [translated] = self._translator.translate([goal])
        return prover.problem((self._goal_label(goal, labels), translated), labelled)

    def attempt(
        self, goal: Formula, premises: list[int], prover: Prover, seconds: float
    ) -> Search[Attempt]:
        if not self.understands(prover, goal):
            detail = "not run: the goal needs arithmetic that this prover lacks"
            return Attempt(prover, "", premises, seconds, "gave_up", detail=detail)
        files = {prover.problem_file: self.problem(goal, premises, prover)}
        if isinstance(prover, Checker):
            files[DEPS_FILE] = list_line(goal.name, (self.snapshot.names[at] for at in premises))
        outcome = yield Task(prover, files, seconds, self._memory, self._keep_derivations)
        return self._judge(goal, premises, prover, seconds, outcome)

    def shrink(self, goal: Formula, attempt: Attempt) -> Search[Attempt]:
        """Prove a theorem again from its proof's premises, until they get no fewer."""
        offered, seconds = attempt.given, min(attempt.time_limit, _SHRINK_SECONDS)
        while attempt.used and len(attempt.used) < len(offered):
            offered = attempt.used
            again = yield from self.attempt(goal, offered, attempt.prover, seconds)
            spent = attempt.shrinking_seconds + again.cpu_seconds
            attempt = replace(attempt, shrinking_seconds=spent)
            if again.used is not None:
                attempt = (
                    _superseded(attempt, again)
                    if again.status in (attempt.status, "contradictory")
                    else attempt
                )
        return attempt

    def refute_premises(self, attempt: Attempt, below: int | None = None) -> Search[Attempt]:
        """Try briefly to refute a proof's premises, or those below a position, without its goal.

        A prover may use the goal although the premises alone are contradictory. A contradiction
        withdraws other proofs, so a user's own prover is never the one that is asked.
        """
        used = [at for at in attempt.used or () if below is None or at < below]
        if not used or attempt.contradiction or isinstance(attempt.prover, Checker):
            return attempt
        prover = find_prover("cvc5") if attempt.prover.edition else attempt.prover
        if not self.understands(prover, FALSE, used):
            return attempt
        seconds = min(max(_LEAST_REFUTING_SECONDS, attempt.cpu_seconds), _SHRINK_SECONDS)
        refutation = yield from self.attempt(FALSE, used, prover, seconds)
        refutation = yield from self.shrink(FALSE, refutation)
        spent = attempt.shrinking_seconds + refutation.cpu_seconds + refutation.shrinking_seconds
        attempt = replace(attempt, shrinking_seconds=spent)
        return _superseded(attempt, refutation) if refutation.contradiction else attempt

    def _goal_label(self, goal: Formula, labels: Sequence[str]) -> str:
        """A new conjecture may bear the name of a premise."""
        return "goal" if label(goal.name) in labels else label(goal.name)

    def _judge(
        self, goal: Formula, premises: list[int], prover: Prover, seconds: float, outcome: Outcome
    ) -> Attempt:
        """A proof must cite the goal, and nothing that the prover was not given."""
        claim, names = outcome.claim, self.snapshot.names
        attempt = Attempt(
            prover, outcome.version, premises, seconds, claim.status, outcome.cpu_seconds
        )
        if claim.status != "proved":
            return replace(attempt, detail=claim.detail)
        if claim.cited is None:
            return replace(attempt, used=premises)
        given = {label(names[position]): position for position in premises}
        goal_label = self._goal_label(goal, list(given))
        formulas = [*self._translator.translate([goal]), *self.translations(premises)]
        facts = differences(formulas)
        strangers = claim.cited - given.keys() - facts.keys() - {goal_label}
        if strangers or not claim.cited:
            detail = (
                f"it cites what it was not given: {', '.join(sorted(strangers)[:5]) or 'nothing'}"
            )
            return replace(attempt, status="error", detail=detail[:300])
        kept = {position for name, position in given.items() if name in claim.cited}
        # That two objects differ is known only where a formula mentions them.
        for symbol in dict.fromkeys(
            s for name in sorted(claim.cited & facts.keys()) for s in facts[name]
        ):
            holders = [
                at for at, f in zip([-1, *premises], formulas, strict=True) if symbol in f.symbols
            ]
            if holders[0] >= 0 and kept.isdisjoint(holders):
                kept.add(holders[0])
        used = [position for position in premises if position in kept]
        attempt = replace(attempt, used=used, derivation=claim.derivation)
        # Cores are not minimal: one may cite the goal beside premises known to need none.
        clash = min(filter(kept.issuperset, self._contradictions), key=len, default=None)
        if clash is None and goal_label in claim.cited and goal is not FALSE:
            return attempt
        is_certain = clash is not None or not prover.edition
        if is_certain and kept:
            clash = frozenset(kept) if clash is None else clash
            self._contradictions |= {clash}
            used = [at for at in used if at in clash]
        detail = f"these contradict each other: {' '.join(names[at] for at in used)}"
        attempt = replace(attempt, status="contradictory", used=used, detail=detail)
        return replace(attempt, contradiction=used) if is_certain else attempt


def _superseded(attempt: Attempt, later: Attempt) -> Attempt:
    """The attempt, with what a later run on fewer premises found."""
    found = ("status", "used", "detail", "derivation", "contradiction")
    return replace(attempt, **{name: getattr(later, name) for name in found})
