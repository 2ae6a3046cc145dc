"""Telling an SMT solver which premises are ranked high.

A solver treats all premises alike, so the many doubtful ones of a long slice crowd out the few that
it needs. Steering makes a premise less active the further down the slice it stands:

- Z3 gets a weight for each clause, which grows with the logarithm of the rank. An instance costs
  the sum of the weights on the way to it, and cheap instances come first.
- Past the `trusted` premises, a clause is left out unless one term holds all its variables. The
  others match tuples of terms, and those matches are where most of the time goes.
- A clause that has such a function term is triggered by it, and not by a predicate that every term
  of some type satisfies.
- Solvers cannot trigger on an equation. So each disequation of the goal is marked `apart`, and a
  clause that concludes an equation gets a copy that this mark triggers.

No step makes a satisfiable problem unsatisfiable: read `apart` as always true. But a model of what
is left need not be one of the premises.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from premsel.logic import terms as t
from premsel.logic.signatures import CACHED
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, negated

APART = Symbol("apart", t.function_type([t.INDIVIDUAL] * 2, t.BOOLEAN), SymbolKind.INTRODUCED)
_SURCHARGE = 2  # on clauses that make new witnesses or match tuples; tuned as the strategies were


class _SteeredClause(NamedTuple):
    formula: Term  # with its triggers, and no weight yet
    is_light: bool  # it builds no new term, so it has half its premise's weight
    surcharge: int
    needs_trust: bool


@dataclass(frozen=True)
class Steering:
    trusted: int
    slope: float = 0.0  # the weight at rank r is 1 + slope * log2(1 + r / knee); 0 for no weights
    knee: int = 1

    def premise(self, clauses: Term, rank: int, with_apart: bool) -> Term:
        """The best premise has rank 1. `apart` can be used only in a problem of one sort."""
        weight = 1 + self.slope * math.log2(1 + rank / self.knee)
        weights = (round(weight), round(weight / 2)) if self.slope else None
        return _steered(clauses, weights, rank <= self.trusted, with_apart)


def with_apart_marks(denial: Term) -> Term:
    """The negated goal, in which each disequation also says that its sides are `apart`."""
    head, parts = denial.head, denial.parts
    if head is t.NOT and parts[0].head is t.NOT and denial.depth <= t.SHALLOW:
        return with_apart_marks(parts[0].parts[0])
    if head is t.NOT and parts[0].head is t.EQUAL:
        sides = parts[0].parts
        return Term(t.AND, (denial, Term(APART, sides), Term(APART, sides[::-1])))
    if (head is t.AND or head is t.OR or isinstance(head, Binder)) and denial.depth <= t.SHALLOW:
        return Term(head, tuple(map(with_apart_marks, parts)))
    return denial


@lru_cache(CACHED)
def _steered(
    formula: Term, weights: tuple[int, int] | None, is_trusted: bool, with_apart: bool
) -> Term:
    if formula.depth > t.SHALLOW:
        return formula
    kept = [
        _weighted(clause, weights[is_light] + surcharge) if weights else clause
        for clause, is_light, surcharge, needs_trust in _with_triggers(formula, with_apart)
        if is_trusted or not needs_trust
    ]
    return t.joined(t.AND, kept)


@lru_cache(CACHED)
def _with_triggers(formula: Term, with_apart: bool) -> list[_SteeredClause]:
    found = []
    for clause in formula.parts if formula.head is t.AND else [formula]:
        surcharge = _SURCHARGE * _makes_witness(clause)
        inside = t.subterms(clause)
        is_light = not surcharge and not any(_is_function(s) and s.free_variables for s in inside)
        if not (isinstance(clause.head, Binder) and clause.head.quantifier is t.FORALL):
            found.append(_SteeredClause(clause, is_light, surcharge, False))
            continue
        variables, [body] = clause.head.variables, clause.parts
        if triggers := _triggers(body, frozenset(variables)):
            preferred = tuple(dict.fromkeys(filter(_is_function, triggers)))
            clause = Term(Binder(t.FORALL, variables, preferred, None), (body,))
            found.append(_SteeredClause(clause, is_light, surcharge, False))
        else:
            found.append(_SteeredClause(clause, False, _SURCHARGE, True))
        if with_apart and (mark := _apart_trigger(body, frozenset(variables))):
            marked = Term(t.OR, (negated(mark), body))
            copy = Term(Binder(t.FORALL, variables, (mark,), None), (marked,))
            found.append(_SteeredClause(copy, False, 0, False))
    return found


def _weighted(formula: Term, weight: int) -> Term:
    """With this weight on each universal quantifier."""
    if not formula.contains(t.FORALL):
        return formula
    if isinstance(head := formula.head, Binder) and head.quantifier is t.FORALL:
        head = Binder(t.FORALL, head.variables, head.triggers, weight)
    return Term(head, tuple([_weighted(part, weight) for part in formula.parts]))


def _makes_witness(clause: Term) -> bool:
    """By an existential quantifier, or by a Skolem function that is no constant."""
    inside = t.subterms(clause) if clause.contains(SymbolKind.INTRODUCED) else ()
    return clause.contains(t.EXISTS) or any(
        s.parts and s.has(SymbolKind.INTRODUCED) for s in inside
    )


def _is_function(term: Term) -> bool:
    return bool(term.parts) and term.type is not t.BOOLEAN and term.has(SymbolKind.ORDINARY)


def _triggers(term: Term, variables: frozenset[Term]) -> list[Term]:
    """The smallest terms and atoms that hold all the variables, outside inner quantifiers."""
    if not term.parts or isinstance(term.head, Binder) or not variables <= term.free_variables:
        return []
    inner = [trigger for part in term.parts for trigger in _triggers(part, variables)]
    return inner or ([term] if _can_match(term) else [])


def _apart_trigger(body: Term, variables: frozenset[Term]) -> Term | None:
    """`apart` for an equation that holds all the variables, though neither side is a trigger."""
    for literal in body.parts if body.head is t.OR else ():
        holds_all = literal.head is t.EQUAL and variables <= literal.free_variables
        if holds_all and all(map(_can_match, literal.parts)) and not _triggers(literal, variables):
            return Term(APART, literal.parts)
    return None


def _can_match(term: Term) -> bool:
    """Arithmetic and Skolem functions make no patterns."""
    if not term.parts:
        return not term.has(SymbolKind.NUMBER)
    return term.has(SymbolKind.ORDINARY) and all(map(_can_match, term.parts))
