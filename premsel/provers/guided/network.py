"""The neural network that says how likely a candidate is to be part of the proof.

`benchmarks/guided_network.py` trains it.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Floats

WEIGHTS = Path(__file__).with_name("network.npz")


class InstanceNetwork(NamedTuple):
    """Its matrices are float32, with a row for each input. A clause's first feature is always 1."""

    of_clause: Floats
    from_clause: Floats
    of_instance: Floats
    inner: Floats
    inner_bias: Floats
    output: Floats

    def clause_part(self, features: Floats) -> Floats:
        """What each clause adds to the first layer of all its candidates."""
        return np.asarray(np.maximum(features @ self.of_clause, 0) @ self.from_clause)

    def layers(self, clause_parts: Floats, features: Floats) -> tuple[Floats, Floats, Floats]:
        """The two hidden layers, and the log-odds."""
        first = features @ self.of_instance
        first += clause_parts
        np.maximum(first, 0, out=first)
        second = first @ self.inner
        second += self.inner_bias
        np.maximum(second, 0, out=second)
        return first, second, second @ self.output


@cache
def shipped_network() -> InstanceNetwork:
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        return InstanceNetwork(**stored)
