"""The types of TPTP's arithmetic, and which part of it SMT-LIB has too."""

from collections.abc import Sequence
from enum import IntEnum

from premsel.kb.errors import PremselError
from premsel.logic.terms import BOOLEAN, Symbol, SymbolKind, Type, function_type, listed, sort

INTEGER, RATIONAL, REAL = NUMERIC = sort("$int"), sort("$rat"), sort("$real")


class Arithmetic(IntEnum):
    """How much arithmetic a formula needs, or a prover understands."""

    NONE = 0
    SMT = 1  # integers and reals, with the operations that SMT-LIB has
    TPTP = 2  # rationals and the other roundings too


# Names, their arity, their result (None: the sort of the arguments), and SMT-LIB's sorts for them.
_GROUPS: list[tuple[str, int, Type | None, tuple[Type, ...]]] = [
    ("$less $lesseq $greater $greatereq", 2, BOOLEAN, (INTEGER, REAL)),
    ("$is_int", 1, BOOLEAN, (INTEGER, REAL)),
    ("$is_rat", 1, BOOLEAN, ()),
    ("$uminus $floor $ceiling", 1, None, (INTEGER, REAL)),
    ("$truncate $round", 1, None, (INTEGER,)),
    ("$sum $difference $product", 2, None, (INTEGER, REAL)),
    ("$quotient", 2, None, (REAL,)),
    ("$quotient_e $remainder_e", 2, None, (INTEGER,)),
    ("$quotient_t $quotient_f $remainder_t $remainder_f", 2, None, ()),
    ("$to_int", 1, INTEGER, (INTEGER, REAL)),
    ("$to_rat", 1, RATIONAL, ()),
    ("$to_real", 1, REAL, (INTEGER, REAL)),
]
_OPERATIONS = {name: group for group in _GROUPS for name in group[0].split()}


def operation(name: str, given: Sequence[Type]) -> Symbol:
    """The arithmetic symbol of this name for arguments of these sorts."""
    if name not in _OPERATIONS:
        raise PremselError(f"{name} is not a symbol of TF0")
    _, arity, result, _ = _OPERATIONS[name]
    if len(given) != arity or len(set(given)) > 1 or given[0] not in NUMERIC:
        raise PremselError(f"{name} takes {arity} numbers of one sort, not {listed(given)}")
    if name == "$quotient" and given[0] is INTEGER:
        result = RATIONAL
    return Symbol(name, function_type(given, result or given[0]), SymbolKind.ARITHMETIC)


def number(numeral: str) -> Symbol:
    type_ = INTEGER if numeral.lstrip("+-").isdigit() else RATIONAL if "/" in numeral else REAL
    return Symbol(numeral, type_, SymbolKind.NUMBER)


def is_in_smtlib(symbol: Symbol) -> bool:
    return symbol.type.takes[0] in _OPERATIONS[symbol.name][3]
