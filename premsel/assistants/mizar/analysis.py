"""The inferences of an article, each with all that holds there, from the verifier's XML.

Nothing is translated until it is asked for, since few inferences are gaps.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import count
from typing import NamedTuple
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.background import REGISTRATIONS, registration
from premsel.assistants.mizar.connectives import equal, for_all
from premsel.assistants.mizar.constructors import Constructor, number, ordinary
from premsel.assistants.mizar.stating import Stating
from premsel.assistants.mizar.translation import Translator
from premsel.logic import terms as t
from premsel.logic.substitution import substituted
from premsel.logic.terms import Term, joined

_BLOCKS = {"Proof", "Now", "PerCasesReasoning", "CaseBlock", "SupposeBlock", "SchemeBlock"}
_BLOCKS |= {"DefinitionBlock", "RegistrationBlock", "NotationBlock"}
_STATING = {"Assume", "Case", "Suppose", "SchemePremises", "Conclusion", "PerCases"}
_INTRODUCING = {"Let", "Given", "Consider", "Reconsider", "TakeAsVar"}
# Their inferences are not statements of a proof, so no further step can stand before them.
_CONDITIONS = {"Existence", "Uniqueness", "Coherence", "Compatibility", "Consistency"}
_CONDITIONS |= {"Reducibility", "Correctness", "UnknownCorrCond", "JustifiedProperty"}
_WRAPPERS = {"Definition", "Registration", "IdentifyRegistration", "ReductionRegistration"}
_WRAPPERS |= {"PropertyRegistration"}


class Constant(NamedTuple):
    term: Term
    identifier: str | None
    known: Callable[[], Sequence[Term]]  # its type, and its value if it has one


@dataclass(frozen=True, eq=False)
class Fact:
    """A statement of the article. Its constants are symbols of their own."""

    name: str
    label: str | None
    make: Callable[[], Term] = field(repr=False)
    is_implicit: bool = False  # whether Mizar uses it without a reference
    cited: list[str] = field(default_factory=list)  # of a theorem: what its proof refers to

    @cached_property
    def formula(self) -> Term:
        return self.make()


@dataclass(frozen=True)
class Surroundings:
    """What holds at one place. A block's changes end with it."""

    scope: Translator
    constants: Mapping[Term, Constant] = field(default_factory=dict)  # by the scope's variable
    facts: tuple[Fact, ...] = ()
    labelled: Mapping[int, Fact] = field(default_factory=dict)
    previous: tuple[Fact, ...] = ()  # what `then` refers to

    def closed(self, formula: Term) -> Term:
        return substituted(formula, {v: self.constants[v].term for v in formula.free_variables})

    def proposition(self, element: Element) -> Term:
        return self.closed(self.scope.formula(element))

    def equation(self, left: Element, right: Element) -> Term:
        return self.closed(equal(self.scope.term(left), self.scope.term(right)))


class ByStep(NamedTuple):
    """A `by`, or a statement that has no justification."""

    places: list[tuple[int, int]]  # the line and column where it begins, and of each reference
    claim: Fact
    linked: tuple[Fact, ...]
    cited: list[Fact | str]  # by MPTP's name, if of another article
    surroundings: Surroundings
    is_statement: bool


