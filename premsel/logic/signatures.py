"""The symbols, sorts and arithmetic that formulas use."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from premsel.logic.arithmetic import NUMERIC, Arithmetic, is_in_smtlib
from premsel.logic.terms import ARROW, BOOLEAN, INDIVIDUAL, Symbol, SymbolKind, Term, Type, subterms

CACHED = 1 << 17  # results that a function of formulas keeps; more than a large library has
_NEEDS_DECLARING = (SymbolKind.ORDINARY, SymbolKind.OBJECT, SymbolKind.INTRODUCED)


class Signature(NamedTuple):
    """Symbols and sorts are in the order of their first occurrence."""

    symbols: tuple[Symbol, ...]  # without variables and arithmetic
    objects: tuple[Symbol, ...]  # those of them that differ from each other by definition
    sorts: tuple[Type, ...]  # without $i and $o, so an untyped formula has none
    arithmetic: Arithmetic

    @property
    def declared_sorts(self) -> list[Type]:
        return [each for each in self.sorts if each not in NUMERIC]


@lru_cache(CACHED)
def signature_of(formula: Term) -> Signature:
    terms = list(subterms(formula))
    heads = dict.fromkeys([term.head for term in terms if type(term.head) is Symbol])
    sorts = tuple({t.type: None for t in terms if t.type not in (INDIVIDUAL, BOOLEAN)})
    if formula.is_extended:
        sorts = tuple({part: None for each in sorts for part in _within_arrows(each)})
    arithmetic = Arithmetic.NONE
    if any(each in NUMERIC for each in sorts):
        is_smt = all(is_in_smtlib(term) for term in terms if term.has(SymbolKind.ARITHMETIC))
        arithmetic = Arithmetic.SMT if is_smt else Arithmetic.TPTP
    symbols = tuple([symbol for symbol in heads if symbol.kind in _NEEDS_DECLARING])
    objects = tuple([symbol for symbol in symbols if symbol.kind is SymbolKind.OBJECT])
    return Signature(symbols, objects, sorts, arithmetic)


def _within_arrows(type_: Type) -> list[Type]:
    if type_.name != ARROW:
        return [] if type_ in (INDIVIDUAL, BOOLEAN) else [type_]
    return [part for each in type_.arguments for part in _within_arrows(each)]


def joint_signature(formulas: Sequence[Term]) -> Signature:
    *columns, arithmetic = zip(*map(signature_of, formulas), strict=True)
    symbols, objects, sorts = (tuple(dict.fromkeys(chain(*column))) for column in columns)
    return Signature(symbols, objects, sorts, max(arithmetic))
