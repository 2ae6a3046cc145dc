"""Rankings by name, as users read them."""

from collections.abc import Iterator, Sequence

import numpy as np

from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot
from premsel.rankers.protocol import Model

BATCH = 2048


def named_rankings(
    model: Model, snapshot: Snapshot, theorems: Ints, n: int, names: Sequence[str] | None = None
) -> Iterator[tuple[str, list[str]]]:
    """Each theorem with its best `n` premises. `names` respells the snapshot's."""
    spelt = np.array(snapshot.names if names is None else names, object)
    for start in range(0, len(theorems), BATCH):
        batch = theorems[start : start + BATCH]
        rankings = model.rank(snapshot.goals(batch), min(n, len(snapshot)))
        for theorem, ranking in zip(spelt[batch], rankings, strict=True):
            yield theorem, spelt[ranking[ranking >= 0]].tolist()
