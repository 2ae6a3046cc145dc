"""A goal and its premises as the text that a prover reads."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, combinations

import numpy as np

from premsel.formats.tptp.clauses import encode
from premsel.formats.tptp.names import identifier, quote, tptp_name, unquote
from premsel.formats.tptp.parser import Formula, parse_statements
from premsel.formats.tptp.printer import print_nodes
from premsel.formats.tptp.steering import APART, Steering
from premsel.formats.tptp.translation import (
    MOST_PAIRWISE,
    Symbol,
    Translation,
    all_different,
    respell,
    with_default_sorts,
)
from premsel.logic import forest as node

Labelled = tuple[str, "Translation"]
_BEYOND_ASCII = re.compile(r"\\\\|[^\x00-\x7e]")


@lru_cache(maxsize=1 << 18)
def label(name: str) -> str:
    """What a formula is called in a problem: a plain word in both languages."""
    return f"n_{identifier(name)}"


def differences(formulas: Iterable[Translation]) -> dict[str, tuple[Symbol, ...]]:
    """The facts that a problem's objects differ, by name, so that a proof says which it used."""
    objects = tuple(symbol for symbol in _symbols(formulas) if symbol.is_distinct)
    groups = combinations(objects, 2) if len(objects) <= MOST_PAIRWISE else [objects]
    return {f"distinct_{number}": group for number, group in enumerate(groups)}


def smt_problem(
    goal: Labelled, premises: Sequence[Labelled], encoding: str, steering: Steering | None
) -> str:
    """The goal comes first and then the best premises: solvers try earlier terms first."""
    formulas = [formula for _, formula in (goal, *premises)]
    symbols = _symbols(formulas)
    facts = [
        f"(assert (! (distinct {' '.join(symbol.smt for symbol in group)}) :named {name}))\n"
        for name, group in differences(formulas).items()
    ]
    encoded = [encode(f"(not {goal[1].smt})", encoding, True)]
    encoded += [encode(formula.smt, encoding, False) for _, formula in premises]
    texts = [text for text, _ in encoded]
    marks = steering is not None and not _is_typed(formulas, symbols)
    if steering is not None:
        texts[0] = steering.goal(texts[0], marks)
        texts[1:] = [steering.premise(text, rank, marks) for rank, text in enumerate(texts[1:], 1)]
    names = [name for name, _ in (goal, *premises)]
    return "".join(
        [
            "(set-option :produce-unsat-cores true)\n",
            f"(set-logic {'UFNIRA' if any(f.arithmetic for f in formulas) else 'UF'})\n",
            "(declare-sort U 0)\n",
            *[symbol.smt_declaration for symbol in symbols],
            APART if marks else "",
            *dict.fromkeys(chain(*[skolems for _, skolems in encoded])),
            *facts,
            *map("(assert (! {} :named {}))\n".format, texts, names),
            "(check-sat)\n(get-unsat-core)\n",
        ]
    )


def tptp_problem(goal: Labelled, premises: Sequence[Labelled]) -> str:
    formulas = [formula for _, formula in (goal, *premises)]
    symbols = _symbols(formulas)
    declarations = "".join([symbol.tptp_declaration for symbol in symbols])
    is_typed = _is_typed(formulas, symbols)
    words: dict[str, Symbol] = {}
    for symbol in sorted(symbols, key=lambda symbol: not symbol.tptp_declaration):
        word = symbol.tptp
        while words.setdefault(word, symbol) is not symbol:
            word = quote(f"{unquote(word)}'")
    respelt = {s: word for word, s in words.items() if s.is_distinct or word != s.tptp}

    def written(formula: Translation) -> str:
        if not (is_typed or formula.compared or respelt.keys() & formula.symbols):
            return formula.statement
        changes = tuple((at, respelt[symbol]) for at, symbol in formula.uses if symbol in respelt)
        return _respelt(formula.statement, changes, formula.compared if is_typed else None)

    units = [
        (name, "axiom", all_different([respelt[s] for s in group], "X: $i" if is_typed else "X"))
        for name, group in differences(formulas).items()
    ]
    units += [(name, "axiom", written(formula)) for name, formula in premises]
    units.append((goal[0], "conjecture", written(goal[1])))
    language = "tff" if is_typed else "fof"
    text = declarations + "".join([f"{language}({', '.join(unit)}).\n" for unit in units])
    return text if text.isascii() and "\x7f" not in text else _BEYOND_ASCII.sub(_escape, text)


@lru_cache(maxsize=1 << 15)
def _respelt(
    statement: str, words: tuple[tuple[int, str], ...], sorts: tuple[tuple[int, str], ...] | None
) -> str:
    return respell(statement, dict(words), None if sorts is None else dict(sorts))


def unambiguous(formulas: Sequence[Formula]) -> list[Formula]:
    """Formulas for one file. If any is typed, every variable gets its sort spelt out.

    That takes `tff`, so it is not done for an untyped formula whose numerals would become numbers.
    """
    if not any(formula.is_typed for formula in formulas):
        return list(formulas)
    forest = parse_statements([formula.statement for formula in formulas])
    numerals, binders = (
        set(np.searchsorted(forest.roots, np.flatnonzero(forest.kinds == kind)).tolist())
        for kind in (node.NUMBER, node.BINDER)
    )
    texts = print_nodes(with_default_sorts(forest), forest.roots)
    return [
        formula._replace(statement=texts[at], is_typed=True)
        if at in binders and (formula.is_typed or at not in numerals)
        else formula
        for at, formula in enumerate(formulas)
    ]


def annotated(formula: "Formula") -> str:
    """A formula as a line of a TPTP file, under its own name and role."""
    language = "tff" if formula.is_typed else "fof"
    return f"{language}({tptp_name(formula.name)}, {formula.role}, {formula.statement}).\n"


def _escape(match: re.Match[str]) -> str:
    """E reads ASCII only. Backslashes are escaped too, so that distinct words stay distinct."""
    return f"\\\\{ord(match[0][0]):x};"


def _is_typed(formulas: Iterable["Translation"], symbols: Iterable["Symbol"]) -> bool:
    return any(f.arithmetic for f in formulas) or any(s.tptp_declaration for s in symbols)


def _symbols(formulas: Iterable["Translation"]) -> dict["Symbol", None]:
    return dict.fromkeys(chain.from_iterable([formula.symbols for formula in formulas]))
