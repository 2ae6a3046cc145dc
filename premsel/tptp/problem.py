"""A goal and its premises as the text that a prover reads."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

from premsel.tptp.clauses import encode
from premsel.tptp.names import identifier, tptp_name
from premsel.tptp.steering import APART, Steering

if TYPE_CHECKING:
    from premsel.tptp.parser import Formula
    from premsel.tptp.translation import Symbol, Translation

Labelled = tuple[str, "Translation"]
_BEYOND_ASCII = re.compile(r"\\\\|[^\x00-\x7f]")


@lru_cache(maxsize=1 << 18)
def label(name: str) -> str:
    """What a formula is called in a problem: a plain word in both languages."""
    return f"n_{identifier(name)}"


def smt_problem(
    goal: Labelled, premises: Sequence[Labelled], encoding: str, steering: Steering | None
) -> str:
    """The goal comes first and then the best premises: solvers try earlier terms first."""
    formulas = [formula for _, formula in (goal, *premises)]
    symbols = _symbols(formulas)
    distinct = [symbol.smt for symbol in symbols if symbol.is_distinct]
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
            f"(assert (distinct {' '.join(distinct)}))\n" if len(distinct) > 1 else "",
            *map("(assert (! {} :named {}))\n".format, texts, names),
            "(check-sat)\n(get-unsat-core)\n",
        ]
    )


def tptp_problem(goal: Labelled, premises: Sequence[Labelled]) -> str:
    formulas = [formula for _, formula in (goal, *premises)]
    symbols = _symbols(formulas)
    declarations = "".join([symbol.tptp_declaration for symbol in symbols])
    language = "tff" if _is_typed(formulas, symbols) else "fof"
    lines = "".join([f"{language}({name}, axiom, {formula.tptp}).\n" for name, formula in premises])
    text = f"{declarations}{lines}{language}({goal[0]}, conjecture, {goal[1].tptp}).\n"
    return text if text.isascii() else _BEYOND_ASCII.sub(_escape, text)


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
