"""How fast each learned method proved each theorem: what a portfolio is built from."""

from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.kb.store import Store, find_library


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
        source = """
            FROM (
                FROM premsel_private.trials($2::INT[])
                WHERE library_id = $1 AND kind IN ('learned', 'portfolio')
                AND premsel_private.family(ranker) = 'library'
                AND ($2::INT[] IS NOT NULL OR NOT is_received)
                QUALIFY content IS NOT DISTINCT FROM
                    arg_max_null(content, pass_id) OVER (PARTITION BY ranker)
            )
        """
        parameters = [find_library(connection, library)[1], passes]
        tried = connection.execute(f"SELECT DISTINCT theorem {source} ORDER BY 1", parameters)
        theorems = np.asarray(tried.fetchnumpy()["theorem"])
        rows = connection.execute(
            "SELECT ranker, slice, prover, strategy, list(theorem), list(cpu_seconds) "
            f"{source} WHERE is_proved GROUP BY ALL ORDER BY ALL",
            parameters,
        ).fetchall()
    seconds = np.full((len(rows), len(theorems)), np.inf)
    for times, (*_, proved, spent) in zip(seconds, rows, strict=True):
        np.minimum.at(times, np.searchsorted(theorems, proved), spent)
    return Timings([Method(*row[:4]) for row in rows], theorems, seconds)
