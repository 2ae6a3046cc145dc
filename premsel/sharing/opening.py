"""Opening a bundle. `kb` checks its rows, and this parses and type-checks its statements."""

from collections.abc import Callable, Iterable
from itertools import zip_longest
from pathlib import Path
from typing import Any

from premsel.formats.tptp.parser import Declaration, Formula, parse_file
from premsel.formats.tptp.reader import Document
from premsel.formats.tptp.writer import declaration_line, formula_line
from premsel.importing.formulas import FormulaCollection
from premsel.kb.bundle_rows import LibraryRows
from premsel.kb.bundles import read_bundle, table_path
from premsel.kb.errors import located
from premsel.kb.loading import empty_snapshot


def open_bundle(folder: Path, attempts: bool = True) -> LibraryRows:
    bundle = read_bundle(folder, attempts)
    collection = gather(bundle, folder)
    formulas = list(collection.formulas.values())
    _check_text(collection.declarations.values(), lambda d: declaration_line(d.symbol, d.type))
    _check_text(formulas, formula_line)
    collection.check_sorts(empty_snapshot(bundle.library), formulas)
    return bundle


def gather(bundle: LibraryRows, folder: Path) -> FormulaCollection:
    """The bundle's formulas and declarations, as if read from TPTP files."""
    path, collection = str(table_path(folder, "formulas")), FormulaCollection()
    roles = ("negated_conjecture", "axiom")
    formulas = [
        Formula(row.name, row.statement, row.is_typed, roles[row.is_premise], path, number)
        for number, row in enumerate(bundle.formulas, 1)
    ]
    path = str(table_path(folder, "declarations"))
    types = [Declaration("", *row, path, at) for at, row in enumerate(bundle.declarations, 1)]
    collection.add(Document(formulas, types))
    return collection


def _check_text(units: Iterable[Any], write: Callable[[Any], str]) -> None:
    """Each must read back as itself, so that no text can add anything to an exported file."""
    if not (units := list(units)):
        return
    lines = [write(unit) for unit in units]
    parsed = parse_file("".join(lines).encode(), units[0].path)
    for number, (line, found) in enumerate(zip_longest(lines, parsed), 1):
        if type(found) is not type(units[0]) or write(found) != line:
            raise located(units[0].path, number, "not one statement in premsel's layout")
