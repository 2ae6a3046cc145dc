"""Kernel ridge regression for every prefix of the examples at once.

A goal that may see the first m examples gives them the weights (K + lambda I)^-1 k, where K and k
are cut to m. The Cholesky factor of a leading block is the leading block of the factor, so one
factor serves every m. BLAS rounds a row of a product differently by the product's shape and the
row's place in it. So goals are solved in a zero-padded matrix of fixed height (a strip), each in a
fixed row (its lane). A goal's weights then depend in no bit on later examples or on other goals.
"""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field

import numpy as np
from scipy.linalg import cholesky, eigh, solve_triangular

from premsel.kb.rows import Floats, Ints

STRIP = 96  # the lanes of a strip
PANEL = 8 * STRIP  # the rows by which the factor grows at a time

# Kernel values between some examples (rows) and others (columns), both given by number.
Kernel = Callable[[Ints, Ints], Floats]


def _strip(matrix: Floats, lanes: Ints, columns: int) -> Floats:
    result = np.zeros((STRIP, columns), np.float32)
    result[lanes, : matrix.shape[1]] = matrix
    return result


@dataclass(eq=False)
class Summary:
    """A Nystrom approximation of rank r that stands in for the first `count` examples.

    With the map f(x) = basis^T k(landmarks, x), the rows F of those examples have orthogonal
    columns of squared lengths e. Having seen them changes the kernel between later points to
    k(x, y) - f(x) diag(e / (e + lambda)) f(y).
    """

    landmarks: Ints
    basis: Floats  # (r, r)
    mapped: Floats  # F: (count, r)
    eigenvalues: Floats  # e

    @classmethod
    def of(cls, kernel: Kernel, count: int, rank: int) -> Summary:
        """Costs O(count * rank ** 2) time and 4 * count * rank bytes."""
        landmarks = np.unique(np.linspace(0, count - 1, rank).astype(np.int64))
        values, vectors = eigh(kernel(landmarks, landmarks).astype(np.float64))
        scales = np.where(values > 1e-4, np.maximum(values, 1e-4) ** -0.5, 0)
        basis = (vectors * scales).astype(np.float32)
        mapped = np.empty((count, len(landmarks)), np.float32)
        panels = [np.arange(low, min(low + PANEL, count)) for low in range(0, count, PANEL)]
        for rows in panels:
            mapped[rows] = kernel(rows, landmarks) @ basis
        eigenvalues, rotation = eigh(mapped.T @ mapped)
        for rows in panels:
            mapped[rows] = mapped[rows] @ rotation
        return cls(landmarks, basis @ rotation, mapped, np.maximum(eigenvalues, 0))


@dataclass(eq=False)
class Ridge:
    """The factor for the examples after those summarised, grown a panel at a time as needed."""

    kernel: Kernel
    penalty: float
    examples: int
    summary: Summary | None = None
    panels: list[Floats] = field(default_factory=list)  # L left of each diagonal block
    inverses: list[Floats] = field(default_factory=list)  # of each diagonal block of L
    maps: list[Floats] = field(default_factory=list)  # f of each panel's examples

    @property
    def start(self) -> int:
        return len(self.summary.mapped) if self.summary else 0

    def grow(self, count: int, pool: Executor) -> None:
        """Factor the first `count` examples, in O(count ** 3 / 3) and 2 * count ** 2 bytes."""
        while (low := self.start + len(self.panels) * PANEL) < count:
            rows = np.arange(low, min(low + PANEL, self.examples))
            strips = list(pool.map(self._factor_strip, np.split(rows, range(STRIP, PANEL, STRIP))))
            solved, maps = (np.concatenate(parts) for parts in zip(*strips, strict=True))
            panel = np.ascontiguousarray(solved[:, :-PANEL])
            block = solved[:, -PANEL:] - panel @ panel.T - self._explained(maps) @ maps.T
            factor = cholesky(block + self.penalty * np.eye(PANEL), lower=True)
            inverse = solve_triangular(factor, np.eye(PANEL), lower=True)
            self.panels.append(panel)
            self.inverses.append(inverse.astype(np.float32))
            self.maps.append(maps)

    def weights(self, similarities: Floats, counts: Ints, lanes: Ints) -> Floats:
        """For goals in distinct lanes, the weights of the examples that each may see.

        similarities: (goals, max of counts) kernel values. Costs O(STRIP * count ** 2).
        """
        most = similarities.shape[1]
        panels = -(-(most - self.start) // PANEL)
        work, maps = self._forward(similarities, lanes, panels, panels)
        work[lanes] *= np.arange(work.shape[1]) < counts[:, None] - self.start
        for j in reversed(range(panels)):
            block = work[:, j * PANEL : (j + 1) * PANEL]
            block[:] = block @ self.inverses[j]
            work[:, : j * PANEL] -= block @ self.panels[j]
            maps -= block @ self.maps[j]
        if self.summary:
            maps /= self.summary.eigenvalues + self.penalty
            work = np.hstack([maps @ self.summary.mapped.T, work])
        return work[lanes, :most]

    def _factor_strip(self, rows: Ints) -> tuple[Floats, Floats]:
        done = len(self.panels)
        end = min(self.start + (done + 1) * PANEL, self.examples)
        similarities = self.kernel(rows, np.arange(end))
        return self._forward(similarities, np.arange(len(rows)), done + 1, done)

    def _forward(
        self, similarities: Floats, lanes: Ints, panels: int, solved: int
    ) -> tuple[Floats, Floats]:
        """A strip `panels` wide with L^-1 applied to the first `solved` of them, and its f."""
        work = _strip(similarities[:, self.start :], lanes, panels * PANEL)
        maps: Floats = np.zeros((STRIP, 0), np.float32)
        if self.summary:
            near = similarities[:, self.summary.landmarks]
            maps = _strip(near, lanes, near.shape[1]) @ self.summary.basis
        explained = self._explained(maps)
        for j in range(solved):
            block = work[:, j * PANEL : (j + 1) * PANEL]
            block -= work[:, : j * PANEL] @ self.panels[j].T + explained @ self.maps[j].T
            block[:] = block @ self.inverses[j].T
        return work, maps

    def _explained(self, maps: Floats) -> Floats:
        eigenvalues = self.summary.eigenvalues if self.summary else np.zeros(0, np.float32)
        return maps * (eigenvalues / (eigenvalues + self.penalty))
