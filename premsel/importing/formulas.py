"""Gathering formulas from many files: one statement for each name, and one order."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from premsel.formats.lists import Entry
from premsel.formats.tptp.parser import Declaration, Formula, is_variant
from premsel.formats.tptp.reader import THEOREM_ROLES, Document
from premsel.formats.tptp.statements import check_types
from premsel.kb.errors import located
from premsel.kb.snapshot import Snapshot


@dataclass
class FormulaCollection:
    formulas: dict[str, Formula] = field(default_factory=dict)  # in order of first appearance
    declarations: dict[str, Declaration] = field(default_factory=dict)
    theorems: set[str] = field(default_factory=set)  # by their role, in any file
    aliases: dict[str, str] = field(default_factory=dict)  # see `Document`

    def add(self, document: Document) -> None:
        self.aliases |= document.aliases
        for declaration in document.declarations:
            first = self.declarations.setdefault(declaration.symbol, declaration)
            _same_type(declaration, first.type, f"{first.path}:{first.line}")
        for formula in document.formulas:
            known = self.formulas.setdefault(formula.name, formula)
            if known.statement != formula.statement:
                _same_statement(formula, known.statement, f"{known.path}:{known.line}")
            if formula.role in THEOREM_ROLES:
                self.theorems.add(formula.name)

    def new_formulas(self, library: Snapshot, order: Sequence[Entry] | None) -> list[Formula]:
        """Those that the library lacks, in the order that they will have there."""
        new = []
        for name, formula in self.formulas.items():
            if (position := library.positions.get(name)) is None:
                new.append(formula)
            elif library.statements[position] != formula.statement:
                where = f"library {library.library!r} (a new version needs its own --library)"
                _same_statement(formula, library.statements[position], where)
        return new if order is None else _ordered(new, library, order)

    def check_sorts(self, library: Snapshot, new: Sequence[Formula]) -> dict[str, str]:
        """Refuse ill-typed input. Returns all the declarations that the library will have."""
        for symbol, declaration in self.declarations.items():
            stored = library.declarations.get(symbol, declaration.type)
            _same_type(declaration, stored, f"library {library.library!r}")
        types = dict(library.declarations) | {s: d.type for s, d in self.declarations.items()}
        doubtful = [formula for formula in new if types or formula.is_typed]
        if len(types) > len(library.declarations):
            stored_formulas = zip(library.names, library.statements, library.is_typed, strict=True)
            where = f"library {library.library}"
            doubtful += [Formula(n, s, bool(t), path=where) for n, s, t in stored_formulas]
        check_types(self.declarations.values(), doubtful, types)
        return types


def _same_type(declaration: Declaration, other: str, where: str) -> None:
    if declaration.type != other:
        cause = f"{declaration.symbol} has another type, {other}, in {where}"
        raise located(declaration.path, declaration.line, cause)


def _same_statement(formula: Formula, other: str, where: str) -> None:
    if not is_variant(formula.statement, other):
        cause = f"the name {formula.name!r} has another statement in {where}"
        raise located(formula.path, formula.line, cause)


def _ordered(new: list[Formula], library: Snapshot, order: Sequence[Entry]) -> list[Formula]:
    """The list may repeat the library's own order before it goes on; it may not change it."""
    size = len(library)
    positions = library.positions | {formula.name: size + at for at, formula in enumerate(new)}
    listed: dict[int, int] = {}
    latest = -1
    for entry in order:
        position = entry.find(entry.name, positions)
        if position in listed:
            cause = f"{entry.name!r} is listed twice, first on line {listed[position]}"
            raise located(entry.path, entry.line, cause)
        if position < min(size, latest):
            cause = (
                f"this would move {entry.name!r}, but library {library.library!r} grows only at "
                "its end; a new version needs its own --library"
            )
            raise located(entry.path, entry.line, cause)
        listed[position], latest = entry.line, max(latest, position)
    for position, formula in enumerate(new, size):
        if position not in listed:
            raise located(formula.path, formula.line, f"{formula.name!r} is not listed in --order")
    return [new[position - size] for position in listed if position >= size]
