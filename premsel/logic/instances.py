"""Finding a certificate: from Skolem forms to clauses, and from their instances back.

Provers say which instances they used only if there is nothing to transform first. So they get
clauses, in which even arithmetic and objects are plain symbols. Nothing here is trusted.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from premsel.limits import MAX_CERTIFIED_NODES
from premsel.logic import clauses
from premsel.logic import terms as t
from premsel.logic.certificates import (
    Certificate,
    Instance,
    SkolemForms,
    anything,
    instantiated,
    objects_in,
    with_values,
)
from premsel.logic.encodings import Named, Problem, by_sort
from premsel.logic.signatures import CACHED
from premsel.logic.terms import Symbol, SymbolKind, Term, Type

_MOST_CLAUSES = 64  # that multiplying out one disjunction may make

Values = dict[Term, Term]  # by variable


class ClauseInstance(NamedTuple):
    clause: Term  # its free variables are universal
    values: Values  # a variable without one may be anything


class ClauseForm:
    """The clauses of a proof's Skolem forms."""

    def __init__(self, forms: SkolemForms) -> None:
        self._forms = forms
        # By clause: its premise, and that one's variables as terms over the clause's.
        self._origins: dict[Term, tuple[str | None, Values]] = {}
        for premise, form in forms.items():
            for clause, values in _clauses(form.matrix):
                self._origins.setdefault(clause, (premise, values))
        groups: dict[str | None, list[Term]] = {premise: [] for premise in forms}
        for clause, (premise, _) in self._origins.items():
            groups[premise].append(clause)
        self.groups = list(groups.values())  # the goal's clauses, then each premise's
        if alike := by_sort(Term(each, ()) for each in objects_in(forms)):
            self.groups.insert(1, [Term(t.DISTINCT, objects) for objects in alike])

    def certificate(self, found: Iterable[ClauseInstance]) -> Certificate:
        """These instances and the clauses without variables."""
        ground = [ClauseInstance(each, {}) for each in self._origins if not each.free_variables]
        instances: dict[Instance, None] = {}
        for clause, values in (*ground, *found):
            if clause in self._origins:
                premise, terms = self._origins[clause]
                given = {each: grounded(term, values) for each, term in terms.items()}
                listed = map(given.get, self._forms[premise].variables)
                instances[Instance(premise, tuple(listed))] = None
        return tuple(instances)


def pruned(forms: SkolemForms, certificate: Certificate) -> Certificate:
    """Without the instances that the checker does not need."""
    problem, kept = instantiated(forms, certificate), list(range(len(certificate)))
    while (core := problem.refute(kept)) and len(core) < len(kept):
        kept = core
    return tuple([certificate[at] for at in kept])


def grounded(term: Term, values: Mapping[Term, Term]) -> Term:
    return with_values(term, {v: values.get(v) or anything(v.type) for v in term.free_variables})


def clauses_or_whole(formula: Term) -> list[clauses.Clause]:
    """Of a formula without quantifiers. It stays whole if its clauses would be too large."""
    try:
        normal = clauses.negation_normal_form(formula, MAX_CERTIFIED_NODES)
        return clauses.clauses_of(normal, _MOST_CLAUSES, MAX_CERTIFIED_NODES)
    except clauses.TooLargeError:
        return [[formula]]


@lru_cache(CACHED)
def _clauses(matrix: Term) -> list[ClauseInstance]:
    return [without_definitions(clause) for clause in clauses_or_whole(matrix)]


def without_definitions(clause: clauses.Clause) -> ClauseInstance:
    """`X != t | rest` as `rest` with t for X. Solvers would do that without saying so.

    The values are those of all the old clause's variables, as terms over the new one's.
    """
    values = {each: each for literal in clause for each in literal.free_variables}
    while found := clauses.definition_in(clause, MAX_CERTIFIED_NODES):
        at, value = found
        shorter = [with_values(literal, value) for literal in clause[:at] + clause[at + 1 :]]
        if any(each.depth > t.SHALLOW or each.size > MAX_CERTIFIED_NODES for each in shorter):
            break
        clause, values = shorter, {each: with_values(old, value) for each, old in values.items()}
    return ClauseInstance(t.joined(t.OR, clause), values)


