"""What the shape of a statement tells: its hypotheses, and whether it is an instance of another."""

from collections.abc import Iterator

from premsel.logic import terms as t
from premsel.logic.terms import Binder, Term


def without_each_hypothesis(statement: Term) -> Iterator[tuple[Term, Term]]:
    """Each hypothesis, with the stronger statement that lacks it.

    Hypotheses are the conjuncts before an implication, and those of a negated conjunction.
    """
    head, parts = statement.head, statement.parts
    if _is_universal(statement):
        for hypothesis, rest in without_each_hypothesis(parts[0]):
            yield hypothesis, Term(head, (rest,))
    elif head is t.IMPLIES or head is t.IMPLIED:
        assumed, claimed = parts if head is t.IMPLIES else parts[::-1]
        for hypothesis, others in _without_each(assumed):
            yield (
                hypothesis,
                Term(t.IMPLIES, (t.joined(t.AND, others), claimed)) if others else claimed,
            )
        for hypothesis, rest in without_each_hypothesis(claimed):
            yield hypothesis, Term(t.IMPLIES, (assumed, rest))
    elif head is t.NOT and parts[0].head is t.AND:
        for hypothesis, others in _without_each(parts[0]):
            yield hypothesis, t.negated(t.joined(t.AND, others))


def _without_each(conjunction: Term) -> Iterator[tuple[Term, list[Term]]]:
    conjuncts = list(_conjuncts(conjunction))
    for at, each in enumerate(conjuncts):
        if each.head is not t.TRUE:
            yield each, conjuncts[:at] + conjuncts[at + 1 :]


def _conjuncts(formula: Term) -> Iterator[Term]:
    if formula.head is t.AND:
        for part in formula.parts:
            yield from _conjuncts(part)
    else:
        yield formula


def is_instance(special: Term, general: Term) -> bool:
    """Whether terms for the outer variables of one make it the other."""
    values: dict[Term, Term] = {}

    def matches(pattern: Term, term: Term, bound: dict[Term, Term]) -> bool:
        if pattern in bound:
            return bound[pattern] is term
        if pattern.has(t.SymbolKind.VARIABLE):
            is_outer = term.free_variables.isdisjoint(bound.values())
            return (
                is_outer and pattern.type is term.type and values.setdefault(pattern, term) is term
            )
        one, other = pattern.head, term.head
        if isinstance(one, Binder) and isinstance(other, Binder):
            if (one.quantifier, _sorts(one)) != (other.quantifier, _sorts(other)):
                return False
            bound = bound | dict(zip(one.variables, other.variables, strict=True))
        elif one is not other or len(pattern.parts) != len(term.parts):
            return False
        return all(matches(*pair, bound) for pair in zip(pattern.parts, term.parts, strict=True))

    return matches(_body(general), _body(special), {})


def _is_universal(formula: Term) -> bool:
    return isinstance(formula.head, Binder) and formula.head.quantifier is t.FORALL


def _sorts(binder: Binder) -> list[t.Type]:
    return [each.type for each in binder.variables]


def _body(formula: Term) -> Term:
    while _is_universal(formula):
        formula = formula.parts[0]
    return formula
