"""From a ranking to the premises that a prover is given.

Useless premises stop a prover sooner than missing ones do, and a few seconds are enough for dozens
of short attempts. So `draw(RANKER, seed=K)` gives many slices from one ranking. It sorts the top by
`log(rank + offset) + noise * N(0, 1)`, which keeps most of the best and lets some later ones in.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from premsel.attempts.attempt import Attempter
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot
from premsel.provers.adapter import Prover

DRAW_DEPTH = 400  # the ranks that a draw shuffles
_OFFSET, _NOISE = 3, 0.8


def ranking_depth(sizes: Iterable[int], formulas: int) -> int:
    """How deep to rank, so that slices of these sizes are full after `usable`. 0 stands for all."""
    return min(formulas, max(2 * size + 32 if size else formulas for size in sizes))


def usable(snapshot: Snapshot, ranked: Ints, keep_trivial: bool = False) -> Ints:
    """A ranking without its padding, and without what wastes places: `$true` and repeats."""
    ranked = ranked[ranked >= 0]
    ranked = ranked[snapshot.is_premise[ranked]]
    if keep_trivial:
        return ranked
    ranked = ranked[~snapshot.is_trivial[ranked]]
    firsts = np.unique(snapshot.statement_keys[ranked], return_index=True)[1]
    return np.asarray(ranked[np.sort(firsts)])


def readable(attempter: Attempter, ranked: Ints, size: int, prover: Prover) -> list[int]:
    """The first `size` premises (0: all) whose arithmetic the prover understands."""
    positions: list[int] = ranked.tolist()
    if not prover.is_own and (attempter.types or attempter.snapshot.is_typed[ranked].any()):
        pairs = zip(positions, attempter.premises(positions), strict=True)
        positions = [at for at, premise in pairs if attempter.understands(prover, premise)]
    return positions[: size or None]


def drawn(ranked: Ints, seed: int | None) -> Ints:
    if not seed:
        return ranked
    order = _order(seed)
    return np.concatenate([ranked[order[order < len(ranked)]], ranked[DRAW_DEPTH:]])


@lru_cache(maxsize=1024)
def _order(seed: int) -> Ints:
    # RandomState's stream is frozen, so a seed means the same in every NumPy.
    noise = np.random.RandomState(seed % 2**32).standard_normal(DRAW_DEPTH)
    return np.argsort(np.log(np.arange(DRAW_DEPTH) + _OFFSET) + _NOISE * noise)
