"""Certifying a proof: provers find instances of its premises, and our checker has the last word."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from premsel.attempts.attempt import Attempt, Attempter
from premsel.attempts.executors import Search
from premsel.attempts.instantiating import InstanceSearch
from premsel.attempts.posing import posed_translation
from premsel.formats.certificates import certificate_text, read_certificate
from premsel.kb.errors import PremselError
from premsel.logic.certificates import Certificate, skolem_forms
from premsel.logic.encodings import Named
from premsel.logic.ground import CertificateError
from premsel.logic.instances import ClauseForm, PlainProblem, pruned
from premsel.logic.monomorphising import monomorphised
from premsel.logic.signatures import joint_signature
from premsel.logic.terms import SymbolKind, Term
from premsel.logic.translation import TypeInstance, check_proof, translated, typings_of
from premsel.provers.adapter import Prover
from premsel.provers.checker import Checker
from premsel.provers.guided.refutations import Refutation, certificate_of, read_refutation
from premsel.provers.own import METAMATH
from premsel.provers.registry import find_prover

# Provers and their CPU seconds, chosen on proofs of mizar40 and hol4. The first nearly always
# succeeds. The prover that found the proof takes its turn between the two lists.
_FIRST = {"z3(strategy=weighted)": 0.08, "cvc5(strategy=ranked)": 0.15, "z3": 0.08}
_LATER = {
    "e": 0.4,
    "cvc5": 0.5,
    "z3(strategy=ranked)": 0.2,
    "e(strategy=prefix)": 0.5,
    "cvc5(strategy=relational)": 0.4,
    "vampire": 0.5,
    "guided": 0.3,  # last, since its first use compiles it
}
_FINDER_SECONDS = 1.0, 10.0  # at least and at most; otherwise four times as long as it took
_REBUILDING_SECONDS = 2.0


class Certification(NamedTuple):
    status: str  # checked, contradictory (it needs no goal), countersatisfiable or unchecked
    certificate: Certificate = ()
    detail: str = ""  # why there is none
    cpu_seconds: float = 0.0


def certified(attempter: Attempter, goal: Named, attempt: Attempt) -> Search[Attempt]:
    """An attempt that cites premises, with its certificate or the reason why it has none."""
    if attempt.used is None or isinstance(attempt.prover, Checker):
        return attempt
    if attempter.own:
        return attempt if attempt.certificate else (yield from _rebuilt(attempter, goal, attempt))
    premises = attempter.statements(attempt.used)
    found = yield from certify(goal.formula, premises, attempter.memory, attempt)
    spent = attempt.shrinking_seconds + found.cpu_seconds
    attempt = replace(attempt, shrinking_seconds=spent, certificate=found.certificate or None)
    if attempt.status == "proved" and found.status == "contradictory":
        used = contradicting(attempter, attempt.used or [], found.certificate)
        return attempter.contradictory(attempt, used, is_certain=True)
    is_refuted = found.status == "countersatisfiable"
    return replace(attempt, is_refuted=is_refuted, detail=attempt.detail or found.detail)


def rebuild(attempter: Attempter, goal: Named, premises: list[int]) -> Search[Attempt]:
    """A proof in the library's own language, by its own search among just these premises."""
    return attempter.attempt(goal, premises, METAMATH, _REBUILDING_SECONDS)


def _rebuilt(attempter: Attempter, goal: Named, attempt: Attempt) -> Search[Attempt]:
    """A claim that cannot be rebuilt is no proof in such a library."""
    found = yield from rebuild(attempter, goal, attempt.used or [])
    attempt = replace(attempt, used=found.used, certificate=found.certificate)
    attempt = replace(attempt, shrinking_seconds=attempt.shrinking_seconds + found.cpu_seconds)
    detail = "no Metamath proof was found from the premises of its claim"
    return attempt if found.has_proof else replace(attempt, status="gave_up", detail=detail)


def contradicting(attempter: Attempter, used: Sequence[int], certificate: Certificate) -> list[int]:
    needed = needed_by(certificate, attempter.statements(used))
    return [at for at in used if attempter.snapshot.names[at] in needed]


