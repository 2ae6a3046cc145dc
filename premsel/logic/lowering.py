"""Polymorphic and higher-order formulas as many-sorted first-order ones. The checker trusts this.

A formula must have no type quantifier left. Each of its types becomes a sort, and each instance of
a symbol a symbol. A function that is a variable is applied by an explicit symbol. What first-order
logic has no term for (a lambda, a conditional, or a formula as an argument) becomes a new symbol
with a definition. A model of the formulas is one of the results too, with functions as elements, so
a refutation of the results refutes the formulas. The converse does not hold.

Every name is a hash of what it stands for. So a formula has the same result in every problem, and
stored certificates rely on these hashes.
"""

import re
from functools import lru_cache
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

from premsel.logic import terms as t
from premsel.logic.ground import signs_of_parts
from premsel.logic.lambdas import applied, new_variables, replaced
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, Type

CONDITIONAL, CHOICE, DESCRIPTION = "$ite", "@@+", "@@-"  # the names of polymorphic symbols
_CACHED, _ORDINARY, _TRUTH = 1 << 16, SymbolKind.ORDINARY, t.variable("P", t.BOOLEAN)


class Meaning(NamedTuple):
    """What a first-order symbol stands for, when it is applied to the parameters."""

    parameters: tuple[Term, ...]
    term: Term


class Lowered(NamedTuple):
    formula: Term
    axioms: dict[str, Term]  # by name: definitions, and facts of the logic
    meanings: dict[Symbol, Meaning]
    types: dict[Type, Type]  # by sort


@lru_cache(_CACHED)
def lowered(formula: Term, sign: bool = True) -> Lowered:
    """The sign says whether the formula will be assumed or denied."""
    lowering = _Lowering()
    return lowering.result(lowering.formula(formula, sign))


@lru_cache(_CACHED)
def sort_for(type_: Type) -> Type:
    """TPTP's own sorts stay, except that formulas and Boolean terms are kept apart."""
    is_kept = type_.name[0] == "$" and type_ is not t.BOOLEAN
    return type_ if is_kept else t.sort(_name("type", type_.name, digest(type_)))


def name_for(symbol: Symbol) -> str:
    return _name("is" if symbol.type.gives is t.BOOLEAN else "f", symbol.name, digest(symbol))


@lru_cache(_CACHED)
def digest(item: Term | Symbol | Type) -> str:
    described: list[object]
    if isinstance(item, Type):
        described = [item.name, *map(digest, item.arguments)]
    elif isinstance(item, Symbol):
        described = [int(item.kind), item.name, *map(digest, (item.type, *item.type_arguments))]
    elif isinstance(head := item.head, Binder):
        described = [[int(head.quantifier), *map(digest, head.variables)], digest(item.parts[0])]
    else:
        own = digest(head) if isinstance(head, Symbol) else int(head)
        described = [[own], *map(digest, item.parts)]
    return blake2b(ascii(described).encode(), digest_size=12).hexdigest()


def _name(kind: str, stem: str, hashed: str) -> str:
    return f"{kind}_{re.sub('[^A-Za-z0-9_]', '', stem)[-24:]}_{hashed}"


def naming(function: Term) -> Lowered:
    """A definition of a closed lambda as a constant, which provers can then take as a value."""
    lowering = _Lowering()
    lowering.defined(Meaning((), function))
    return lowering.result(Term(t.TRUE, ()))


