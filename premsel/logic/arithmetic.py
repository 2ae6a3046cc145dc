"""The types of TPTP's arithmetic, and which part of it SMT-LIB has too."""

from collections.abc import Sequence
from enum import IntEnum

from premsel.kb.errors import PremselError
from premsel.logic.terms import BOOLEAN, Symbol, SymbolKind, Term, Type, function_type, listed, sort

INTEGER, RATIONAL, REAL = NUMERIC = sort("$int"), sort("$rat"), sort("$real")


class Arithmetic(IntEnum):
    """How much arithmetic a formula needs, or a prover understands."""

    NONE = 0
    SMT = 1  # integers and reals, and rationals where those behave as reals do
    TPTP = 2


# Names, their arity, their result (None: the sort of the arguments), and SMT-LIB's sorts for them.
_GROUPS: list[tuple[str, int, Type | None, tuple[Type, ...]]] = [
    ("$less $lesseq $greater $greatereq", 2, BOOLEAN, NUMERIC),
    ("$is_int", 1, BOOLEAN, NUMERIC),
    ("$is_rat", 1, BOOLEAN, (INTEGER, RATIONAL)),
    ("$uminus $abs $floor $ceiling $truncate $round", 1, None, NUMERIC),
    ("$sum $difference $product $quotient", 2, None, NUMERIC),
    ("$quotient_e $quotient_t $quotient_f", 2, None, (INTEGER,)),
    ("$remainder_e $remainder_t $remainder_f", 2, None, (INTEGER,)),
    ("$to_int", 1, INTEGER, NUMERIC),
    ("$to_rat", 1, RATIONAL, (INTEGER, RATIONAL)),
    ("$to_real", 1, REAL, (INTEGER, REAL)),
]
_OPERATIONS = {name: group for group in _GROUPS for name in group[0].split()}


def arity_of(name: str) -> int:
    if name not in _OPERATIONS:
        raise PremselError(f"{name} is not a symbol of TPTP, or is not supported")
    return _OPERATIONS[name][1]


def operation(name: str, given: Sequence[Type]) -> Symbol:
    """The arithmetic symbol of this name for arguments of these sorts."""
    arity, result = arity_of(name), _OPERATIONS[name][2]
    if len(given) != arity or len(set(given)) > 1 or given[0] not in NUMERIC:
        raise PremselError(f"{name} takes {arity} numbers of one sort, not {listed(given)}")
    if name == "$quotient" and given[0] is INTEGER:
        result = RATIONAL
    return Symbol(name, function_type(given, result or given[0]), SymbolKind.ARITHMETIC)


def number(numeral: str) -> Symbol:
    type_ = INTEGER if numeral.lstrip("+-").isdigit() else RATIONAL if "/" in numeral else REAL
    return Symbol(numeral, type_, SymbolKind.NUMBER)


def is_in_smtlib(term: Term) -> bool:
    """Of an operation. Solvers take rationals for reals, which only linear arithmetic allows."""
    if term.type is RATIONAL and term.name in ("$product", "$quotient"):
        factors = term.parts if term.name == "$product" else term.parts[1:]
        return any(each.has(SymbolKind.NUMBER) for each in factors)
    return term.parts[0].type in _OPERATIONS[term.name][3]
