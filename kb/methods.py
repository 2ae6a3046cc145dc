"""How fast each learned method proved each theorem: what a portfolio is built from."""

from typing import NamedTuple

import numpy as np

from kb.rows import Floats, Ints
from kb.store import Store, find_library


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
    """Of learned and portfolio passes. Others know the human proof, which a portfolio will not."""
    with store.read() as connection:
        source = """
            FROM premsel_private.attempt_rows
            WHERE library_id = $1 AND ($2::INT[] IS NULL OR list_contains($2, pass_id))
            AND pass_id IN (SELECT pass FROM passes WHERE kind IN ('learned', 'portfolio'))
            AND NOT regexp_matches(ranker, '^(draw[(])?(human|explicit|fixpoint|pruned)\\b')
        """
        parameters = [find_library(connection, library)[1], passes]
        tried = connection.execute(f"SELECT DISTINCT theorem {source} ORDER BY 1", parameters)
        theorems = np.asarray(tried.fetchnumpy()["theorem"])
        rows = connection.execute(
            "SELECT ranker, slice, prover, strategy, list(theorem), list(cpu_seconds) "
            f"{source} AND status = 'proved' GROUP BY ALL ORDER BY ALL",
            parameters,
        ).fetchall()
    seconds = np.full((len(rows), len(theorems)), np.inf)
    for times, (*_, proved, spent) in zip(seconds, rows, strict=True):
        np.minimum.at(times, np.searchsorted(theorems, proved), spent)
    return Timings([Method(*row[:4]) for row in rows], theorems, seconds)
