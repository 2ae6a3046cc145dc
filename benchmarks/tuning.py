"""The theorems on which things may be tuned or trained."""

from pathlib import Path

import numpy as np

from premsel.importing.conventions import article_of
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot

# Of mizar40's theorems outside MPTP2078, the first so many are for training, less those for tuning.
THEOREMS, TUNING = 24_000, slice(7, None, 48)


def outside_mptp2078(snapshot: Snapshot, data: Path) -> Ints:
    """A library's theorems, less those of the 33 articles."""
    listed = (data / "mptp2078" / "theorems.txt").read_text().split()
    barred = {article_of(name, "") for name in listed}
    theorems = np.flatnonzero(snapshot.is_theorem).tolist()
    kept = [at for at in theorems if article_of(snapshot.names[at], "") not in barred]
    return np.array(kept, np.int32)
