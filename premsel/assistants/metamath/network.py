"""The two small neural networks that score rules. Each has one hidden layer.

They see counts and sizes, and no names or symbols, so they serve any database.
`benchmarks/metamath_policy.py` trains them.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Floats

WEIGHTS = Path(__file__).with_name("policy.npz")


class Network(NamedTuple):
    of_goal: Floats  # (features, hidden), float32. Its first feature is always 1
    of_rule: Floats
    output: Floats


@cache
def networks() -> tuple[Network, Network]:
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        arrays = [stored[name] for name in stored]
    return Network(*arrays[:3]), Network(*arrays[3:])


@kernel
def add_scores(network: Network, goal: Floats, rules: Floats, scores: Floats) -> None:
    """scores[r] += output . relu(goal @ of_goal + rules[r] @ of_rule), for each of the scores.

    Further columns of `rules` are ignored. Most features are zero, and cost nothing.
    """
    shared, hidden = np.zeros_like(network.output), np.empty_like(network.output)
    for feature in range(len(goal)):
        for unit in range(len(shared)):
            shared[unit] += goal[feature] * network.of_goal[feature, unit]
    for row in range(len(scores)):
        for unit in range(len(shared)):
            hidden[unit] = shared[unit]
        for feature in range(len(network.of_rule)):
            value = rules[row, feature]
            if value:
                for unit in range(len(shared)):
                    hidden[unit] += value * network.of_rule[feature, unit]
        score = np.float32(0)
        for unit in range(len(shared)):
            score += max(hidden[unit], np.float32(0)) * network.output[unit]
        scores[row] += score
