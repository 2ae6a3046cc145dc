"""The facts of an analysed article as formulas, in which each constant is a symbol of its own."""

from collections.abc import Iterable
from functools import cache

from premsel.assistants.mizar.analysis import Constant, Fact
from premsel.assistants.mizar.background import REGISTRATIONS, registration
from premsel.assistants.mizar.connectives import equal, for_all
from premsel.assistants.mizar.constructors import number, ordinary
from premsel.assistants.mizar.translation import Translator
from premsel.logic import terms as t
from premsel.logic.substitution import substituted
from premsel.logic.terms import Term, joined, subterms


class Meanings:
    def __init__(self, outermost: Translator) -> None:
        self._scopes: dict[Constant | None, Translator] = {None: outermost}
        self._constants: dict[Term, Constant] = {}
        self.formula = cache(self._formula)

    def types(self, formulas: Iterable[Term]) -> list[Term]:
        """What is known of the constants in these formulas, and of those in their types."""
        found, seen = list(formulas), set[Term]()
        given = len(found)
        for formula in found:
            new = [s for s in subterms(formula) if s in self._constants and s not in seen]
            seen.update(new)
            found += [known for each in new for known in self._known(self._constants[each])]
        return found[given:]

    def _formula(self, fact: Fact) -> Term:
        element, outer = fact.element, self._scope(fact.constant)
        if element.tag in REGISTRATIONS:
            formula = registration(element, outer)
        elif element.tag == "SchemeFuncDecl":
            scope = outer.with_loci(element.iterfind("ArgTypes/Typ"))
            applied = Term(ordinary(f"f{number(element)}", len(scope.loci), True), scope.loci)
            typed = joined(t.AND, scope.has_type(applied, element[-1]))
            formula = for_all(scope.variables[len(outer.variables) :], typed)
        else:
            formula = outer.formula(element)
        return self._closed(formula, fact.constant)

    def _known(self, constant: Constant) -> list[Term]:
        """Its type, and its value if it has one."""
        variable, guards = self._scope(constant).variables[-1]
        outer, value = self._scope(constant.outer), constant.value
        same = [] if value is None else [equal(variable, outer.term(value))]
        return [self._closed(each, constant) for each in (*guards, *same)]

    def _scope(self, innermost: Constant | None) -> Translator:
        """In it, each constant that has a type is a variable."""
        constants = innermost.with_outer() if innermost else ()
        for new in reversed([each for each in constants if each not in self._scopes]):
            self._scopes[new] = self._scopes[new.outer].with_constant(
                new.number_, new.type_, new.value
            )
            self._constants[symbol_of(new)] = new
        return self._scopes[innermost]

    def _closed(self, formula: Term, innermost: Constant | None) -> Term:
        constants = innermost.with_outer() if innermost else ()
        typed = [symbol_of(each) for each in constants if each.type_ is not None]
        variables = (each.variable for each in self._scope(innermost).variables)
        return substituted(formula, dict(zip(variables, reversed(typed), strict=True)))


def symbol_of(constant: Constant) -> Term:
    return Term(ordinary(constant.name, 0, is_functor=True), ())
