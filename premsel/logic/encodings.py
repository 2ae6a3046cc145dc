"""A problem, and the forms in which provers get it. None is much larger than its input.

| encoding | premises | negated goal |
|---|---|---|
| `plain` | as they are | as it is |
| `goal` | as they are | Skolemised |
| `split` | clauses, with existentials left inside | Skolemised |
| `cnf` | Skolemised clauses | Skolemised clauses |
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from premsel.logic import clauses
from premsel.logic import terms as t
from premsel.logic.signatures import CACHED, Signature, joint_signature, signature_of
from premsel.logic.steering import APART, Steering, with_apart_marks
from premsel.logic.substitution import rewritten
from premsel.logic.terms import Term, joined, negated

# A larger formula stays as it is, and so does one that would grow by more than that factor.
_MOST_NODES, _MOST_GROWTH = 2500, 32
_MOST_CLAUSES = {"split": 1, "cnf": 16}  # that multiplying out one disjunction may make
_MOST_PAIRWISE = 16  # terms whose difference is stated pair by pair


class Named(NamedTuple):
    name: str
    formula: Term


@dataclass(frozen=True)
class Problem:
    goal: Named
    premises: Sequence[Named]  # best first

    @cached_property
    def differences(self) -> Mapping[str, Term]:
        """The facts that its objects differ. They have names, so a proof says which it used."""
        kind = t.SymbolKind.OBJECT
        holders = [formula for _, formula in (self.goal, *self.premises) if formula.contains(kind)]
        objects = {Term(each, ()): None for f in holders for each in signature_of(f).objects}
        is_few = len(objects) <= _MOST_PAIRWISE
        alike = by_sort(objects)
        groups = [pair for each in alike for pair in combinations(each, 2)] if is_few else alike
        return {f"distinct_{at}": Term(t.DISTINCT, group) for at, group in enumerate(groups)}

    def needed_for(self, cited: Set[str]) -> set[str]:
        """The names that a proof cites, and premises that bring in the objects it tells apart."""
        needed, named = {*cited, self.goal.name}, (self.goal, *self.premises)
        for fact in sorted(needed & self.differences.keys()):
            for each in self.differences[fact].parts:
                holders = [name for name, f in named if each.head in signature_of(f).objects]
                if needed.isdisjoint(holders):
                    needed.add(holders[0])
        return needed


def by_sort(objects: Iterable[Term]) -> list[tuple[Term, ...]]:
    """The groups of two or more that have one sort."""
    groups = defaultdict(list)
    for each in objects:
        groups[each.type].append(each)
    return [tuple(group) for group in groups.values() if len(group) > 1]


class Assertions(NamedTuple):
    """Formulas that are unsatisfiable only if a problem's goal follows from its premises."""

    names: list[str]
    formulas: list[Term]
    signature: Signature


def assertions_of(problem: Problem, encoding: str, steering: Steering | None) -> Assertions:
    """The goal comes first and then the best premises, since solvers try earlier terms first."""
    denial = encoded(negated(problem.goal.formula), encoding, True)
    premises = [encoded(formula, encoding, False) for _, formula in problem.premises]
    facts = problem.differences
    signature = joint_signature([denial, *premises, *facts.values()])
    if steering is not None:
        with_apart = not signature.sorts
        premises = [steering.premise(f, rank, with_apart) for rank, f in enumerate(premises, 1)]
        if with_apart:
            denial = with_apart_marks(denial)
            signature = signature._replace(symbols=(*signature.symbols, APART))
    names = [*facts, problem.goal.name, *[name for name, _ in problem.premises]]
    return Assertions(names, [*facts.values(), denial, *premises], signature)


@lru_cache(CACHED)
def encoded(formula: Term, encoding: str, is_goal: bool) -> Term:
    """A formula that is satisfiable just when this one is. See the table above."""
    is_kept = encoding == "plain" or (encoding == "goal" and not is_goal)
    if is_kept or formula.is_extended or formula.size > _MOST_NODES or formula.depth > t.SHALLOW:
        return formula
    most_nodes = _MOST_GROWTH * formula.size
    with suppress(clauses.TooLargeError):
        normal = clauses.negation_normal_form(formula, most_nodes)
        if is_goal or encoding == "cnf":
            normal = clauses.skolemised(normal)
        if encoding == "cnf" or not is_goal:
            normal = clauses.clausified(normal, _MOST_CLAUSES[encoding], most_nodes)
        if normal.size <= most_nodes:
            return normal
    return formula


def without_distinct(formula: Term) -> Term:
    """An equivalent formula for provers that lack `$distinct`."""
    if not formula.contains(t.DISTINCT):
        return formula
    return rewritten(formula, lambda f: _all_different(f.parts) if f.head is t.DISTINCT else f)


def _all_different(terms: Sequence[Term]) -> Term:
    """Pair by pair, or for n terms in n log n literals.

    Any two places differ in some bit. So the terms differ just when, for each bit, nothing equals
    both a term whose place has that bit and a term whose place lacks it.
    """
    if len(terms) <= _MOST_PAIRWISE:
        return joined(t.AND, [negated(Term(t.EQUAL, pair)) for pair in combinations(terms, 2)])
    anything = t.fresh_variables("X", Term(t.DISTINCT, tuple(terms)), [terms[0].type])[0]
    unequal = [negated(Term(t.EQUAL, (anything, term))) for term in terms]

    def none(bit: int, value: int) -> Term:
        return joined(t.AND, [each for at, each in enumerate(unequal) if at >> bit & 1 == value])

    bits = range((len(terms) - 1).bit_length())
    halves = [Term(t.OR, (none(bit, 0), none(bit, 1))) for bit in bits]
    return t.quantified(t.FORALL, [anything], joined(t.AND, halves))
