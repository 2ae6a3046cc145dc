"""A goal and its premises as the text that a prover reads."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from premsel.tptp.names import identifier, tptp_name

if TYPE_CHECKING:
    from premsel.tptp.parser import Formula
    from premsel.tptp.translation import Symbol, Translation

Labelled = tuple[str, "Translation"]
Item = TypeVar("Item")
_BEYOND_ASCII = re.compile(r"\\\\|[^\x00-\x7f]")


class Layout(NamedTuple):
    """Provers break ties by the order of their input, so this is part of a strategy."""

    best_last: bool = False
    goal_first: bool = False


@lru_cache(maxsize=1 << 18)
def label(name: str) -> str:
    """What a formula is called in a problem: a plain word in both languages."""
    return f"n_{identifier(name)}"


def smt_problem(goal: Labelled, premises: Sequence[Labelled], layout: Layout) -> str:
    lines = [f"(assert (! {formula.smt} :named {name}))\n" for name, formula in premises]
    denial = f"(assert (! (not {goal[1].smt}) :named {goal[0]}))\n"
    formulas = [formula for _, formula in _arranged(goal, premises, layout)]
    symbols = _symbols(formulas)
    distinct = [symbol.smt for symbol in symbols if symbol.is_distinct]
    return "".join(
        [
            "(set-option :produce-unsat-cores true)\n",
            f"(set-logic {'UFNIRA' if any(f.arithmetic for f in formulas) else 'UF'})\n",
            "(declare-sort U 0)\n",
            *[symbol.smt_declaration for symbol in symbols],
            f"(assert (distinct {' '.join(distinct)}))\n" if len(distinct) > 1 else "",
            *_arranged(denial, lines, layout),
            "(check-sat)\n(get-unsat-core)\n",
        ]
    )


def tptp_problem(goal: Labelled, premises: Sequence[Labelled], layout: Layout) -> str:
    formulas = [formula for _, formula in _arranged(goal, premises, layout)]
    declarations = "".join([symbol.tptp_declaration for symbol in _symbols(formulas)])
    language = "tff" if declarations or any(f.arithmetic for f in formulas) else "fof"
    lines = [f"{language}({name}, axiom, {formula.tptp}).\n" for name, formula in premises]
    claim = f"{language}({goal[0]}, conjecture, {goal[1].tptp}).\n"
    text = declarations + "".join(_arranged(claim, lines, layout))
    return text if text.isascii() else _BEYOND_ASCII.sub(_escape, text)


def annotated(formula: "Formula") -> str:
    """A formula as a line of a TPTP file, under its own name and role."""
    language = "tff" if formula.is_typed else "fof"
    return f"{language}({tptp_name(formula.name)}, {formula.role}, {formula.statement}).\n"


def _escape(match: re.Match[str]) -> str:
    """E reads ASCII only. Backslashes are escaped too, so that distinct words stay distinct."""
    return f"\\\\{ord(match[0][0]):x};"


def _arranged(goal: Item, premises: Sequence[Item], layout: Layout) -> list[Item]:
    ordered = premises[::-1] if layout.best_last else premises
    return [goal, *ordered] if layout.goal_first else [*ordered, goal]


def _symbols(formulas: Iterable["Translation"]) -> dict["Symbol", None]:
    return dict.fromkeys(chain.from_iterable([formula.symbols for formula in formulas]))
