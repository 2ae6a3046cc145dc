"""Constructors are Mizar's symbols. Its XML refers to them by a kind and a number.

| kind | what | its name |
|---|---|---|
| K, R | a functor, a predicate | `k2_xboole_0`, `r1_tarski` |
| M, V | a mode, an attribute: predicates of the object that has them | `m1_subset_1` |
| L, G, U | a structure's mode, its aggregate functor, a selector | `l1_struct_0` |
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.installation import Installation, reading
from premsel.kb.errors import PremselError
from premsel.logic.terms import BOOLEAN, INDIVIDUAL, Symbol, SymbolKind, Term, function_type

KINDS = "MLVRKUG"
FUNCTORS = "KUG"


def ordinary(name: str, arity: int, is_functor: bool) -> Symbol:
    type_ = function_type([INDIVIDUAL] * arity, INDIVIDUAL if is_functor else BOOLEAN)
    return Symbol(name, type_, SymbolKind.ORDINARY)


def number(element: Element, attribute: str = "nr") -> int:
    return int(element.attrib[attribute])


@dataclass(frozen=True, eq=False)
class Constructor:
    kind: str
    name: str
    element: Element = field(repr=False)
    numbering: Numbering = field(repr=False)  # of the file that `element` is from

    @cached_property
    def loci(self) -> list[Element]:
        """The types of its arguments. An attribute's last is that of the object that has it."""
        return self.element.findall("ArgTypes/Typ")

    @cached_property
    def symbol(self) -> Symbol:
        return ordinary(self.name, len(self.loci) + (self.kind in "ML"), self.kind in FUNCTORS)

    @cached_property
    def redefined(self) -> Constructor | None:
        """The one that it only gives another type or further properties."""
        original = int(self.element.get("redefnr", 0))
        return self.numbering[self.kind][original - 1] if original else None

    @property
    def original(self) -> Constructor:
        return self.redefined.original if self.redefined else self

    def __call__(self, *arguments: Term) -> Term:
        return Term(self.symbol, arguments)


Numbering = Mapping[str, Sequence[Constructor]]  # by kind; number 1 comes first


class Constructors:
    """An installation's. Those of an article are read when they are first needed."""

    def __init__(self, installation: Installation) -> None:
        self.by_name: dict[str, Constructor] = {}
        self._installation = installation
        self._by_article: dict[str, Numbering] = {}

    def of(self, article: str) -> Numbering:
        if article not in self._by_article:
            own: dict[str, list[Constructor]] = {}
            if (export := self._installation.export(article, "dco")) is not None:
                with reading(self._installation.export_path(article, "dco")):
                    numbering = self.numbering_of(export)
                    for element in export.iterfind("Constructor"):
                        new = self.add(article, element, numbering)
                        own.setdefault(new.kind, []).append(new)
            self._by_article[article] = own
        return self._by_article[article]

    def numbering(self, articles: Iterable[str]) -> dict[str, list[Constructor]]:
        """A file numbers the constructors of its signature's articles one after the other."""
        numbering: dict[str, list[Constructor]] = {kind: [] for kind in KINDS}
        for article in map(str.lower, articles):
            if not self.of(article):
                raise PremselError(f"it needs the constructors of {article}, which prel lacks")
            for kind, own in self.of(article).items():
                numbering[kind] += own
        return numbering

    def numbering_in(self, article: str, signature: Iterable[str]) -> Numbering:
        """That of an exported article's analysis, where its own constructors come last."""
        return self.numbering([*signature, article] if self.of(article) else signature)

    def numbering_of(self, export: Element) -> dict[str, list[Constructor]]:
        return self.numbering(each.attrib["name"] for each in export.iterfind("Signature/*"))

    def add(
        self, article: str, element: Element, numbering: dict[str, list[Constructor]]
    ) -> Constructor:
        """One of an article's own, which continues the `numbering` of the file that has it."""
        kind = element.attrib["kind"]
        name = f"{kind.lower()}{number(element)}_{article}"
        self.by_name[name] = constructor = Constructor(kind, name, element, numbering)
        numbering[kind].append(constructor)
        return constructor
