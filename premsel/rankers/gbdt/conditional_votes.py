"""Neighbours' votes for a candidate p, counting only the neighbours to which p was relevant.

A plain vote is low for a premise about symbols that most neighbours lack, even if all the rest use
it. So these features pick subsets of the neighbours by p's symbols, and give its rate of use there.
"""

from enum import IntEnum

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Bools, Floats, Ints
from premsel.rankers.gbdt.history import ProofIndex
from premsel.rankers.index import end_below, row_below

NEIGHBOURS = 63  # a set of them is a bit mask in an int64
LATEST_USERS, PLAUSIBLE = 128, 0.01


class Conditional(IntEnum):
    """A neighbour is INVOLVING if it has all p's symbols in its statement or premises, SHARING if
    it states all those that the goal has, and ALIKE if it also states none of the others."""

    VOTES = 0  # the weight of the neighbours that use p
    RATE_INVOLVING, RATE_SHARING, RATE_ALIKE = 1, 2, 3  # their smoothed share of each subset
    UNUSED_INVOLVING, UNUSED_ALIKE = 4, 5  # the weight of the rest of the subset
    # Over p's symbols that the goal lacks: 1 - the weight of the neighbours that involve one.
    ABSENT_MAX, ABSENT_SUM = 6, 7


ROWS = len(Conditional)


@kernel
def proof_similarities(proofs: ProofIndex, candidates: Ints, probs: Floats, horizon: int) -> Floats:
    """By theorem below the horizon, how similar its proof is to the predicted one.

    That is the sum of probs * ln((horizon / 3 + 2) / (users + 1)) over its premises, divided by
    sqrt(their number + 1). It visits only the LATEST_USERS of each candidate above PLAUSIBLE.
    """
    sums = np.zeros(horizon, np.float32)
    for column, premise in enumerate(candidates):
        if probs[column] > PLAUSIBLE:
            users = row_below(proofs.user_starts, proofs.users, premise, horizon)
            weight = probs[column] * max(np.log((horizon / 3 + 2) / (len(users) + 1)), 0.0)
            for user in users[-LATEST_USERS:]:
                sums[user] += weight / np.sqrt(proofs.starts[user + 1] - proofs.starts[user] + 1)
    return sums


@kernel
def conditional_features(
    proofs: ProofIndex,
    in_goal: Bools,  # by symbol
    neighbours: Ints,  # ascending
    weights: Floats,  # by neighbour; they sum to at most 1
    candidates: Ints,
    since: Ints,  # by candidate: only the neighbours after this position count as not using it
    horizon: int,
) -> Floats:
    """(ROWS, candidates), in O(the symbols of the neighbours' proofs and of the candidates)."""
    starts, symbols, count = proofs.symbol_starts, proofs.symbols, len(neighbours)
    stating, involving = np.zeros(len(in_goal), np.int64), np.zeros(len(in_goal), np.int64)
    using, involved = np.zeros(horizon, np.int64), np.zeros(len(in_goal), np.float32)
    for k, neighbour in enumerate(neighbours):
        bit, low, high = 1 << k, proofs.starts[neighbour], proofs.starts[neighbour + 1]
        for symbol in symbols[starts[neighbour] : starts[neighbour + 1]]:
            stating[symbol] |= bit
        for i in range(low, high):
            using[np.uint32(proofs.premises[i])] |= bit
        for i in range(proofs.involved_starts[neighbour], proofs.involved_starts[neighbour + 1]):
            involved[np.uint32(proofs.involved[i])] += weights[k]
            involving[np.uint32(proofs.involved[i])] |= bit
    out, sums = np.zeros((ROWS, len(candidates)), np.float32), _sums_by_byte(weights)
    for column, premise in enumerate(candidates):
        own, involving_all, sharing, lacking = out[:, column], int64(-1), int64(-1), int64(-1)
        for symbol in symbols[starts[premise] : starts[premise + 1]]:
            involving_all &= involving[symbol]
            if in_goal[symbol]:
                sharing &= stating[symbol]
            else:
                lacking &= ~stating[symbol]
                own[Conditional.ABSENT_MAX] = max(own[Conditional.ABSENT_MAX], 1 - involved[symbol])
                own[Conditional.ABSENT_SUM] += 1 - involved[symbol]
        users, later = using[premise], -1 << end_below(neighbours, 0, count, since[column] + 1)
        own[Conditional.VOTES] = _weight(users, sums)
        for k, subset in enumerate((involving_all, sharing, sharing & lacking)):
            used, rest = _weight(subset & users, sums), _weight(subset & later & ~users, sums)
            own[Conditional.RATE_INVOLVING + k] = (used + 0.005) / (used + rest + 0.05)
            if k != 1:
                own[Conditional.UNUSED_ALIKE if k else Conditional.UNUSED_INVOLVING] = rest
    return out


@kernel
def _sums_by_byte(weights: Floats) -> Floats:
    """(8, 256): for each byte of a mask and each of its values, the weight of those neighbours."""
    sums = np.zeros((8, 256), np.float32)
    for k in range(64):
        bit, weight = 1 << (k & 7), weights[k] if k < len(weights) else np.float32(0)
        for value in range(bit):
            sums[k >> 3, bit + value] = sums[k >> 3, value] + weight
    return sums


@kernel
def _weight(mask: int, sums: Floats) -> float:
    total = np.float32(0)
    for byte in range(8):
        total += sums[byte, np.uint8(mask >> 8 * byte)]
    return float(total)
