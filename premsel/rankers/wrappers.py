"""Wrappers that filter a model's rankings, or check them against the protocol."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from premsel.kb.errors import PremselError
from premsel.kb.rows import Bools, Ints
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.protocol import Model, Ranker
from premsel.rankers.scores import moved, with_scores


class IllFormedRankingError(PremselError):
    """A user's ranker broke the protocol."""


@dataclass(frozen=True, eq=False)
class PremisesOnly:
    model: Model
    is_premise: Bools

    def rank(self, goals: Goals, n: int) -> Ints:
        ranked = self.model.rank(goals, n + int(np.count_nonzero(~self.is_premise)))
        return moved(ranked, np.where(self.is_premise, np.arange(len(self.is_premise)), -1))[:, :n]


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
        given = self.model.rank(replace(goals, with_scores=False), n)
        parts: Any = given if isinstance(given, tuple) else [given]
        ranked, *scores = (np.asarray(part) for part in parts)
        if fault := _fault(ranked, goals, n):
            raise IllFormedRankingError(f"the ranker {self.name} {fault}")
        if [each.shape for each in scores] not in ([], [ranked.shape]):
            raise IllFormedRankingError(f"the ranker {self.name} gave scores of another shape")
        ranked = ranked.astype(np.int32)
        return with_scores(ranked, scores[0]) if scores and goals.with_scores else ranked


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
