"""Latent semantic indexing: k nearest neighbours by cosine in the space of the main topics.

The topics are the leading right singular vectors of the formula-by-feature matrix at a checkpoint;
later formulas are projected onto them. A feature that fewer than two formulas had at the
checkpoint can be in no topic, and keeps an axis of its own: else a new symbol would count for
nothing until the next checkpoint. The voting was tuned on mizar40 without the MPTP2078 articles.
"""

from dataclasses import dataclass, field
from functools import partial

import numpy as np
from scipy.sparse import csr_array

from premsel.kb.rows import Bools, Floats, Ints, Rows
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.checkpoints import last_checkpoints, rank_by_checkpoint
from premsel.rankers.index import restricted
from premsel.rankers.knn import Voting, vote
from premsel.rankers.learning import Kinds, Labels, Learner, kinds, labels_of
from premsel.rankers.parameters import parameter
from premsel.rankers.threads import rank_in_chunks, repeatable_blas

FIRST_CHECKPOINT, GROWTH = 64, 1.5
OVERSAMPLING, POWER_STEPS = 16, 1
# Unit vectors are scaled by this and rounded. Their products are then whole numbers below 2 ** 24,
# which float32 sums exactly in any order: a cosine does not depend on the shape of the batch.
UNIT = 4000


@dataclass(frozen=True, kw_only=True)
class Lsi(Learner):
    """k nearest neighbours in a latent semantic space."""

    features: Kinds = kinds("symbol+walk+link+claim+shape")
    topics: int = parameter(800, "the dimension of the latent space", 1, 20_000)
    tfidf: bool = parameter(True, "weigh features by IDF")
    k: int = parameter(160, "how many neighbours vote", low=1)
    sharpness: float = parameter(3.0, "a vote's weight is the cosine to this power", high=16)
    own_weight: float = parameter(2.0, "the weight of a neighbour's vote for itself", high=1000)

    def fit(self, snapshot: Snapshot) -> LsiModel:
        chosen = self.features.chosen(snapshot)
        labels = labels_of(self.proofs(snapshot), len(snapshot))
        return LsiModel(self, restricted(snapshot.features, chosen), chosen, labels)


def topics_of(matrix: csr_array[np.float32], topics: int) -> Floats:
    """The leading right singular vectors as columns, by a randomised range finder.

    matrix: (formulas, features). Costs O(entries * topics + formulas * topics ** 2).
    """
    width = min(topics + OVERSAMPLING, *matrix.shape)
    left: Floats = np.random.default_rng(0).standard_normal((matrix.shape[0], width), np.float32)
    for _ in range(POWER_STEPS + 1):
        left = matrix @ (matrix.T @ left)
        left = left @ _whitening(left.astype(np.float64).T @ left, 1e-12)
    right = matrix.T @ left
    vectors: Floats = right @ _whitening(left.astype(np.float64).T @ (matrix @ right), 1e-5)
    return np.ascontiguousarray(vectors[:, :topics])


def _whitening(gram: Floats, floor: float) -> Floats:
    """For gram = A^T A, a W such that A W has orthonormal columns, largest eigenvalue first."""
    values, vectors = np.linalg.eigh(gram)
    kept = np.flatnonzero(values > floor * values.max(initial=0))[::-1]
    whitening: Floats = (vectors[:, kept] / np.sqrt(values[kept])).astype(np.float32)
    return whitening


class Space:
    """The topics of one checkpoint, and the embedding of every formula up to the next."""

    def __init__(self, settings: Lsi, formulas: Rows, known: int, checkpoint: int) -> None:
        counts = np.bincount(formulas.values[: formulas.starts[checkpoint]], minlength=known + 1)
        idf = np.log((checkpoint + 2) / np.maximum(counts, 1))
        self.weights = (idf if settings.tfidf else np.ones_like(idf)).astype(np.float32)
        self.in_topics = counts > 1
        self.columns = np.cumsum(self.in_topics) - 1
        past = self._split(formulas.take(np.arange(checkpoint)))[0]
        lengths = np.sqrt(np.maximum(past.power(2).sum(axis=1), 1e-12))
        past.data /= np.repeat(lengths, np.diff(past.indptr))
        self.basis = topics_of(past, settings.topics)
        end = min(len(formulas), max(FIRST_CHECKPOINT, int(np.ceil(checkpoint * GROWTH))))
        self.latent, rare = self.embed(formulas.take(np.arange(end)))
        self.rare_by_feature = rare.T.tocsr()

    def embed(self, rows: Rows) -> tuple[Floats, csr_array[np.float32]]:
        """Each row's coordinates on the topics and on its rare features; together UNIT long."""
        shared, rare = self._split(rows)
        latent = shared @ self.basis
        owners = np.repeat(np.arange(len(rows)), np.diff(rare.indptr))
        squares = np.square(latent).sum(axis=1) + np.bincount(owners, rare.data**2, len(rows))
        scales = (UNIT / np.sqrt(np.maximum(squares, 1e-12))).astype(np.float32)
        rare.data = np.rint(rare.data * scales[owners])
        return np.rint(latent * scales[:, None]), rare

    def _split(self, rows: Rows) -> tuple[csr_array[np.float32], csr_array[np.float32]]:
        shared, rare = restricted(rows, self.in_topics), restricted(rows, ~self.in_topics)
        in_topics = (self.weights[shared.values], self.columns[shared.values], shared.starts)
        alone = (self.weights[rare.values], rare.values, rare.starts)
        shapes = (len(rows), self.columns[-1] + 1), (len(rows), len(self.weights))
        return csr_array(in_topics, shapes[0]), csr_array(alone, shapes[1])


@dataclass(frozen=True, eq=False)
class LsiModel:
    settings: Lsi
    formulas: Rows
    chosen: Bools
    labels: Labels
    latest: dict[int, Space] = field(default_factory=dict)  # one, as a space can take gigabytes

    def rank(self, goals: Goals, n: int) -> Ints:
        def rank_at(checkpoint: int, due: Goals) -> Ints:
            if checkpoint not in self.latest:
                self.latest.clear()
                space = Space(self.settings, self.formulas, len(self.chosen), checkpoint)
                self.latest[checkpoint] = space
            return rank_in_chunks(due, n, partial(self._rank_chunk, self.latest[checkpoint]), 256)

        checkpoints = last_checkpoints(goals.horizons, FIRST_CHECKPOINT, GROWTH)
        with repeatable_blas():
            return rank_by_checkpoint(goals, n, checkpoints, rank_at)

    def _rank_chunk(self, space: Space, goals: Goals, out: Ints) -> None:
        settings, end = self.settings, int(goals.horizons[-1])
        entries = Rows(goals.features.starts, np.arange(len(goals.kinds)))
        entries = restricted(entries, settings.features.mask[goals.kinds])
        # Features that the library lacks share the spare last axis, where no formula lies.
        ids = np.minimum(goals.features.values[entries.values], len(self.chosen))
        latent, rare = space.embed(Rows(entries.starts, ids))
        cosines = latent @ space.latent[:end].T + (rare @ space.rare_by_feature)[:, :end].toarray()
        voting = Voting(settings.k, float(settings.sharpness), float(settings.own_weight))
        votes = np.zeros(end, np.float32)
        for row, horizon, ranking in zip(cosines, goals.horizons.tolist(), out, strict=True):
            near = np.flatnonzero(row[:horizon] > 0).astype(np.int32)
            vote(self.labels, voting, np.ascontiguousarray(row), near, horizon, votes, ranking)
