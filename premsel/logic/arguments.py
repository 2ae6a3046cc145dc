"""A certificate as an argument: the clauses that it needs, in an order that can be followed.

The order is that in which the checker's search first uses them, after the goal's own facts.
"""

from contextlib import suppress
from typing import NamedTuple

from premsel.logic import terms as t
from premsel.logic.certificates import Certificate, SkolemForms, objects_in
from premsel.logic.ground import CertificateError, GroundProblem
from premsel.logic.instances import Values, clauses_or_whole, grounded
from premsel.logic.terms import Term

_MOST_TRIED = 80  # clauses for which it is quick to try the argument without each


class Inference(NamedTuple):
    premise: str | None  # None for the negated goal
    values: Values  # for variables of its Skolem form
    literals: tuple[Term, ...]  # a disjunction that follows from that form
    conclusion: Term | None = None  # the one of several that earlier inferences leave


def argument(forms: SkolemForms, certificate: Certificate) -> list[Inference]:
    """Of a certificate that the checker accepts."""
    clauses = {name: clauses_or_whole(form.matrix) for name, form in forms.items()}
    found: dict[tuple[Term, ...], Inference] = {}
    for premise, listed in sorted(certificate, key=lambda each: each.premise is not None):
        values = {
            v: value for v, value in zip(forms[premise].variables, listed, strict=True) if value
        }
        for clause in clauses[premise]:
            whole = t.joined(t.OR, clause)
            if whole.free_variables <= values.keys() or not all(map(_is_literal, clause)):
                used = [each for each in forms[premise].variables if each in whole.free_variables]
                own = {each: grounded(each, values) for each in used}
                literals = dict.fromkeys([grounded(literal, own) for literal in clause])
                kept = tuple([each for each in literals if not _is_plainly_false(each)] or literals)
                found.setdefault(kept, Inference(premise, own, kept))
    # An instance of the goal is what an argument arrives at, so the search meets those last.
    inferences = sorted(found.values(), key=lambda each: each.premise is None and bool(each.values))
    with suppress(CertificateError):  # then there are too many to order
        inferences = _ordered(forms, inferences)
    return sorted(inferences, key=lambda each: each.premise is not None or bool(each.values))


def _ordered(forms: SkolemForms, inferences: list[Inference]) -> list[Inference]:
    problem = GroundProblem(objects_in(forms))
    clauses = [problem.add(t.joined(t.OR, each.literals), {}) for each in inferences]
    kept = problem.refute(range(len(inferences))) or []
    trace = problem.trace
    with suppress(CertificateError):
        for dropped in kept[::-1] if len(kept) <= _MOST_TRIED else ():
            if dropped in kept and (fewer := problem.refute(set(kept) - {dropped})):
                kept = fewer
        problem.refute(kept)
        trace = problem.trace
    places, ordered = {bit: place for place, bit in enumerate(trace)}, []
    for at in sorted(kept, key=lambda at: places[1 << at]):
        inference, literal = inferences[at], trace[1 << at]
        if literal and len(inference.literals) > 1 and all(map(_is_literal, inference.literals)):
            [clause] = clauses[at]
            inference = inference._replace(conclusion=inference.literals[clause.index(literal)])
        ordered.append(inference)
    return ordered


def _is_literal(formula: Term) -> bool:
    atom = formula.parts[0] if formula.head is t.NOT else formula
    return atom.head is t.EQUAL or isinstance(atom.head, t.Symbol)


def _is_plainly_false(formula: Term) -> bool:
    atom = formula.parts[0] if formula.head is t.NOT else None
    if atom is None:
        return formula.head is t.FALSE
    return atom.head is t.TRUE or (atom.head is t.EQUAL and atom.parts[0] is atom.parts[1])


def as_implication(literals: tuple[Term, ...]) -> Term:
    """A disjunction with its negated atoms as conditions, if it has others too."""
    conditions = [each.parts[0] for each in literals if each.head is t.NOT]
    claims = [each for each in literals if each.head is not t.NOT]
    if not claims and conditions:
        claims = [t.negated(conditions.pop())]
    claim = t.joined(t.OR, claims)
    return Term(t.IMPLIES, (t.joined(t.AND, conditions), claim)) if conditions else claim
