"""Statements and declarations as a database stores them, to terms and types and back."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from premsel.formats.tptp.checking import check_declared, declared_type, term_of
from premsel.formats.tptp.dialects import GrammarError
from premsel.formats.tptp.parser import (
    Declaration,
    Formula,
    parse_statements,
    read_statements,
    tree_of_text,
)
from premsel.formats.tptp.printer import print_nodes
from premsel.formats.tptp.spelling import needs_thf, tree_of
from premsel.formats.tptp.trees import text_of
from premsel.kb.errors import PremselError, at_place, located
from premsel.logic.flattening import forest_of, term_reader
from premsel.logic.forest import Forest
from premsel.logic.terms import FORALL, Term, Type, quantified

_BATCH = 5000  # formulas that are checked at once


@lru_cache(maxsize=1 << 14)
def read_type(text: str) -> Type:
    return declared_type(tree_of_text(text))


def read_types(declarations: Mapping[str, str]) -> dict[str, Type]:
    return {symbol: read_type(text) for symbol, text in declarations.items()}


def read_terms(formulas: Sequence[Formula], types: Mapping[str, Type]) -> list[Term]:
    """Refuses the first ill-typed formula."""
    forest, is_outlined = read_statements([formula.statement for formula in formulas])
    read_plain, terms = term_reader(forest, types), list[Term]()

    def read(at: int, formula: Formula) -> Term:
        """What looks like TF0 may yet have a type or a formula as an argument."""
        if not is_outlined[at]:
            try:
                return read_plain(at, formula.is_typed)
            except PremselError:
                if not formula.is_typed:
                    raise
        return term_of(tree_of_text(formula.statement), types, formula.is_typed)

    for at, formula in enumerate(formulas):
        try:
            terms.append(read(at, formula))
        except (PremselError, GrammarError) as error:
            raise located(formula.path, formula.line, f"{formula.name}: {error}") from None
    return terms


def statement_of(formula: Term, is_higher: bool = False) -> str:
    """As THF if that is asked for or needed."""
    if not (is_higher or formula.is_extended):
        return statements_of([formula])[0]
    is_higher = is_higher or needs_thf(formula)
    return text_of(tree_of(formula, is_higher), is_higher)


def statements_of(formulas: Sequence[Term]) -> list[str]:
    """Of formulas in TF0."""
    forest = forest_of(formulas)
    return print_nodes(forest, forest.roots)


def open_text(formula: Term) -> str:
    """Of a formula that may have free variables."""
    if formula.is_extended or not formula.free_variables:
        return statement_of(formula)
    return statement_of(quantified(FORALL, list(formula.free_variables), formula)).partition("]: ")[
        2
    ]


def forest_for(formulas: Sequence[Term]) -> Forest:
    """Of closed formulas in any dialect."""
    if any(formula.is_extended for formula in formulas):
        return parse_statements([statement_of(formula) for formula in formulas])
    return forest_of(formulas)


def check_types(
    declarations: Iterable[Declaration], formulas: Sequence[Formula], stored: Mapping[str, str]
) -> None:
    """Refuse an undeclared sort or an ill-typed formula. `stored` has all declarations."""
    listed = list(declarations)
    for each in listed:
        with at_place(f"{each.path}:{each.line}"):
            read_type(each.type)
    types = read_types(stored)
    for each in listed:
        with at_place(f"{each.path}:{each.line}"):
            check_declared(types[each.symbol], types)
    for start in range(0, len(formulas), _BATCH):
        read_terms(formulas[start : start + _BATCH], types)
