"""Putting types for type variables, and terms for variables, with β and η reduction.

Higher-order terms are kept in a normal form. A symbol has all the arguments that its declaration
gives it, so a partial application is a lambda. `APPLY` never has a lambda for its function, and no
lambda merely applies a function to its variable.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count

from premsel.kb.errors import PremselError
from premsel.limits import MAX_EXPANDED_NODES
from premsel.logic import terms as t
from premsel.logic.terms import Binder, Symbol, Term, Type


def applied(function: Term, arguments: Iterable[Term]) -> Term:
    for argument in arguments:
        applying = Term(t.APPLY, (function, argument))  # this checks the types
        if isinstance(head := function.head, Binder):
            applying = replaced(function.parts[0], {head.variables[0]: argument})
        if (function := applying).size > MAX_EXPANDED_NODES:
            raise PremselError(f"it expands to more than {MAX_EXPANDED_NODES:,} nodes")
    return function


def abstracted(variables: Sequence[Term], body: Term) -> Term:
    """The function that gives the body for these variables."""
    for each in reversed(variables):
        is_applied = body.head is t.APPLY and body.parts[1] is each
        if is_applied and each not in body.parts[0].free_variables:
            body = body.parts[0]
        else:
            body = Term(Binder(t.LAMBDA, (each,), (), None), (body,))
    return body


def replaced(term: Term, values: Mapping[Term, Term]) -> Term:
    """With values for its free variables. Bound ones are renamed where they would capture."""
    done: dict[Term, Term] = {}

    def convert(term: Term) -> Term:
        if term not in done:
            if term.free_variables.isdisjoint(values):
                done[term] = term
            elif isinstance(term.head, Binder):
                done[term] = _replaced_under(term, term.head, values)
            elif term.parts:
                done[term] = rebuilt(term.head, [convert(part) for part in term.parts])
            else:
                done[term] = values[term]
        return done[term]

    return convert(term)


def _replaced_under(term: Term, binder: Binder, values: Mapping[Term, Term]) -> Term:
    inner = {each: values.get(each, each) for each in term.free_variables}
    taken = {free.name for value in inner.values() for free in value.free_variables}
    for bound in binder.variables:
        inner[bound] = t.variable(unused(bound.name, taken), bound.type)
        taken.add(inner[bound].name)
    head = Binder(binder.quantifier, tuple([inner[each] for each in binder.variables]), (), None)
    return rebuilt(head, [replaced(term.parts[0], inner)])


def rebuilt(head: Symbol | t.Connective | Binder, parts: Sequence[Term]) -> Term:
    """The normal form of a term whose parts are normal."""
    if head is t.APPLY:
        return applied(parts[0], parts[1:])
    if isinstance(head, Binder) and head.quantifier is t.LAMBDA:
        return abstracted(head.variables, parts[0])
    return Term(head, tuple(parts))


def unused(name: str, taken: Iterable[str]) -> str:
    names = (f"{name}{number or ''}" for number in count())
    known = set(taken)
    return next(each for each in names if each not in known)


def new_variables(types: Iterable[Type], beside: Iterable[Term]) -> list[Term]:
    """One of each type, with a name that is free in none of those terms."""
    taken = {free.name for term in beside for free in term.free_variables}
    names = (name for number in count(1) if (name := f"Z{number}") not in taken)
    return [t.variable(next(names), type_) for type_ in types]


@lru_cache(1 << 15)
def type_prefix(statement: Term) -> tuple[tuple[Type, ...], Term]:
    """The type variables that a statement begins with, and the rest of it."""
    head, parts = statement.head, statement.parts
    if head is t.NOT and parts[0].head is t.NOT:  # as when a goal is given as its denial
        inner = type_prefix(parts[0].parts[0])
        return inner if inner[0] else ((), statement)
    if not (isinstance(head, Binder) and head.quantifier is t.FORALL and statement.is_extended):
        return (), statement
    own = [t.sort(each.name) for each in head.variables if each.type is t.SORT]
    others = [each for each in head.variables if each.type is not t.SORT]
    inner_variables, body = type_prefix(parts[0])
    return (*own, *inner_variables), t.quantified(t.FORALL, others, body)


def type_instance(type_: Type, values: Mapping[Type, Type]) -> Type:
    if not type_.arguments:
        return values.get(type_, type_)
    return Type(type_.name, tuple([type_instance(each, values) for each in type_.arguments]))


def symbol_at(name: str, scheme: Type, types: Sequence[Type]) -> Symbol:
    """A polymorphic symbol at these types."""
    *variables, general = scheme.arguments
    type_ = type_instance(general, dict(zip(variables, types, strict=True)))
    return Symbol(name, type_, t.SymbolKind.ORDINARY, tuple(types), scheme)


@lru_cache(1 << 15)
def instance_at(statement: Term, types: tuple[Type, ...]) -> Term:
    """A statement with these types for its type variables."""
    variables, body = type_prefix(statement)
    if len(variables) != len(types):
        raise PremselError(f"it has {len(variables)} type variables, not {len(types)}")
    values, done = dict(zip(variables, types, strict=True)), dict[Term, Term]()

    def convert(term: Term) -> Term:
        if term not in done:
            head = term.head
            if isinstance(head, Binder):
                head = Binder(head.quantifier, tuple(map(convert, head.variables)), (), None)
            elif isinstance(head, Symbol) and head.scheme:
                given = [type_instance(each, values) for each in head.type_arguments]
                head = symbol_at(head.name, head.scheme, given)
            elif isinstance(head, Symbol):
                head = Symbol(head.name, type_instance(head.type, values), head.kind)
            done[term] = Term(head, tuple([convert(part) for part in term.parts]))
        return done[term]

    return convert(body) if types else body
