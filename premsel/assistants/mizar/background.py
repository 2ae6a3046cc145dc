"""What Mizar knows without a reference: types, properties, redefinitions and registrations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.abstractions import Abstractions
from premsel.assistants.mizar.connectives import (
    Typed,
    equal,
    exists,
    for_all,
    implication,
    variable_at,
)
from premsel.assistants.mizar.constructors import FUNCTORS, Constructor, number
from premsel.assistants.mizar.translation import Translator, atom
from premsel.logic import terms as t
from premsel.logic.encodings import Named
from premsel.logic.terms import Term, joined, negated, quantified

# By the XML's tag: how the names of such registrations begin.
REGISTRATIONS = {"RCluster": "rc", "FCluster": "fc", "CCluster": "cc"}
REGISTRATIONS |= {"Identify": "ie", "Reduction": "rd"}


def constructor_facts(constructor: Constructor, abstractions: Abstractions) -> Iterator[Named]:
    scope = Translator(constructor.numbering, abstractions).with_loci(constructor.loci)
    for kind, fact in [*_typing(constructor, scope), *_properties(constructor, scope)]:
        yield Named(f"{kind}_{constructor.name}", for_all(scope.variables, fact))


def registration(element: Element, outer: Translator) -> Term:
    scope = outer.with_loci(element.findall("ArgTypes/Typ") or _own_loci(element))
    match element.tag, [part for part in element if part.tag != "ArgTypes"]:
        case "RCluster", [type_, cluster, *_]:
            new = scope.typed(type_)
            fact = exists([new], *scope.has_adjectives(new.variable, cluster))
        case "CCluster", [given, type_, implied, *_]:
            new = scope.typed(type_)
            inner = replace(scope, variables=(*scope.variables, new))
            conclusion = joined(t.AND, inner.has_adjectives(new.variable, implied))
            fact = for_all([new], implication(inner.has_adjectives(new[0], given), conclusion))
        case "FCluster", [term, cluster, *rest]:
            subject = scope.term(term)
            types = [g for part in rest if part.tag == "Typ" for g in scope.has_type(subject, part)]
            # MPTP leaves out the type after `for`, though the registration is proved only for it.
            added = [each for each in scope.has_adjectives(subject, cluster) if each not in types]
            fact = implication(types, joined(t.AND, added))
        case "Identify", [*_, left, right, pairs]:
            same = [equal(*(scope.loci[number(pair, x) - 1] for x in "xy")) for pair in pairs]
            fact = implication(same, equal(scope.term(left), scope.term(right)))
        case _, [*_, left, right]:
            fact = equal(scope.term(left), scope.term(right))
    return for_all(scope.variables[len(outer.variables) :], fact)


def _own_loci(element: Element) -> list[Element]:
    return element.findall("Typ") if element.tag in ("Identify", "Reduction") else []


def _typing(constructor: Constructor, scope: Translator) -> Iterator[tuple[str, Term]]:
    loci, types = list(scope.loci), constructor.element.findall("Typ")
    original, own = constructor.redefined, variable_at(len(loci))
    shared = loci[len(loci) - len(original.loci) :] if original else []
    if constructor.kind in FUNCTORS:
        if literals := scope.has_type(constructor(*loci), types[0]):
            yield "dt", joined(t.AND, literals)
        if original:
            yield "redefinition", equal(constructor(*loci), original(*shared))
        if constructor.kind == "G":
            others = [variable_at(len(loci) + at) for at in range(len(loci))]
            # In Mizar's checker, unlike in MPTP, the parameters after `over` need not be equal.
            start = number(constructor.element, "aggregbase")
            parts = joined(t.AND, map(equal, loci[start:], others[start:], strict=True))
            wholes = equal(constructor(*loci), constructor(*others))
            yield "free", quantified(t.FORALL, others, implication([wholes], parts))
    elif constructor.kind == "R" and original:
        yield "redefinition", Term(t.IFF, (atom(constructor, loci), atom(original, shared)))
    elif constructor.kind in "ML" and not constructor.name.endswith("_hidden"):
        member = Typed(own, (atom(constructor, [*loci, own]),))
        inner = replace(scope, variables=(*scope.variables, member))
        if wider := [literal for type_ in types for literal in inner.has_type(own, type_)]:
            yield "dt", for_all([member], joined(t.AND, wider))
        yield "existence", exists([member])
        if original:
            sides = member.guards[0], atom(original, [*shared, own])
            yield "redefinition", quantified(t.FORALL, [own], Term(t.IFF, sides))


def _properties(constructor: Constructor, scope: Translator) -> Iterator[tuple[str, Term]]:
    if (listed := constructor.element.find("Properties")) is None:
        return
    if constructor.name.endswith("_hidden") and constructor.name != "r2_hidden":
        return  # those of equality belong to the logic
    first, second = (number(listed, f"propertyarg{at}") - 1 for at in (1, 2))

    def applied(*values: Term) -> Term:
        """With these at the places of the arguments that the property is about."""
        arguments = list(scope.loci)
        for place, value in zip((first, second), values, strict=False):
            arguments[place] = value
        return atom(constructor, arguments) if constructor.kind == "R" else constructor(*arguments)

    for name in (each.tag.lower() for each in listed):
        if name == "abstractness":
            yield name, _abstractness(constructor, scope)
        elif name != "sethood":  # which only allows Fraenkel terms
            a, b = scope.loci[first], scope.loci[second]
            match name:
                case "symmetry":
                    yield name, implication([applied(a, b)], applied(b, a))
                case "asymmetry" | "antisymmetry":  # the same, in two releases
                    yield name, implication([applied(a, b)], negated(applied(b, a)))
                case "connectedness":
                    yield name, Term(t.OR, (applied(a, b), applied(b, a)))
                case "reflexivity":
                    yield name, applied(a, a)
                case "irreflexivity":
                    yield name, negated(applied(a, a))
                case "commutativity":
                    yield name, equal(applied(a, b), applied(b, a))
                case "idempotence":
                    yield name, equal(applied(a, a), a)
                case "involutiveness":
                    yield name, equal(applied(applied(a)), a)
                case "projectivity":
                    yield name, equal(applied(applied(a)), applied(a))


def _abstractness(strict: Constructor, scope: Translator) -> Term:
    """A strict structure is the aggregate of its fields."""
    subject, type_ = scope.loci[-1], strict.loci[-1]
    mode, parameters = scope.constructor(type_, "L"), scope.arguments(type_)
    widened = dict(_widenings(mode, parameters, scope))
    aggregate, fields = mode.numbering["G"][number(mode.element, "structmodeaggrnr") - 1], []
    for each in aggregate.element.iterfind("Fields/Field"):  # the mode has them in another order
        selector = mode.numbering["U"][number(each) - 1]
        owner = selector.numbering["L"][number(selector.loci[-1]) - 1]
        fields.append(selector(*widened[owner], subject))
    is_strict = atom(strict, list(scope.loci))
    return implication([is_strict], equal(subject, aggregate(*parameters, *fields)))


def _widenings(
    mode: Constructor, arguments: Sequence[Term], scope: Translator
) -> Iterator[tuple[Constructor, Sequence[Term]]]:
    """A structure's mode and all that it extends, each with its arguments."""
    yield mode, arguments
    own = replace(scope, numbering=mode.numbering, loci=tuple(arguments))
    for prefix in mode.element.iterfind("Typ"):
        yield from _widenings(own.constructor(prefix, "L"), own.arguments(prefix), scope)
