"""Many different slices from one ranking: `draw(RANKER, seed=K)`.

Useless premises stop a prover sooner than missing ones do, and a few seconds buy dozens of short
attempts. So each draw shakes the ranking in its own fixed way: it sorts by
`log(rank + offset) + noise * N(0, 1)`, which keeps most of the best and lets some later ones in.
"""

from functools import lru_cache

import numpy as np

from premsel.kb.errors import PremselError
from premsel.kb.rows import Ints
from premsel.specs import parse_spec

DEPTH = 400  # the ranks that a draw shakes
_OFFSET, _NOISE = 3, 0.8


def split_draw(text: str) -> tuple[str, int]:
    """A spec without its `draw(...)`, and the seed; 0 if there is none."""
    spec = parse_spec(text)
    if spec.name != "draw":
        return text, 0
    seed = spec.options.get("seed", "")
    if len(spec.parts) != 1 or len(spec.options) != 1 or not (seed.isdecimal() and int(seed)):
        raise PremselError(f"write draw(RANKER, seed=K) with K from 1, not {text!r}")
    return str(spec.parts[0]), int(seed)


def drawn(ranked: Ints, seed: int) -> Ints:
    if not seed:
        return ranked
    order = _order(seed)
    return np.concatenate([ranked[order[order < len(ranked)]], ranked[DEPTH:]])


@lru_cache(maxsize=1024)
def _order(seed: int) -> Ints:
    # RandomState's stream is frozen, so a seed means the same in every NumPy.
    noise = np.random.RandomState(seed % 2**32).standard_normal(DEPTH)
    return np.argsort(np.log(np.arange(DEPTH) + _OFFSET) + _NOISE * noise)
