"""The inferences of an article, each with all that holds there, from the verifier's XML.

Formulas stay XML here, since few of them are ever needed. `meanings` translates them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.background import REGISTRATIONS
from premsel.assistants.mizar.constructors import number

_BLOCKS = {"Proof", "Now", "PerCasesReasoning", "CaseBlock", "SupposeBlock", "SchemeBlock"}
_BLOCKS |= {"DefinitionBlock", "RegistrationBlock", "NotationBlock"}
_STATING = {"Assume", "Case", "Suppose", "SchemePremises", "Conclusion", "PerCases"}
_INTRODUCING = {"Let", "Given", "Consider", "Reconsider", "TakeAsVar"}
# Their inferences are not statements of a proof, so no further step can stand before them.
_CONDITIONS = {"Existence", "Uniqueness", "Coherence", "Compatibility", "Consistency"}
_CONDITIONS |= {"Reducibility", "Correctness", "UnknownCorrCond", "JustifiedProperty"}
_WRAPPERS = {"Definition", "Registration", "IdentifyRegistration", "ReductionRegistration"}
_WRAPPERS |= {"PropertyRegistration"}
_JUSTIFICATIONS = {"By", "From", "Proof", "SkippedProof"}
_LETTERS = {"JustifiedTheorem": "t", "DefTheorem": "d"}  # how MPTP's names begin
_LETTERS |= dict.fromkeys(["Proposition", "Now", "IterEquality"], "l")


@dataclass(frozen=True, eq=False)
class Constant:
    """One of `set` has only a value, one of `reconsider` or `take` both, and the rest a type."""

    number_: int
    name: str
    identifier: str | None
    type_: Element | None
    value: Element | None
    outer: Constant | None = field(repr=False)  # the latest before it

    def with_outer(self) -> Iterator[Constant]:
        """The innermost first."""
        constant: Constant | None = self
        while constant:
            yield constant
            constant = constant.outer


@dataclass(frozen=True, eq=False)
class Fact:
    name: str
    label: str | None
    element: Element  # a formula, a registration, or the declaration of a scheme's functor
    constant: Constant | None = field(repr=False)  # the latest that it may mention
    is_implicit: bool = False  # whether Mizar uses it without a reference


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What holds at one place. A block's changes end with it."""

    constant: Constant | None = None
    facts: tuple[Fact, ...] = ()
    labelled: Mapping[int, Fact] = field(default_factory=dict)
    previous: tuple[Fact, ...] = ()  # what `then` refers to


class ByStep(NamedTuple):
    """A `by`, a `from`, or a statement that has no justification."""

    places: list[tuple[int, int]]  # the line and column where it begins, and of each reference
    claim: Fact
    linked: tuple[Fact, ...]
    cited: list[Fact | str]  # by MPTP's name, if of another article
    surroundings: Surroundings
    is_statement: bool
    scheme: str | None  # of a `from`
    element: Element

    @property
    def assumed(self) -> list[Fact]:
        """The article's own statements that it refers to."""
        own = (each for each in self.cited if isinstance(each, Fact))
        return list(dict.fromkeys([*self.linked, *own]))


class TopLevelItem(NamedTuple):
    name: str | None  # MPTP's, of a theorem, a definition's theorem or a lemma
    elements: Sequence[Element]  # the item and its justification
    facts: Sequence[Fact]  # that later items can refer to
    steps: Sequence[ByStep]


