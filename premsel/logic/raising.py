"""From a translation back to the library's own language, and to the monomorphic form between."""

from collections.abc import Iterable
from functools import lru_cache

from premsel.logic import terms as t
from premsel.logic.lambdas import rebuilt, replaced, symbol_at
from premsel.logic.lowering import CHOICE, CONDITIONAL, DESCRIPTION, name_for, sort_for
from premsel.logic.signatures import CACHED
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, Type
from premsel.logic.translation import Translation


def raised(term: Term, translation: Translation) -> Term:
    """What a first-order term or formula stands for."""

    def original(sort: Type) -> Type:
        return translation.types.get(sort, sort)

    head, parts = term.head, [raised(part, translation) for part in term.parts]
    if isinstance(head, Binder):
        variables = tuple([raised(each, translation) for each in head.variables])
        head = Binder(head.quantifier, variables, (), None)
    elif isinstance(head, Symbol):
        if meaning := translation.meanings.get(head):
            return replaced(meaning.term, dict(zip(meaning.parameters, parts, strict=True)))
        type_ = t.function_type(map(original, head.type.takes), original(head.type.gives))
        head = Symbol(head.name, type_, head.kind)
    return rebuilt(head, parts)


def is_trivial(literals: Iterable[Term], translation: Translation) -> bool:
    """Whether a disjunction only says what its symbols stand for."""
    said = {raised(each, translation) for each in literals}
    return any(
        each.head is t.TRUE
        or t.negated(each) in said
        or (each.head is t.NOT and each.parts[0].head is t.FALSE)
        or (each.head is t.EQUAL and each.parts[0] is each.parts[1])
        for each in said
    )


@lru_cache(CACHED)
def monomorphic(term: Term) -> Term:
    """Still higher-order, with a plain name for each type and each instance of a symbol."""
    head = term.head
    if isinstance(head, Binder):
        head = Binder(head.quantifier, tuple(map(monomorphic, head.variables)), (), None)
    elif isinstance(head, Symbol):
        type_ = t.function_type(map(_plain, head.type.takes), _plain(head.type.gives))
        if head.scheme and head.name in (CONDITIONAL, CHOICE, DESCRIPTION):
            head = symbol_at(head.name, head.scheme, [*map(_plain, head.type_arguments)])
        else:
            name = name_for(head) if head.kind is SymbolKind.ORDINARY else head.name
            head = Symbol(name, type_, head.kind)
    return Term(head, tuple([monomorphic(part) for part in term.parts]))


def _plain(type_: Type) -> Type:
    if type_.name == t.ARROW:
        return Type(t.ARROW, tuple(map(_plain, type_.arguments)))
    return type_ if type_ is t.BOOLEAN else sort_for(type_)
