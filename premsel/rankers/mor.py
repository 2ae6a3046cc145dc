"""The kernel multi-output ranker: one regularised least-squares fit for all premises together.

score(goal) = k(goal, theorems) (K + lambda I)^-1 Y, where Y says which premises the proofs of each
earlier theorem use. Every formula is also a proof of itself; that part is added outside the fit,
as own_weight * cosine, since the Cholesky factor has room only for proved theorems. That form and
the grid's range were chosen on mptp2078; the weight on mizar40 without the MPTP2078 articles.
"""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import isqrt
from typing import Literal

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.sparse import csr_array

from premsel.kb.rows import Floats, Ints, Rows
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.checkpoints import last_checkpoints, rank_by_checkpoint
from premsel.rankers.cosine import Vectors
from premsel.rankers.learning import Kinds, Learner, kinds, labels_of
from premsel.rankers.parameters import parameter
from premsel.rankers.ridge import STRIP, Ridge, Summary
from premsel.rankers.selection import select_rows
from premsel.rankers.threads import rank_chunks, repeatable_blas

# The grid is searched when this many theorems are proved, on those; the last result is kept.
FIRST_SEARCH, SEARCH_GROWTH, LAST_SEARCH = 128, 4, 2048
SIGMAS, PENALTIES = (0.5, 1.0, 2.0, 4.0), (0.0625, 0.125, 0.25, 0.5, 1.0, 2.0)
BEFORE_SEARCH = (2.0, 0.25)


@dataclass(frozen=True, kw_only=True)
class Mor(Learner):
    """Kernel multi-output ranking: exact within a memory budget, low-rank beyond it."""

    features: Kinds = kinds("symbol+walk+link+claim+shape")
    kernel: Literal["gaussian", "linear"] = parameter("gaussian", "applied to unit vectors")
    idf_power: float = parameter(1.0, "a feature's weight is its IDF to this power", high=8)
    sigma: float | None = parameter(None, "the Gaussian's width; searched if not given", 0.01, 100)
    penalty: float | None = parameter(None, "lambda; searched if not given", 0.01, 1e6)
    own_weight: float = parameter(0.5, "the weight of a formula's cosine with the goal", high=1000)
    memory: float = parameter(8.0, "GiB for the exact fit; past it, approximate old proofs", 1e-6)

    def fit(self, snapshot: Snapshot) -> MorModel:
        return MorModel(self, snapshot)


