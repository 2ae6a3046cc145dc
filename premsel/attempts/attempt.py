"""One attempt: write the problem, have a prover run, and check what it cites."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from premsel.assistants import OwnProof, OwnSearch, Statements
from premsel.attempts.executors import Search
from premsel.attempts.posing import ProverInput, posed
from premsel.formats.certificates import certificate_text
from premsel.formats.lists import list_line
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.statements import read_terms, read_types
from premsel.kb.results import Result
from premsel.kb.snapshot import Snapshot
from premsel.limits import DEFAULT_MEMORY
from premsel.logic import terms
from premsel.logic.certificates import Certificate
from premsel.logic.encodings import Named
from premsel.logic.signatures import CACHED, signature_of
from premsel.logic.translation import TypeInstance
from premsel.provers.adapter import Claim, Prover
from premsel.provers.checker import DEPS_FILE, Checker
from premsel.provers.runner import Outcome, Task

FALSE = Named("premsel_false", terms.Term(terms.FALSE, ()))  # the goal of a refutation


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
    instances: str = ""  # see `Claim`
    types: Sequence[TypeInstance] = ()  # at which it took `used`, if they were translated
    shrinking_seconds: float = 0.0
    contradiction: list[int] | None = None  # `used`, once a built-in prover has refuted them
    # The checker has accepted it for `used`. A text is a proof in the library's own language.
    certificate: Certificate | str | None = None
    is_refuted: bool = False  # it claims a proof, but `used` and the negated goal have a model

    @property
    def has_proof(self) -> bool:
        return self.status == "proved" and not self.is_refuted

    @property
    def fails_within(self) -> float:
        """The limit up to which the same problem need not be run again."""
        return math.inf if self.status == "countersatisfiable" else self.time_limit

    def result(self, theorem: int, **columns: Any) -> Result:
        """As it is stored. `columns` say what it was for."""
        certificate = self.certificate if self.status == "proved" else None
        return Result(
            *(theorem, self.given, self.prover.name, self.version, self.prover.strategy),
            *(self.time_limit, self.status, self.cpu_seconds),
            shrinking_seconds=self.shrinking_seconds,
            detail=self.detail or None,
            used=self.used if self.status == "proved" else None,
            by_checker=isinstance(self.prover, Checker),
            contradiction=self.contradiction,
            verdict="withdrawn" if self.is_refuted else None,
            certificate=certificate_text(certificate)
            if isinstance(certificate, tuple)
            else certificate,
        )._replace(**columns)


def stored_formula(snapshot: Snapshot, position: int) -> Formula:
    is_typed = bool(snapshot.is_typed[position])
    return Formula(snapshot.names[position], snapshot.statements[position], is_typed)


class Attempter:
    """Makes attempts from one snapshot. Premises are positions in it, and a goal is any formula."""

    def __init__(
        self,
        snapshot: Snapshot,
        memory: int = DEFAULT_MEMORY,
        keep_derivations: bool = False,
        own: OwnSearch | None = None,
    ) -> None:
        self.own = own
        self.snapshot, self.types = snapshot, read_types(snapshot.declarations)
        self.memory, self._keep_derivations = memory, keep_derivations
        self._contradictions = frozenset(snapshot.contradictions)
        self._premises: dict[int, Named] = {}

    def goal(self, formula: int | Formula) -> Named:
        """A formula of the snapshot or a new one, under its own name."""
        if isinstance(formula, int):
            return self.premises([formula])[0]
        return Named(formula.name, read_terms([formula], self.types)[0])

    def premises(self, positions: Sequence[int]) -> list[Named]:
        """Each is parsed when it is first needed."""
        if len(self._premises) > 2 * CACHED:
            self._premises = {}
        known = self._premises
        if missing := [at for at in positions if at not in known]:
            formulas = [stored_formula(self.snapshot, at) for at in missing]
            read = zip(missing, formulas, read_terms(formulas, self.types), strict=True)
            known.update((at, Named(formula.name, term)) for at, formula, term in read)
        return [known[at] for at in positions]

    def statements(self, positions: Sequence[int]) -> dict[str, terms.Term]:
        """By name, as a certificate refers to them."""
        return dict(self.premises(positions))

    def before(self, horizon: int) -> Statements:
        """The premises below a position, by name."""
        names = self.snapshot.names
        places = {names[at]: at for at in self.snapshot.is_premise[:horizon].nonzero()[0].tolist()}
        return Statements(places, lambda wanted: self.statements([places[n] for n in wanted]))

    def understands(self, prover: Prover, goal: Named, premises: Sequence[int] = ()) -> bool:
        formulas = (formula for _, formula in (goal, *self.premises(premises)))
        return all(signature_of(formula).arithmetic <= prover.arithmetic for formula in formulas)

    def posed(
        self, goal: Named, given: Sequence[int], is_higher_order: bool = False
    ) -> ProverInput:
        return posed(goal, self.statements(given), is_higher_order)

    def attempt(
        self, goal: Named, given: list[int], prover: Prover, seconds: float
    ) -> Search[Attempt]:
        if prover.is_own:
            return (yield from self._own_attempt(goal, given, prover, seconds))
        if not self.understands(prover, goal):
            detail = "not run: the goal needs arithmetic that this prover lacks"
            return Attempt(prover, "", given, seconds, "gave_up", detail=detail)
        asked = self.posed(goal, given, prover.is_higher_order)
        files = {prover.problem_file: prover.write(asked.problem)}
        if isinstance(prover, Checker):
            files[DEPS_FILE] = list_line(goal.name, (self.snapshot.names[at] for at in given))
        outcome = yield Task(prover, files, seconds, self.memory, self._keep_derivations)
        claim, version, spent = outcome
        attempt = Attempt(prover, version, given, seconds, claim.status, spent)
        if claim.status == "countersatisfiable" and asked.is_translated:
            return replace(attempt, status="gave_up", detail="its translation has a model")
        if claim.status != "proved":
            return replace(attempt, detail=claim.detail)
        if claim.cited is None:
            return replace(attempt, used=given)
        attempt = replace(attempt, derivation=claim.derivation, instances=claim.instances)
        return self._checked(attempt, asked, claim.cited, is_refutation=goal is FALSE)

    def _own_attempt(
        self, goal: Named, given: list[int], prover: Prover, seconds: float
    ) -> Search[Attempt]:
        own, version, found = self.own, prover.version() or "", list[OwnProof]()
        assert own

        def search(is_stopped: Callable[[], bool]) -> Outcome:
            proof, spent = own.search(
                self.snapshot.positions[goal.name], given, seconds, is_stopped
            )
            found.extend(filter(None, [proof]))
            status = "proved" if proof else "timeout" if spent >= seconds else "gave_up"
            return Outcome(Claim(status), version, spent)

        claim, _, spent = yield Task(prover, {}, seconds, call=search)
        attempt = Attempt(prover, version, given, seconds, claim.status, spent)
        return replace(attempt, used=found[0].used, certificate=found[0].text) if found else attempt

    def _checked(
        self, attempt: Attempt, asked: ProverInput, cited: frozenset[str], is_refutation: bool
    ) -> Attempt:
        """A proof cites the goal, nothing that it was not given, and no known contradiction."""
        problem = asked.problem
        labels = {name for name, _ in (problem.goal, *problem.premises)}
        unknown = cited - labels - problem.differences.keys()
        if unknown or not cited:
            listed = ", ".join(sorted(unknown)[:5]) or "nothing"
            detail = f"it cites what it was not given: {listed}"
            return replace(attempt, status="error", detail=detail[:300], derivation="")
        sources = asked.sources(cited)
        needed = {each.premise for each in sources}
        used = [at for at in attempt.given if self.snapshot.names[at] in needed]
        attempt = replace(attempt, types=sources if asked.is_translated else ())
        # Unsat cores are not minimal: one may cite the goal beside premises that need none.
        known = min(filter(set(used).issuperset, self._contradictions), key=len, default=None)
        if known is None and problem.goal.name in cited and not is_refutation:
            return replace(attempt, used=used)
        used = [at for at in used if known is None or at in known]
        return self.contradictory(attempt, used, bool(known) or attempt.prover.is_built_in)

    def contradictory(self, attempt: Attempt, used: list[int], is_certain: bool) -> Attempt:
        """The attempt, ended by these premises. If that is certain, later attempts know of them."""
        detail = f"these contradict each other: {' '.join(self.snapshot.names[at] for at in used)}"
        attempt = replace(attempt, status="contradictory", used=used, detail=detail)
        if used and is_certain:
            self._contradictions |= {frozenset(used)}
            return replace(attempt, contradiction=used)
        return attempt
