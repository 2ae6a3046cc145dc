"""Building a portfolio from stored attempts, by greedy cover per second.

Each round buys the most new theorems for a second of the budget: a new step, or more time for a
step that is there. Every fifth theorem is kept out of this, and the result is measured on those.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from premsel.attempts.portfolios import portfolio_text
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
        return f"# {self.summary()}\n\n{portfolio_text(self.rows)}"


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


def cover(times: Floats, budget: float, doubt: float = 0.0) -> dict[int, float]:
    """A limit for each chosen row of `times` (methods x theorems), in the order of choosing.

    A theorem's worth is multiplied by `doubt` with each method that proves it. Above 0 that allows
    for luck, and prefers methods that prove many hard theorems to those that prove just one.
    """
    limits: dict[int, float] = {}
    worth = np.ones(times.shape[1])
    shortest = max(MIN_SECONDS, min(_SHORTEST, budget))
    offers = np.maximum(np.ceil(times * _MARGIN * 100) / 100, shortest)
    order = np.argsort(times, axis=1, kind="stable")
    times, offers = (np.take_along_axis(each, order, 1) for each in (times, offers))
    bought = np.zeros((len(times), 1))
    while times.size:
        costs = offers - bought
        is_open = (times > bought) & (costs <= budget - bought.sum() + 1e-9)
        gains = np.where(is_open, worth[order], 0).cumsum(axis=1)
        rates = np.where(is_open, gains / np.maximum(costs, 1e-9), 0)
        index, place = map(int, np.unravel_index(rates.argmax(), rates.shape))
        if not rates[index, place]:
            break
        limit = limits[index] = float(offers[index, place])
        worth[order[index, (times[index] > bought[index]) & (times[index] <= limit)]] *= doubt
        bought[index] = limit
    return limits
