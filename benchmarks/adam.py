"""The optimiser that trains the shipped networks."""

from collections.abc import Sequence

import numpy as np

from premsel.kb.rows import Floats


class Adam:
    """With weight decay. It changes the weights in place."""

    def __init__(self, weights: Sequence[Floats]) -> None:
        self._states = [(each, np.zeros_like(each), np.full_like(each, 1e-4)) for each in weights]

    def step(self, gradients: Sequence[Floats], rate: float) -> None:
        for (weights, mean, square), gradient in zip(self._states, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights -= rate * (mean / np.sqrt(square + 1e-10) + 0.01 * weights)
