"""Which theorems a command works on."""

from pathlib import Path

import numpy as np

from premsel.files import content_hash
from premsel.formats.lists import read_names
from premsel.kb.errors import PremselError, located
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot


def select(snapshot: Snapshot, every: int = 1, listed: Path | None = None) -> Ints:
    """Theorems 0, `every`, 2 `every`, ... of the library, or of those in the file `listed`."""
    if every < 1:
        raise PremselError("every must be at least 1")
    chosen = snapshot.is_theorem
    if listed is not None:
        chosen = np.zeros(len(snapshot), bool)
        for entry in read_names(listed):
            position = entry.find(entry.name, snapshot.positions, "theorem")
            if not snapshot.is_theorem[position]:
                raise located(listed, entry.line, f"{entry.name!r} is not a theorem")
            chosen[position] = True
    return np.flatnonzero(chosen)[::every].astype(np.int32)


def describe_selection(every: int = 1, listed: Path | None = None) -> str:
    """`all`, `every 10`, or a list's name and the hash of its content."""
    parts = [f"every {every}"] * (every > 1)
    parts += [f"{listed.name} ({content_hash([listed]) or 'piped'})"] if listed else []
    return " of ".join(parts) or "all"
