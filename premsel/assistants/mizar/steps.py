"""A certificate's instances as Mizar statements, each of which its checker can verify alone.

The checker instantiates just one statement in an inference, so each instance is a step. For each
Skolem term there is a `consider`, from the part of its premise that says that it exists.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from premsel.assistants.mizar.notation import Notation, UnwritableError
from premsel.logic import terms as t
from premsel.logic.arguments import Inference
from premsel.logic.certificates import SkolemForm, anything, without_equivalence
from premsel.logic.ground import signs_of_parts
from premsel.logic.instances import grounded
from premsel.logic.substitution import substituted
from premsel.logic.terms import Binder, Term, quantified, subterms


class Citable(NamedTuple):
    """A statement that a step can refer to. One that Mizar uses unasked has no spelling."""

    spelling: str
    formula: Term | None  # with all its modes, if it is known so


class _Known(NamedTuple):
    spelling: str
    formula: Term  # its variables are those of the Skolem form, or stand for Skolem terms
    instantiated: frozenset[Term] = frozenset()


class StepWriter:
    """For one proof. Under None are the negated goal's source and form."""

    def __init__(
        self,
        notation: Notation,
        labels: Iterator[str],
        names: Mapping[Term, str],
        sources: Mapping[str | None, Citable],
        forms: Mapping[str | None, SkolemForm],
        instances: Sequence[Inference],
    ) -> None:
        self._notation, self._labels, self._sources, self._forms = notation, labels, sources, forms
        self._names = {**names, anything(t.INDIVIDUAL): "the set"}
        self._instances = [each for each in instances if each.premise in sources]
        self._considered: dict[Term, _Known] = {}
        self.steps: list[str] = []

    def instantiates_goal(self) -> bool:
        """Then the steps must stand where the goal is assumed to be false."""
        own = (each for each in self._instances if each.premise is None)
        return any(each.values or self._witnesses(each) for each in own)

    def write(self) -> list[str]:
        """Makes the steps. Gives what the last inference must refer to."""
        cited = {name: list[str]() for name in self._sources}
        for instance in self._instances:
            source = self._sources[instance.premise].spelling
            try:
                cited[instance.premise].append(self._step(instance))
            except UnwritableError:  # Mizar may still find this instance by itself
                cited[instance.premise].append(source)
        lists = (own or [self._sources[name].spelling] for name, own in cited.items())
        return list(dict.fromkeys(filter(None, (each for own in lists for each in own))))

    def _step(self, instance: Inference) -> str:
        known = self._introduced(instance)
        source = known.spelling if known else self._sources[instance.premise].spelling
        if instance.values.keys() <= (known.instantiated if known else set()):
            return source
        return self._state(self._notation.clause(instance.literals, self._names), source)

    def _state(self, formula: str, source: str, opening: str = "") -> str:
        label, by = next(self._labels), f" by {source}" * bool(source)
        self.steps.append(f"{opening}{label}: {formula}{by};")
        return label

    def _witnesses(self, instance: Inference) -> dict[Term, Term]:
        """The Skolem terms of its own premise that it has, each with its values put in."""
        parts = {part for literal in instance.literals for part in subterms(literal)}
        found = {w: grounded(w, instance.values) for w in self._forms[instance.premise].witnesses}
        return {witness: ground for witness, ground in found.items() if ground in parts}

    def _introduced(self, instance: Inference) -> _Known | None:
        """Names all its Skolem terms. Gives what the last `consider` of its own says."""
        needed = {part for value in instance.values.values() for part in subterms(value)}
        for other in self._instances:
            new = set(self._witnesses(other).values()) - self._considered.keys()
            if new & needed and not any(
                new.intersection(subterms(v)) for v in other.values.values()
            ):
                self._introduced(other)
        known = None
        for witness, ground in self._witnesses(instance).items():
            while ground not in self._considered:
                known = self._consider(known or self._whole(instance.premise), witness, instance)
            known = self._considered[ground]
        return known

    def _whole(self, premise: str | None) -> _Known:
        (spelling, formula), form = self._sources[premise], self._forms[premise]
        if formula is None:
            raise UnwritableError
        names = {True: iter(form.variables), False: map(_variable_for, form.witnesses)}
        return _Known(spelling, _renamed(formula, True, names))

    def _consider(self, known: _Known, witness: Term, instance: Inference) -> _Known:
        """Names that Skolem term, or else the first one in whose scope it is."""
        path = _path(known.formula, True, _variable_for(witness))
        if not path:
            raise UnwritableError
        end = next(at for at, (part, sign) in enumerate(path) if _exists(part, sign))
        (body, sign), path = path[end], path[: end + 1]
        witnesses = self._forms[instance.premise].witnesses
        grounds = {_variable_for(each): grounded(each, instance.values) for each in witnesses}
        if found := self._considered.get(grounds[_variables(body)[0]]):
            return found
        outer = {each for part, _ in path[:-1] for each in _variables(part)}
        values = {each: instance.values[each] for each in outer & instance.values.keys()}
        source, names, declared = known.spelling, dict(self._names), list[str]()
        if outer:
            instantiated = substituted(self._narrowed(path, body), values)
            source = self._state(self._notation.formula(instantiated, names), source)
        while _exists(body, sign):
            [variable], (guards, body) = _variables(body), self._notation.guarded(body)
            type_ = self._notation.type_([substituted(each, values) for each in guards], names)
            values[variable], name = grounds[variable], next(self._notation.identifiers)
            names[grounds[variable]] = name
            declared.append(f"{name} being {type_}")
        formula, opening = substituted(self._narrowed(path, body), values), ", ".join(declared)
        text = self._notation.formula(formula, names)
        label = self._state(text, source, f"consider {opening} such that ")
        known = _Known(label, formula, known.instantiated | outer)
        self._considered |= dict.fromkeys(names.keys() - self._names.keys(), known)
        self._names = names
        return known

    def _narrowed(self, path: Sequence[tuple[Term, bool]], last: Term) -> Term:
        """What follows from the path's first formula about its last, for which `last` stands.

        The quantifiers on the way are gone, with their types, and so are other conjuncts.
        """
        (formula, sign), *rest = path
        if not rest:
            return last
        if isinstance(formula.head, Binder):
            body = self._notation.guarded(formula)[1]
            return self._narrowed(_path(body, sign, _variables(path[-1][0])[0]), last)
        inner = self._narrowed(rest, last)
        (child, inner_sign), *_ = rest
        if formula.head is t.NOT or _is_conjunctive(formula, sign):
            return inner if inner_sign == sign else t.negated(inner)
        return Term(formula.head, tuple([inner if p is child else p for p in formula.parts]))