class Analysis:
    """`identifiers` and `articles` give the meaning of the XML's `vid` and `articlenr`."""

    def __init__(
        self,
        article: str,
        stating: Stating,
        numbering: dict[str, list[Constructor]],
        identifiers: Mapping[int, str],
        articles: Mapping[int, str],
    ) -> None:
        self._article, self._stating, self._numbering = article, stating, numbering
        self._identifiers, self._articles = identifiers, articles
        self._serials = count(1)
        self._found: list[ByStep] = []

    def inferences(self, root: Element) -> list[ByStep]:
        self._stating.abstractions.article = f"{self._article}_own"
        self._items(root, Surroundings(Translator(self._numbering, self._stating.abstractions)))
        return sorted(self._found, key=lambda inference: inference.places[0])

    def _items(self, parent: Element, here: Surroundings) -> Surroundings:
        """Gives what holds after them."""
        children, is_statement = list(parent), parent.tag not in _CONDITIONS
        first_constant = count(int(parent.get("nr", 0)))
        for at, item in enumerate(children):
            following = children[at + 1] if at + 1 < len(children) else None
            if item.tag == "Proposition":
                fact = self._fact(item, partial(here.proposition, item[0]))
                if following is not None:
                    self._justify(following, fact, here, is_statement)
                here = _with(here, fact, item)
            elif item.tag == "Typ" and parent.tag in _INTRODUCING:
                is_named = parent.tag in ("Reconsider", "TakeAsVar")
                here = self._constant(
                    next(first_constant), item, following if is_named else None, here
                )
            elif item.tag != "Proof":
                here = self._item(item, here)
        return here

    def _item(self, item: Element, here: Surroundings) -> Surroundings:
        tag = item.tag
        if tag in _BLOCKS:
            return self._block(item, here)
        if tag in _STATING or tag in _INTRODUCING:
            return self._items(item, here)
        if tag in _CONDITIONS:
            self._items(item, here)
        elif tag in _WRAPPERS:
            self._items(item, here)
            own = (self._constructor(each) for each in item.iterfind("Constructor"))
            self._stating.declare(own)
            return _with_implicit(here, self._registrations(item, here))
        elif tag in ("JustifiedTheorem", "DefTheorem"):
            return self._theorem(item, here)
        elif tag == "IterEquality":
            return self._chain(item, here)
        elif tag == "Set":
            constants = {**here.scope.constants, number(item): here.scope.term(item[0])}
            return replace(here, scope=replace(here.scope, constants=constants))
        elif tag == "SchemeFuncDecl":
            typing = partial(_scheme_functor, item, here)
            return _with_implicit(here, [Fact(self._name("dt"), None, typing, is_implicit=True)])
        return here

    def _block(self, block: Element, here: Surroundings) -> Surroundings:
        self._items(block, here)
        if block.tag == "Now":
            return _with(here, self._fact(block, partial(here.proposition, block[-1][-1])), block)
        if block.tag in ("DefinitionBlock", "RegistrationBlock"):
            return _with_implicit(here, self._registrations(block, here))
        return here

    def _theorem(self, item: Element, here: Surroundings) -> Surroundings:
        statement, earlier = item[0], len(self._found)
        fact = self._fact(statement, partial(here.proposition, statement[0]))
        if item.tag == "DefTheorem":  # the checker may unfold a definition that has no label
            return _with(here, replace(fact, is_implicit=fact.label is None), statement)
        self._justify(item[-1], fact, here, is_statement=True)
        cited = (each for inference in self._found[earlier:] for each in inference.cited)
        fact.cited.extend(each if isinstance(each, str) else each.name for each in cited)
        return _with(here, fact, statement)

    def _chain(self, item: Element, here: Surroundings) -> Surroundings:
        """`a = b by ... .= c by ...`"""
        first, *steps = item
        left = first
        for right, justification in steps:
            claim = Fact(self._name("e"), None, partial(here.equation, left, right))
            self._justify(justification, claim, here, is_statement=True)
            left = right
        return _with(here, self._fact(item, partial(here.equation, first, left)), item)

    def _justify(self, by: Element, claim: Fact, here: Surroundings, is_statement: bool) -> None:
        if by.tag == "Proof":
            self._items(by, here)
        elif by.tag == "By":
            places = [(number(each, "line"), number(each, "col")) for each in (by, *by)]
            cited = [found for each in by if (found := self._reference(each, here))]
            linked = here.previous if by.get("linked") == "true" else ()
            self._found.append(ByStep(places, claim, linked, cited, here, is_statement))

    def _reference(self, reference: Element, here: Surroundings) -> Fact | str | None:
        if kind := reference.get("kind"):
            article = self._articles[number(reference, "articlenr")]
            return f"{kind.lower()}{number(reference)}_{article}"
        return here.labelled.get(number(reference))

    def _constant(
        self, at: int, type_: Element, value: Element | None, here: Surroundings
    ) -> Surroundings:
        scope, new = here.scope, here.scope.typed(type_)

        def known() -> list[Term]:
            same = [] if value is None else [equal(new.variable, scope.term(value))]
            return [after.closed(each) for each in (*new.guards, *same)]

        term = Term(ordinary(self._name("c"), 0, is_functor=True), ())
        constant = Constant(term, self._identifiers.get(int(type_.get("vid", 0))), known)
        numbers = {**scope.constants, at: new.variable}
        inner = replace(scope, variables=(*scope.variables, new), constants=numbers)
        after = replace(here, scope=inner, constants={**here.constants, new.variable: constant})
        return after

    def _constructor(self, element: Element) -> Constructor:
        return self._stating.constructors.add(self._article, element, self._numbering)

    def _registrations(self, parent: Element, here: Surroundings) -> Iterator[Fact]:
        for each in parent.iter():
            if kind := REGISTRATIONS.get(each.tag):
                name = f"{kind}{number(each)}_{self._article}"
                if name not in [fact.name for fact in here.facts if fact.is_implicit]:
                    yield Fact(name, None, partial(_registered, each, here), is_implicit=True)

    def _fact(self, labelled: Element, make: Callable[[], Term]) -> Fact:
        return Fact(self._name("e"), self._identifiers.get(int(labelled.get("vid", 0))), make)

    def _name(self, stem: str) -> str:
        return f"{stem}{next(self._serials)}__{self._article}"


def _with(here: Surroundings, fact: Fact, labelled: Element) -> Surroundings:
    here = replace(here, previous=(fact,))
    if fact.label:
        here = replace(here, labelled={**here.labelled, number(labelled): fact})
    return replace(here, facts=(*here.facts, fact)) if fact.label or fact.is_implicit else here


def _with_implicit(here: Surroundings, facts: Iterator[Fact] | Sequence[Fact]) -> Surroundings:
    return replace(here, facts=(*here.facts, *facts))


def _registered(element: Element, here: Surroundings) -> Term:
    return here.closed(registration(element, here.scope))


def _scheme_functor(declaration: Element, here: Surroundings) -> Term:
    scope = here.scope.with_loci(declaration.iterfind("ArgTypes/Typ"))
    applied = Term(ordinary(f"f{number(declaration)}", len(scope.loci), True), scope.loci)
    typed = joined(t.AND, scope.has_type(applied, declaration[-1]))
    return here.closed(for_all(scope.variables[len(here.scope.variables) :], typed))
