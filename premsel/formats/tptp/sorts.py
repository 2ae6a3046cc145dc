"""TF0's sorts: what declarations say, and the types of TPTP's own arithmetic."""

import re
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import lru_cache

from premsel.formats.tptp.names import QUOTED
from premsel.formats.tptp.parser import Declaration
from premsel.kb.errors import PremselError, located

INDIVIDUAL, BOOLEAN, SORT = "$i", "$o", "$tType"
NUMERIC = ("$int", "$rat", "$real")


class Arithmetic(IntEnum):
    """How much of it a formula needs, or a prover understands."""

    NONE = 0
    SMT = 1  # integers and reals, with the operations that SMT-LIB has
    TPTP = 2  # rationals and the other roundings too


# Symbol -> arity, result sort ("" for that of its arguments), and SMT-LIB for $int and for $real.
_OPERATIONS: dict[str, tuple[int, str, str, str]] = {
    "$less": (2, BOOLEAN, "(< {})", "(< {})"),
    "$lesseq": (2, BOOLEAN, "(<= {})", "(<= {})"),
    "$greater": (2, BOOLEAN, "(> {})", "(> {})"),
    "$greatereq": (2, BOOLEAN, "(>= {})", "(>= {})"),
    "$is_int": (1, BOOLEAN, "(is_int (to_real {}))", "(is_int {})"),
    "$is_rat": (1, BOOLEAN, "", ""),
    "$uminus": (1, "", "(- {})", "(- {})"),
    "$sum": (2, "", "(+ {})", "(+ {})"),
    "$difference": (2, "", "(- {})", "(- {})"),
    "$product": (2, "", "(* {})", "(* {})"),
    "$quotient": (2, "", "", "(/ {})"),
    "$quotient_e": (2, "", "(div {})", ""),
    "$remainder_e": (2, "", "(mod {})", ""),
    "$floor": (1, "", "{}", "(to_real (to_int {}))"),
    "$ceiling": (1, "", "{}", "(- (to_real (to_int (- {}))))"),
    "$truncate": (1, "", "{}", ""),
    "$round": (1, "", "{}", ""),
    "$to_int": (1, "$int", "{}", "(to_int {})"),
    "$to_rat": (1, "$rat", "", ""),
    "$to_real": (1, "$real", "(to_real {})", "{}"),
} | {f"${name}_{way}": (2, "", "", "") for name in ("quotient", "remainder") for way in "tf"}


@lru_cache(maxsize=4096)
def signature(type_: str) -> tuple[tuple[str, ...], str]:
    """The argument sorts and result sort of a declared type."""
    *arguments, result = re.findall(rf"{QUOTED}|[$\w]+", type_)
    return tuple(arguments), result


def check_sort(sort: str, types: Mapping[str, str]) -> None:
    if sort not in (INDIVIDUAL, BOOLEAN, *NUMERIC) and types.get(sort) != SORT:
        raise PremselError(f"the sort {sort} is not declared")


def check_declarations(declarations: Iterable[Declaration], types: Mapping[str, str]) -> None:
    for declaration in declarations:
        arguments, result = signature(declaration.type)
        try:
            for sort in () if result == SORT else (*arguments, result):
                check_sort(sort, types)
        except PremselError as error:
            raise located(declaration.path, declaration.line, str(error)) from None


def operation(symbol: str, sorts: list[str]) -> tuple[str, str]:
    """An arithmetic symbol's result sort on these arguments, and its SMT-LIB form if it has one."""
    if symbol not in _OPERATIONS:
        raise PremselError(f"{symbol} is not a symbol of TF0")
    arity, result, on_integers, on_reals = _OPERATIONS[symbol]
    if len(sorts) != arity or len(set(sorts)) > 1 or sorts[0] not in NUMERIC:
        raise PremselError(f"{symbol} takes {arity} numbers of one sort, not ({', '.join(sorts)})")
    if symbol == "$quotient" and sorts[0] == "$int":
        result = "$rat"
    return result or sorts[0], {"$int": on_integers, "$real": on_reals}.get(sorts[0], "")
