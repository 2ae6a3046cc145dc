"""Where a model ranks the premises of known proofs."""

from collections.abc import Callable

import numpy as np

from kb.rows import Ints
from kb.snapshot import Proofs, Snapshot
from premsel.rankers.protocol import Model

BATCH = 1024


def places_of(
    model: Model,
    snapshot: Snapshot,
    proofs: Proofs,
    depth: int,
    advance: Callable[[int], None] = lambda theorems: None,
) -> Ints:
    """For each of `proofs.premises.values`, its place from 0 in its theorem's ranking, or `depth`
    if it is not among the first `depth`."""
    theorems = np.unique(proofs.theorems)
    places = np.full(len(proofs.premises.values), depth, np.int32)
    lookup = np.full(len(snapshot) + 1, depth, np.int32)  # the spare end takes the -1s
    counting = np.arange(min(depth, len(snapshot)), dtype=np.int32)
    for start in range(0, len(theorems), BATCH):
        batch = theorems[start : start + BATCH]
        lows = proofs.premises.starts[np.searchsorted(proofs.theorems, batch)]
        highs = proofs.premises.starts[np.searchsorted(proofs.theorems, batch, side="right")]
        rankings = model.rank(snapshot.goals(batch), len(counting))
        for ranking, low, high in zip(rankings, lows.tolist(), highs.tolist(), strict=True):
            lookup[ranking] = counting
            places[low:high] = lookup[proofs.premises.values[low:high]]
            lookup[ranking] = depth
        advance(len(batch))
    return places
