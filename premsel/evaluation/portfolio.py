"""Building a portfolio from stored attempts, by greedy cover per second.

Each round buys the most new theorems for a second of the budget: a new step, or more time for a
step that is there. Every fifth theorem is kept out of this, and the result is measured on those.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from premsel.kb.errors import PremselError, unknown
from premsel.kb.methods import load_timings
from premsel.kb.reports import check_passes
from premsel.kb.rows import Floats
from premsel.kb.store import Store
from premsel.provers.adapter import prover_spec
from premsel.settings import MIN_SECONDS, checked_seconds

_HOLD_OUT_EVERY = 5
_MARGIN = 1.2  # a limit is this much above a measured time, as the next run will differ a little
_SHORTEST = 0.1  # seconds; below it, starting a prover is most of a step


class PortfolioRow(NamedTuple):
    ranker: str
    premises: int
    prover: str
    seconds: float
    proved: int  # by the steps so far, of the theorems that it was built on
    held_out_proved: int


@dataclass(frozen=True)
class Portfolio:
    rows: list[PortfolioRow]
    built_on: int
    held_out: int

    def summary(self) -> str:
        last = self.rows[-1]
        return (
            f"By the stored attempts it proves {last.proved} of the {self.built_on} theorems that "
            f"it was built on, and {last.held_out_proved} of {self.held_out} held out, "
            "claims included."
        )

    def toml(self) -> str:
        def step(row: PortfolioRow) -> str:
            pairs = zip(PortfolioRow._fields[:4], row, strict=False)
            return "".join(f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in pairs)

        return f"# {self.summary()}\n" + "".join(f"\n[[step]]\n{step(row)}" for row in self.rows)


def build_portfolio(
    store: Store, seconds: float, library: str | None, passes: Sequence[int], provers: Sequence[str]
) -> Portfolio:
    """From these passes and the provers of these names; from all if none is given."""
    check_passes(store, store.library(library), passes)
    methods, theorems, times = load_timings(store, library, list(passes) or None)
    for name in sorted(set(provers) - {method.prover for method in methods}):
        raise unknown("prover with a stored proof", name, {method.prover for method in methods})
    times[[bool(provers) and method.prover not in provers for method in methods]] = np.inf
    is_held_out = np.arange(len(theorems)) % _HOLD_OUT_EVERY == _HOLD_OUT_EVERY - 1
    limits = cover(times[:, ~is_held_out], checked_seconds(seconds))
    if not limits:
        raise PremselError("no learned attempt has a proof that fast; run `premsel pass --all`")
    rows, solved = [], np.zeros(len(theorems), bool)
    for index, limit in limits.items():
        method = methods[index]
        solved |= times[index] <= limit
        counts = int(solved[~is_held_out].sum()), int(solved[is_held_out].sum())
        spec = prover_spec(method.prover, method.strategy)
        rows.append(PortfolioRow(method.ranker, method.premises, spec, limit, *counts))
    return Portfolio(rows, int((~is_held_out).sum()), int(is_held_out.sum()))


def cover(times: Floats, budget: float) -> dict[int, float]:
    """A limit for each chosen row of `times` (methods x theorems), in the order of choosing."""
    limits: dict[int, float] = {}
    unsolved = np.ones(times.shape[1], bool)
    shortest = max(MIN_SECONDS, min(_SHORTEST, budget))
    while True:
        left, best = budget - sum(limits.values()), (0.0, 0, 0.0)
        for index, row in enumerate(times):
            needed = np.sort(row[unsolved & np.isfinite(row)])
            offers = np.maximum(np.ceil(needed * _MARGIN * 100) / 100, shortest)
            costs = offers - limits.get(index, 0.0)
            affordable = np.count_nonzero(costs <= left + 1e-9)
            if affordable:
                rates = np.arange(1, affordable + 1) / costs[:affordable]
                best = max(best, (rates.max(), -index, float(offers[rates.argmax()])))
        rate, index, limit = best
        if not rate:
            return limits
        limits[-index] = limit
        unsolved &= times[-index] > limit
