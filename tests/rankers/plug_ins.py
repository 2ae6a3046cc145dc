"""Rankers as users might write them, faults included."""

from dataclasses import dataclass

import numpy as np


@dataclass
class Latest:
    """The latest formulas."""

    step: int = 1

    def fit(self, snapshot):
        return self

    def rank(self, goals, n):
        return np.maximum(goals.horizons[:, None] - 1 - self.step * np.arange(n), -1)


class PopularEver:
    """Counts uses in the whole library, the future too."""

    def fit(self, snapshot):
        uses = np.bincount(snapshot.proofs.premises.values, minlength=len(snapshot))
        self.order = np.argsort(-uses, kind="stable")
        return self

    def rank(self, goals, n):
        rows = [self.order[self.order < horizon][:n] for horizon in goals.horizons]
        return np.array([np.pad(row, (0, n - len(row)), constant_values=-1) for row in rows])


class Itself(Latest):
    def rank(self, goals, n):
        return super().rank(goals, n) + 1


class Narrow(Latest):
    def rank(self, goals, n):
        return [[0]]
