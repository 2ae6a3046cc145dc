"""How often each rule has served in each context: in all earlier proofs, and in similar ones."""

import numpy as np

from premsel.assistants.metamath.examples import CONTEXTS, Examples
from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.logic.hashing import mix

ALL_RULES = -2  # stands for their sum
KEY, EARLIER, SIMILAR = range(3)  # the columns of the table
_MOST_PROBES = 1 << 10


class UseCounts:
    """The counts are those for one theorem. To go on to a near one is quick."""

    def __init__(self, examples: Examples) -> None:
        self.table = np.zeros((1 << (12 * len(examples.rules) + 2**16).bit_length(), 3), np.int32)
        self._examples, self._horizon = examples, 0
        self._similar: tuple[Ints, Ints] = np.empty(0, np.int64), np.empty(0, np.int64)

    def move(self, horizon: int, theorems: Ints, weights: Ints) -> None:
        """To the proofs below the horizon, and as the similar ones to these with their weights."""
        passed = np.arange(*sorted([self._horizon, horizon]))
        signs = np.full(len(passed), np.sign(horizon - self._horizon))
        _add(self.table, self._examples, passed, signs, EARLIER)
        _add(self.table, self._examples, self._similar[0], -self._similar[1], SIMILAR)
        _add(self.table, self._examples, theorems, weights, SIMILAR)
        self._horizon, self._similar = horizon, (theorems, weights)


@kernel
def _key(context: int, rule: int) -> tuple[int, int]:
    mixed = mix(context, rule)
    return (mixed >> 32) | 1, mixed >> 8


@kernel
def row_of(table: Ints, context: int, rule: int) -> int:
    """Where a pair is counted, or else a row of zeros where it would be."""
    key, row = _key(context, rule)
    for _ in range(_MOST_PROBES):
        row = (row + 1) & (len(table) - 1)
        if table[row, KEY] == key or table[row, KEY] == 0:
            break
    return row


@kernel
def _add(table: Ints, examples: Examples, theorems: Ints, weights: Ints, column: int) -> None:
    for at in range(len(theorems)):
        for example in range(examples.starts[theorems[at]], examples.starts[theorems[at] + 1]):
            for kind in range(CONTEXTS):
                context = int64(examples.contexts[example, kind])
                for rule in (examples.rules[example], int64(ALL_RULES)):
                    row = row_of(table, context, rule)
                    table[row, KEY] = _key(context, rule)[0]
                    table[row, column] += weights[at]
