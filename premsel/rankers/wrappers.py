"""Wrappers that filter a model's rankings, or check them against the protocol."""

from dataclasses import dataclass

import numpy as np

from premsel.kb.errors import PremselError
from premsel.kb.rows import Bools, Ints
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.protocol import Model, Ranker


class IllFormedRankingError(PremselError):
    """A user's ranker broke the protocol."""


@dataclass(frozen=True, eq=False)
class PremisesOnly:
    model: Model
    is_premise: Bools

    def rank(self, goals: Goals, n: int) -> Ints:
        ranked = self.model.rank(goals, n + int(np.count_nonzero(~self.is_premise)))
        ranked = np.where((ranked >= 0) & self.is_premise[ranked], ranked, -1)
        order = np.argsort(ranked < 0, axis=1, kind="stable")
        return np.take_along_axis(ranked, order[:, :n], axis=1)


@dataclass(frozen=True)
class Checked:
    """A user's ranker. Its output goes to kernels and provers, so each ranking is checked."""

    name: str
    ranker: Ranker

    def fit(self, snapshot: Snapshot) -> Model:
        return _CheckedModel(self.name, self.ranker.fit(snapshot))


@dataclass(frozen=True)
class _CheckedModel:
    name: str
    model: Model

    def rank(self, goals: Goals, n: int) -> Ints:
        ranked = np.asarray(self.model.rank(goals, n))
        if fault := _fault(ranked, goals, n):
            raise IllFormedRankingError(f"the ranker {self.name} {fault}")
        return ranked.astype(np.int32)


def _fault(ranked: Ints, goals: Goals, n: int) -> str | None:
    if ranked.shape != (len(goals), n) or ranked.dtype.kind not in "iu":
        return f"gave {ranked.dtype} of shape {ranked.shape}, not integers of shape {len(goals), n}"
    if (ranked >= goals.horizons[:, None]).any():
        return "advised a formula that does not precede the goal"
    if (ranked < -1).any() or ((ranked[:, :-1] < 0) & (ranked[:, 1:] >= 0)).any():
        return "gave a negative position other than -1s at the end of a ranking"
    ascending = np.sort(ranked, axis=1)
    if ((ascending[:, 1:] == ascending[:, :-1]) & (ascending[:, 1:] >= 0)).any():
        return "advised a premise twice"
    return None
