"""Writing TPTP: problems for provers, and formulas under their own names."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress, count, repeat

import numpy as np

from premsel.formats.tptp.names import identifier, quote, tptp_name, unquote
from premsel.formats.tptp.parser import Formula, read_statements, tree_of_text
from premsel.formats.tptp.printer import print_nodes
from premsel.formats.tptp.spelling import tree_of, type_tree
from premsel.formats.tptp.trees import is_higher_order, text_of, type_text
from premsel.logic import forest as node
from premsel.logic.encodings import Problem, without_distinct
from premsel.logic.flattening import forest_of
from premsel.logic.forest import Forest
from premsel.logic.signatures import CACHED, joint_signature, signature_of
from premsel.logic.terms import INDIVIDUAL, SORT, Symbol, SymbolKind, Term, Type

_NEEDS_ESCAPE = re.compile(r"\\\\|[^\x00-\x7e]")


def tptp_problem(problem: Problem) -> str:
    """Objects become plain constants, so that the problem's own facts say how they differ."""
    units = [*problem.differences.items(), *problem.premises, problem.goal]
    names, formulas = zip(*units, strict=True)
    signature = joint_signature(formulas)
    is_higher = any(formula.is_extended for formula in formulas)
    is_typed, sorts = bool(signature.sorts) or is_higher, signature.declared_sorts
    symbols = [symbol for symbol in signature.symbols if not symbol.type_arguments]
    renamed = _renamed(symbols, sorts)
    lines = [declaration_line(each.name, SORT.name, is_higher) for each in sorts]
    for symbol in symbols if is_typed else ():
        type_ = type_text(type_tree(symbol.type, is_higher), is_higher)
        lines.append(declaration_line(renamed.get(symbol) or _word(symbol), type_, is_higher))
    words = [_words_in(formula, renamed) for formula in formulas] if renamed else repeat(())
    roles = ["axiom"] * (len(names) - 1) + ["conjecture"]
    language = "thf" if is_higher else "tff" if is_typed else "fof"
    texts = map(_text, formulas, repeat(language), words)
    lines += map(f"{language}({{}}, {{}}, {{}}).\n".format, names, roles, texts, strict=True)
    text = "".join(lines)
    return text if text.isascii() and "\x7f" not in text else _NEEDS_ESCAPE.sub(_escape, text)


def _renamed(symbols: Sequence[Symbol], sorts: Sequence[Type]) -> dict[Symbol, str]:
    """New words for symbols that would share one, such as two arities, which provers refuse."""
    taken, renamed, numbers = {each.name for each in sorts}, {}, count(2)
    for symbol in symbols:
        word = _word(symbol)
        while word in taken:
            word = renamed[symbol] = quote(f"{unquote(_word(symbol))} {next(numbers)}")
        taken.add(word)
    return renamed


def _words_in(formula: Term, renamed: dict[Symbol, str]) -> tuple[tuple[Symbol, str], ...]:
    return tuple((each, renamed[each]) for each in signature_of(formula).symbols if each in renamed)


def _word(symbol: Symbol) -> str:
    return f"object_{identifier(symbol.name)}" if symbol.kind is SymbolKind.OBJECT else symbol.name


@lru_cache(CACHED)
def _text(formula: Term, language: str, renamed: tuple[tuple[Symbol, str], ...]) -> str:
    words = dict(renamed)

    def spell(symbol: Symbol) -> str:
        return words.get(symbol) or _word(symbol)

    if language == "thf":
        return text_of(tree_of(without_distinct(formula), True, spell), True)
    forest = forest_of([without_distinct(formula)], spell)
    return print_nodes(_with_all_sorts(forest) if language == "tff" else forest, forest.roots)[0]


def _with_all_sorts(forest: Forest) -> Forest:
    """With `: $i` on each unsorted variable. E would give it the sort that its name had last."""
    is_unsorted = (forest.kinds == node.BINDER) & (forest.links < 0)
    links = np.where(is_unsorted, len(forest.spellings), forest.links).astype(forest.links.dtype)
    return replace(forest, links=links, spellings=[*forest.spellings, INDIVIDUAL.name])


def _escape(match: re.Match[str]) -> str:
    """E reads ASCII only. Backslashes are escaped too, so that distinct words stay distinct."""
    return f"\\\\{ord(match[0][0]):x};"


def unambiguous(formulas: Sequence[Formula]) -> list[Formula]:
    """Formulas for one file. If any is typed, every variable gets its sort spelt out.

    If any is higher-order, all that are typed are to be written as THF.

    That takes `tff`, so it is not done for an untyped formula whose numerals would become numbers.
    """
    if not any(formula.is_typed for formula in formulas):
        return list(formulas)
    forest, is_outlined = read_statements([formula.statement for formula in formulas])
    trees = (tree_of_text(each.statement) for each in compress(formulas, is_outlined))
    if any(map(is_higher_order, trees)):
        return [
            each._replace(statement=text_of(tree_of_text(each.statement), True), is_higher=True)
            if each.is_typed
            else each
            for each in formulas
        ]
    numerals, binders = (
        set(np.searchsorted(forest.roots, np.flatnonzero(forest.kinds == kind)).tolist())
        for kind in (node.NUMBER, node.BINDER)
    )
    texts = print_nodes(_with_all_sorts(forest), forest.roots)
    return [
        formula._replace(statement=texts[at], is_typed=True)
        if at in binders and not is_outlined[at] and (formula.is_typed or at not in numerals)
        else formula
        for at, formula in enumerate(formulas)
    ]


def formula_line(formula: Formula, source: str = "") -> str:
    language = "thf" if formula.is_higher else "tff" if formula.is_typed else "fof"
    name, annotation = tptp_name(formula.name), source and f", {source}"
    return f"{language}({name}, {formula.role}, {formula.statement}{annotation}).\n"


def declaration_line(word: str, type_: str, is_higher: bool = False) -> str:
    return f"{'thf' if is_higher else 'tff'}(type_{identifier(word)}, type, {word}: {type_}).\n"
