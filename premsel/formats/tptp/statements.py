"""Statements and declarations as a database stores them, to terms and types and back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from premsel.formats.tptp.names import QUOTED
from premsel.formats.tptp.parser import Declaration, Formula, parse_statements
from premsel.formats.tptp.printer import print_nodes
from premsel.kb.errors import PremselError, at_place, located
from premsel.logic.flattening import declared_sort, forest_of, terms_of
from premsel.logic.terms import SORT, Term, Type, function_type, sort

_BATCH = 5000  # formulas that are checked at once


@lru_cache(maxsize=4096)
def read_type(text: str) -> Type:
    *takes, gives = map(sort, re.findall(rf"{QUOTED}|[$\w]+", text))
    return function_type(takes, gives)


def read_types(declarations: Mapping[str, str]) -> dict[str, Type]:
    return {symbol: read_type(text) for symbol, text in declarations.items()}


def read_terms(formulas: Sequence[Formula], types: Mapping[str, Type]) -> list[Term]:
    """Refuses the first ill-typed formula."""
    forest, terms = parse_statements([formula.statement for formula in formulas]), list[Term]()
    try:
        terms.extend(terms_of(forest, [formula.is_typed for formula in formulas], types))
    except PremselError as error:
        faulty = formulas[len(terms)]
        raise located(faulty.path, faulty.line, f"{faulty.name}: {error}") from None
    return terms


def statement_of(formula: Term) -> str:
    return statements_of([formula])[0]


def statements_of(formulas: Sequence[Term]) -> list[str]:
    forest = forest_of(formulas)
    return print_nodes(forest, forest.roots)


def check_types(
    declarations: Iterable[Declaration], formulas: Sequence[Formula], stored: Mapping[str, str]
) -> None:
    """Refuse an undeclared sort or an ill-typed formula. `stored` has all declarations."""
    types = read_types(stored)
    for declaration in declarations:
        type_ = types[declaration.symbol]
        with at_place(f"{declaration.path}:{declaration.line}"):
            for each in () if type_ is SORT else (*type_.takes, type_.gives):
                declared_sort(each.name, types)
    for start in range(0, len(formulas), _BATCH):
        read_terms(formulas[start : start + _BATCH], types)
