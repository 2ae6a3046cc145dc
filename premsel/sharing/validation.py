"""Opening a bundle, which may come from anyone: each row is checked before any is used.

A message gives the row where other messages give a line. Whether a proof is true is not checked
here; `premsel check --replay` does that.
"""

import json
import math
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np

from premsel.formats.tptp.parser import Declaration, Formula, parse_file
from premsel.formats.tptp.problem import annotated
from premsel.formats.tptp.reader import Document
from premsel.formats.tptp.translation import declared
from premsel.importing.formulas import Gathered
from premsel.kb.bundle_rows import (
    AttemptRow,
    ExplicitRow,
    FeatureRow,
    FormulaRow,
    LibraryRows,
    PassRow,
    ProofRow,
    TrainingSetRow,
    VerdictRow,
)
from premsel.kb.bundles import read_bundle, table_path
from premsel.kb.errors import PremselError, located
from premsel.kb.loading import empty_snapshot
from premsel.kb.results import STATUSES, unpack_array
from premsel.kb.rows import Ints

Rules = Iterator[tuple[object, str]]  # whether each holds, and what is wrong if not


def open_bundle(folder: Path, attempts: bool = True) -> LibraryRows:
    bundle = read_bundle(folder, attempts)
    if not bundle.formulas:
        raise PremselError(f"{table_path(folder, 'formulas')}: holds no formula")
    rows = _Rows(bundle)
    checks: dict[str, tuple[Callable[[Any], Rules], Callable[[Any], object]]] = {
        "formulas": (rows.formula, lambda row: row.name),
        "declarations": (lambda _: iter(()), lambda row: row.symbol),
        "features": (rows.features, lambda row: row.position),
        "explicit": (rows.explicit, tuple),
        "passes": (rows.pass_, lambda row: row.uid),
        "proofs": (rows.proof, lambda row: row.proof_id),
        "verdicts": (rows.verdict, id),
        "bases": (rows.basis, lambda row: row.pass_uid),
        "attempts": (rows.attempt, lambda row: row.uid),
    }
    for table, (rules, identity) in checks.items():
        firsts: dict[object, int] = {}
        for number, row in enumerate(getattr(bundle, table), 1):
            cause = next((cause for holds, cause in rules(row) if not holds), None)
            if (first := firsts.setdefault(identity(row), number)) != number:
                cause = f"repeats row {first}"
            if cause:
                raise located(table_path(folder, table), number, cause)
    gathered = gather(bundle, folder)
    formulas = list(gathered.formulas.values())
    _check_text(gathered.declarations.values(), lambda unit: declared(unit.symbol, unit.type))
    _check_text(formulas, annotated)
    gathered.check_sorts(empty_snapshot(bundle.library), formulas)
    return bundle


def gather(bundle: LibraryRows, folder: Path) -> Gathered:
    """The bundle's formulas and declarations, as if read from TPTP files."""
    path, gathered = str(table_path(folder, "formulas")), Gathered()
    roles = ("negated_conjecture", "axiom")
    formulas = [
        Formula(row.name, row.statement, row.is_typed, roles[row.is_premise], path, number)
        for number, row in enumerate(bundle.formulas, 1)
    ]
    path = str(table_path(folder, "declarations"))
    types = [Declaration("", *row, path, at) for at, row in enumerate(bundle.declarations, 1)]
    gathered.add(Document(formulas, types))
    return gathered


def _check_text(units: Iterable[Any], write: Callable[[Any], str]) -> None:
    """Each must read back as itself, so that no text can smuggle anything into a problem."""
    if not (units := list(units)):
        return
    lines = [write(unit) for unit in units]
    parsed = parse_file("".join(lines).encode(), units[0].path)
    for number, (line, found) in enumerate(zip_longest(lines, parsed), 1):
        if type(found) is not type(units[0]) or write(found) != line:
            raise located(units[0].path, number, "not one statement in premsel's layout")


def _unpacked(packed: bytes, most: int) -> Ints | None:
    """None unless it is a packed list of at most so many numbers."""
    inflater = zlib.decompressobj()
    try:
        size = len(inflater.decompress(packed, 4 * most + 1))
    except zlib.error:
        return None
    return unpack_array(packed) if inflater.eof and size % 4 == 0 else None


