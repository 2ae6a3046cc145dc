"""Whether one pass proves more than another, on the theorems that both tried."""

from collections.abc import Sequence
from typing import NamedTuple

from premsel.kb.errors import PremselError
from premsel.kb.query import query
from premsel.kb.reports import check_passes
from premsel.kb.store import Store
from premsel.kb.table import Table

_COUNTED = {"checked": "checked", "claims too": "proved"}  # a row's label, and its columns


class PairedTest(NamedTuple):
    counting: str
    theorems: int
    first: int
    second: int
    only_first: int
    only_second: int
    gain: int  # of the second over the first
    gain_low: float
    gain_high: float
    p_value: float


def compare(store: Store, library: str, passes: Sequence[int]) -> Table:
    paired = _paired(store, library, passes)
    rows = [
        paired_test(label, paired.column(f"first_{what}"), paired.column(f"second_{what}"))
        for label, what in _COUNTED.items()
    ]
    return Table(PairedTest._fields, rows)


def differences(store: Store, library: str, passes: Sequence[int]) -> Table:
    """The theorems that only one of them proves, or has a checked proof of."""
    rows = []
    for theorem, *results in _paired(store, library, passes).rows:
        first, second = results[::2], results[1::2]  # whether it is proved, and checked
        if first != second:
            winner, other = max(first, second), min(first, second)
            described = "checked" if winner[1] else "claim", "claim" if other[0] else "no proof"
            rows.append((theorem, passes[second > first], *described))
    return Table(("theorem", "pass", "has", "other_has"), sorted(rows, key=lambda row: row[1]))


def paired_test(counting: str, first: Sequence[bool], second: Sequence[bool]) -> PairedTest:
    """McNemar's exact test: if neither is better, a theorem that one alone proves is a coin toss.

    The 95% interval is Clopper and Pearson's for that coin, so it excludes 0 just when p < 0.05.
    """
    from scipy.stats import binomtest

    lost = sum(a and not b for a, b in zip(first, second, strict=True))
    won = sum(second) - sum(first) + lost
    interval, p_value = (0.0, 0.0), 1.0
    if tosses := won + lost:
        test = binomtest(won, tosses)
        low, high = (float((2 * share - 1) * tosses) for share in test.proportion_ci())
        interval, p_value = (low, high), float(test.pvalue)
    counts = len(first), sum(first), sum(second), lost, won
    return PairedTest(counting, *counts, won - lost, *interval, p_value)


def _paired(store: Store, library: str, passes: Sequence[int]) -> Table:
    if len(passes) != 2 or passes[0] == passes[1]:
        raise PremselError("name two passes, as in --pass 2,3")
    check_passes(store, library, passes)
    if not (paired := query(store, "FROM paired_results(?, ?)", list(passes))).rows:
        raise PremselError(f"passes {passes[0]} and {passes[1]} tried no theorem in common")
    return paired
