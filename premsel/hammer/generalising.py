"""From a statement about local constants, under local hypotheses, to one about anything.

If the library and H prove G, and the library says nothing of the constant c, then the library alone
proves `![C]: (H => G)` with C for c. That is the form in which a library would state the lemma, so
it serves both to find similar theorems and to be saved among them.
"""

from collections.abc import Mapping, Sequence
from itertools import count

import numpy as np

from premsel.formats.tptp.parser import Formula, parse_statements
from premsel.formats.tptp.printer import print_nodes
from premsel.formats.tptp.sorts import INDIVIDUAL
from premsel.formats.tptp.translation import respell
from premsel.kb.rows import Ints
from premsel.logic import forest as node
from premsel.logic.forest import Forest


def constants_of(formulas: Sequence[Formula]) -> list[list[str]]:
    """The distinct constants of each formula, in order of occurrence."""
    forest = parse_statements([formula.statement for formula in formulas])
    found: list[dict[str, None]] = [{} for _ in formulas]
    nodes = _constants(forest)
    for owner, word in zip(np.searchsorted(forest.roots, nodes), forest.words[nodes], strict=True):
        found[owner][forest.spellings[word]] = None
    return [list(words) for words in found]


def discharged(goal: Formula, hypotheses: Sequence[Formula]) -> Formula:
    if not hypotheses:
        return goal
    assumed = " & ".join(hypothesis.statement for hypothesis in hypotheses)
    is_typed = any(formula.is_typed for formula in (goal, *hypotheses))
    return goal._replace(statement=_laid_out(f"({assumed}) => {goal.statement}"), is_typed=is_typed)


def generalised(formula: Formula, constants: Sequence[str], types: Mapping[str, str]) -> Formula:
    """With a universal variable, of the same sort, for each of these constants."""
    if not constants:
        return formula
    forest = parse_statements([formula.statement])
    taken = set(forest.spellings)
    fresh = (name for number in count(1) if (name := f"C{number}") not in taken)
    variables = dict(zip(constants, fresh, strict=False))
    words = {int(at): forest.spellings[forest.words[at]] for at in _constants(forest)}
    body = respell(
        formula.statement, {at: variables[w] for at, w in words.items() if w in variables}
    )
    sorts = {name: types.get(constant, INDIVIDUAL) for constant, name in variables.items()}
    binders = [name if sort == INDIVIDUAL else f"{name}: {sort}" for name, sort in sorts.items()]
    is_typed = formula.is_typed or set(sorts.values()) != {INDIVIDUAL}
    statement = _laid_out(f"![{', '.join(binders)}]: ({body})")
    return formula._replace(statement=statement, is_typed=is_typed)


def _constants(forest: Forest) -> Ints:
    return np.flatnonzero((forest.kinds == node.FUNCTION) & (forest.arities == 0))


def _laid_out(statement: str) -> str:
    forest = parse_statements([statement])
    return print_nodes(forest, forest.roots)[0]
