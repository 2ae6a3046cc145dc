"""Stored recall figures: a row for each ranker and cut-off of each evaluation."""

from collections.abc import Sequence
from typing import NamedTuple

from kb import schema
from kb.query import query
from kb.store import Store, library_ids


class Evaluation(NamedTuple):
    ranker: str
    against: str
    learn_from: str
    as_of: int | None
    n: int
    recall: float
    recall_low: float  # the 95% bootstrap interval
    recall_high: float
    full_recall: float
    last_rank: float
    auc: float
    theorems: int
    seconds: float
    verified: bool


def add_evaluations(store: Store, library: str, rows: Sequence[Evaluation]) -> None:
    columns = dict(zip(Evaluation._fields, map(list, zip(*rows, strict=True)), strict=True))
    with store.write("evaluate") as transaction:
        library_id = library_ids(transaction.reading)[library]
        transaction.append(schema.evaluations, library_id=library_id, **columns)


def latest_evaluations(store: Store, library: str) -> list[Evaluation]:
    """The rows of the last evaluation of each ranker with each choice of proofs."""
    table = query(
        store,
        f"SELECT {', '.join(Evaluation._fields)} FROM evaluations WHERE library = ? "
        "QUALIFY revision = max(revision) OVER (PARTITION BY ranker, against, learn_from, as_of) "
        "ORDER BY against, ranker, learn_from, as_of, n",
        [library],
    )
    return [Evaluation(*row) for row in table.rows]
