"""Mizar keeps a formula as `not`, `&` and `for` alone. This gives it back the other connectives."""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from premsel.logic import terms as t
from premsel.logic.terms import Term, joined, negated, quantified


class Typed(NamedTuple):
    """A variable, and the literals that say that it has its type."""

    variable: Term
    guards: tuple[Term, ...]


class Not(NamedTuple):
    part: Plain


class And(NamedTuple):
    parts: tuple[Plain, ...]


class For(NamedTuple):
    bound: Typed
    body: Plain


type Plain = Not | And | For | Term  # in Mizar's own form. A term is an atom, or is finished


def variable_at(level: int) -> Term:
    """The variable with so many others in scope: A to Z, then A1 and so on."""
    rounds, letter = divmod(level, len(ascii_uppercase))
    return t.variable(f"{ascii_uppercase[letter]}{rounds or ''}", t.INDIVIDUAL)


def opposite(formula: Plain) -> Plain:
    return formula.part if isinstance(formula, Not) else Not(formula)


def conjuncts(formula: Plain) -> tuple[Plain, ...]:
    return formula.parts if isinstance(formula, And) else (formula,)


def conjunction(formulas: Iterable[Plain]) -> Plain:
    parts = tuple(part for each in formulas for part in conjuncts(each))
    return parts[0] if len(parts) == 1 else And(parts)


def implication(conditions: Sequence[Term], conclusion: Term) -> Term:
    return Term(t.IMPLIES, (joined(t.AND, conditions), conclusion)) if conditions else conclusion


def for_all(bound: Sequence[Typed], body: Term) -> Term:
    guards = [guard for each in bound for guard in each.guards]
    return quantified(t.FORALL, [each.variable for each in bound], implication(guards, body))


def exists(bound: Sequence[Typed], *conditions: Term) -> Term:
    parts = [*(guard for each in bound for guard in each.guards), *conditions]
    return quantified(t.EXISTS, [each.variable for each in bound], joined(t.AND, parts))


def equal(left: Term, right: Term) -> Term:
    return Term(t.EQUAL, (left, right))


def restored(formula: Plain) -> Term:
    """An equivalent formula, much as its author wrote it."""
    match formula:
        case For(bound, body):
            return for_all([bound], restored(body))
        case And(parts):
            return joined(t.AND, _with_equivalences(parts))
        case Not(For(bound, body)):
            return exists([bound], restored(opposite(body)))
        case Not(And(())):
            return Term(t.FALSE, ())
        case Not(And(parts)):
            if all(isinstance(part, Not) for part in parts) and not _equivalence(*parts[:2]):
                return joined(t.OR, [restored(opposite(part)) for part in parts])
            *conditions, last = _with_equivalences(parts, last_is_opposite=True)
            return implication(conditions, last)
        case Not(part):
            return negated(restored(part))
    return formula


def _with_equivalences(parts: Sequence[Plain], last_is_opposite: bool = False) -> Iterator[Term]:
    """Each conjunct, or for two that are an implication and its converse, their equivalence."""
    at = 0
    while at < len(parts):
        sides = _equivalence(*parts[at : at + 2]) if at + 1 < len(parts) else None
        part = Term(t.IFF, (restored(sides[0]), restored(sides[1]))) if sides else parts[at]
        at += 2 if sides else 1
        yield restored(opposite(part) if last_is_opposite and at == len(parts) else part)


def _equivalence(first: Plain, second: Plain) -> tuple[Plain, Plain] | None:
    """`a iff b` is kept as `not (a & not b) & not (b & not a)`."""
    match first, second:
        case Not(And(forth)), Not(And(back)):
            for split in range(1, len(forth)):
                left, right = conjunction(forth[:split]), opposite(conjunction(forth[split:]))
                if back == (*conjuncts(right), *conjuncts(opposite(left))):
                    return left, right
    return None
