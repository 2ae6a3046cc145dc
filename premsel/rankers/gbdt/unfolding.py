"""Moving up the formulas that introduce the symbols of the goal and of its best premises.

A proof that uses a premise often needs the definition or the type of a symbol in it. Such a formula
may share nothing with the goal and may never have been used, so the trees rank it low.
"""

from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Bools, Floats, Ints, Rows

# These were tuned on mizar40 without the MPTP2078 articles.
BEST_PLACE, HALF_WAY, LATENESS = 40, 24, 0.4
MOST_INTRODUCING = 64  # formulas for each symbol
_LAST_PLACE = 2000


class Introductions(NamedTuple):
    """A formula is about its newest symbol, and the first that are about a symbol introduce it."""

    symbols: Rows  # by formula. Symbols are numbered in the order of their first occurrence
    formulas: Rows  # by symbol, in library order

    @classmethod
    def of(cls, symbols: Rows, count: int) -> Introductions:
        having = np.flatnonzero(symbols.lengths)
        newest = np.maximum.reduceat(symbols.values, symbols.starts[having])
        about = Rows.from_pairs(newest, having, count)
        is_early = _places_in_rows(about) < MOST_INTRODUCING
        return cls(symbols, Rows.from_pairs(about.owners[is_early], about.values[is_early], count))

    def unfolded(self, ranked: Ints, in_goal: Bools, horizon: int) -> tuple[Ints, Floats]:
        """A longer ranking, and the place in `ranked` that each of its formulas has earned.

        A symbol's depth is 0 if it is `in_goal`, and else the rank, from 1, of the first premise
        that has it. With d the greatest depth of its symbols, the k-th formula to introduce one
        earns the place BEST_PLACE * (1 + d / HALF_WAY) * k ** LATENESS, unless its own is better.
        """
        held, depths = self.symbols.take(ranked), np.where(in_goal, 0, np.inf)
        np.minimum.at(depths, held.values, held.owners + 1.0)
        reached = self.formulas.take(np.flatnonzero(depths < _LAST_PLACE / BEST_PLACE * HALF_WAY))
        is_earlier = reached.values < horizon
        found, turns = reached.values[is_earlier], _places_in_rows(reached)[is_earlier] + 1
        own = self.symbols.take(found)
        deepest = np.maximum.reduceat(depths[own.values], own.starts[:-1])
        earned = BEST_PLACE * (1 + deepest / HALF_WAY) * turns**LATENESS
        is_kept = earned < _LAST_PLACE
        places = np.concatenate([np.arange(len(ranked)), earned[is_kept]])
        order = places.argsort(kind="stable")
        positions = np.concatenate([ranked, found[is_kept]])[order]
        firsts = np.sort(np.unique(positions, return_index=True)[1])
        return positions[firsts], places[order[firsts]]


def _places_in_rows(rows: Rows) -> Ints:
    return np.asarray(np.arange(len(rows.values)) - rows.starts[:-1].repeat(rows.lengths))
