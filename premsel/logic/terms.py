"""Typed terms. A formula is a term of the type `$o`.

A term is a head applied to parts. The head is a symbol, a connective or a binder, and a variable
is a kind of symbol. Terms cannot be changed, and an ill-typed one cannot be made. Equal terms are
one object, so comparing and hashing take constant time, and a repeated subterm is stored once.

Higher-order logic fits this shape: a term of an ARROW type is applied by APPLY, lambda is one more
quantifier, and a type variable is one more `Type` without arguments. `lambdas` has the rest.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, partial
from itertools import count
from typing import Any
from weakref import ref

from premsel.kb.errors import PremselError

# Terms may be nested far deeper than Python may recurse. Recursive code checks this limit first.
SHALLOW = 100

# WeakValueDictionary does the same in Python code, which makes terms slower to make.
_existing: dict[tuple[Any, ...], ref[Any]] = {}
_changing = threading.RLock()


class Interned(type):
    """Calling a class of this metaclass with the same arguments gives the same object."""

    def __call__(cls, *arguments: Any) -> Any:
        key = (cls, *arguments)
        if not ((known := _existing.get(key)) and (found := known())):
            with _changing:
                if not ((known := _existing.get(key)) and (found := known())):
                    found = type.__call__(cls, *arguments)
                    _existing[key] = ref(found, partial(_forget, key))
        return found


def _forget(key: tuple[Any, ...], unused: ref[Any]) -> None:
    with _changing:
        if _existing.get(key) is unused:
            del _existing[key]


@dataclass(frozen=True, eq=False)
class Type(metaclass=Interned):
    """A sort, a type variable, or a constructor with its arguments.

    With the name `>` it is a symbol's type, from its first arguments to its last.
    """

    name: str
    arguments: tuple[Type, ...]

    @cached_property
    def takes(self) -> tuple[Type, ...]:
        return self.arguments[:-1] if self.name == ">" else ()

    @cached_property
    def gives(self) -> Type:
        return self.arguments[-1] if self.name == ">" else self

    def __str__(self) -> str:
        if self.name == ARROW:
            return f"({self.arguments[0]} > {self.arguments[1]})"
        return f"{self.name}{listed(self.arguments)}" if self.arguments else self.name


def sort(name: str) -> Type:
    return Type(name, ())


def function_type(takes: Iterable[Type], gives: Type) -> Type:
    arguments = (*takes, gives)
    return Type(">", arguments) if len(arguments) > 1 else gives


def arrows(takes: Iterable[Type], gives: Type) -> Type:
    """The type of a term that is a function, and takes its arguments one at a time."""
    for each in reversed(list(takes)):
        gives = Type(ARROW, (each, gives))
    return gives


ARROW = "->"
INDIVIDUAL, BOOLEAN, SORT = sort("$i"), sort("$o"), sort("$tType")


class SymbolKind(IntEnum):
    """Kinds, connectives and quantifiers all have different numbers, for `Term.contains`."""

    VARIABLE = 0
    ORDINARY = 1  # a library's function, constant or predicate
    OBJECT = 2  # a constant that differs from all other objects: "quoted", or an untyped numeral
    NUMBER = 3
    ARITHMETIC = 4  # such as $sum
    INTRODUCED = 5  # by an encoding, such as a Skolem function


@dataclass(frozen=True, eq=False)
class Symbol(metaclass=Interned):
    name: str
    type: Type
    kind: SymbolKind
    # These two are given for an instance of a polymorphic symbol, and for no other.
    type_arguments: tuple[Type, ...] = ()
    scheme: Type | None = None  # its declared type: the type variables, and then the type

    @cached_property
    def is_extended(self) -> bool:
        """Whether TF0 lacks such a symbol or variable."""
        takes, gives = self.type.takes, self.type.gives
        is_truth = BOOLEAN in takes or (gives is BOOLEAN and self.kind is SymbolKind.VARIABLE)
        is_compound = any(each.arguments or each is SORT for each in (*takes, gives))
        return bool(self.type_arguments) or is_truth or is_compound


class Connective(IntEnum):
    """The logical constants. AND, OR and DISTINCT take any number of parts from two on."""

    TRUE, FALSE, NOT, AND, OR, IMPLIES, IMPLIED, IFF, EQUAL, DISTINCT = range(6, 16)
    APPLY = 19


class Quantifier(IntEnum):
    FORALL, EXISTS, LAMBDA = range(16, 19)


TRUE, FALSE, NOT, AND, OR, IMPLIES, IMPLIED, IFF, EQUAL, DISTINCT, APPLY = Connective
FORALL, EXISTS, LAMBDA = Quantifier
_EXTENDED = 1 << 20  # a bit beside those of the heads


@dataclass(frozen=True, eq=False)
class Binder(metaclass=Interned):
    """The head of a quantified formula or of a lambda, whose one part is its body."""

    quantifier: Quantifier
    variables: tuple[Term, ...]
    triggers: tuple[Term, ...]  # this and the weight are hints for SMT solvers; see `steering`
    weight: int | None


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Term(metaclass=Interned):
    head: Symbol | Connective | Binder
    parts: tuple[Term, ...]
    type: Type = field(init=False, repr=False)
    size: int = field(init=False, repr=False)  # its nodes when it is written out
    depth: int = field(init=False, repr=False)
    _kinds: int = field(init=False, repr=False)  # a bit for each kind of head in it
    _free: frozenset[Term] | None = field(init=False, repr=False, default=None)

    def __post_init__(self) -> None:
        head, size, depth, types = self.head, 1, 0, []
        if isinstance(head, Connective):
            compares = head is EQUAL or head is DISTINCT
            kinds = 1 << head | _EXTENDED * (compares and self.parts[0].type is BOOLEAN)
        elif isinstance(head, Symbol):
            kinds = 1 << head.kind | _EXTENDED * head.is_extended
        else:
            is_extended = head.quantifier is LAMBDA or any(v.is_extended for v in head.variables)
            kinds = 1 << head.quantifier | _EXTENDED * is_extended
        for part in self.parts:
            size, kinds = size + part.size, kinds | part._kinds
            depth = part.depth if part.depth > depth else depth
            types.append(part.type)
        assign = object.__setattr__
        assign(self, "type", _result_type(head, tuple(types)))
        assign(self, "size", size)
        assign(self, "depth", depth + 1)
        assign(self, "_kinds", kinds)

    @property
    def symbol(self) -> Symbol:
        """Its head, which must be a symbol."""
        assert isinstance(self.head, Symbol)
        return self.head

    @property
    def name(self) -> str:
        return self.symbol.name

    def contains(self, kind: SymbolKind | Connective | Quantifier) -> bool:
        """Whether it has such a head at any depth. This takes constant time."""
        return self._kinds >> kind & 1 == 1

    @property
    def is_extended(self) -> bool:
        """Whether it is polymorphic or higher-order, or has a formula as a term."""
        return self._kinds >= _EXTENDED

    def has(self, kind: SymbolKind) -> bool:
        """Whether its head is a symbol of this kind."""
        return type(self.head) is Symbol and self.head.kind is kind

    @property
    def free_variables(self) -> frozenset[Term]:
        """Only for a term that is about as shallow as `SHALLOW`."""
        if (free := self._free) is None:
            if not self.parts:
                return frozenset([self] if self.has(SymbolKind.VARIABLE) else ())
            free = frozenset().union(*[part.free_variables for part in self.parts])
            if type(self.head) is Binder:
                free = free.difference(self.head.variables)
            object.__setattr__(self, "_free", free)
        return free


def _result_type(head: Symbol | Connective | Binder, given: tuple[Type, ...]) -> Type:
    if type(head) is Symbol:
        if given != head.type.takes:
            wanted = listed(head.type.takes)
            raise PremselError(f"{head.name} takes {wanted}, but is given {listed(given)}")
        return head.type.gives
    if head is APPLY:
        if given[0].name != ARROW or given[0].arguments[0] is not given[1]:
            raise PremselError(f"cannot apply a term of type {given[0]} to one of type {given[1]}")
        return given[0].arguments[1]
    if type(head) is Binder and head.quantifier is LAMBDA:
        return arrows([each.type for each in head.variables], given[0])
    if head is EQUAL or head is DISTINCT:
        if len(given) < 2 or len(set(given)) > 1:
            raise PremselError(f"cannot compare terms of sorts {listed(given)}")
    elif given.count(BOOLEAN) < len(given):
        raise PremselError(f"expected formulas, but found terms of sorts {listed(given)}")
    return BOOLEAN


def listed(types: Iterable[Type]) -> str:
    """For messages."""
    return f"({', '.join(map(str, types))})"


def variable(name: str, type_: Type) -> Term:
    return Term(Symbol(name, type_, SymbolKind.VARIABLE), ())


def fresh_variables(stem: str, term: Term, types: Iterable[Type]) -> list[Term]:
    """One of each type, named by the stem and a number from 1, that do not occur in the term."""
    taken = {each.name for each in subterms(term) if isinstance(each.head, Symbol)}
    names = (name for number in count(1) if (name := f"{stem}{number}") not in taken)
    return [variable(next(names), type_) for type_ in types]


def negated(formula: Term) -> Term:
    return Term(NOT, (formula,))


def joined(connective: Connective, formulas: Iterable[Term]) -> Term:
    """A conjunction or disjunction, with none of the same kind directly inside."""
    parts = [p for each in formulas for p in (each.parts if each.head is connective else (each,))]
    if len(parts) > 1:
        return Term(connective, tuple(parts))
    return parts[0] if parts else Term(TRUE if connective is AND else FALSE, ())


def quantified(quantifier: Quantifier, variables: Sequence[Term], body: Term) -> Term:
    return Term(Binder(quantifier, tuple(variables), (), None), (body,)) if variables else body


def subterms(term: Term) -> Iterator[Term]:
    """Each distinct subterm and bound variable once, from left to right, at any depth."""
    seen, pending = set(), [term]
    while pending:
        if (term := pending.pop()) not in seen:
            seen.add(term)
            yield term
            pending += term.parts[::-1]
            if type(term.head) is Binder:
                pending += term.head.variables
