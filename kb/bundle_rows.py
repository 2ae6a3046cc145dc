"""The tables of a bundle: a library and its results, as rows that suit any database."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from typing import Any, NamedTuple

from duckdb import ColumnExpression, DuckDBPyRelation

from premsel.kb.engine import Reading
from premsel.kb.file import find_library, library_rows
from premsel.kb.records import Long, SourceRow, Unsigned, field_types


class FormulaRow(NamedTuple):
    position: int
    name: str
    article: str
    statement: str
    is_typed: bool
    is_premise: bool
    is_theorem: bool
    proof_lines: int | None


class NativeRow(NamedTuple):
    position: int
    assistant: str
    text: str


class DeclarationRow(NamedTuple):
    symbol: str
    type: str


class FeatureRow(NamedTuple):
    """Imported features. The others are made again from the statements."""

    position: int
    features: list[str]


class ExplicitRow(NamedTuple):
    theorem: int
    premise: int
    is_guess: bool


class PassRow(NamedTuple):
    uid: str
    kind: str
    settings: str
    from_scratch: bool
    started_at: datetime
    finished_at: datetime | None
    learned_revision: int
    revision: int  # in which it began
    end_revision: int | None
    origin: str


class TrainingSetRow(NamedTuple):
    """See `TrainingSet`. The lists are packed by `pack`."""

    pass_uid: str
    formulas: int
    theorems: bytes
    featured: bytes
    proofs: bytes
    withdrawn: bytes


class ProofRow(NamedTuple):
    proof_id: int
    theorem: int
    premises: list[int]
    source: str
    is_human: bool
    pass_uid: str | None
    prover: str | None
    origin: str | None
    revision: int


class CertificateRow(NamedTuple):
    proof_id: int
    certificate: str


class VerdictRow(NamedTuple):
    proof_id: int
    verdict: str
    pass_uid: str


class AttemptRow(NamedTuple):
    uid: Unsigned
    pass_uid: str
    theorem: int
    step: Long
    ranker: str
    slice: int
    given: bytes
    prover: str
    prover_version: str
    strategy: str
    time_limit: float
    status: str
    cpu_seconds: float
    ranking_seconds: float
    shrinking_seconds: float
    proof_id: int | None
    detail: str | None
    origin: str | None


@dataclass(frozen=True)
class LibraryRows:
    library: str
    label: str  # how messages and origins name it: the library, or the bundle
    formulas: list[FormulaRow]
    natives: list[NativeRow]
    sources: list[SourceRow]
    declarations: list[DeclarationRow]
    features: list[FeatureRow]
    explicit: list[ExplicitRow]
    passes: list[PassRow]
    bases: list[TrainingSetRow]  # the training sets, under the name that the format gives them
    proofs: list[ProofRow]
    certificates: list[CertificateRow]
    verdicts: list[VerdictRow]
    attempts: list[AttemptRow]
    is_bundle: bool = False

    @cached_property
    def withdrawn(self) -> set[int]:
        return {row.proof_id for row in self.verdicts if row.verdict == "withdrawn"}

    @cached_property
    def standing(self) -> list[ProofRow]:
        return [row for row in self.proofs if row.proof_id not in self.withdrawn]


ROWS: dict[str, Any] = {
    "formulas": FormulaRow,
    "natives": NativeRow,
    "sources": SourceRow,
    "declarations": DeclarationRow,
    "features": FeatureRow,
    "explicit": ExplicitRow,
    "passes": PassRow,
    "bases": TrainingSetRow,
    "proofs": ProofRow,
    "certificates": CertificateRow,
    "verdicts": VerdictRow,
    "attempts": AttemptRow,
}

_TYPES: dict[Any, str] = {
    int: "INTEGER",
    float: "DOUBLE",
    bool: "BOOLEAN",
    str: "VARCHAR",
    bytes: "BLOB",
    datetime: "TIMESTAMP",
    list[int]: "INTEGER[]",
    list[str]: "VARCHAR[]",
    Long: "BIGINT",
    Unsigned: "UBIGINT",
}


def column_types(table: str) -> dict[str, str]:
    """The SQL type of each column, from the annotations of its row."""
    return {name: _TYPES[type_] for name, type_ in field_types(ROWS[table]).items()}


def stored_rows(connection: Reading, table: str, library_id: int) -> DuckDBPyRelation:
    """A library's rows of a table, from its view in `views/5_bundles.sql`."""
    return library_rows(connection, f"bundle_{table}", library_id).order("place")


def fetch_rows(relation: DuckDBPyRelation, table: str, order: str) -> list[Any]:
    fields = list(map(ColumnExpression, ROWS[table]._fields))
    make = partial(tuple.__new__, ROWS[table])  # `_make`, but in C
    if table != "formulas":
        return list(map(make, relation.order(order).select(*fields).fetchall()))
    # These are long. Fetching them by column, and sorting only then, takes half the time.
    *columns, keys = relation.select(*fields, ColumnExpression(order)).fetchnumpy().values()
    places = keys.argsort()
    return list(map(make, zip(*(column[places].tolist() for column in columns), strict=True)))


def load_rows(connection: Reading, library: str | None, tables: Collection[str]) -> LibraryRows:
    """The tables not asked for are left empty."""
    name, library_id = find_library(connection, library)
    rows: dict[str, Any] = {table: [] for table in ROWS}
    for table in tables:
        rows[table] = fetch_rows(
            library_rows(connection, f"bundle_{table}", library_id), table, "place"
        )
    return LibraryRows(name, name, **rows)


def feature_texts(connection: Reading, library: str) -> list[str]:
    """By feature id."""
    rows = library_rows(connection, "vocabulary_rows", find_library(connection, library)[1])
    return list(rows.order("feature_id").select("text").fetchnumpy()["text"].tolist())
