"""Kernels over the proofs below the horizon h. A premise's users are the theorems that use it.

A `..._features` kernel returns (its enum's rows, candidates); p stands for one candidate.
"""

from enum import IntEnum

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.rankers.gbdt.history import ProofIndex
from premsel.rankers.index import end_below, row_below

LATEST_USERS = 20
NEVER = 1e6  # for a time since a use, or a count of opportunities, where there is none
LIKELY = 0.02  # the probability above which a candidate is likely


class Use(IntEnum):
    USES = 0
    SINCE_LAST_USE, SINCE_THIRD_LAST_USE = 1, 2  # counted in theorems
    USER_COSINE_MAX, USER_COSINE_MEAN = 3, 4  # between the goal and p's LATEST_USERS
    OWN_PROOF_SIZE = 5


class CoUse(IntEnum):
    # Over p's LATEST_USERS u: fit(u) = the sum of P(u's other premises) / the size of u's proof.
    USER_FIT_MAX, USER_FIT_MEAN, USER_FIT_BY_COSINE = 0, 1, 2  # the last sums fit(u) * cosine[u]
    # Over the other LIKELY candidates a: P(a) * uses of p / (users + 1) among a's LATEST_USERS.
    CO_USE_SUM, CO_USE_MAX = 3, 4
    USED_BY_CANDIDATES = 5  # the sum of P over the candidates whose own proofs use p
    USES_CANDIDATES = 6  # the mean of P over p's own premises


class Rate(IntEnum):
    OPPORTUNITIES = 0  # since p was stated
    RATE, RECENT_RATE = 1, 2  # (uses + 0.1) / (opportunities + 1): since then; over 8 last uses
    OPPORTUNITIES_SINCE_USE = 3


USE_ROWS, CO_USE_ROWS, RATE_ROWS = len(Use), len(CoUse), len(Rate)


@kernel
def use_features(proofs: ProofIndex, candidates: Ints, cosine: Floats, before: Ints) -> Floats:
    """cosine: (h,). before: `History.theorems_before`. Costs O(LATEST_USERS) a candidate."""
    horizon, out = int64(len(cosine)), np.empty((USE_ROWS, len(candidates)), np.float32)
    now = before[horizon]
    for column, premise in enumerate(candidates):
        users = row_below(proofs.user_starts, proofs.users, premise, horizon)
        uses, greatest, total = len(users), 0.0, 0.0
        for user in users[-LATEST_USERS:]:
            greatest = max(greatest, cosine[user])
            total += cosine[user]
        out[Use.USES, column] = uses
        out[Use.SINCE_LAST_USE, column] = now - before[users[-1]] if uses > 0 else NEVER
        out[Use.SINCE_THIRD_LAST_USE, column] = now - before[users[-3]] if uses > 2 else NEVER
        out[Use.USER_COSINE_MAX, column] = greatest
        out[Use.USER_COSINE_MEAN, column] = total / min(max(uses, 1), LATEST_USERS)
        out[Use.OWN_PROOF_SIZE, column] = proofs.starts[premise + 1] - proofs.starts[premise]
    return out


@kernel
def co_use_features(proofs: ProofIndex, candidates: Ints, probs: Floats, cosine: Floats) -> Floats:
    """probs (P above) and cosine: (h,). Costs O(LATEST_USERS * proof size) a candidate."""
    horizon, out = int64(len(probs)), np.zeros((CO_USE_ROWS, len(candidates)), np.float32)
    columns = np.zeros(horizon, np.int32)  # one more than a candidate's column
    for column, premise in enumerate(candidates):
        columns[premise] = column + 1
    together, masses = np.zeros(len(candidates) + 1, np.float32), np.zeros(horizon, np.float32)
    for column, premise in enumerate(candidates):
        users = row_below(proofs.user_starts, proofs.users, premise, horizon)[-LATEST_USERS:]
        own = probs[premise]
        for user in users:
            low, high = proofs.starts[user], proofs.starts[user + 1]
            if masses[user] == 0:
                for j in range(low, high):
                    masses[user] += probs[np.uint32(proofs.premises[j])]
            fit = (masses[user] - own) / (high - low)
            out[CoUse.USER_FIT_MAX, column] = max(out[CoUse.USER_FIT_MAX, column], fit)
            out[CoUse.USER_FIT_MEAN, column] += fit / len(users)
            out[CoUse.USER_FIT_BY_COSINE, column] += fit * cosine[user]
            if own > LIKELY:
                for j in range(low, high):
                    together[np.uint32(columns[np.uint32(proofs.premises[j])])] += proofs.shares[j]
        if own > LIKELY:
            together[column + 1] = 0
            for other in range(len(candidates)):
                chance = together[other + 1] * own / (len(users) + 1)
                together[other + 1] = 0
                out[CoUse.CO_USE_SUM, other] += chance
                out[CoUse.CO_USE_MAX, other] = max(out[CoUse.CO_USE_MAX, other], chance)
        low, high = proofs.starts[premise], proofs.starts[premise + 1]
        for used in proofs.premises[low:high]:
            out[CoUse.USES_CANDIDATES, column] += probs[used] / (high - low)
            if columns[used]:
                out[CoUse.USED_BY_CANDIDATES, columns[used] - 1] += own
    return out


@kernel
def rate_features(proofs: ProofIndex, candidates: Ints, horizon: int) -> Floats:
    """How often p was used when it could have been: a typing fact nearly always is.

    Its opportunities are the proofs that involve its rarest symbol, the one that the fewest proofs
    involve. Costs O(log h) for each candidate and for each of their distinct symbols.
    """
    starts, symbols, involving = proofs.symbol_starts, proofs.symbols, proofs.involving
    out = np.empty((RATE_ROWS, len(candidates)), np.float32)
    counts = np.full(len(proofs.involving_starts), -1, np.int32)  # by symbol, below the horizon
    for column, premise in enumerate(candidates):
        users = row_below(proofs.user_starts, proofs.users, premise, horizon)
        uses, low, fewest = len(users), int64(-1), int64(horizon + 1)
        for symbol in symbols[starts[premise] : starts[premise + 1]]:
            if counts[symbol] < 0:
                counts[symbol] = len(row_below(proofs.involving_starts, involving, symbol, horizon))
            if counts[symbol] < fewest:
                low, fewest = proofs.involving_starts[symbol], int64(counts[symbol])
        ever, recent, missed = NEVER, NEVER, NEVER
        if low >= 0:
            high = low + fewest
            ever = high - end_below(involving, low, high, premise + 1)
            recent = high - end_below(involving, low, high, users[-9] + 1) if uses > 8 else ever
            missed = high - end_below(involving, low, high, users[-1] + 1) if uses else ever
        out[Rate.OPPORTUNITIES, column] = ever
        out[Rate.RATE, column] = (uses + 0.1) / (ever + 1)
        out[Rate.RECENT_RATE, column] = (min(uses, 8) + 0.1) / (recent + 1)
        out[Rate.OPPORTUNITIES_SINCE_USE, column] = missed
    return out
