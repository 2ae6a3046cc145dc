"""Which theorems a command works on, and what it learns from."""

import json
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from premsel.files import File, content_hash
from premsel.formats.lists import Names, read_names
from premsel.kb.errors import PremselError, located
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot
from premsel.limits import DEFAULT_MEMORY


class Scope(NamedTuple):
    library: str | None = None
    every: int = 1
    theorems: Names | None = None
    learn_from: str = "both"
    as_of: int | None = None
    hold_out: Names | None = None
    background_first: bool = False
    from_scratch: bool = False  # this and the next are for passes only
    memory: int = DEFAULT_MEMORY

    def select(self, snapshot: Snapshot) -> Ints:
        """Theorems 0, `every`, 2 `every`, ... of the library, or of those listed."""
        if self.every < 1:
            raise PremselError("every must be at least 1")
        if self.theorems is None:
            return np.flatnonzero(snapshot.is_theorem)[:: self.every].astype(np.int32)
        return np.array(sorted(_theorems(self.theorems, snapshot)), np.int32)[:: self.every]

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        """With what its rankers are to leave out, and the order in which they see it."""
        if self.hold_out is None and not self.background_first:
            return snapshot
        held_out = snapshot.held_out | _theorems(self.hold_out or (), snapshot)
        return replace(snapshot, held_out=held_out, background_first=self.background_first)

    @property
    def selection(self) -> str:
        """`all`, `every 10`, or a list's name and the hash of its content."""
        parts = [f"every {self.every}"] * (self.every > 1)
        if isinstance(self.theorems, File):
            path = Path(self.theorems)
            parts.append(f"{path.name} ({content_hash([path]) or 'piped'})")
        elif self.theorems is not None:
            parts.append(f"a list ({_digest(json.dumps(sorted(self.theorems)).encode())})")
        return " of ".join(parts) or "all"

    def settings(self, snapshot: Snapshot, **more: Any) -> str:
        """A pass's stored settings. An unfinished pass with the same ones is resumed."""
        own = {key: getattr(self, key) for key in _ALWAYS_STORED}
        own["theorems"] = (
            None if self.theorems is None else _digest(self.select(snapshot).tobytes())
        )
        if snapshot.held_out:
            own |= {"hold_out": hold_out_label(snapshot), "held_out": sorted(snapshot.held_out)}
        own |= {"background_first": True} if self.background_first else {}
        return json.dumps(own | more, sort_keys=True)


_ALWAYS_STORED = ("every", "learn_from", "as_of", "from_scratch", "memory")


def hold_out_label(snapshot: Snapshot) -> str | None:
    """How many theorems are held out, and a hash of their names."""
    names = sorted(snapshot.names[at] for at in snapshot.held_out)
    return f"{len(names)} theorems ({_digest(json.dumps(names).encode())})" if names else None


def _theorems(names: Names, snapshot: Snapshot) -> set[int]:
    found = set()
    for entry in read_names(names):
        position = entry.find(entry.name, snapshot.positions, "theorem")
        if not snapshot.is_theorem[position]:
            raise located(entry.path, entry.line, f"{entry.name!r} is not a theorem")
        found.add(position)
    return found


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=8).hexdigest()
