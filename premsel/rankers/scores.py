"""Scores beside a ranking.

For goals that are `with_scores`, a built-in model may give the int64 keys of `selection` in place
of positions. A key whose upper half is 0 has no score.
"""

from dataclasses import replace

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.kb.snapshot import Goals
from premsel.rankers.protocol import Model


def scored(model: Model, goals: Goals, n: int) -> tuple[Ints, Floats]:
    """The ranking, and each premise's score or NaN. Higher is better."""
    keys = model.rank(replace(goals, with_scores=True), n).astype(np.int64)
    positions, upper = keys.astype(np.int32), (keys >> 32).astype(np.int32)
    scores = _turned(upper).view(np.float32)
    return positions, np.where((positions >= 0) & (upper != 0), scores, np.nan)


def with_scores(positions: Ints, scores: Floats) -> Ints:
    """The keys of a ranking."""
    nonzero = np.where(scores == 0, np.finfo(np.float32).smallest_subnormal, scores)
    upper = _turned(nonzero.astype(np.float32).view(np.int32)).astype(np.int64)
    return np.where(positions >= 0, upper << 32 | positions, -1)


def moved(ranked: Ints, positions: Ints) -> Ints:
    """A ranking with `positions[p]` for each p. Where that is -1, later premises move up."""
    old = ranked.astype(np.int32)
    new = np.where(old >= 0, positions[old], -1)
    order = np.argsort(new < 0, axis=1, kind="stable")
    return np.take_along_axis(np.where(new >= 0, ranked - old + new, -1), order, 1).astype(
        ranked.dtype
    )


def _turned(bits: Ints) -> Ints:
    """Between a float's bits and an integer that sorts as the float does."""
    return bits ^ (bits >> 31 & 0x7FFFFFFF)
