"""Negation normal form, Skolem form and clauses, as functions from terms to terms.

SMT solvers instantiate a quantifier as a whole, from a trigger that holds all its variables. The
nested implications and equivalences of a library make poor triggers; their clauses make good ones.
The clauses of a formula stay one conjunction, so an unsat core still names whole premises.
"""

import math
from collections.abc import Mapping
from hashlib import blake2b
from itertools import chain, count, product

from premsel.logic import terms as t
from premsel.logic.substitution import substituted
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, joined, negated, quantified

_MOST_ELIMINATIONS, _LARGEST_REPLACEMENT = 4, 40  # for a clause; in nodes

Clause = list[Term]  # a disjunction, whose free variables are universal


class TooLargeError(Exception):
    """A result would have more nodes than its caller allows."""


def negation_normal_form(formula: Term, most_nodes: int) -> Term:
    """With only AND, OR, quantifiers and negated atoms, and variables named 0, 1, 2, ..."""
    numbers, visits = count(), count()

    def convert(formula: Term, sign: bool, names: Mapping[Term, Term]) -> Term:
        if next(visits) > most_nodes:
            raise TooLargeError
        head, parts = formula.head, formula.parts
        both, either = (t.AND, t.OR) if sign else (t.OR, t.AND)
        if head is t.NOT:
            return convert(parts[0], not sign, names)
        if head is t.AND or head is t.OR:
            converted = [convert(part, sign, names) for part in parts]
            return joined(both if head is t.AND else either, converted)
        if head is t.IMPLIES or head is t.IMPLIED:
            assumed, claimed = parts if head is t.IMPLIES else parts[::-1]
            converted = [convert(assumed, not sign, names), convert(claimed, sign, names)]
            return joined(either, converted)
        if head is t.IFF:
            sides = (parts[0], parts[1] if sign else negated(parts[1]))
            directions = (Term(t.IMPLIES, sides), Term(t.IMPLIES, sides[::-1]))
            return joined(t.AND, [convert(direction, True, names) for direction in directions])
        if isinstance(head, Binder):
            fresh = {old: t.variable(str(next(numbers)), old.type) for old in head.variables}
            quantifier = t.FORALL if (head.quantifier is t.FORALL) == sign else t.EXISTS
            body = convert(parts[0], sign, {**names, **fresh})
            return quantified(quantifier, [*fresh.values()], body)
        atom = substituted(formula, names)
        return atom if sign else negated(atom)

    return convert(formula, True, {})


def skolemised(normal: Term) -> Term:
    """A negation normal form with a new function for each existential variable.

    The functions are named after a hash of the formula, so two formulas never share one.
    """
    if not normal.contains(t.EXISTS):
        return normal
    suffix = _fingerprint(normal)

    def convert(formula: Term, values: Mapping[Term, Term]) -> Term:
        head = formula.head
        if head is t.AND or head is t.OR:
            return joined(head, [convert(part, values) for part in formula.parts])
        if not isinstance(head, Binder):
            return substituted(formula, values)
        if head.quantifier is t.EXISTS:
            free = (values.get(each, each).free_variables for each in formula.free_variables)
            arguments, values = _in_order(frozenset().union(*free)), dict(values)
            for each in head.variables:
                type_ = t.function_type([argument.type for argument in arguments], each.type)
                name = f"sk{each.name}.{suffix}"
                values[each] = Term(Symbol(name, type_, SymbolKind.INTRODUCED), arguments)
            return convert(formula.parts[0], values)
        return Term(head, (convert(formula.parts[0], values),))

    return convert(normal, {})


def clausified(normal: Term, most_clauses: int, most_nodes: int) -> Term:
    """A negation normal form as a conjunction of clauses, each with its own quantifier."""
    if normal.size > most_nodes:
        raise TooLargeError
    found = clauses_of(normal, most_clauses, most_nodes)
    room = most_nodes / _size(*found)  # how many times each clause may still grow
    return joined(t.AND, [_closed(_without_definitions(clause, room)) for clause in found])


def clauses_of(normal: Term, most_clauses: int, most_nodes: int) -> list[Clause]:
    """Existential formulas stay whole.

    A disjunction is multiplied out over its first conjunction, and over further ones while that
    makes at most `most_clauses`.
    """
    head = normal.head
    if isinstance(head, Binder) and head.quantifier is t.FORALL:
        return clauses_of(normal.parts[0], most_clauses, most_nodes)
    if head is not t.AND and head is not t.OR:
        return [[normal]]
    splits = [clauses_of(part, most_clauses, most_nodes) for part in normal.parts]
    if head is t.AND:
        return list(chain(*splits))
    factors, total = [], 1
    for part, split in zip(normal.parts, splits, strict=True):
        stays_whole = min(total, len(split)) > 1 and total * len(split) > most_clauses
        factors.append([[part]] if stays_whole else split)
        total *= len(factors[-1])
    if total * math.fsum(_size(*factor) / len(factor) for factor in factors) > most_nodes:
        raise TooLargeError
    return [list(chain(*choice)) for choice in product(*factors)]


def _without_definitions(clause: Clause, growth: float) -> Clause:
    """`X != t | rest` is `rest` with t for X, if X is not in t."""
    most_nodes = growth * _size(clause)
    for _ in range(_MOST_ELIMINATIONS):
        if len(clause) == 1 or (found := definition_in(clause, _LARGEST_REPLACEMENT)) is None:
            break
        at, value = found
        shorter = [substituted(literal, value) for literal in clause[:at] + clause[at + 1 :]]
        if _size(shorter) > most_nodes:
            break
        clause = shorter
    return clause


def definition_in(clause: Clause, most_nodes: int) -> tuple[int, dict[Term, Term]] | None:
    """The place of the first literal `X != t` whose t is small and lacks X, and t for X."""
    for at, literal in enumerate(clause):
        if literal.head is t.NOT and literal.parts[0].head is t.EQUAL:
            sides = literal.parts[0].parts
            for side, value in (sides, sides[::-1]):
                is_small = value.size <= most_nodes
                if side.has(SymbolKind.VARIABLE) and is_small and side not in value.free_variables:
                    return at, {side: value}
    return None


def _closed(clause: Clause) -> Term:
    body = joined(t.OR, clause)
    return quantified(t.FORALL, _in_order(body.free_variables), body)


def _size(*clauses: Clause) -> int:
    return sum([literal.size for clause in clauses for literal in clause])


def _in_order(variables: frozenset[Term]) -> tuple[Term, ...]:
    """In the order in which they were bound."""
    return tuple(sorted(variables, key=lambda variable: int(variable.name)))


def _fingerprint(formula: Term) -> str:
    """The same in every process, so that a stored attempt's problem can be written again."""
    numbers = {term: at for at, term in enumerate(t.subterms(formula))}

    def described(term: Term) -> tuple[object, ...]:
        head, parts = term.head, [numbers[part] for part in term.parts]
        if isinstance(head, Binder):
            return int(head.quantifier), [numbers[each] for each in head.variables], parts
        label = (head.name, int(head.kind)) if isinstance(head, Symbol) else int(head)
        return label, term.type.name, parts

    return blake2b(repr([*map(described, numbers)]).encode(), digest_size=8).hexdigest()
