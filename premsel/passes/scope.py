"""Which theorems a command works on, and what it learns from."""

import json
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from premsel.files import content_hash
from premsel.formats.lists import read_names
from premsel.kb.errors import PremselError, located
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot
from premsel.limits import DEFAULT_MEMORY


class Scope(NamedTuple):
    library: str | None = None
    every: int = 1
    theorems: str | Path | None = None  # a file that lists them
    learn_from: str = "both"
    as_of: int | None = None
    from_scratch: bool = False  # this and the next are for passes only
    memory: int = DEFAULT_MEMORY

    def select(self, snapshot: Snapshot) -> Ints:
        """Theorems 0, `every`, 2 `every`, ... of the library, or of those listed."""
        if self.every < 1:
            raise PremselError("every must be at least 1")
        chosen = snapshot.is_theorem
        if self.theorems is not None:
            chosen = np.zeros(len(snapshot), bool)
            for entry in read_names(Path(self.theorems)):
                position = entry.find(entry.name, snapshot.positions, "theorem")
                if not snapshot.is_theorem[position]:
                    raise located(self.theorems, entry.line, f"{entry.name!r} is not a theorem")
                chosen[position] = True
        return np.flatnonzero(chosen)[:: self.every].astype(np.int32)

    @property
    def selection(self) -> str:
        """`all`, `every 10`, or a list's name and the hash of its content."""
        parts = [f"every {self.every}"] * (self.every > 1)
        for path in [Path(self.theorems)] if self.theorems else ():
            parts.append(f"{path.name} ({content_hash([path]) or 'piped'})")
        return " of ".join(parts) or "all"

    def settings(self, snapshot: Snapshot, **more: Any) -> str:
        """A pass's stored settings. An unfinished pass with the same ones is resumed."""
        digest = blake2b(self.select(snapshot).tobytes(), digest_size=8).hexdigest()
        own = {key: value for key, value in self._asdict().items() if key != "library"}
        return json.dumps(own | {"theorems": self.theorems and digest} | more, sort_keys=True)
