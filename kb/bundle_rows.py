"""All that a library holds, as rows that mean the same in any database. A bundle stores these."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, NamedTuple

from premsel.kb.engine import Reading
from premsel.kb.snapshot import FEATURE_KINDS
from premsel.kb.store import find_library

Long = Annotated[int, "BIGINT"]
Unsigned = Annotated[int, "UBIGINT"]


class FormulaRow(NamedTuple):
    position: int
    name: str
    article: str
    statement: str
    is_typed: bool
    is_premise: bool
    is_theorem: bool
    proof_lines: int | None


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
    """See `premsel.kb.training_sets`. The lists are packed as `premsel.kb.results.pack` does."""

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
    declarations: list[DeclarationRow]
    features: list[FeatureRow]
    explicit: list[ExplicitRow]
    passes: list[PassRow]
    bases: list[TrainingSetRow]
    proofs: list[ProofRow]
    verdicts: list[VerdictRow]
    attempts: list[AttemptRow]
    is_bundle: bool = False


ROWS: dict[str, Any] = {
    "formulas": FormulaRow,
    "declarations": DeclarationRow,
    "features": FeatureRow,
    "explicit": ExplicitRow,
    "passes": PassRow,
    "bases": TrainingSetRow,
    "proofs": ProofRow,
    "verdicts": VerdictRow,
    "attempts": AttemptRow,
}

# Each has the columns of its row, among others, and runs in the private schema.
_QUERIES = {
    "formulas": """
        SELECT v.*, is_premise FROM formula_rows f JOIN library_rows l USING (library_id)
        JOIN main.formulas v ON v.library = l.name AND v.position = f.position
        WHERE library_id = {0} ORDER BY f.position""",
    "declarations": "FROM declaration_rows WHERE library_id = {0}",
    "features": f"""
        SELECT position, list(text ORDER BY r.rowid) AS features
        FROM feature_rows r JOIN vocabulary_rows USING (library_id, feature_id)
        WHERE library_id = {{0}} AND kind = {FEATURE_KINDS.index("imported")}
        GROUP BY position ORDER BY position""",
    "explicit": "FROM explicit_rows WHERE library_id = {0}",
    "passes": """
        SELECT p.*, finished_at, e.revision AS end_revision,
               coalesce(origin, 'pass ' || pass_id || ' of ' || l.name) AS origin
        FROM pass_rows p JOIN library_rows l USING (library_id)
        LEFT JOIN pass_end_rows e USING (pass_id) LEFT JOIN arrival_rows USING (pass_id)
        WHERE library_id = {0} ORDER BY pass_id""",
    "proofs": """
        SELECT p.*, coalesce(used, []) AS premises, uid AS pass_uid
        FROM proof_rows p LEFT JOIN pass_rows USING (pass_id) LEFT JOIN (
            SELECT proof_id, list_sort(list(premise)) AS used FROM premise_rows
            WHERE library_id = {0} GROUP BY ALL) USING (proof_id)
        WHERE p.library_id = {0} ORDER BY proof_id""",
    "verdicts": """
        SELECT v.*, uid AS pass_uid FROM verdict_rows v JOIN pass_rows USING (pass_id)
        WHERE library_id = {0} AND verdict <> 'disputed' ORDER BY v.rowid""",
    "attempts": """
        SELECT a.*, p.uid AS pass_uid FROM attempt_rows a JOIN pass_rows p USING (pass_id)
        WHERE a.library_id = {0} ORDER BY attempt_id""",
}


def table_query(table: str, library_id: int) -> str:
    columns = ", ".join(f'"{column}"' for column in ROWS[table]._fields)
    return f"SELECT {columns} FROM ({_QUERIES[table].format(library_id)})"


def load_rows(connection: Reading, library: str | None, tables: Collection[str]) -> LibraryRows:
    """The tables not asked for are left empty."""
    name, library_id = find_library(connection, library)
    connection.execute("USE premsel_private")
    rows: dict[str, Any] = {table: [] for table in ROWS}
    for table in tables:
        found = connection.execute(table_query(table, library_id)).fetchall()
        rows[table] = list(map(ROWS[table]._make, found))
    return LibraryRows(name, name, **rows)


def feature_texts(connection: Reading, library: str) -> list[str]:
    """By feature id."""
    query = (
        "SELECT text FROM premsel_private.vocabulary_rows WHERE library_id = ? ORDER BY feature_id"
    )
    found = connection.execute(query, [find_library(connection, library)[1]])
    return list(found.fetchnumpy()["text"].tolist())
