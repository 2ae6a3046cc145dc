"""What a ranker is: something that fits a model to a snapshot, which then ranks for goals."""

from typing import Protocol

from premsel.kb.rows import Ints
from premsel.kb.snapshot import Goals, Snapshot


class Model(Protocol):
    def rank(self, goals: Goals, n: int) -> Ints:
        """The best `n` premises of each goal, as an int32 array of shape `(len(goals), n)`.

        Row `i` holds `min(n, goals.horizons[i])` distinct positions below that horizon, best
        first and the later position first among equals, then -1s. It depends on nothing at or
        after the horizon, nor on the other goals, and a smaller `n` gives a prefix of it.
        Several threads may call this at once.
        """


class Ranker(Protocol):
    def fit(self, snapshot: Snapshot) -> Model:
        """Index the snapshot once, for any number of goals at any horizons."""
