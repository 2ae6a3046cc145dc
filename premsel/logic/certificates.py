"""Certificates, and the checker that accepts them.

By Herbrand's theorem a goal follows from its premises just when finitely many instances of their
Skolem forms, and of the negated goal's, contradict each other without reasoning about quantifiers.
A certificate lists such instances. It gives only the values of their variables, and the checker
makes the instances itself, from the statements.

This file and `ground` decide whether a proof is `checked`, after `translation` if the statements
are beyond TF0. They use only `terms`, so a fault in an encoding or a printer cannot reach them.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from premsel.limits import MAX_CERTIFIED_NODES
from premsel.logic import terms as t
from premsel.logic.ground import CertificateError, GroundProblem, signs_of_parts
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, negated


class Instance(NamedTuple):
    premise: str | None  # None for the negated goal
    values: tuple[Term | None, ...]  # for its Skolem form's variables; None for one not needed


Certificate = tuple[Instance, ...]


class SkolemForm(NamedTuple):
    """A formula without its quantifiers. The dictionaries give the bound variable behind each."""

    matrix: Term
    variables: dict[Term, Term]  # the universal ones, named 0, 1, 2, ... from left to right
    witnesses: dict[Term, Term]  # a Skolem term for each of the others
    symbols: frozenset[Symbol]  # those of the statement


SkolemForms = Mapping[str | None, SkolemForm]  # by premise, and under None the negated goal's


def skolem_forms(goal: Term, premises: Mapping[str, Term]) -> SkolemForms:
    named = [(None, negated(goal)), *premises.items()]
    forms = {name: skolem_form(name, formula) for name, formula in named}
    skolems = [witness.head for form in forms.values() for witness in form.witnesses]
    stated = (symbol for form in forms.values() for symbol in form.symbols)
    if len(set(skolems)) < len(skolems) or not set(skolems).isdisjoint(stated):
        raise CertificateError("a Skolem symbol is not fresh")
    return forms


def check(forms: SkolemForms, certificate: Certificate) -> bool:
    """Raises CertificateError unless the instances contradict each other.

    Returns whether that takes the goal. If not, it is the premises that contradict each other.
    """
    problem = instantiated(forms, certificate)
    if (core := problem.refute(range(len(certificate)))) is None:
        raise CertificateError("its instances do not contradict each other")
    of_premises = [at for at, each in enumerate(certificate) if each.premise is not None]
    return not set(core) <= set(of_premises) and problem.refute(of_premises) is None


def instantiated(forms: SkolemForms, certificate: Certificate) -> GroundProblem:
    """Each value must have its variable's sort, and be built from the forms' own symbols."""
    known = {symbol for form in forms.values() for symbol in form.symbols}
    problem = GroundProblem(objects_in(forms))
    known.update(witness.symbol for form in forms.values() for witness in form.witnesses)
    seen: set[Term] = set()

    def check_value(value: Term) -> None:
        if value not in seen:
            seen.add(value)
            is_known = value.head in known or value is anything(value.type)
            if not is_known or value.type is t.BOOLEAN:
                raise CertificateError("a value has a symbol that no statement of the proof has")
            for part in value.parts:
                check_value(part)

    for premise, values in certificate:
        if (form := forms.get(premise)) is None:
            raise CertificateError(f"{premise} is no premise of the proof")
        if len(values) != len(form.variables):
            raise CertificateError(f"{premise or 'the goal'} has {len(form.variables)} variables")
        given = {each: value for each, value in zip(form.variables, values, strict=True) if value}
        for each, value in given.items():
            if value.type is not each.type:
                raise CertificateError(f"a value for {premise or 'the goal'} has the wrong sort")
            _check_size(value)
            check_value(value)
        problem.add(form.matrix, given)
    return problem


def objects_in(forms: SkolemForms) -> list[Symbol]:
    """Only the objects that the statements have are known to differ."""
    symbols = {symbol for form in forms.values() for symbol in form.symbols}
    return sorted((s for s in symbols if s.kind is SymbolKind.OBJECT), key=lambda s: s.name)


def anything(sort: t.Type) -> Term:
    """An element of which nothing is known. No sort is empty."""
    return Term(Symbol("anything", sort, SymbolKind.INTRODUCED), ())


def skolem_name(number: int | str, premise: str | None) -> str:
    return f"{number}" if premise is None else f"{number} {premise}"


@lru_cache(1 << 15)
def skolem_form(premise: str | None, statement: Term) -> SkolemForm:
    """Stored certificates rely on how this numbers variables and Skolem symbols."""
    _check_size(statement)
    if statement.is_extended:
        raise CertificateError("a statement is not first-order")
    if statement.free_variables:
        raise CertificateError("a statement is not closed")
    variables: dict[Term, Term] = {}
    witnesses: dict[Term, Term] = {}
    nodes = 0

    def convert(formula: Term, sign: bool, values: Mapping[Term, Term]) -> Term:
        nonlocal nodes
        head, parts = formula.head, formula.parts
        is_open = not (formula.contains(t.FORALL) or formula.contains(t.EXISTS))
        if (nodes := nodes + (formula.size if is_open else 1)) > MAX_CERTIFIED_NODES:
            raise CertificateError(f"{premise or 'the goal'} has too large a Skolem form")
        if is_open:
            return with_values(formula, values)
        if head is t.IFF:
            return convert(without_equivalence(parts, sign), sign, values)
        if not isinstance(head, Binder):
            signed = zip(parts, signs_of_parts(formula, sign), strict=True)
            return Term(head, tuple([convert(*each, values) for each in signed]))
        arguments = _universal_in(values[each] for each in formula.free_variables)
        inner = dict(values)
        for bound in head.variables:
            if (head.quantifier is t.FORALL) == sign:
                inner[bound] = t.variable(str(len(variables)), bound.type)
                variables[inner[bound]] = bound
            else:
                type_ = t.function_type([each.type for each in arguments], bound.type)
                symbol = Symbol(skolem_name(len(witnesses), premise), type_, SymbolKind.INTRODUCED)
                inner[bound] = Term(symbol, arguments)
                witnesses[inner[bound]] = bound
        return convert(parts[0], sign, inner)

    matrix, heads = convert(statement, True, {}), (each.head for each in t.subterms(statement))
    symbols = [s for s in heads if isinstance(s, Symbol) and s.kind is not SymbolKind.VARIABLE]
    return SkolemForm(matrix, variables, witnesses, frozenset(symbols))


def without_equivalence(sides: tuple[Term, ...], sign: bool) -> Term:
    """Each side is needed with both signs, and so twice."""
    if sign:
        return Term(t.AND, (Term(t.IMPLIES, sides), Term(t.IMPLIES, sides[::-1])))
    return Term(t.OR, (Term(t.AND, sides), negated(Term(t.OR, sides))))


def with_values(term: Term, values: Mapping[Term, Term]) -> Term:
    """A term that has no quantifier, with these values for its variables."""
    if not (term.parts and term.contains(SymbolKind.VARIABLE)):
        return values.get(term, term)
    return Term(term.head, tuple([with_values(part, values) for part in term.parts]))


def _universal_in(terms: Iterable[Term]) -> tuple[Term, ...]:
    found = {each for term in terms for each in term.free_variables}
    return tuple(sorted(found, key=lambda each: int(each.name)))


def _check_size(term: Term) -> None:
    if term.depth > t.SHALLOW or term.size > MAX_CERTIFIED_NODES:
        limits = f"{t.SHALLOW} levels or {MAX_CERTIFIED_NODES:,} nodes"
        raise CertificateError(f"a statement or value has more than {limits}")
