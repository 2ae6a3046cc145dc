"""How fast each learned method proved each theorem: what a portfolio is built from."""

from typing import NamedTuple

import numpy as np

from premsel.kb.file import find_library
from premsel.kb.rows import Floats, Ints
from premsel.kb.store import Store

_TIMES = """
    SELECT ranker, slice, prover, strategy, list(theorem), list(if(is_proved, cpu_seconds, 'inf'))
    FROM (
        FROM premsel_private.method_attempts($2::INT[])
        WHERE library_id = $1 AND kind IN ('learned', 'portfolio', 'explore') AND family = 'library'
        AND ($2::INT[] IS NOT NULL OR NOT is_received)
        QUALIFY content IS NOT DISTINCT FROM
            arg_max_null(content, pass_id) OVER (PARTITION BY ranker)
    ) GROUP BY ALL ORDER BY ALL
"""


class Method(NamedTuple):
    ranker: str
    premises: int
    prover: str
    strategy: str


class Timings(NamedTuple):
    methods: list[Method]
    theorems: Ints  # positions of those that any method tried, ascending
    seconds: Floats  # methods x theorems: the quickest proof, or infinity


def load_timings(store: Store, library: str | None, passes: list[int] | None) -> Timings:
    """Of learned and portfolio passes. Others know the human proof, which a portfolio will not.

    Imported passes count only if they are named. Of a ranker whose files have changed, only the
    latest content counts, since that is what the portfolio will run.
    """
    with store.read() as connection:
        rows = connection.execute(_TIMES, [find_library(connection, library)[1], passes]).fetchall()
    theorems = np.unique([theorem for *_, tried, _ in rows for theorem in tried])
    rows = [row for row in rows if min(row[-1]) < np.inf]
    seconds = np.full((len(rows), len(theorems)), np.inf)
    for times, (*_, tried, spent) in zip(seconds, rows, strict=True):
        np.minimum.at(times, np.searchsorted(theorems, tried), spent)
    return Timings([Method(*row[:4]) for row in rows], theorems, seconds)
