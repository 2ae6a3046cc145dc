"""A Mizar installation as one ordered library.

A formula stands where its article's text has it. The facts about a constructor, a Fraenkel term or
a numeral stand right before the first formula that mentions it, which is never too early.
"""

from collections.abc import Iterable
from pathlib import Path

from premsel.assistants import Native, SourceLibrary
from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.abstractions import Abstractions
from premsel.assistants.mizar.background import constructor_facts, registration
from premsel.assistants.mizar.constructors import Constructor, Constructors
from premsel.assistants.mizar.exports import (
    Export,
    by_kind,
    exports,
    in_text_order,
    reading,
    require_files,
)
from premsel.assistants.mizar.installation import Installation, read_mizar_text
from premsel.assistants.mizar.numerals import Numerals
from premsel.assistants.mizar.outline import Item, Own, outline
from premsel.assistants.mizar.translation import Translator
from premsel.formats.lists import Entry
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.reader import Document
from premsel.formats.tptp.statements import statements_of
from premsel.logic.encodings import Named
from premsel.logic.terms import TRUE, Symbol, subterms
from premsel.progress import Progress


def read_installation(folder: Path, until: str | None, progress: Progress) -> SourceLibrary:
    installation = Installation(folder)
    reader, articles = _Reader(installation), installation.articles(until)
    if not installation.has_texts:
        progress.warn(f"{folder} has no mml/, so registrations stand at the end of their articles")
    progress.start("translating", len(articles))
    for article in articles:
        reader.read(article)
        progress.advance()
    if doubtful := reader.doubtful:
        progress.warn(
            f"prel/ and the text disagree, so some formulas stand later: {' '.join(doubtful)}"
        )
    document = Document(reader.formulas, [])
    return SourceLibrary(document, reader.cited, reader.cited, reader.proof_lines, reader.natives)


class _Reader:
    def __init__(self, installation: Installation) -> None:
        self.formulas: list[Formula] = []
        self.cited: list[Entry] = []
        self.proof_lines: dict[str, int] = {}
        self.natives: dict[str, Native] = {}
        self.doubtful: list[str] = []  # articles
        self._installation, self._constructors = installation, Constructors()
        self._abstractions, self._numerals = Abstractions(), Numerals(self._constructors)
        self._unmentioned: dict[str, Constructor] = {}
        self._stated: dict[str, None] = {}  # the names so far
        self._due: list[Named] = []  # the current article's formulas

    def read(self, article: str) -> None:
        installation, self._abstractions.article = self._installation, article
        if (declared := installation.export(article, "dco")) is not None:
            with reading(installation.export_path(article, "dco")):
                numbering = self._constructors.numbering_of(declared)
                own = self._constructors.add(article, declared.iterfind("Constructor"), numbering)
            self._unmentioned = {constructor.name: constructor for constructor in own}
        found, items = exports(installation, article, self._constructors), self._items(article)
        require_files(installation, article, found, items or {})
        ordered = in_text_order(found, items or {})
        if items is not None and not all(export.item for export in ordered):
            self.doubtful.append(article)
        kinds = by_kind(found)
        for export in ordered:
            self._state_export(export)
            if export.item:
                self._note_text(export, export.item, kinds, installation.text_path(article))
        while self._unmentioned:
            self._introduce(next(iter(self._unmentioned)))
        if (required := installation.export(article, "dre")) is not None:
            with reading(installation.export_path(article, "dre")):
                self._state(list(self._numerals.require(required)))
        goals = {export.name for export in kinds["t"]}
        statements = statements_of([formula for _, formula in self._due])
        for (name, _), statement in zip(self._due, statements, strict=True):
            role = "theorem" if name in goals else "axiom"
            self.formulas.append(Formula(name, statement, False, role, f"{article}.miz"))
        self._due.clear()

    def _items(self, article: str) -> dict[str, list[Item]] | None:
        installation = self._installation
        if not installation.has_texts or article in installation.built_in:
            return None
        text = tokens.without_comments(read_mizar_text(installation.text_path(article)))
        return outline(text, installation.symbols(tokens.listed(text, "vocabularies")))

    def _state_export(self, export: Export) -> None:
        scope = Translator(export.numbering, self._abstractions)
        with reading(export.path):
            is_formula = export.kind in ("t", "d")
            formula = (
                scope.formula(export.element) if is_formula else registration(export.element, scope)
            )
            facts = [*self._numerals.ranges(export.element, scope), Named(export.name, formula)]
        self._state(facts)

    def _note_text(
        self, export: Export, item: Item, kinds: dict[str, list[Export]], path: Path
    ) -> None:
        self.natives[export.name] = Native("mizar", item.native)
        if export.kind == "t":
            self.proof_lines[export.name] = item.proof_lines
            names = (kinds[c.kind][c.index_].name if isinstance(c, Own) else c for c in item.cited)
            if cited := [name for name in names if name in self._stated and name != export.name]:
                self.cited.append(Entry(path, 0, export.name, cited))

    def _state(self, formulas: Iterable[Named]) -> None:
        """Each comes after the facts about what it mentions."""
        for named in formulas:
            parts = list(subterms(named.formula))
            for part in parts:
                if type(part.head) is Symbol:
                    self._introduce(part.head.name)
            self._state(list(self._numerals.facts(parts)))
            self._stated[named.name] = None
            self._due.append(named)

    def _introduce(self, symbol: str) -> None:
        if constructor := self._unmentioned.pop(symbol, None):
            with reading(self._installation.export_path(self._abstractions.article, "dco")):
                facts = list(constructor_facts(constructor, self._abstractions))
            self._state(facts)
        elif (
            axiom := self._abstractions.axioms.pop(symbol, None)
        ) and axiom.formula.head is not TRUE:
            self._state([axiom])
