"""A problem in any dialect as a first-order one, for given instances of its type variables.

The checker trusts this. A problem that is first-order already stays as it is.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from premsel.kb.errors import PremselError
from premsel.logic import terms as t
from premsel.logic.certificates import Certificate, Instance, check, skolem_forms
from premsel.logic.ground import CertificateError
from premsel.logic.lambdas import abstracted, instance_at, type_prefix
from premsel.logic.lowering import Lowered, Meaning, digest, lowered, naming
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, Type

_MOST_PROPERTIES = 6  # of a goal, that are offered for induction


class TypeInstance(NamedTuple):
    premise: str
    types: tuple[Type, ...]  # for its type variables, of which it may have none


class Translation:
    def __init__(
        self, goal: Term, premises: Mapping[str, Term], instances: Iterable[TypeInstance]
    ) -> None:
        """The goal's type variables become types about which nothing is known."""
        self.is_extended = goal.is_extended or any(each.is_extended for each in premises.values())
        self.goal, self.premises = goal, dict({} if self.is_extended else premises)
        # By the name of a first-order premise: the one that first needed it. None is the goal.
        self.origins: dict[str, TypeInstance | None] = {}
        self.meanings: dict[Symbol, Meaning] = {}
        self.types: dict[Type, Type] = {}
        if not self.is_extended:
            return
        own = type_prefix(goal)[1]
        self.goal = self._with_axioms(lowered(own, False), None)
        properties = list(_properties(own))[:_MOST_PROPERTIES]
        for instance in dict.fromkeys(instances):
            formula = instance_at(premises[instance.premise], instance.types)
            self._add(name_of(instance), lowered(formula).formula, instance)
            self._with_axioms(lowered(formula), instance)
            for each in (each for each in properties if each.type is _inducts_on(formula)):
                self._with_axioms(naming(each), instance)

    def _with_axioms(self, result: Lowered, origin: TypeInstance | None) -> Term:
        self.meanings |= result.meanings
        self.types |= result.types
        for name, axiom in result.axioms.items():
            self._add(name, axiom, origin)
        return result.formula

    def _add(self, name: str, formula: Term, origin: TypeInstance | None) -> None:
        if self.premises.setdefault(name, formula) is not formula:
            raise PremselError(f"the name {name!r} is one that the translation needs")
        self.origins.setdefault(name, origin)


def name_of(instance: TypeInstance) -> str:
    return " ".join([instance.premise, *map(digest, instance.types)])


def translated(
    goal: Term, premises: Mapping[str, Term], certificate: Certificate
) -> tuple[Translation, Certificate]:
    """The problem that a certificate is about, and its other instances, which refute that.

    An instance whose values are types says that a premise is taken at those types.
    """
    typings = [each for each in certificate if each.values and all(map(_is_type, each.values))]
    instances = []
    for name, statement in premises.items():
        listed = [each.values for each in typings if each.premise == name]
        types = [tuple([_type_of(value) for value in values if value]) for values in listed]
        instances += [
            TypeInstance(name, each) for each in (types if type_prefix(statement)[0] else [()])
        ]
    try:
        translation = Translation(goal, premises, instances)
    except PremselError as error:
        raise CertificateError(f"a premise cannot be taken at its types: {error}") from None
    return translation, tuple([each for each in certificate if each not in typings])


def check_proof(goal: Term, premises: Mapping[str, Term], certificate: Certificate) -> bool:
    """`check`, for statements in any dialect."""
    translation, instances = translated(goal, premises, certificate)
    return check(skolem_forms(translation.goal, translation.premises), instances)


def typings_of(instances: Iterable[TypeInstance]) -> Certificate:
    """The start of a certificate."""
    return tuple(
        [Instance(name, tuple(map(_term_of, types))) for name, types in instances if types]
    )


def _term_of(type_: Type) -> Term:
    constructor = t.function_type([t.SORT] * len(type_.arguments), t.SORT)
    symbol = Symbol(type_.name, constructor, SymbolKind.ORDINARY)
    return Term(symbol, tuple(map(_term_of, type_.arguments)))


def _is_type(value: Term | None) -> bool:
    return value is not None and value.type is t.SORT


def _type_of(value: Term) -> Type:
    """Any name will do, since a statement holds for every type that has an element."""
    name, count = value.name, len(value.parts)
    if value.size > t.SHALLOW * 10 or name in ("", ">", "!>", t.SORT.name):
        raise CertificateError("a type is malformed or too large")
    if count != 2 if name == t.ARROW else count and name[0] == "$":
        raise CertificateError(f"the type {name} does not take {count} arguments")
    return Type(name, tuple(map(_type_of, value.parts)))


def _is_universal(formula: Term) -> bool:
    return isinstance(formula.head, Binder) and formula.head.quantifier is t.FORALL


def _properties(goal: Term) -> Iterator[Term]:
    """For each variable that a goal's conjunct begins with, what it says of that variable."""
    variables: list[Term] = []
    while isinstance(goal.head, Binder) and _is_universal(goal):
        variables, goal = [*variables, *goal.head.variables], goal.parts[0]
    if goal.head is t.AND and not variables:
        yield from (each for part in goal.parts for each in _properties(part))
    for each in variables:
        others = [other for other in dict.fromkeys(variables) if other is not each]
        found = abstracted([each], t.quantified(t.FORALL, others, goal))
        if isinstance(found.head, Binder) and each.type.name != t.ARROW:
            yield found


def _inducts_on(premise: Term) -> Type | None:
    """The type of the property, if a premise concludes that any one holds of a variable."""
    while _is_universal(premise) or premise.head is t.IMPLIES:
        premise = premise.parts[-1]
    is_general = all(part.has(SymbolKind.VARIABLE) for part in premise.parts)
    return premise.parts[0].type if premise.head is t.APPLY and is_general else None
