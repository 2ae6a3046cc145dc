"""MizAR 40's geometric schemes: a premise scores the similarity of the nearest formula that needs
it, times a factor for each level of dependency between them. The default factor suits both schemes
on mizar40 without the MPTP2078 articles."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.index import Index, similarities
from premsel.rankers.knn import Similarity
from premsel.rankers.learning import Labels, labels_of
from premsel.rankers.parameters import parameter
from premsel.rankers.selection import pad, select
from premsel.rankers.threads import rank_by_kernel


@dataclass(frozen=True, kw_only=True)
class Geo(Similarity):
    """Similar formulas and their premises, each scored by its most similar user."""

    factor: float = parameter(0.9, "the decay for each level of dependency", 0.001, 1)
    recursive: bool = parameter(False, "follow dependencies to any depth, not one level")

    def fit(self, snapshot: Snapshot) -> GeoModel:
        labels = labels_of(self.proofs(snapshot), len(snapshot))
        return GeoModel(self.index(snapshot), labels, float(self.factor), self.recursive)


class GeoModel(NamedTuple):
    formulas: Index
    labels: Labels
    factor: float
    recursive: bool

    def rank(self, goals: Goals, n: int) -> Ints:
        return rank_by_kernel(_rank, self, goals, n)


@kernel
def _rank(model: GeoModel, starts: Ints, features: Ints, horizons: Ints, out: Ints) -> None:
    """score(p) = max(similarity(p), factor * max of s(d) over the d whose proofs use p), where s
    is the score itself if `recursive`, and else the similarity.

    Premises precede their theorems, so one sweep down from the horizon h settles every score, in
    O(h + the dependencies reached). out: (goals, n).
    """
    index, labels, factor, recursive = model
    size = len(index.scales)
    similarity, scores = np.zeros(size, np.float32), np.zeros(size, np.float32)
    touched = np.empty(size + 1, np.int32)
    for row in range(len(horizons)):
        horizon = int64(horizons[row])
        similarities(index, features[starts[row] : starts[row + 1]], horizon, similarity, touched)
        count = 0
        for formula in range(horizon - 1, -1, -1):
            near = similarity[formula]
            score = max(near, scores[formula])
            if score == 0:
                continue
            scores[formula], similarity[formula], touched[count] = score, 0, formula
            count += 1
            passed = np.float32(factor) * (score if recursive else near)
            for i in range(labels.starts[formula], labels.starts[formula + 1]):
                premise = np.uint32(labels.premises[i])
                scores[premise] = max(scores[premise], passed)
        pad(out[row], select(scores, touched[:count], out[row]), horizon)
        for i in range(count):
            scores[touched[i]] = 0
