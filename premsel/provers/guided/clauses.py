"""Writing a problem for the search: the clauses of the checker's Skolem forms, as numbers.

A problem has a line for each formula, the goal first: its label, and then its clauses.

    clause = number of slots, number of covers, each slot, each cover
    slot   = symbol, sort, the value that makes it a true literal or -1, arity, each child's slot
    cover  = number of patterns, each one's slot

The variables are the first slots. A symbol or sort is a hash of its name, so a formula's line is
the same in every problem.
"""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import combinations
from typing import NamedTuple

from premsel.limits import MAX_CERTIFIED_NODES
from premsel.logic import clauses as normal
from premsel.logic import terms as t
from premsel.logic.certificates import SkolemForm, skolem_form
from premsel.logic.encodings import Problem
from premsel.logic.ground import CertificateError
from premsel.logic.instances import Values, clauses_or_whole, without_definitions
from premsel.logic.signatures import CACHED
from premsel.logic.substitution import rewritten
from premsel.logic.terms import Symbol, SymbolKind, Term, Type
from premsel.provers.guided import state
from premsel.provers.guided.covers import Pattern, covers

_MOST_DISTINCT = 64  # terms whose difference is stated pair by pair


class Clause(NamedTuple):
    literals: list[Term]
    variables: list[Term]
    # The Skolem form's variables, as terms over these. None if it only defines a subformula's name.
    values: Values | None


def problem_text(problem: Problem) -> str:
    goal = problem.goal.name, t.negated(problem.goal.formula)
    return "".join(
        [_line(*each) for each in (goal, *problem.premises, *problem.differences.items())]
    )


@lru_cache(CACHED)
def _line(label: str, formula: Term) -> str:
    try:
        form = skolem_form(label, formula)
    except CertificateError:  # no proof that needs it could be checked
        return f"{label}\n"
    codes = skolem_codes(form, label)
    numbers = [number for clause in clauses_of(form, label) for number in _numbers(clause, codes)]
    return f"{label} {' '.join(map(str, numbers))}\n"


def clauses_of(form: SkolemForm, label: str) -> list[Clause]:
    """Those that are small enough for the search."""
    matrix = rewritten(form.matrix, _pairwise) if form.matrix.contains(t.DISTINCT) else form.matrix
    found = []
    pending: list[tuple[normal.Clause, bool]] = [(c, True) for c in clauses_or_whole(matrix)]
    for number, (disjunction, is_own) in enumerate(pending):
        whole, values = (
            without_definitions(disjunction) if is_own else (t.joined(t.OR, disjunction), None)
        )
        literals = []
        for at, literal in enumerate(dict.fromkeys(whole.parts if whole.head is t.OR else [whole])):
            if literal.head is t.AND and len(disjunction) > 1:
                name = _name_for(literal, f"{number} {at} {label}")
                parts = [each for part in literal.parts for each in clauses_or_whole(part)]
                pending += [
                    ([t.negated(name), *part], False) for part in parts if part != [literal]
                ]
                literal = name
            literals.append(literal)
        if (clause := _simplified(literals, values)) and len(pending) < MAX_CERTIFIED_NODES:
            found.append(clause)
    return found


def skolem_codes(form: SkolemForm, label: str) -> dict[Symbol, int]:
    """They go by the formula's label, whatever name its Skolem form was made under."""
    named = enumerate(form.witnesses)
    return {each.symbol: _code(f"{at} {label}", state.SKOLEM) for at, each in named}


@lru_cache(CACHED)
def symbol_code(symbol: Symbol) -> int:
    kind = state.PREDICATE if symbol.type.gives is t.BOOLEAN else state.FUNCTION
    sorts = [each.name for each in (*symbol.type.takes, symbol.type.gives)]
    return _code(repr((symbol.name, int(symbol.kind), sorts)), kind)


@lru_cache(CACHED)
def _sort_code(sort: Type, kind: int = state.SORT) -> int:
    return _code(sort.name, kind)


def _code(text: str, kind: int) -> int:
    digest = blake2b(text.encode(errors="surrogateescape"), digest_size=6).digest()
    return int.from_bytes(digest) << 3 | kind


def _pairwise(formula: Term) -> Term:
    if formula.head is not t.DISTINCT or len(formula.parts) > _MOST_DISTINCT:
        return formula
    return t.joined(t.AND, [t.negated(Term(t.EQUAL, p)) for p in combinations(formula.parts, 2)])


def _in_order(variables: frozenset[Term]) -> list[Term]:
    return sorted(variables, key=lambda each: int(each.name))


def _name_for(formula: Term, name: str) -> Term:
    variables = _in_order(formula.free_variables)
    type_ = t.function_type([each.type for each in variables], t.BOOLEAN)
    return Term(Symbol(name, type_, SymbolKind.INTRODUCED), tuple(variables))


def _atom(literal: Term) -> tuple[Term, int]:
    """With the value that makes the literal true."""
    return (literal.parts[0], state.FALSE) if literal.head is t.NOT else (literal, state.TRUE)


def _simplified(literals: list[Term], values: Values | None) -> Clause | None:
    """None if the clause is always true, or the search cannot take it."""
    kept = []
    for literal in literals:
        atom, value = _atom(literal)
        is_reflexive = atom.head is t.EQUAL and atom.parts[0] is atom.parts[1]
        if atom.head is t.TRUE or atom.head is t.FALSE or is_reflexive:
            if (atom.head is not t.FALSE) == value:
                return None
        elif (
            not (atom.head is t.EQUAL or type(atom.head) is Symbol)
            or t.negated(literal) in literals
        ):
            return None
        else:
            kept.append(literal)
    whole = t.joined(t.OR, kept)
    is_large = (
        whole.size > state.MOST_SLOTS
        and sum(len(s.parts) + 1 for s in t.subterms(whole)) > state.MOST_SLOTS
    )
    if is_large or len(whole.free_variables) > state.MOST_VARIABLES:
        return None
    return Clause(kept, _in_order(whole.free_variables), values)


def _numbers(clause: Clause, skolems: dict[Symbol, int]) -> Iterator[int]:
    values = dict(map(_atom, clause.literals))
    slots = {each: at for at, each in enumerate(clause.variables)}
    rows = [[_sort_code(v.type, state.VARIABLE), _sort_code(v.type), -1, 0] for v in slots]
    patterns = [Pattern(at, 1 << at, 0, 1, False, False) for at in range(len(slots))]

    def slot_of(term: Term) -> int:
        if term not in slots:
            children = [slot_of(part) for part in term.parts]
            slots[term], value = len(slots), values.get(term, state.NO_LITERAL)
            is_equation = term.head is t.EQUAL
            code = (
                state.PREDICATE
                if is_equation
                else skolems.get(term.symbol) or symbol_code(term.symbol)
            )
            rows.append([code, _sort_code(term.type), value, len(children), *children])
            variables = inside = 0
            is_witness = bool(children) and code & 7 == state.SKOLEM
            for child in children:
                variables |= patterns[child].variables
                inside |= patterns[child].inside | 1 << child
                is_witness |= patterns[child].is_witness
            is_guard = value == state.FALSE
            patterns.append(
                Pattern(slots[term], variables, inside, term.size, is_guard, is_witness)
            )
        return slots[term]

    for atom in values:
        slot_of(atom)
    count = len(clause.variables)
    chosen = covers([p for p in patterns[count:] if p.variables], count) if count else []
    yield from (len(rows), len(chosen))
    yield from (number for row in rows for number in row)
    yield from (number for cover in chosen for number in (len(cover), *cover))
