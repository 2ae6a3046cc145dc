"""From a statement about local constants, under local hypotheses, to one about anything.

If the library and H prove G, and the library says nothing of the constant c, then the library alone
proves `![C]: (H => G)` with C for c. That is the form in which a library would state the lemma, so
it serves both to find similar theorems and to be saved among them.
"""

from collections.abc import Callable, Collection, Sequence

from premsel.logic import terms as t
from premsel.logic.signatures import signature_of
from premsel.logic.substitution import rewritten
from premsel.logic.terms import SymbolKind, Term


def constants_of(formula: Term) -> dict[str, Term]:
    """By name, in order of occurrence."""
    symbols = (each for each in signature_of(formula).symbols if each.kind is SymbolKind.ORDINARY)
    constants = (s for s in symbols if not (s.type.takes or s.type_arguments))
    return {s.name: Term(s, ()) for s in constants if s.type is not t.BOOLEAN}


def generalised(
    goal: Term, hypotheses: Sequence[Term], local: Callable[[Collection[str]], list[str]]
) -> Term:
    """`local` picks, from the names of constants, those that become variables."""
    if hypotheses:
        assumed = Term(t.AND, tuple(hypotheses)) if len(hypotheses) > 1 else hypotheses[0]
        goal = Term(t.IMPLIES, (assumed, goal))
    named = constants_of(goal)
    constants = [named[name] for name in local(named)]
    variables = t.fresh_variables("C", goal, [constant.type for constant in constants])
    values = dict(zip(constants, variables, strict=True))
    return t.quantified(t.FORALL, variables, rewritten(goal, lambda term: values.get(term, term)))
