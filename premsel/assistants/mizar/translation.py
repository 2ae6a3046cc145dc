"""Mizar's XML for terms, types and formulas, as untyped first-order logic.

The method is MPTP's (Urban, "MPTP 0.2: Design, Implementation, and Initial Experiments"). A type is
a conjunction of predicates, and a quantifier is relative to those of its variable. `set` and
`object` hold of everything.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from premsel.assistants.mizar import connectives as c
from premsel.assistants.mizar.abstractions import Abstractions
from premsel.assistants.mizar.connectives import Plain, Typed, variable_at
from premsel.assistants.mizar.constructors import Constructor, Numbering, number, ordinary
from premsel.assistants.mizar.flexary import expansion
from premsel.kb.errors import PremselError
from premsel.logic.terms import INDIVIDUAL, Symbol, SymbolKind, Term, negated

_EQUALS, _EVERYTHING = "r1_hidden", ("m1_hidden", "m2_hidden")


def numeral(value: int) -> Term:
    return Term(Symbol(str(value), INDIVIDUAL, SymbolKind.OBJECT), ())


def atom(constructor: Constructor, arguments: list[Term]) -> Term:
    """The arguments are in Mizar's order, with the object last that has an attribute or mode."""
    if constructor.name == _EQUALS:
        return c.equal(*arguments)
    if constructor.kind == "R":
        return constructor(*arguments)
    if constructor.kind == "V" and constructor.redefined:
        constructor = constructor.original
        arguments = arguments[-len(constructor.loci) :]
    return constructor(arguments[-1], *arguments[:-1])


@dataclass(frozen=True, slots=True)
class Translator:
    """For one scope of a file: what the numbers of its constructors and variables mean there."""

    numbering: Numbering
    abstractions: Abstractions
    variables: tuple[Typed, ...] = ()  # all that are in scope, outermost first
    loci: tuple[Term, ...] = ()  # the parameters of a definition or registration
    bound: tuple[Term, ...] = ()  # by quantifiers
    constants: Mapping[int, Term] = field(default_factory=dict)  # of a proof; also variables
    keeps_all_modes: bool = False  # also `set` and `object`, which Mizar's own text needs

    def typed(self, type_: Element) -> Typed:
        """A new variable of this type."""
        variable = variable_at(len(self.variables))
        return Typed(variable, self.has_type(variable, type_))

    def with_loci(self, types: Iterable[Element]) -> Translator:
        scope = self
        for type_ in types:
            new = scope.typed(type_)
            scope = replace(scope, variables=(*scope.variables, new), loci=(*scope.loci, new[0]))
        return scope

    def with_bound(self, type_: Element) -> Translator:
        new = self.typed(type_)
        variables, bound = (*self.variables, new), (*self.bound, new.variable)
        rest = self.constants, self.keeps_all_modes
        return Translator(self.numbering, self.abstractions, variables, self.loci, bound, *rest)

    def with_constant(self, at: int, type_: Element | None, value: Element | None) -> Translator:
        """One that has a type becomes a variable, and any other stands for its value."""
        if type_ is None:
            assert value is not None
            return replace(self, constants={**self.constants, at: self.term(value)})
        new = self.typed(type_)
        constants = {**self.constants, at: new.variable}
        return replace(self, variables=(*self.variables, new), constants=constants)

    def constructor(self, element: Element, kind: str | None = None) -> Constructor:
        return self.numbering[kind or element.attrib["kind"]][number(element) - 1]

    def formula(self, element: Element) -> Term:
        return c.restored(self._plain(element))

    def term(self, element: Element) -> Term:
        match element.tag:
            case "Var":
                return self.bound[number(element) - 1]
            case "Func":
                arguments = tuple([self.term(each) for each in element])
                if element.attrib["kind"] == "F":
                    return _of_scheme(element, arguments)
                return Term(self.constructor(element).symbol, arguments)
            case "LocusVar":
                return self.loci[number(element) - 1]
            case "Const":
                return self.constants[number(element)]
            case "Num":
                return numeral(number(element))
            case "PrivFunc" | "QuaTrm":  # the first part is what it stands for
                return self.term(element[0])
            case "Choice":
                return self.abstractions.choice(self.variables, self.typed(element[0]))
            case "Fraenkel":
                return self._fraenkel(*element)
        raise PremselError(f"it has a term of the unknown kind {element.tag}")

    def has_type(self, subject: Term, type_: Element) -> tuple[Term, ...]:
        """Its adjectives as written, then its mode. A second cluster has what they imply."""
        mode = self.constructor(type_, "M" if type_.attrib["kind"] == "M" else "L")
        adjectives = self.has_adjectives(subject, type_[0])
        if mode.name in _EVERYTHING and not self.keeps_all_modes:
            return adjectives
        return (*adjectives, atom(mode, [*self.arguments(type_), subject]))

    def arguments(self, type_: Element) -> list[Term]:
        return [self.term(each) for each in type_ if each.tag != "Cluster"]

    def has_adjectives(self, subject: Term, cluster: Element) -> tuple[Term, ...]:
        literals = []
        for each in cluster:
            literal = atom(self.constructor(each, "V"), [*map(self.term, each), subject])
            literals.append(negated(literal) if each.get("value") == "false" else literal)
        return tuple(literals)

    def _plain(self, element: Element) -> Plain:
        match element.tag:
            case "Pred":
                arguments = [self.term(each) for each in element]
                if element.attrib["kind"] == "P":
                    return _of_scheme(element, tuple(arguments))
                return atom(self.constructor(element), arguments)
            case "Not":
                return c.opposite(self._plain(element[0]))
            case "And" | "Verum":
                return c.conjunction([self._plain(each) for each in element])
            case "For":
                inner = self.with_bound(element[0])
                return c.For(inner.variables[-1], inner._plain(element[1]))
            case "Is":
                return c.conjunction(self.has_type(self.term(element[0]), element[1]))
            case "PrivPred":  # the last part is what it stands for
                return self._plain(element[-1])
            case "FlexFrm":
                return self._plain(expansion(element, len(self.bound) + 1))
        raise PremselError(f"it has a formula of the unknown kind {element.tag}")

    def _fraenkel(self, *parts: Element) -> Term:
        """`{ term where ... : condition }` has as members the values of its term."""
        *types, term, condition = parts
        member = Typed(variable_at(len(self.variables)), ())
        inner = replace(self, variables=(*self.variables, member))
        for type_ in types:
            inner = inner.with_bound(type_)
        conditions = [c.equal(member.variable, inner.term(term))]
        conditions += [] if condition.tag == "Verum" else [inner.formula(condition)]
        is_member = c.exists(inner.variables[-len(types) :], *conditions)
        return self.abstractions.fraenkel(self.variables, member.variable, is_member)


def _of_scheme(element: Element, arguments: tuple[Term, ...]) -> Term:
    """Inside a scheme, its second-order variables are symbols of which only the types are known."""
    kind = element.attrib["kind"].lower()
    return Term(ordinary(f"{kind}{number(element)}", len(arguments), kind == "f"), arguments)