class _Lowering:
    def __init__(self) -> None:
        self._axioms: dict[str, Term] = {}
        self._meanings: dict[Symbol, Meaning] = {}
        self._types: dict[Type, Type] = {}

    def result(self, formula: Term) -> Lowered:
        return Lowered(formula, self._axioms, self._meanings, self._types)

    def formula(self, formula: Term, sign: bool | None) -> Term:
        """The sign is None where both are needed. Any gives an equivalent formula."""
        head, parts = formula.head, formula.parts
        if isinstance(head, Binder):
            variables = [self._term(each) for each in head.variables]
            return t.quantified(head.quantifier, variables, self.formula(parts[0], sign))
        if head is t.IFF or (head is t.EQUAL and parts[0].type is t.BOOLEAN):
            return Term(t.IFF, tuple([self.formula(part, None) for part in parts]))
        if head is t.EQUAL or head is t.DISTINCT:
            return self._equation(formula, sign)
        if formula.has(SymbolKind.VARIABLE):
            return self._holds(self._term(formula))
        if isinstance(head, Symbol) and head.name == CONDITIONAL:
            return self.formula(_by_cases(*parts), sign)
        if isinstance(head, Symbol) or head is t.APPLY:
            return self._application(formula)
        signs = [None] * len(parts) if sign is None or not parts else signs_of_parts(formula, sign)
        return Term(head, tuple([self.formula(*each) for each in zip(parts, signs, strict=True)]))

    def _equation(self, equation: Term, sign: bool | None) -> Term:
        """Equal functions agree everywhere, which is what provers can use of a lambda."""
        sides = equation.parts
        whole = Term(equation.head, tuple([self._term(side) for side in sides]))
        if equation.head is t.DISTINCT or sides[0].type.name != t.ARROW or sign is None:
            return whole
        if sign and not any(isinstance(side.head, Binder) for side in sides):
            return whole
        return Term(t.AND if sign else t.OR, (whole, self.formula(_pointwise(*sides), sign)))

    def _term(self, term: Term) -> Term:
        head = term.head
        if term.has(SymbolKind.VARIABLE):
            return t.variable(term.name, self._sort(term.type))
        is_conditional = isinstance(head, Symbol) and head.name == CONDITIONAL
        if not (term.type is t.BOOLEAN or isinstance(head, Binder) or is_conditional):
            return self._application(term)
        meaning, arguments = _pattern(term)
        return Term(self.defined(meaning), tuple([self._term(each) for each in arguments]))

    def _application(self, term: Term) -> Term:
        head, parts = term.head, tuple([self._term(part) for part in term.parts])
        gives = term.type if term.type is t.BOOLEAN else self._sort(term.type)
        type_ = t.function_type([part.type for part in parts], gives)
        if not isinstance(head, Symbol):
            symbol = Symbol(_name("apply", "", digest(term.parts[0].type)), type_, _ORDINARY)
        elif head.kind is SymbolKind.ORDINARY:
            symbol = Symbol(name_for(head), type_, _ORDINARY)
        else:
            symbol = Symbol(head.name, type_, head.kind)
        if symbol not in self._meanings:
            parameters = tuple(new_variables([part.type for part in term.parts], []))
            self._meanings[symbol] = Meaning(parameters, general := Term(head, parameters))
            if isinstance(head, Symbol) and head.name in (CHOICE, DESCRIPTION):
                self._axioms[f"choice {digest(head)}"] = self.formula(_choosing(general), True)
        return Term(symbol, parts)

    def defined(self, meaning: Meaning) -> Symbol:
        parameters, term = meaning
        variables = tuple([self._term(each) for each in parameters])
        type_ = t.function_type([each.type for each in variables], self._sort(term.type))
        symbol = Symbol(_name("term", "", digest(term)), type_, _ORDINARY)
        if symbol not in self._meanings:
            self._meanings[symbol] = meaning
            # The definition is lowered with a variable in the place of the new symbol's value.
            [value] = new_variables([term.type], [*parameters])
            stated = self.formula(_defining(value, term), None)
            stated = replaced(stated, {self._term(value): Term(symbol, variables)})
            self._axioms[f"definition {digest(term)}"] = t.quantified(t.FORALL, variables, stated)
        return symbol

    def _holds(self, term: Term) -> Term:
        symbol = Symbol("holds", t.function_type([term.type], t.BOOLEAN), _ORDINARY)
        self._meanings.setdefault(symbol, Meaning((_TRUTH,), _TRUTH))
        return Term(symbol, (term,))

    def _sort(self, type_: Type) -> Type:
        """A type of functions or of truth values brings its axiom of extensionality."""
        if (sort := sort_for(type_)) not in self._types:
            self._types[sort] = type_
            if type_.name == t.ARROW or type_ is t.BOOLEAN:
                self._axioms[f"extensionality {digest(type_)}"] = self._extensionality(type_)
        return sort

    def _extensionality(self, type_: Type) -> Term:
        one, other = new_variables([type_] * 2, [])
        variables = [self._term(one), self._term(other)]
        if type_ is t.BOOLEAN:
            values = [self._term(Term(value, ())) for value in (t.TRUE, t.FALSE)]
            cases = [Term(t.EQUAL, (variables[0], value)) for value in values]
            return t.quantified(
                t.FORALL, variables[:1], _by_cases(self._holds(variables[0]), *cases)
            )
        agree = self.formula(_pointwise(one, other), None)
        implication = Term(t.IMPLIES, (agree, Term(t.EQUAL, tuple(variables))))
        return t.quantified(t.FORALL, variables, implication)


