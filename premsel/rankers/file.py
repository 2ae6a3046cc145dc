"""Rankings made by another tool. Their premises are checked to precede the theorem, but their
training data cannot be checked, so their results are marked as unverified."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from premsel.formats.lists import read_lists
from premsel.kb.errors import PremselError, located
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Goals, Snapshot


@dataclass(frozen=True, kw_only=True)
class File:
    """Rankings from a file of `theorem:premise premise ...` lines, best first."""

    path: Path = field(metadata={"meaning": "the file; a short ranking is not lengthened"})

    def fit(self, snapshot: Snapshot) -> FileModel:
        rankings: dict[int, Ints] = {}
        for entry in read_lists(self.path):
            theorem, premises = entry.resolve(snapshot.positions)
            if theorem in rankings:
                raise located(entry.path, entry.line, f"{entry.name!r} is ranked a second time")
            if len(set(premises)) < len(premises):
                raise located(entry.path, entry.line, "a premise is ranked twice")
            rankings[theorem] = np.array(premises, np.int32)
        return FileModel(self.path, snapshot, rankings)


@dataclass(frozen=True, eq=False)
class FileModel:
    path: Path
    snapshot: Snapshot
    rankings: dict[int, Ints]

    def rank(self, goals: Goals, n: int) -> Ints:
        ranked = np.full((len(goals), n), -1, np.int32)
        for row, horizon in zip(ranked, goals.horizons.tolist(), strict=True):
            if horizon >= len(self.snapshot):
                raise PremselError(f"{self.path} cannot rank premises for a new conjecture")
            if horizon not in self.rankings:
                raise PremselError(
                    f"{self.path} has no ranking for {self.snapshot.names[horizon]!r}; "
                    "name the theorems that it has with --theorems"
                )
            ranking = self.rankings[horizon][:n]
            row[: len(ranking)] = ranking
        return ranked
