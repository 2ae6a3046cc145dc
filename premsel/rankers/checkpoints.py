"""Models too expensive to update for each theorem are refitted at checkpoints in the library."""

from collections.abc import Callable

import numpy as np

from premsel.kb.rows import Ints
from premsel.kb.snapshot import Goals


def last_checkpoints(counts: Ints, first: int, growth: float) -> Ints:
    """For each count, the last of 0, first, first * growth, ... that it has reached.

    The steps grow, so all refits together cost a fixed multiple of the last one.
    """
    checkpoints = [0, first]
    while checkpoints[-1] < counts.max(initial=0):
        checkpoints.append(int(np.ceil(checkpoints[-1] * growth)))
    return np.array(checkpoints)[np.searchsorted(checkpoints, counts, side="right") - 1]


def rank_by_checkpoint(
    goals: Goals, n: int, checkpoints: Ints, rank: Callable[[int, Goals], Ints]
) -> Ints:
    """Gather `rank(checkpoint, its goals)` over the checkpoints that occur, earliest first."""
    ranked = goals.unranked(n)
    for checkpoint in np.unique(checkpoints).tolist():
        rows = np.flatnonzero(checkpoints == checkpoint)
        ranked[rows] = rank(checkpoint, goals.take(rows))
    return ranked
