"""Typed terms. A formula is a term of the type `$o`.

A term is a head applied to parts. The head is a symbol, a connective or a binder, and a variable
is a kind of symbol. Terms cannot be changed, and an ill-typed one cannot be made. Equal terms are
one object, so comparing and hashing take constant time, and a repeated subterm is stored once.

Higher-order logic fits this shape: a variable can have a function type and be applied, lambda is
one more quantifier, and a type variable is one more `Type` without arguments.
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
    """A sort, or with the name `>` the type of functions from its first arguments to its last."""

    name: str
    arguments: tuple[Type, ...]

    @cached_property
    def takes(self) -> tuple[Type, ...]:
        return self.arguments[:-1]

    @cached_property
    def gives(self) -> Type:
        return self.arguments[-1] if self.arguments else self


def sort(name: str) -> Type:
    return Type(name, ())


def function_type(takes: Iterable[Type], gives: Type) -> Type:
    arguments = (*takes, gives)
    return Type(">", arguments) if len(arguments) > 1 else gives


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


class Connective(IntEnum):
    """The logical constants. AND, OR and DISTINCT take any number of parts from two on."""

    TRUE, FALSE, NOT, AND, OR, IMPLIES, IMPLIED, IFF, EQUAL, DISTINCT = range(6, 16)


class Quantifier(IntEnum):
    FORALL, EXISTS = range(16, 18)


TRUE, FALSE, NOT, AND, OR, IMPLIES, IMPLIED, IFF, EQUAL, DISTINCT = Connective
FORALL, EXISTS = Quantifier


@dataclass(frozen=True, eq=False)
class Binder(metaclass=Interned):
    """The head of a quantified formula, whose one part is its body."""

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
            kinds = 1 << head
        else:
            kinds = 1 << (head.kind if isinstance(head, Symbol) else head.quantifier)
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
    if head is EQUAL or head is DISTINCT:
        if len(given) < 2 or len(set(given)) > 1:
            raise PremselError(f"cannot compare terms of sorts {listed(given)}")
    elif given.count(BOOLEAN) < len(given):
        raise PremselError(f"expected formulas, but found terms of sorts {listed(given)}")
    return BOOLEAN


def listed(types: Iterable[Type]) -> str:
    """For messages."""
    return f"({', '.join(each.name for each in types)})"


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
