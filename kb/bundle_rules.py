"""What the rows of a bundle must satisfy. A bundle may come from anyone, so all are checked.

A message gives the row where other messages give a line. Statements and certificates are only
text here; `sharing.opening` checks them.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from duckdb import DuckDBPyRelation

from premsel.kb.bundle_rows import ROWS, column_types, fetch_rows
from premsel.kb.errors import PremselError, located
from premsel.kb.records import optional_fields
from premsel.kb.results import STATUSES
from premsel.kb.rows import unpack

MAX_TABLE_BYTES = 4 << 30  # unpacked; Parquet can hold a great deal in a small file
_SIZES = {
    "VARCHAR": "strlen({})",
    "BLOB": "octet_length({})",
    "INTEGER[]": "8 * len({})",
    "VARCHAR[]": "list_sum([8 + strlen(item) FOR item IN {}])",
}
_NOT_BEFORE = "a premise is not before its theorem"
_NO_PREMISE = "a negated conjecture is never a premise"

# The columns that identify a row of each table. The tables are checked in this order.
KEYS = {
    "formulas": "name",
    "natives": "position",
    "sources": "position",
    "declarations": "symbol",
    "features": "position",
    "explicit": "theorem, premise, is_guess",
    "passes": "uid",
    "proofs": "proof_id",
    "certificates": "proof_id",
    "verdicts": "file_row_number",
    "bases": "pass_uid",
    "attempts": "uid",
}
# What is wrong if a condition fails, the tables that it is for, and the condition. It may use the
# tables that were checked before.
_RULES = {
    ("positions must run from 0, in order", "formulas"): "position = file_row_number",
    ("proof_lines is negative", "formulas"): "coalesce(proof_lines, 0) >= 0",
    (
        "the formula is not in the bundle",
        "features natives",
    ): "position IN (SELECT position FROM formulas)",
    ("a feature spans lines", "features"): r"array_to_string(features, '') !~ '(?s).*[\r\n].*'",
    ("the theorem is not in the bundle", "explicit proofs attempts"): """
        theorem IN (SELECT position FROM formulas)""",
    (_NOT_BEFORE, "explicit"): "0 <= premise AND premise < theorem",
    (_NOT_BEFORE, "proofs"): "len([p FOR p IN premises IF p < 0 OR p >= theorem]) = 0",
    (_NO_PREMISE, "proofs"): """NOT list_has_any(
        premises, (SELECT coalesce(list(position), []) FROM formulas WHERE NOT is_premise))""",
    ("a uid is 32 hexadecimal digits", "passes"): "uid ~ '[0-9a-f]{32}'",
    ("a time is out of range", "passes"): """
        year(least(started_at, finished_at)) >= 1
        AND year(greatest(started_at, finished_at)) < 9999""",
    ("a wrong source", "proofs"): "source IN (if(is_human, 'human', 'atp'), 'shared')",
    ("an unknown pass", "proofs verdicts bases attempts"): """
        pass_uid IS NULL OR pass_uid IN (SELECT uid FROM passes)""",
    ("an unknown proof", "verdicts"): "proof_id IN (SELECT proof_id FROM proofs)",
    ("not of an ATP proof in the bundle", "certificates"): """
        proof_id IN (SELECT proof_id FROM proofs WHERE NOT is_human)""",
    ("an unknown verdict", "verdicts"): "verdict IN ('confirmed', 'unconfirmed', 'withdrawn')",
    ("its formulas are not in the bundle", "bases"): """
        formulas BETWEEN 1 AND (SELECT count(*) FROM formulas)""",
    ("an unknown status", "attempts"): f"status IN {STATUSES}",
    ("a time is out of range", "attempts"): """
        least(time_limit, cpu_seconds, ranking_seconds, shrinking_seconds) >= 0
        AND isfinite(greatest(time_limit, cpu_seconds, ranking_seconds, shrinking_seconds))""",
    ("status and proof disagree", "attempts"): "(status = 'proved') = (proof_id IS NOT NULL)",
    ("its proof is not one of its theorem", "attempts"): """
        proof_id IS NULL OR (proof_id, theorem) IN (SELECT (proof_id, theorem) FROM proofs)""",
}


def checked_rows(
    file: DuckDBPyRelation, table: str, path: Path, earlier: Mapping[str, list[Any]]
) -> list[Any]:
    """The rows of one file. `earlier` has those of the tables that were checked before."""
    _check_columns(file, table, path)
    file.create_view(table)
    rules = [(rule, cause) for (cause, tables), rule in _RULES.items() if table in tables.split()]
    firsts = f"file_row_number IN (SELECT min(file_row_number) FROM {table} GROUP BY {KEYS[table]})"
    for condition, cause in [(firsts, "repeats an earlier row"), *rules]:
        [(row,)] = file.filter(f"({condition}) IS NOT TRUE").min("file_row_number").fetchall()
        if row is not None:
            raise located(path, row + 1, cause)
    rows = fetch_rows(file, table, "file_row_number")
    for number, cause in _faults_in_lists(table, rows, earlier):
        raise located(path, number, cause)
    return rows


def _check_columns(file: DuckDBPyRelation, table: str, path: Path) -> None:
    found, types = dict(zip(file.columns, map(str, file.types), strict=True)), column_types(table)
    for column, type_ in types.items():
        if found.get(column) != type_:
            raise PremselError(f"{path}: needs a column {column} of type {type_}")
    sizes = [_SIZES.get(type_, "8").format(f'"{column}"') for column, type_ in types.items()]
    gaps = [f'"{column}" IS NULL' for column in types.keys() - optional_fields(ROWS[table])]
    gaps += [f'list_count("{c}") < len("{c}")' for c, type_ in types.items() if "[" in type_]
    totals = f"sum(list_sum([{', '.join(sizes)}])), bool_or({' OR '.join(gaps)})"
    [(size, has_gaps)] = file.aggregate(totals).fetchall()
    if (size or 0) > MAX_TABLE_BYTES:
        raise PremselError(f"{path}: holds more than the limit of {MAX_TABLE_BYTES >> 30} GiB")
    if has_gaps:
        raise PremselError(f"{path}: a value is missing where one is needed")
    if table == "formulas" and size is None:
        raise PremselError(f"{path}: holds no formula")


def _faults_in_lists(
    table: str, rows: list[Any], earlier: Mapping[str, list[Any]]
) -> Iterator[tuple[int, str]]:
    """The rules about packed lists and settings, which SQL cannot read as Python will."""
    if table == "passes":
        for number, row in enumerate(rows, 1):
            if not _is_json_object(row.settings):
                yield number, "the settings are not a JSON object"
    elif table == "bases":
        if len(rows) < len(earlier["passes"]):
            yield len(rows) + 1, "a pass has no row in bases"
        withdrawn = [row.proof_id for row in earlier["verdicts"] if row.verdict == "withdrawn"]
        for number, row in enumerate(rows, 1):
            others = (proof for proof in earlier["proofs"] if proof.pass_uid != row.pass_uid)
            seen = [proof.proof_id for proof in others if proof.theorem < row.formulas]
            allowed = [np.arange(row.formulas)] * 2 + [np.array(seen), np.array(withdrawn)]
            for column, packed, known in zip(row._fields[2:], row[2:], allowed, strict=True):
                listed = _unpacked(packed, len(known))
                if listed is None or not np.isin(listed, known).all():
                    yield number, f"{column} lists what the pass cannot have seen"
    elif table == "attempts":
        count, goals = (
            len(earlier["formulas"]),
            {f.position for f in earlier["formulas"] if not f.is_premise},
        )
        used = {row.proof_id: set(row.premises) for row in earlier["proofs"]}
        for number, row in enumerate(rows, 1):
            if (given := _unpacked(row.given, count)) is None:
                yield number, "given is not a packed list of premises"
            elif given and not 0 <= min(given) <= max(given) < row.theorem:
                yield number, _NOT_BEFORE
            elif goals and not goals.isdisjoint(given):
                yield number, _NO_PREMISE
            elif row.proof_id is not None and not used[row.proof_id] <= set(given):
                yield number, "its proof uses what was not given"


def _unpacked(packed: bytes, most: int) -> list[int] | None:
    """None unless it is a packed list of at most so many numbers."""
    inflater = zlib.decompressobj()
    try:
        size = len(inflater.decompress(packed, 4 * most + 1))
    except zlib.error:
        return None
    return unpack(packed) if inflater.eof and size % 4 == 0 else None


def _is_json_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except ValueError, RecursionError:
        return False