def _variable_for(witness: Term) -> Term:
    return t.variable(f"for {witness.name}", witness.type)


def _variables(formula: Term) -> tuple[Term, ...]:
    return formula.head.variables if isinstance(formula.head, Binder) else ()


def _exists(formula: Term, sign: bool) -> bool:
    return isinstance(formula.head, Binder) and (formula.head.quantifier is t.EXISTS) == sign


def _is_conjunctive(formula: Term, sign: bool) -> bool:
    return (formula.head is t.AND) == sign


def _is_open(formula: Term) -> bool:
    return not (formula.contains(t.FORALL) or formula.contains(t.EXISTS))


def _renamed(formula: Term, sign: bool, names: Mapping[bool, Iterator[Term]]) -> Term:
    """With its variables named in the order of its Skolem form: by whether they are universal."""
    head, parts = formula.head, formula.parts
    if _is_open(formula):
        return formula
    if head is t.IFF:
        return _renamed(without_equivalence(parts, sign), sign, names)
    if not isinstance(head, Binder):
        signed = zip(parts, signs_of_parts(formula, sign), strict=True)
        return Term(head, tuple([_renamed(*each, names) for each in signed]))
    if (new := next(names[not _exists(formula, sign)], None)) is None:
        raise UnwritableError
    body = _renamed(substituted(parts[0], {head.variables[0]: new}), sign, names)
    return quantified(head.quantifier, [new], body)


def _path(formula: Term, sign: bool, variable: Term) -> list[tuple[Term, bool]]:
    """The subformulas down to the quantifier of a variable, each with its sign."""
    if variable in _variables(formula):
        return [(formula, sign)]
    if _is_open(formula):
        return []
    signs = [sign] if _variables(formula) else signs_of_parts(formula, sign)
    paths = (_path(*each, variable) for each in zip(formula.parts, signs, strict=True))
    return next(([(formula, sign), *path] for path in paths if path), [])
