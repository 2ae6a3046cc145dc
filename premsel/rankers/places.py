"""Where a model ranks the premises of known proofs."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Ints
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.rankers.protocol import Model

BATCH = 1024


class Places(NamedTuple):
    premises: Ints  # for each of `proofs.premises.values`: its place from 0, or else `depth`
    lengths: Ints  # for each proof: how many premises its theorem's ranking has


def places_of(
    model: Model,
    snapshot: Snapshot,
    proofs: Proofs,
    depth: int,
    advance: Callable[[int], None] = lambda theorems: None,
) -> Places:
    """Rank `depth` premises for each theorem, and find those of its proofs."""
    theorems = np.unique(proofs.theorems)
    places = np.full(len(proofs.premises.values), depth, np.int32)
    lengths = np.zeros(len(snapshot), np.int32)
    lookup = np.full(len(snapshot) + 1, depth, np.int32)  # the extra last entry is for -1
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
        lengths[batch] = np.count_nonzero(rankings >= 0, axis=1)
        advance(len(batch))
    return Places(places, lengths[proofs.theorems])
