"""Distance-weighted k nearest neighbours: the formulas most like the goal vote for their premises.

Every formula also counts as a proof of itself, so a premise that was never used can be found.
The defaults were tuned on mizar40 without the MPTP2078 articles.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.index import Index, similarities, transposed
from premsel.rankers.learning import Kinds, Labels, Learner, kinds, labels_of
from premsel.rankers.parameters import parameter
from premsel.rankers.selection import POSITION, pad, select
from premsel.rankers.threads import rank_by_kernel


class Voting(NamedTuple):
    k: int
    sharpness: float
    own_weight: float


@dataclass(frozen=True, kw_only=True)
class Similarity(Learner):
    """The parameters of the similarity that `knn` and `geo` share."""

    features: Kinds = kinds("symbol+walk+link+claim+shape")
    idf_power: float = parameter(3.0, "a shared feature's weight is its IDF to this power", high=8)
    length_power: float = parameter(
        0.5, "divide by a formula's feature count to this power", high=2
    )
    window: int = parameter(500, "only this many latest formulas with a feature count", low=1)

    def index(self, snapshot: Snapshot) -> Index:
        postings = transposed(snapshot.features, self.features.chosen(snapshot))
        lengths = np.bincount(postings.values, minlength=len(snapshot))
        scales = (np.maximum(lengths, 1) ** -float(self.length_power)).astype(np.float32)
        return Index(postings.starts, postings.values, scales, float(self.idf_power), self.window)


@dataclass(frozen=True, kw_only=True)
class Knn(Similarity):
    """Distance-weighted k nearest neighbours, with IDF."""

    k: int = parameter(200, "how many neighbours vote", low=1)
    sharpness: float = parameter(2.0, "a vote's weight is the similarity to this power", high=16)
    own_weight: float = parameter(2.0, "the weight of a neighbour's vote for itself", high=1000)

    def fit(self, snapshot: Snapshot) -> KnnModel:
        labels = labels_of(self.proofs(snapshot), len(snapshot))
        voting = Voting(self.k, float(self.sharpness), float(self.own_weight))
        return KnnModel(self.index(snapshot), labels, voting)


class KnnModel(NamedTuple):
    formulas: Index
    labels: Labels
    voting: Voting

    def rank(self, goals: Goals, n: int) -> Ints:
        return rank_by_kernel(_rank, self, goals, n)


@kernel
def vote(
    labels: Labels,
    voting: Voting,
    similarity: Floats,
    among: Ints,
    horizon: int,
    votes: Floats,
    ranking: Ints,
) -> None:
    """Rank by votes[p] = sum over the k nearest d of w(d) * (labels[d, p] + own_weight * [d = p]),
    where w(d) = (similarity[d] / the highest similarity) ** sharpness.

    Formulas without a vote follow by similarity, then by position. similarity, votes: float32 by
    formula; the first is positive on `among`, the second is zero on entry and on return.
    Costs O(|among| + k * proof size + n log n).
    """
    neighbours = np.empty(min(voting.k, len(among)), np.int32)
    select(similarity, among, neighbours)
    most = len(neighbours)
    for neighbour in neighbours:
        most += labels.starts[neighbour + 1] - labels.starts[neighbour]
    voted, count = np.empty(most + 1, np.int32), 0
    for neighbour in neighbours:
        weight = max((similarity[neighbour] / similarity[neighbours[0]]) ** voting.sharpness, 1e-20)
        voted[count] = neighbour
        count += votes[neighbour] == 0
        votes[neighbour] += max(weight * voting.own_weight, 1e-30)
        for i in range(labels.starts[neighbour], labels.starts[neighbour + 1]):
            premise = np.uint32(labels.premises[i])
            voted[count] = premise
            count += votes[premise] == 0
            votes[premise] += weight * labels.shares[i]
    filled = select(votes, voted[:count], ranking)
    if filled < len(ranking):
        others, left = np.empty(len(among) + 1, np.int32), 0
        for formula in among:
            others[left] = formula
            left += votes[formula] == 0
        rest = ranking[filled:]
        filled += select(similarity, others[:left], rest)
        for i in range(min(left, len(rest))):
            rest[i] &= POSITION  # a similarity is no score
        pad(ranking, filled, horizon)
    for i in range(count):
        votes[voted[i]] = 0


@kernel
def _rank(model: KnnModel, starts: Ints, features: Ints, horizons: Ints, out: Ints) -> None:
    """`similarities`, then `vote`, for each goal. out: (goals, n)."""
    index, labels, voting = model
    size = len(index.scales)
    similarity, votes = np.zeros(size, np.float32), np.zeros(size, np.float32)
    touched = np.empty(size + 1, np.int32)
    for row in range(len(horizons)):
        horizon = int64(horizons[row])
        goal = features[starts[row] : starts[row + 1]]
        count = similarities(index, goal, horizon, similarity, touched)
        vote(labels, voting, similarity, touched[:count], horizon, votes, out[row])
        for i in range(count):
            similarity[np.uint32(touched[i])] = 0