class MorModel:
    def __init__(self, settings: Mor, snapshot: Snapshot) -> None:
        self.settings, self.snapshot = settings, snapshot
        chosen = settings.features.chosen(snapshot)
        self.vectors = Vectors.of(snapshot.features, chosen, settings.idf_power)
        labels = labels_of(settings.proofs(snapshot), len(snapshot))
        self.theorems = np.flatnonzero(labels.rows.lengths)
        shape = (len(snapshot), len(snapshot))
        self.uses = csr_array((labels.shares, labels.premises, labels.starts), shape)[self.theorems]
        # Lanes (see `ridge`) rotate, with a shift each round so that every k-th theorem fills all.
        rounds, turns = np.divmod(np.append(0, np.cumsum(snapshot.is_theorem)), STRIP)
        self.lanes = (rounds + turns) % STRIP
        self.budget = int(settings.memory * 2**30)
        self.exact = isqrt(self.budget // 2)  # the most proofs whose factor fits
        self.searched: dict[int, tuple[float, float]] = {}
        self.latest: dict[int, Ridge] = {}  # one, as a factor can take gigabytes

    def rank(self, goals: Goals, n: int) -> Ints:
        counts = np.searchsorted(self.theorems, goals.horizons)
        span = self.exact // 2  # past the budget: a summary, then at most this many exact rows
        checkpoints = np.where(counts > self.exact, counts // span * span, 0)
        checkpoints = np.maximum(checkpoints, self._last_search(counts))
        checkpoints = 2 * checkpoints + (counts > self.exact)
        with repeatable_blas() as pool:
            return rank_by_checkpoint(goals, n, checkpoints, partial(self._rank_at, pool, n))

    def _last_search(self, counts: Ints) -> Ints:
        return last_checkpoints(np.minimum(counts, LAST_SEARCH), FIRST_SEARCH, SEARCH_GROWTH)

    def _rank_at(self, pool: Executor, n: int, checkpoint: int, goals: Goals) -> Ints:
        """checkpoint = 2 * the count of proved theorems + whether they are summarised."""
        count, summarised = divmod(checkpoint, 2)
        sigma, penalty = self._search(int(self._last_search(np.array([count]))[0]))
        if checkpoint not in self.latest:
            self.latest.clear()
            kernel = partial(self._between, sigma)
            rank = max(1, min(self.budget // (8 * max(count, 1)), self.exact // 4))
            summary = Summary.of(kernel, count, rank) if summarised else None
            self.latest[checkpoint] = Ridge(kernel, penalty, len(self.theorems), summary)
        ridge = self.latest[checkpoint]
        ridge.grow(int(np.searchsorted(self.theorems, goals.horizons.max())), pool)

        def rank_chunk(chunk: Goals, out: Ints) -> None:
            counts = np.searchsorted(self.theorems, chunk.horizons)
            cosines = self._cosines(chunk, int(chunk.horizons[-1]))
            near = self._kernel(cosines[:, self.theorems[: counts[-1]]], sigma)
            weights = ridge.weights(near, counts, self.lanes[chunk.horizons])
            select_rows(self._scores(weights, np.arange(counts[-1]), cosines), chunk.horizons, out)

        return rank_chunks(goals, n, rank_chunk, self._strips(goals))

    def _strips(self, goals: Goals) -> list[Ints]:
        """The rows of the goals in strips: each lane's earliest goal, its next, and so on."""
        order = np.argsort(goals.horizons, kind="stable")
        queues = Rows.from_pairs(self.lanes[goals.horizons[order]], np.arange(len(goals)), STRIP)
        turns = np.empty(len(goals), np.int32)
        turns[queues.values] = np.arange(len(goals)) - queues.starts[queues.owners]
        return list(Rows.from_pairs(turns, order, int(turns.max()) + 1))

    def _cosines(self, goals: Goals, end: int) -> Floats:
        return self.vectors.cosines(goals, self.settings.features.mask, end)

    def _kernel(self, cosines: Floats, sigma: float) -> Floats:
        """exp(-|x - y| ** 2 / sigma ** 2) for unit vectors, or their product."""
        if self.settings.kernel == "linear":
            return cosines
        exponents = np.maximum((cosines - 1) * np.float32(2 / sigma**2), -20)  # no slow denormals
        values: Floats = np.exp(exponents)
        return values

    def _between(self, sigma: float, rows: Ints, columns: Ints) -> Floats:
        positions = self.theorems[columns]
        cosines = self._cosines(self.snapshot.goals(self.theorems[rows]), int(positions[-1]) + 1)
        return self._kernel(np.where(rows[:, None] == columns, 1, cosines[:, positions]), sigma)

    def _scores(self, weights: Floats, examples: Ints, cosines: Floats) -> Floats:
        learned = (self.uses[examples][:, : cosines.shape[1]].T @ weights.T).T
        own = np.float32(self.settings.own_weight) * cosines
        return np.ascontiguousarray(learned + own, np.float32)

    def _search(self, count: int) -> tuple[float, float]:
        """The grid's best sigma and lambda for the first `count` proofs: fitted on seven in ten,
        and judged by the mean log rank of the premises of the other three."""
        settings = self.settings
        sigmas = (settings.sigma,) if settings.sigma else SIGMAS
        penalties = (settings.penalty,) if settings.penalty else PENALTIES
        grid = list(product(sigmas[:1] if settings.kernel == "linear" else sigmas, penalties))
        if not count or len(grid) == 1:
            return settings.sigma or BEFORE_SEARCH[0], settings.penalty or BEFORE_SEARCH[1]
        if count not in self.searched:
            self.searched[count] = grid[int(np.argmin(self._losses(count, grid)))]
        return self.searched[count]

    def _losses(self, count: int, grid: list[tuple[float, float]]) -> list[float]:
        examples, positions = np.arange(count), self.theorems[:count]
        is_held = np.isin(examples % 10, (2, 5, 8))
        train, held = examples[~is_held], examples[is_held]
        cosines = self._cosines(self.snapshot.goals(positions), int(positions[-1]) + 1)
        among = cosines[:, positions]
        np.fill_diagonal(among, 1)
        uses = self.uses[held]
        wanted, losses = np.split(uses.indices, uses.indptr[1:-1]), []
        for sigma, penalty in grid:
            matrix = self._kernel(among[:, train], sigma)
            factor = cho_factor(matrix[train] + np.float32(penalty) * np.eye(len(train), dtype="f"))
            scores = self._scores(cho_solve(factor, matrix[held].T).T, train, cosines[held])
            loss = 0.0
            for row, horizon, premises in zip(scores, positions[held], wanted, strict=True):
                ranks = horizon - np.searchsorted(np.sort(row[:horizon]), row[premises])
                loss += float(np.log(ranks).mean())
            losses.append(loss)
        return losses