def _by_cases(condition: Term, then: Term, otherwise: Term) -> Term:
    return Term(t.AND, (Term(t.IMPLIES, (condition, then)), Term(t.OR, (condition, otherwise))))


def _pointwise(one: Term, other: Term) -> Term:
    [argument] = new_variables(one.type.arguments[:1], [one, other])
    values = applied(one, [argument]), applied(other, [argument])
    return t.quantified(t.FORALL, [argument], Term(t.EQUAL, values))


def _defining(value: Term, term: Term) -> Term:
    """That a variable equals a term, said without that term as an argument."""
    if term.type is t.BOOLEAN:
        return Term(t.IFF, (value, term))
    if isinstance(term.head, Binder):
        return _pointwise(value, term)
    condition, *branches = term.parts
    return _by_cases(condition, *[Term(t.EQUAL, (value, branch)) for branch in branches])


def _choosing(chosen: Term) -> Term:
    """The chosen thing has a property if anything has (for a description: if just one has)."""
    [property_] = chosen.parts
    one, other = new_variables([chosen.type] * 2, [property_])
    assumed = applied(property_, [one])
    if chosen.name == DESCRIPTION:
        alone = Term(t.IMPLIES, (applied(property_, [other]), Term(t.EQUAL, (other, one))))
        assumed = Term(t.AND, (assumed, t.quantified(t.FORALL, [other], alone)))
    implication = Term(t.IMPLIES, (assumed, applied(property_, [chosen])))
    return t.quantified(t.FORALL, [property_, one], implication)


def _pattern(term: Term) -> tuple[Meaning, list[Term]]:
    """With a parameter for each largest part that has no variable of the term's own binders.

    Those parts are given too. A term and its instances then have one pattern, and so one symbol.
    """
    parameters: list[Term] = []
    arguments: list[Term] = []
    numbers = count()

    def within(term: Term, bound: dict[Term, Term]) -> Term:
        if isinstance(head := term.head, Binder):
            own = [t.variable(f"B{next(numbers)}", each.type) for each in head.variables]
            bound = bound | dict(zip(head.variables, own, strict=True))
            head = Binder(head.quantifier, tuple(own), (), None)
        return Term(head, tuple([part_of(part, bound) for part in term.parts]))

    def part_of(part: Term, bound: dict[Term, Term]) -> Term:
        if part in bound:
            return bound[part]
        if not part.free_variables.isdisjoint(bound):
            return within(part, bound)
        arguments.append(part)
        parameters.append(t.variable(f"P{len(parameters)}", part.type))
        return parameters[-1]

    pattern = within(term, {})
    return Meaning(tuple(parameters), pattern), arguments