class PlainProblem:
    """Clauses under names that every prover prints as it read them: s0, s1 and X0, X1.

    No two clauses share a variable, so a variable's name says which clause an instance is of.
    """

    def __init__(self, groups: Sequence[Sequence[Term]], with_answers: bool = False) -> None:
        """Each group of clauses becomes one formula, and the first the negated goal.

        With answers there is only one sort, and a clause over X7 and X8 gains the literal
        `$answer(a2(x7, X7, X8))`. A refutation then collects the instances that it uses.
        """
        self.with_answers = with_answers
        self.symbols: dict[str, Symbol] = {}
        self.variables: dict[str, tuple[Term, Term]] = {}  # each one's clause, and its own variable
        self.types: dict[str, Type] = {}  # the declarations of the new names
        self._plain: dict[Symbol, Symbol] = {}
        self._sorts = {t.INDIVIDUAL: t.INDIVIDUAL, t.BOOLEAN: t.BOOLEAN}
        self.clauses = {f"c{at}": group for at, group in enumerate(groups)}  # by label
        (label, denial), *premises = [
            Named(label, t.joined(t.AND, map(self._closed, group)))
            for label, group in self.clauses.items()
        ]
        self.problem = Problem(Named(label, t.negated(denial)), premises)

    def original(self, formula: Term) -> Term | None:
        """A prover's clause in the old symbols. None if it is no clause, or has other symbols."""
        while isinstance(formula.head, t.Binder) and formula.head.quantifier is t.FORALL:
            formula = formula.parts[0]
        if formula.contains(t.FORALL) or formula.contains(t.EXISTS) or formula.depth > t.SHALLOW:
            return None
        used = (each for each in t.subterms(formula) if each.has(SymbolKind.ORDINARY))
        if any(each.name not in self.symbols for each in used):
            return None
        sorts = {plain: old for old, plain in self._sorts.items()}

        def convert(term: Term) -> Term:
            if term.has(SymbolKind.VARIABLE):
                return t.variable(term.name, sorts[term.type])
            head = self.symbols[term.name] if isinstance(term.head, Symbol) else term.head
            return Term(head, tuple(map(convert, term.parts)))

        return convert(formula)

    def _closed(self, clause: Term) -> Term:
        done: dict[Term, Term] = {}
        for each in sorted(clause.free_variables, key=lambda each: (len(each.name), each.name)):
            done[each] = t.variable(f"X{len(self.variables)}", self._sort(each.type))
            self.variables[done[each].name] = clause, each
        variables = list(done.values())

        def convert(term: Term) -> Term:
            if term not in done:
                head = self._symbol(term.head) if type(term.head) is Symbol else term.head
                done[term] = Term(head, tuple([convert(part) for part in term.parts]))
            return done[term]

        body = convert(clause)
        if self.with_answers and variables:
            listed = _applied(f"a{len(variables)}", _applied(variables[0].name.lower()), *variables)
            body = t.joined(t.OR, [body, _applied("$answer", listed, gives=t.BOOLEAN)])
        return t.quantified(t.FORALL, variables, body)

    def _symbol(self, symbol: Symbol) -> Symbol:
        if symbol not in self._plain:
            name, old = f"s{len(self.symbols)}", symbol.type
            type_ = t.function_type(map(self._sort, old.takes), self._sort(old.gives))
            kind = symbol.kind if symbol.kind is SymbolKind.INTRODUCED else SymbolKind.ORDINARY
            self._plain[symbol] = Symbol(name, type_, kind)
            self.symbols[name], self.types[name] = symbol, type_
        return self._plain[symbol]

    def _sort(self, sort: Type) -> Type:
        if sort not in self._sorts:
            if self.with_answers:
                return t.INDIVIDUAL
            self._sorts[sort] = t.sort(f"t{len(self._sorts)}")
            self.types[self._sorts[sort].name] = t.SORT
        return self._sorts[sort]


def _applied(name: str, *parts: Term, gives: Type = t.INDIVIDUAL) -> Term:
    type_ = t.function_type([part.type for part in parts], gives)
    return Term(Symbol(name, type_, SymbolKind.ORDINARY), parts)
