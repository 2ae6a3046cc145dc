"""Opening a bundle. `kb` checks its rows, and this its statements and certificates."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np

from premsel.assistants import OwnSearch, own_search
from premsel.attempts.attempt import Attempter
from premsel.formats.certificates import check_text
from premsel.formats.tptp.parser import Declaration, Formula, parse_file
from premsel.formats.tptp.reader import Document
from premsel.formats.tptp.writer import declaration_line, formula_line
from premsel.importing.formulas import FormulaCollection
from premsel.kb.bundle_rows import LibraryRows
from premsel.kb.bundles import read_bundle, table_path
from premsel.kb.errors import PremselError, located
from premsel.kb.loading import empty_snapshot
from premsel.kb.snapshot import Snapshot
from premsel.logic.ground import CertificateError
from premsel.progress import Progress


def open_bundle(folder: Path) -> LibraryRows:
    bundle = read_bundle(folder)
    check_statements(bundle, folder, range(len(bundle.formulas)))
    return bundle


def check_statements(bundle: LibraryRows, folder: Path, positions: Iterable[int]) -> None:
    """The declarations, and the formulas at these positions, must be well formed and typed."""
    collection = gather(bundle, folder, positions)
    formulas = list(collection.formulas.values())
    _check_layout(collection.declarations.values(), lambda d: declaration_line(d.symbol, d.type))
    _check_layout(formulas, formula_line)
    collection.check_sorts(empty_snapshot(bundle.library), formulas)


def check_certificates(
    bundle: LibraryRows, folder: Path, progress: Progress, ours: Snapshot | None = None
) -> None:
    """Refuse the first that fails. Where our library has a statement, that one counts."""
    own = _checked_source(bundle, folder) if bundle.sources else None
    if not bundle.certificates:
        return
    progress.start("checking certificates", len(bundle.certificates))
    ours, proofs = ours or empty_snapshot(""), {row.proof_id: row for row in bundle.proofs}
    formulas = bundle.formulas[len(ours) :]
    joined = replace(
        ours,
        names=[*ours.names, *(row.name for row in formulas)],
        statements=[*ours.statements, *(row.statement for row in formulas)],
        is_typed=np.append(ours.is_typed, np.array([row.is_typed for row in formulas], bool)),
        declarations={**dict(bundle.declarations), **ours.declarations},
    )
    attempter = Attempter(joined)
    for number, (proof_id, text) in enumerate(bundle.certificates, 1):
        proof = proofs[proof_id]
        premises, goal = attempter.statements(proof.premises), attempter.goal(proof.theorem)
        try:
            if own:
                own.check(proof.theorem, proof.premises, text)
            else:
                check_text(goal.formula, premises, text)
        except CertificateError as error:
            cause = f"the certificate of proof {proof_id} of {goal.name} is refused: {error}"
            raise located(table_path(folder, "certificates"), number, cause) from None
        progress.advance()


def _checked_source(bundle: LibraryRows, folder: Path) -> OwnSearch:
    """Proofs are checked against it, so it must be what the statements were made from."""
    path = table_path(folder, "sources")
    own = own_search(str(path), lambda: "".join(row.text for row in bundle.sources))
    library = own.library()
    stated = [(row.name, row.statement) for row in bundle.formulas]
    if [
        each[:2] for each in library.document.formulas
    ] != stated or library.sources != bundle.sources:
        raise PremselError(f"{path}: this is not the source of the bundle's formulas")
    return own


def gather(bundle: LibraryRows, folder: Path, positions: Iterable[int]) -> FormulaCollection:
    """These formulas of the bundle and its declarations, as if read from TPTP files."""
    path, collection = str(table_path(folder, "formulas")), FormulaCollection()
    roles = ("negated_conjecture", "axiom")
    formulas = [
        Formula(
            *(row.name, row.statement, row.is_typed, roles[row.is_premise]),
            *(path, row.position + 1, row.article),
        )
        for row in map(bundle.formulas.__getitem__, positions)
    ]
    path = str(table_path(folder, "declarations"))
    types = [Declaration("", *row, path, at) for at, row in enumerate(bundle.declarations, 1)]
    collection.add(Document(formulas, types))
    return collection


def _check_layout(units: Iterable[Any], write: Callable[[Any], str]) -> None:
    """Each must read back as itself, so that no text can add anything to an exported file."""
    if not (units := list(units)):
        return
    lines = [write(unit) for unit in units]
    # Empty lines stand for the rows that are left out, so that a syntax error names the right row.
    gaps = np.diff([unit.line for unit in units], prepend=0).tolist()
    text = "".join(["\n" * (gap - 1) + line for gap, line in zip(gaps, lines, strict=True)])
    for unit, line, found in zip_longest(units, lines, parse_file(text.encode(), units[0].path)):
        if type(found) is not type(units[0]) or write(found) != line:
            raise located(
                units[0].path, (unit or units[-1]).line, "not one statement in premsel's layout"
            )
