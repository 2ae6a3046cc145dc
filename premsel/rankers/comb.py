"""Ensembles: order premises by a mean of the ranks that several rankers give them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.errors import PremselError
from premsel.kb.rows import Floats, Ints
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.parameters import parameter, spell
from premsel.rankers.protocol import Model, Ranker
from premsel.rankers.selection import pad, select

BATCH = 1024  # goals whose members' rankings are held at once
SUM, LEAST, GREATEST = range(3)


class PartWeights(str):
    """Positive weights, written `2:1:1`; empty for equal ones."""

    def __new__(cls, text: str) -> Self:
        try:
            numbers = [float(number) for number in text.split(":")] if text else []
        except ValueError:
            numbers = [0]
        if not all(1e-6 <= number <= 1e6 for number in numbers):
            raise PremselError(f"weights must be positive numbers such as 2:1:1, not {text!r}")
        return super().__new__(cls, ":".join(map(spell, numbers)))


EQUAL = PartWeights("")


@dataclass(frozen=True, kw_only=True)
class Comb:
    """A weighted mean of the ranks from its parts: comb(knn, nb, sine, weights=2:2:1)."""

    parts: tuple[Ranker, ...]
    mean: Literal["linear", "geo", "harmonic", "quadratic", "min", "max"] = parameter(
        "geo", "how ranks are merged; min and max divide each rank by its weight"
    )
    weights: PartWeights = parameter(EQUAL, "one for each part, as 2:1:1; equal if not given")
    depth: int = parameter(1024, "ranks taken from each part; the rest get depth + 1", 1, 10**5)

    def __post_init__(self) -> None:
        if len(self.parts) < 2:
            raise PremselError("comb needs two rankers or more, as in comb(knn, nb)")
        if self.weights and len(self.weights.split(":")) != len(self.parts):
            raise PremselError(f"weights={self.weights} does not fit {len(self.parts)} rankers")

    def fit(self, snapshot: Snapshot) -> Model:
        return self.combine([part.fit(snapshot) for part in self.parts])

    def combine(self, members: Sequence[Model]) -> Model:
        """Each mean is computed as the sum, least or greatest of a cost for each member's rank."""
        weights = np.array(self.weights.split(":") if self.weights else [1] * len(members), float)
        weight, rank = weights[:, None], np.arange(1.0, self.depth + 2)
        costs, fold = {
            "linear": (weight * rank, SUM),
            "geo": (weight * np.log(rank), SUM),
            "harmonic": (-weight / rank, SUM),
            "quadratic": (weight * rank**2, SUM),
            "min": (rank / weight, LEAST),
            "max": (rank / weight, GREATEST),
        }[self.mean]
        return CombModel(members, costs, fold)


@dataclass(frozen=True, eq=False)
class CombModel:
    members: Sequence[Model]
    costs: Floats
    fold: int

    def rank(self, goals: Goals, n: int) -> Ints:
        ranked, goals = goals.unranked(n), replace(goals, with_scores=False)
        for start in range(0, len(goals), BATCH):
            batch = goals.take(np.arange(start, min(start + BATCH, len(goals))))
            depth = min(self.costs.shape[1] - 1, max(int(batch.horizons.max()), 1))
            rankings = np.array([member.rank(batch, depth) for member in self.members], np.int32)
            _merge(rankings, self.costs, self.fold, batch.horizons, ranked[start : start + BATCH])
        return ranked


@kernel
def _merge(rankings: Ints, costs: Floats, fold: int, horizons: Ints, out: Ints) -> None:
    """Order by the fold over members m of costs[m, the place of p in m's ranking], least first.

    rankings: (members, goals, at most depth). costs: (members, depth + 1), the last for a premise
    that a member leaves out. A goal costs O(members ** 2 * depth).
    """
    members, size, absent = len(rankings), 0, costs.shape[1] - 1
    for horizon in horizons:
        size = max(size, horizon)
    leads = np.zeros((size, members), np.int32)  # `absent` less the place; 0 if not ranked
    scores, seen = np.zeros(size, np.float32), np.zeros(size, np.int32)
    union = np.empty(size, np.int32)
    for row in range(len(horizons)):
        count = 0
        for member in range(members):
            for place, premise in enumerate(rankings[member, row]):
                if premise < 0:
                    break
                leads[premise, member] = absent - place
                if seen[premise] != row + 1:
                    seen[premise], union[count] = row + 1, premise
                    count += 1
        for premise in union[:count]:
            total = 0.0
            for member in range(members):
                cost = costs[member, absent - leads[premise, member]]
                leads[premise, member] = 0
                if fold == SUM or not member:
                    total += cost
                else:
                    total = min(total, cost) if fold == LEAST else max(total, cost)
            scores[premise] = -total if total else 1e-30  # 0 would mean that it has no score
        pad(out[row], select(scores, union[:count], out[row]), int64(horizons[row]))
