"""Stored recall figures: a row for each ranker and cut-off of each evaluation."""

from collections.abc import Sequence

from premsel.kb import schema
from premsel.kb.file import find_library
from premsel.kb.query import query
from premsel.kb.records import Evaluation
from premsel.kb.rows import Ints
from premsel.kb.store import Store


def add_evaluations(store: Store, library: str, rows: Sequence[Evaluation], theorems: Ints) -> None:
    with store.write("evaluate") as transaction:
        library_id = find_library(transaction.reading, library)[1]
        transaction.append_rows(schema.evaluations, Evaluation._fields, rows, library_id=library_id)
        transaction.append(schema.evaluated, library_id=library_id, theorem=theorems)


def latest_evaluations(store: Store, library: str) -> list[Evaluation]:
    """The rows of the last evaluation of each ranker with each choice of proofs and theorems."""
    table = query(
        store,
        "SELECT * EXCLUDE (library, revision) FROM evaluations WHERE library = ? "
        "QUALIFY revision = max(revision) OVER ("
        "  PARTITION BY ranker, content, against, learn_from, as_of, selection, hold_out, "
        "  coalesce(background_first, false)) "
        "ORDER BY against, ranker, learn_from, as_of, revision, n",
        [library],
    )
    return [Evaluation(**row) for row in table]
