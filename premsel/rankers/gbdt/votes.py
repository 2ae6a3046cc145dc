"""The votes that earlier proofs give to the premises that they use.

Few formulas get a vote, so each that does is given a slot, and the votes are kept by slot.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Bools, Floats, Ints
from premsel.rankers.gbdt.history import ProofIndex
from premsel.rankers.index import row_below

LATEST_POSTINGS = 96


class Vote(IntEnum):
    NEAREST, WIDE = 0, 1  # by the 32 and the 256 proved theorems that are most like the goal
    BY_SYMBOL, BY_SHAPE = 2, 3  # by those most like it in that kind of feature alone
    RIDGE, LATEST = 4, 5  # by neighbours under `ridge_weights`; by the latest proofs
    SYMBOL_MAX, SYMBOL_MEAN, SYMBOL_SEEN = 6, 7, 8  # `add_feature_votes`, for the goal's symbols
    OTHER_MAX, OTHER_MEAN, OTHER_SEEN = 9, 10, 11  # and for its other features


KINDS = len(Vote)


class Votes(NamedTuple):
    """Slot 0 stands for every formula without a vote."""

    slots: Ints  # by formula
    premises: Ints  # by slot. The first entry is the number of slots in use, less one
    table: Floats  # (slots, KINDS)

    @classmethod
    def empty(cls, formulas: int) -> Votes:
        slots, premises = np.zeros(formulas, np.int32), np.zeros(formulas + 1, np.int32)
        return cls(slots, premises, np.zeros((formulas + 1, KINDS), np.float32))

    def cast(self) -> tuple[Ints, Floats]:
        """The formulas that have a vote, and their rows of the table."""
        end = self.premises[0] + 1
        return self.premises[1:end], self.table[1:end]

    def clear(self) -> None:
        premises, rows = self.cast()
        self.slots[premises], rows[:], self.premises[0] = 0, 0, 0


@kernel
def add_votes(votes: Votes, proofs: ProofIndex, voters: Ints, weights: Floats, kinds: Ints) -> None:
    """Each voter i gives weights[i] * share(i, p) of kinds[i] to its premises p. O(all those)."""
    slots, premises, table = votes
    for i in range(len(voters)):
        for j in range(proofs.starts[voters[i]], proofs.starts[voters[i] + 1]):
            premise = np.uint32(proofs.premises[j])
            if not slots[premise]:
                premises[0] += 1
                slots[premise], premises[premises[0]] = premises[0], premise
            table[np.uint32(slots[premise]), np.uint32(kinds[i])] += weights[i] * proofs.shares[j]


@kernel
def add_feature_votes(
    votes: Votes,
    proofs: ProofIndex,
    postings: tuple[Ints, Ints],  # starts and values: by feature, the formulas that have it
    goal: tuple[Ints, Floats, Bools],  # its features, their idf, and which are symbols
    horizon: int,
) -> None:
    """Let P(p | f) = uses of p / (proofs + 1) among the LATEST_POSTINGS of feature f.

    Over the goal's symbols, and over its other features, p gets the maximum of that, its mean
    weighted by idf ** 2, and the share of that weight where it is not 0.
    Costs O(|goal| * LATEST_POSTINGS * proof size).
    """
    slots, premises, table = votes
    features, idfs, is_symbol = goal
    uses, used = np.zeros(horizon, np.float32), np.empty(horizon + 1, np.int32)
    totals = np.full(2, 1e-6)
    for k in range(len(features)):
        totals[int(is_symbol[k])] += idfs[k] * idfs[k]
    for k, feature in enumerate(features):
        proved, count = 1, 0
        for theorem in row_below(postings[0], postings[1], feature, horizon)[-LATEST_POSTINGS:]:
            low, high = proofs.starts[theorem], proofs.starts[theorem + 1]
            proved += high > low
            for j in range(low, high):
                premise = np.uint32(proofs.premises[np.uint64(j)])
                used[np.uint64(count)] = premise
                count += uses[premise] == 0
                uses[premise] += proofs.shares[np.uint64(j)]
        scale = np.float32(1 / proved)
        weight = np.float32(idfs[k] * idfs[k] / totals[int(is_symbol[k])])
        kind = np.uint32(Vote.SYMBOL_MAX.value if is_symbol[k] else Vote.OTHER_MAX.value)
        for i in range(count):
            premise = np.uint32(used[i])
            if not slots[premise]:
                premises[0] += 1
                slots[premise], premises[premises[0]] = premises[0], premise
            slot, chance = np.uint32(slots[premise]), uses[premise] * scale
            uses[premise] = 0
            table[slot, kind] = max(table[slot, kind], chance)
            table[slot, kind + 1] += weight * chance
            table[slot, kind + 2] += weight
