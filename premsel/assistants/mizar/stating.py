"""Putting formulas in order: each comes after the facts about what it mentions.

The facts about a constructor, a Fraenkel term or a numeral hold from the place where it can first
be written. So right before its first mention is never too early.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.abstractions import Abstractions
from premsel.assistants.mizar.background import constructor_facts, registration
from premsel.assistants.mizar.constructors import Constructor, Constructors
from premsel.assistants.mizar.excerpts import closed_formula
from premsel.assistants.mizar.exports import FROM_PROOFS, Export
from premsel.assistants.mizar.installation import Installation, reading
from premsel.assistants.mizar.numerals import Numerals
from premsel.assistants.mizar.translation import Translator
from premsel.logic.encodings import Named
from premsel.logic.terms import TRUE, Symbol, Term, subterms

_TRANSLATIONS: dict[str, Callable[[Element, Translator], Term]] = {
    **dict.fromkeys(["t", "d"], lambda element, scope: scope.formula(element)),
    **dict.fromkeys(FROM_PROOFS, closed_formula),
}


class Stating:
    def __init__(self, installation: Installation) -> None:
        self.stated: list[Named] = []  # for the caller to take
        self.constructors, self.abstractions = Constructors(installation), Abstractions()
        self.numerals, self._installation = Numerals(self.constructors), installation
        self._unmentioned: dict[str, Constructor] = {}

    def state_article(self, article: str, exports: Sequence[Export]) -> None:
        self.abstractions.article = article
        self.declare(chain(*self.constructors.of(article).values()))
        private, formulas = self.abstractions.private(), {}
        for export in sorted(exports, key=lambda each: each.kind in FROM_PROOFS):
            translate = _TRANSLATIONS.get(export.kind, registration)
            abstractions = private if export.kind in FROM_PROOFS else self.abstractions
            with reading(export.path):
                scope = Translator(export.numbering, abstractions)
                formulas[export.name] = translate(export.element, scope), scope
        for export in exports:
            formula, scope = formulas[export.name]
            with reading(export.path):
                facts = [*self.numerals.ranges(export.element, scope), Named(export.name, formula)]
            self.state(facts)
        while self._unmentioned:
            self._introduce(next(iter(self._unmentioned)))
        self.state(self.requirements(article))

    def requirements(self, article: str) -> list[Named]:
        """Take up those that this article provides. Gives the facts that they bring."""
        if (required := self._installation.export(article, "dre")) is None:
            return []
        with reading(self._installation.export_path(article, "dre")):
            return list(self.numerals.require(required))

    def declare(self, constructors: Iterable[Constructor]) -> None:
        self._unmentioned |= {constructor.name: constructor for constructor in constructors}

    def state(self, formulas: Iterable[Named]) -> None:
        for named in formulas:
            self.prepare(named.formula)
            self.stated.append(named)

    def prepare(self, formula: Term) -> None:
        """State the facts about what it mentions."""
        parts = list(subterms(formula))
        for part in parts:
            if type(part.head) is Symbol:
                self._introduce(part.head.name)
        self.state(list(self.numerals.facts(parts)))

    def _introduce(self, symbol: str) -> None:
        if constructor := self._unmentioned.pop(symbol, None):
            with reading(self._installation.export_path(self.abstractions.article, "dco")):
                facts = list(constructor_facts(constructor, self.abstractions))
            self.state(facts)
        elif (
            axiom := self.abstractions.axioms.pop(symbol, None)
        ) and axiom.formula.head is not TRUE:
            self.state([axiom])