def needed_by(certificate: Certificate, premises: Mapping[str, Term]) -> Mapping[str, Term]:
    """The premises that a certificate instantiates, and those whose objects it may tell apart."""
    if any(formula.is_extended for formula in premises.values()):
        return premises  # their translations have other names
    cited = {each.premise for each in certificate}
    return {
        name: f for name, f in premises.items() if name in cited or f.contains(SymbolKind.OBJECT)
    }


def certify(
    goal: Term, premises: Mapping[str, Term], memory: int, found: Attempt | None = None
) -> Search[Certification]:
    """The best premises should come first. The attempt that found the proof may know more of it."""
    try:
        certifier = Certifier(goal, premises, found.types if found else ())
    except (CertificateError, PremselError) as error:
        return Certification("unchecked", detail=str(error))
    if found and found.instances:
        with suppress(CertificateError):  # other provers may find fewer or shallower ones
            return certifier.from_refutation(read_refutation(found.instances))
    first, later = ({find_prover(spec): s for spec, s in each.items()} for each in (_FIRST, _LATER))
    finder = {}
    if found and found.prover.is_built_in and not found.prover.is_higher_order:
        seconds = min(max(4 * found.cpu_seconds, _FINDER_SECONDS[0]), _FINDER_SECONDS[1])
        finder = {found.prover: seconds}
    turns = [
        *first.items(),
        *finder.items(),
        *((p, s) for p, s in later.items() if p not in finder),
    ]
    search = InstanceSearch(memory)
    result = yield from certifier.by_turns(search, turns)
    # The provers were told nothing of arithmetic, so their model need not be one of the premises.
    if not result.certificate and joint_signature([goal, *premises.values()]).arithmetic:
        result = Certification("unchecked", detail="it was not proved without arithmetic")
    return result._replace(cpu_seconds=search.cpu_seconds)


class Certifier:
    """For one proof. Its methods raise CertificateError for instances that the checker refuses."""

    def __init__(
        self, goal: Term, premises: Mapping[str, Term], types: Sequence[TypeInstance] = ()
    ) -> None:
        """With no `types`, polymorphic premises are taken at those that the goal suggests."""
        self._goal, self._premises = goal, premises
        self._typings = typings_of(types or monomorphised(goal, premises))
        translation, _ = translated(goal, premises, self._typings)
        self._posed = posed_translation("goal", translation)
        self._forms = skolem_forms(translation.goal, translation.premises)

    def from_refutation(self, refutation: Refutation) -> Certification:
        return self._checked(certificate_of(refutation, self._forms, self._posed.names))

    def by_turns(
        self, search: InstanceSearch, turns: Sequence[tuple[Prover, float]]
    ) -> Search[Certification]:
        clauses, detail = ClauseForm(self._forms), "no prover found its instances in time"
        plain = PlainProblem(clauses.groups)
        for prover, seconds in turns:
            try:
                if prover.gives_instances:
                    claim = yield from search.claim(self._posed.problem, prover, seconds)
                    if claim.instances:
                        return self.from_refutation(read_refutation(claim.instances))
                    continue
                status, instances = yield from search.instances(plain, prover, seconds)
                if status == "countersatisfiable" and self._posed.is_translated:
                    return Certification("unchecked", detail="its translation has a model")
                if status == "countersatisfiable":
                    return Certification(status, detail="its premises do not imply the goal")
                if status == "proved":
                    return self._checked(clauses.certificate(instances))
            except CertificateError as error:
                detail = f"the certificate from {prover.name} failed: {error}"
        return Certification("unchecked", detail=detail)

    def _checked(self, found: Certificate) -> Certification:
        """It is checked as it will be stored."""
        text = certificate_text(self._typings + pruned(self._forms, found))
        needs_goal = check_proof(self._goal, self._premises, certificate := read_certificate(text))
        return Certification("checked" if needs_goal else "contradictory", certificate)
