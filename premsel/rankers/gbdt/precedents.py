"""What a jury of earlier proofs did with a candidate when it stood as the goal stands now.

A plain vote holds it against a premise that most jurors had no occasion for it. Here each juror
counts only where its situation is like the goal's, which the symbols tell.
"""

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Bools, Floats, Ints
from premsel.rankers.gbdt.history import Usage
from premsel.rankers.index import end_below

JURY = 63  # a bit of an integer for each
LATEST_USERS, PLAUSIBLE = 128, 0.01
ROWS = 8


@kernel
def likeness_of_proofs(usage: Usage, candidates: Ints, beliefs: Floats, horizon: int) -> Floats:
    """By theorem below the horizon, how like its proof is to the one that is believed in.

    That is the sum of belief * ln((horizon / 3 + 2) / (users + 1)) over its premises, divided by
    the root of their number + 1. Only the LATEST_USERS of each PLAUSIBLE candidate are reached.
    """
    likeness = np.zeros(horizon, np.float32)
    for column, premise in enumerate(candidates):
        if beliefs[column] > PLAUSIBLE:
            first = usage.user_starts[premise]
            end = end_below(usage.users, first, usage.user_starts[premise + 1], horizon)
            weight = beliefs[column] * max(np.log((horizon / 3 + 2) / (end - first + 1)), 0.0)
            for user in usage.users[max(first, end - LATEST_USERS) : end]:
                likeness[user] += weight / np.sqrt(usage.starts[user + 1] - usage.starts[user] + 1)
    return likeness


@kernel
def describe_precedents(
    usage: Usage,
    starts: Ints,
    symbols: Ints,
    in_goal: Bools,
    jurors: Ints,
    weights: Floats,
    candidates: Ints,
    since: Ints,
    horizon: int,
) -> Floats:
    """For each candidate p, among the jurors after `since[p]`, whose weights sum to at most 1:

    0. the weight of those that use p;
    1. their share of those that involve all p's symbols, in their statement or premises;
    2. the same among those that state each symbol which p shares with the goal;
    3. the same among those of them that, like the goal, state none of its other symbols;
    4. and 5. the weight of those in 1 and in 3 that do without p.

    Of p's symbols that the goal lacks, with m the weight of all jurors that do not involve one:
    6. the greatest m; 7. the sum of m. Costs O(the jurors' proofs' symbols + JURY * candidates).
    """
    stating, involving = np.zeros(len(in_goal), np.int64), np.zeros(len(in_goal), np.int64)
    using, involved = np.zeros(horizon, np.int64), np.zeros(len(in_goal), np.float32)
    for seat, juror in enumerate(jurors):
        bit, low, high = 1 << seat, usage.starts[juror], usage.starts[juror + 1]
        for symbol in symbols[starts[juror] : starts[juror + 1]]:
            stating[symbol] |= bit
        for i in range(low, high + 1):
            formula = usage.premises[i] if i < high else juror
            using[formula] |= bit * (i < high)
            for symbol in symbols[starts[formula] : starts[formula + 1]]:
                involved[symbol] += weights[seat] * (involving[symbol] & bit == 0)
                involving[symbol] |= bit
    out = np.zeros((ROWS, len(candidates)), np.float32)
    for column, premise in enumerate(candidates):
        able, sharing, lacking = int64(-1), int64(-1), int64(-1)
        for symbol in symbols[starts[premise] : starts[premise + 1]]:
            able &= involving[symbol]
            if in_goal[symbol]:
                sharing &= stating[symbol]
            else:
                lacking &= ~stating[symbol]
                out[6, column] = max(out[6, column], 1 - involved[symbol])
                out[7, column] += 1 - involved[symbol]
        later = int64(0)
        for seat, juror in enumerate(jurors):
            later |= int64(juror > since[column]) << seat
        users = using[premise]
        out[0, column] = _weight(users, weights)
        for row, seats in enumerate((able, sharing, sharing & lacking)):
            did, did_not = _weight(seats & users, weights), _weight(seats & later & ~users, weights)
            out[1 + row, column] = (did + 0.005) / (did + did_not + 0.05)
            if row != 1:
                out[4 + row // 2, column] = did_not
    return out


@kernel
def _weight(seats: int, weights: Floats) -> float:
    total = np.float32(0)
    if seats:
        for seat in range(len(weights)):
            total += weights[seat] * np.float32((seats >> seat) & 1)
    return float(total)