def _is_settings(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


class _Rows:
    """The rules for a row of each table. One is tried only if those before it hold."""

    def __init__(self, bundle: LibraryRows) -> None:
        self._bundle, self._size = bundle, len(bundle.formulas)
        self._is_premise = np.array([row.is_premise for row in bundle.formulas])
        self._passes = {row.uid for row in bundle.passes}
        self._based = {row.pass_uid for row in bundle.bases}
        self._proofs = {row.proof_id: row for row in bundle.proofs}
        self._positions = iter(range(self._size))

    @cached_property
    def _withdrawn(self) -> list[int]:
        return [row.proof_id for row in self._bundle.verdicts if row.verdict == "withdrawn"]

    def _problem(self, theorem: int, premises: Ints) -> Rules:
        yield 0 <= theorem < self._size, "the theorem is not in the bundle"
        yield ((premises >= 0) & (premises < theorem)).all(), "a premise is not before its theorem"
        yield self._is_premise[premises].all(), "a negated conjecture is never a premise"

    def formula(self, row: FormulaRow) -> Rules:
        yield row.position == next(self._positions), "positions must run from 0, in order"
        yield (row.proof_lines or 0) >= 0, "proof_lines is negative"

    def features(self, row: FeatureRow) -> Rules:
        yield 0 <= row.position < self._size, "the formula is not in the bundle"
        yield not re.search("[\r\n]", "".join(row.features)), "a feature spans lines"

    def explicit(self, row: ExplicitRow) -> Rules:
        yield 0 <= row.premise < row.theorem < self._size, "a premise is not before its theorem"

    def pass_(self, row: PassRow) -> Rules:
        yield re.fullmatch("[0-9a-f]{32}", row.uid), "a uid is 32 hexadecimal digits"
        yield _is_settings(row.settings), "the settings are not a JSON object"
        yield row.uid in self._based, "the pass has no row in bases"
        times = (row.started_at, row.finished_at or row.started_at)
        yield not any(isinstance(time, str) for time in times), "a time is out of range"

    def proof(self, row: ProofRow) -> Rules:
        yield from self._problem(row.theorem, np.array(row.premises, np.int64))
        yield row.source in ("human" if row.is_human else "atp", "shared"), "a wrong source"
        yield row.pass_uid is None or row.pass_uid in self._passes, "an unknown pass"

    def verdict(self, row: VerdictRow) -> Rules:
        yield row.proof_id in self._proofs, "an unknown proof"
        yield row.verdict in ("confirmed", "unconfirmed", "withdrawn"), "an unknown verdict"
        yield row.pass_uid in self._passes, "an unknown pass"

    def basis(self, row: TrainingSetRow) -> Rules:
        yield row.pass_uid in self._passes, "an unknown pass"
        yield 0 < row.formulas <= self._size, "its formulas are not in the bundle"
        seen = [
            proof.proof_id
            for proof in self._bundle.proofs
            if proof.theorem < row.formulas and proof.pass_uid != row.pass_uid
        ]
        positions = np.arange(row.formulas)
        allowed = (positions, positions, np.array(seen), np.array(self._withdrawn))
        for column, packed, known in zip(row._fields[2:], row[2:], allowed, strict=True):
            listed = _unpacked(packed, len(known))
            holds = listed is not None and np.isin(listed, known).all()
            yield holds, f"{column} lists what the pass cannot have seen"

    def attempt(self, row: AttemptRow) -> Rules:
        given = _unpacked(row.given, self._size)
        yield given is not None, "given is not a packed list of premises"
        assert given is not None
        yield from self._problem(row.theorem, given)
        yield row.pass_uid in self._passes, "an unknown pass"
        yield row.status in STATUSES, "an unknown status"
        times = (row.time_limit, row.cpu_seconds, row.ranking_seconds, row.shrinking_seconds)
        yield all(0 <= time < math.inf for time in times), "a time is out of range"
        yield (row.status == "proved") == (row.proof_id is not None), "status and proof disagree"
        if row.proof_id is not None:
            proof = self._proofs.get(row.proof_id)
            yield proof and proof.theorem == row.theorem, "its proof is not one of its theorem"
            assert proof is not None
            yield set(proof.premises) <= set(given.tolist()), "its proof uses what was not given"