class Analysis:
    """`identifiers` and `articles` give the meaning of the XML's `vid` and `articlenr`."""

    def __init__(
        self,
        article: str,
        root: Element,
        identifiers: Mapping[int, str],
        articles: Mapping[int, str],
    ) -> None:
        self.article, self.root = article, root
        self._identifiers, self._articles = identifiers, {0: article, **articles}
        self._serials, self._steps = count(1), list[ByStep]()
        self.items = list(self._top_level())

    def steps(self) -> Iterator[ByStep]:
        return (step for item in self.items for step in item.steps)

    def _top_level(self) -> Iterator[TopLevelItem]:
        here, counts, groups = Surroundings(), Counter[str](), list[list[Element]]()
        for element in self.root:
            groups += [] if element.tag in _JUSTIFICATIONS else [[]]
            groups[-1].append(element)
        for elements in groups:
            name, before, self._steps = None, here, []
            if elements[0].tag == "Canceled":
                counts[elements[0].attrib["kind"].lower()] += 1
            elif letter := _LETTERS.get(elements[0].tag):
                counts.update({letter, "l"})  # a lemma's number counts the theorems too
                name = f"{letter}{counts[letter]}_{self.article}"
            here = self._items(elements, self.root, here)
            last = () if here.previous is before.previous else here.previous
            facts = dict.fromkeys([*here.facts[len(before.facts) :], *last])
            yield TopLevelItem(name, elements, list(facts), self._steps)

    def _items(self, items: Iterable[Element], parent: Element, here: Surroundings) -> Surroundings:
        """Gives what holds after them."""
        children, is_statement = list(items), parent.tag not in _CONDITIONS
        numbers = count(int(parent.get("nr", 0)))
        for item, following in zip(children, [*children[1:], None], strict=False):
            if item.tag == "Proposition":
                fact = self._fact(item, item[0], here)
                if following is not None:
                    self._justify(following, fact, here, is_statement)
                here = _with(here, fact, item)
            elif item.tag == "Typ" and parent.tag in _INTRODUCING:
                value = following if parent.tag in ("Reconsider", "TakeAsVar") else None
                here = self._constant(next(numbers), item, value, here)
            elif item.tag != "Proof":
                here = self._item(item, here)
        return here

    def _item(self, item: Element, here: Surroundings) -> Surroundings:
        tag = item.tag
        if tag in _BLOCKS:
            return self._block(item, here)
        if tag in _STATING or tag in _INTRODUCING:
            return self._items(item, item, here)
        if tag in _CONDITIONS:
            self._items(item, item, here)
        elif tag in _WRAPPERS:
            self._items(item, item, here)
            return self._with_registrations(item, here)
        elif tag == "JustifiedTheorem":
            fact = self._fact(item[0], item[0][0], here)
            self._justify(item[-1], fact, here, is_statement=True)
            return _with(here, fact, item[0])
        elif tag == "DefTheorem":  # the checker may unfold a definition that has no label
            fact = self._fact(item[0], item[0][0], here)
            return _with(here, replace(fact, is_implicit=fact.label is None), item[0])
        elif tag == "IterEquality":
            return self._chain(item, here)
        elif tag == "Set":
            return self._constant(number(item), None, item[0], here)
        elif tag == "SchemeFuncDecl":
            typing = Fact(self._name("dt"), None, item, here.constant, is_implicit=True)
            return replace(here, facts=(*here.facts, typing))
        return here

    def _block(self, block: Element, here: Surroundings) -> Surroundings:
        self._items(block, block, here)
        if block.tag == "Now":
            return _with(here, self._fact(block, block[-1][-1], here), block)
        if block.tag in ("DefinitionBlock", "RegistrationBlock"):
            return self._with_registrations(block, here)
        return here

    def _chain(self, item: Element, here: Surroundings) -> Surroundings:
        """`a = b by ... .= c by ...`"""
        first, *steps = item
        left = first
        for right, justification in steps:
            claim = Fact(self._name("e"), None, _equation(left, right), here.constant)
            self._justify(justification, claim, here, is_statement=True)
            left = right
        return _with(here, self._fact(item, _equation(first, left), here), item)

    def _justify(self, by: Element, claim: Fact, here: Surroundings, is_statement: bool) -> None:
        if by.tag == "Proof":
            self._items(by, by, here)
        elif by.tag in ("By", "From"):
            places = [(number(each, "line"), number(each, "col")) for each in (by, *by)]
            cited = [self._reference(each, here) for each in by]
            linked, scheme = here.previous if by.get("linked") == "true" else (), None
            if by.tag == "From":
                scheme = f"s{number(by)}_{self._articles[number(by, 'articlenr')]}"
            step = ByStep(places, claim, linked, cited, here, is_statement, scheme, by)
            self._steps.append(step)

    def _reference(self, reference: Element, here: Surroundings) -> Fact | str:
        if kind := reference.get("kind"):
            article = self._articles[number(reference, "articlenr")]
            return f"{kind.lower()}{number(reference)}_{article}"
        return here.labelled[number(reference)]

    def _constant(
        self, at: int, type_: Element | None, value: Element | None, here: Surroundings
    ) -> Surroundings:
        identifier = None if type_ is None else self._identifier(type_)
        constant = Constant(at, self._name("c"), identifier, type_, value, here.constant)
        return replace(here, constant=constant)

    def _with_registrations(self, parent: Element, here: Surroundings) -> Surroundings:
        known, facts = {fact.name for fact in here.facts}, list(here.facts)
        for each in parent.iter():
            if kind := REGISTRATIONS.get(each.tag):
                name = f"{kind}{number(each)}_{self.article}"
                facts += [] if name in known else [Fact(name, None, each, here.constant, True)]
        return replace(here, facts=tuple(facts))

    def _fact(self, labelled: Element, formula: Element, here: Surroundings) -> Fact:
        return Fact(self._name("e"), self._identifier(labelled), formula, here.constant)

    def _identifier(self, element: Element) -> str | None:
        return self._identifiers.get(int(element.get("vid", 0)))

    def _name(self, stem: str) -> str:
        return f"{stem}{next(self._serials)}__{self.article}"


def _with(here: Surroundings, fact: Fact, labelled: Element) -> Surroundings:
    labels = {**here.labelled, number(labelled): fact} if fact.label else here.labelled
    facts = (*here.facts, fact) if fact.label or fact.is_implicit else here.facts
    return Surroundings(here.constant, facts, labels, (fact,))


def _equation(left: Element, right: Element) -> Element:
    equation = Element("Pred", kind="R", nr="1")  # the first predicate of all is equality
    equation.extend([left, right])
    return equation


def references(analysis: Analysis, names: Mapping[Fact, str]) -> list[list[str]]:
    """For each top-level item, what its proof refers to outside itself.

    A reference to one of the article's statements that has no name counts as that one's own.
    """
    meant: dict[Fact, list[str]] = {}
    found = []
    for item in analysis.items:
        cited = (each for step in item.steps for each in (*step.linked, *step.cited))
        lists = ([each] if isinstance(each, str) else meant.get(each, []) for each in cited)
        found.append(own := list(dict.fromkeys(name for each in lists for name in each)))
        meant |= {fact: [names[fact]] if fact in names else own for fact in item.facts}
    return found
