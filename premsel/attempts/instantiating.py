"""Getting the instances of a refutation from any prover.

An SMT solver prints them. A superposition prover prints the clauses that it derived. Each of those
is a small problem of its own, and the instances of these are substituted into each other.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from premsel.attempts.executors import Search
from premsel.formats.printed_instances import read_instances
from premsel.formats.tptp.parser import Formula, parse_file
from premsel.formats.tptp.statements import read_terms
from premsel.formats.tstp import read_steps
from premsel.kb.errors import PremselError
from premsel.logic import terms as t
from premsel.logic.encodings import Problem
from premsel.logic.ground import CertificateError
from premsel.logic.instances import ClauseInstance, PlainProblem, grounded, without_definitions
from premsel.logic.substitution import rewritten
from premsel.logic.terms import Symbol, SymbolKind, Term
from premsel.provers.adapter import Claim, Prover
from premsel.provers.instantiating import ANSWERING, printing_instances
from premsel.provers.registry import find_prover
from premsel.provers.runner import Task
from premsel.provers.smt import SmtProver

_ANSWERING_SECONDS = 0.1  # for a step, before the solvers have their turns
_FOR_STEPS = {"cvc5": 0.1, "z3": 0.1, "cvc5(strategy=relational)": 0.3}  # in CPU seconds
_MOST_SECONDS = 20.0  # for one proof, after which no further step is begun
_MOST_INSTANCES = 5000

Instances = list[ClauseInstance]


class InstanceSearch:
    """For one proof. It adds up its provers' time."""

    def __init__(self, memory: int) -> None:
        self._memory, self.cpu_seconds = memory, 0.0

    def claim(self, problem: Problem, prover: Prover, seconds: float) -> Search[Claim]:
        files = {prover.problem_file: prover.write(problem)}
        claim, _, spent = yield Task(prover, files, seconds, self._memory, keep_derivation=True)
        self.cpu_seconds += spent
        return claim

    def instances(
        self, plain: PlainProblem, prover: Prover, seconds: float
    ) -> Search[tuple[str, Instances]]:
        """With the prover's status. Raises CertificateError if its proof gives none."""
        prover = printing_instances(prover)
        claim = yield from self.claim(plain.problem, prover, seconds)
        if claim.status != "proved":
            return claim.status, []
        try:
            if isinstance(prover, SmtProver) or plain.with_answers:
                return claim.status, read_instances(claim.derivation, plain)
            return claim.status, (yield from self._follow(claim.derivation, plain))
        except (PremselError, ValueError) as error:
            raise CertificateError(f"its proof cannot be read: {error}") from None

    def _follow(self, derivation: str, plain: PlainProblem) -> Search[Instances]:
        """A step is left to those after it if it has one parent, or the prover's own symbols."""
        text = derivation.encode()
        formulas = {unit.name: unit for unit in parse_file(text, "") if isinstance(unit, Formula)}
        rests_on: dict[str, Sequence[Term]] = {}  # by step: clauses of the problem, and lemmas
        proofs: dict[Term, Instances] = {}  # by lemma
        inputs = {clause for clauses in plain.clauses.values() for clause in clauses}
        for step in read_steps(text, with_sources=True):
            parents = [name for name in dict.fromkeys(step.source) if name in rests_on]
            clauses = list(dict.fromkeys(each for name in parents for each in rests_on[name]))
            rests_on[step.name] = plain.clauses.get(step.input, clauses)
            if step.is_false:
                return _expanded((yield from self._prove(Term(t.FALSE, ()), clauses)), proofs)
            if len(parents) > 1 and (lemma := _lemma(formulas[step.name], plain)):
                if lemma not in proofs and lemma not in inputs:
                    proofs[lemma] = yield from self._prove(lemma, clauses)
                rests_on[step.name] = [lemma]
        raise CertificateError("its proof does not end in $false")

    def _prove(self, lemma: Term, clauses: Sequence[Term]) -> Search[Instances]:
        """Instances that imply the lemma. Their values are terms over its variables."""
        constants = {
            each: Term(Symbol(f"fixed {each.name}", each.type, SymbolKind.INTRODUCED), ())
            for each in lemma.free_variables
        }
        variables = {constant: each for each, constant in constants.items()}
        groups = [[t.negated(grounded(lemma, constants))], clauses]
        turns = {ANSWERING: _ANSWERING_SECONDS} | {find_prover(p): s for p, s in _FOR_STEPS.items()}
        for prover, seconds in turns.items() if self.cpu_seconds < _MOST_SECONDS else ():
            plain = PlainProblem(groups, with_answers=prover is ANSWERING)
            status, instances = yield from self.instances(plain, prover, seconds)
            if status == "proved":
                found = [ClauseInstance(each, {}) for each in clauses if not each.free_variables]
                for clause, values in instances:
                    freed = (rewritten(v, lambda s: variables.get(s, s)) for v in values.values())
                    found.append(ClauseInstance(clause, dict(zip(values, freed, strict=True))))
                return found
        raise CertificateError("no solver found the instances of one of its steps in time")


def _lemma(formula: Formula, plain: PlainProblem) -> Term | None:
    with suppress(PremselError):  # a symbol of the prover's own has no declared type
        if clause := plain.original(read_terms([formula], plain.types)[0]):
            return without_definitions([*clause.parts] if clause.head is t.OR else [clause]).clause
    return None


def _expanded(instances: Instances, proofs: Mapping[Term, Instances]) -> Instances:
    """With each instance of a lemma replaced by the same instance of its proof."""
    found, seen = [], set()
    while instances:
        clause, values = instance = instances.pop()
        if (key := (clause, frozenset(values.items()))) in seen:
            continue
        seen.add(key)
        if len(seen) > _MOST_INSTANCES or any(each.depth > t.SHALLOW for each in values.values()):
            raise CertificateError("it has too many instances, or too deep ones")
        if clause not in proofs:
            found.append(instance)
        for parent, terms in proofs.get(clause, ()):
            given = {each: grounded(term, values) for each, term in terms.items()}
            instances.append(ClauseInstance(parent, given))
    return found
