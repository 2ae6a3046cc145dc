"""Kernels over the proofs below the horizon h. A premise's users are the theorems that use it.

A `..._features` kernel returns (its enum's rows, candidates); p stands for one candidate.
"""

from enum import IntEnum

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.rankers.cosine import Vectors
from premsel.rankers.gbdt.history import ProofIndex
from premsel.rankers.index import end_below, row_below

LATEST_POSTINGS, LATEST_USERS = 128, 32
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
def add_votes(proofs: ProofIndex, voters: Ints, weights: Floats, votes: Floats) -> None:
    """votes[p] += sum of weights[i] * share(voters[i], p). votes: (h,). O(the voters' premises)."""
    for i in range(len(voters)):
        for j in range(proofs.starts[voters[i]], proofs.starts[voters[i] + 1]):
            votes[np.uint32(proofs.premises[j])] += weights[i] * proofs.shares[j]


@kernel
def use_given_features(
    proofs: ProofIndex, index: Vectors, goal: Ints, idfs: Floats, out: Floats
) -> None:
    """With P(p | f) = uses of p / (proofs + 1) among the LATEST_POSTINGS of feature f below h, the
    rows of `out` get its maximum over the goal's features, its sum weighted by idf ** 2, and the
    weight of the features where it is not 0.

    out: (3, h), zero on entry. Costs O(|goal| * LATEST_POSTINGS * proof size).
    """
    horizon, greatest, total, seen = int64(out.shape[1]), out[0], out[1], out[2]
    uses, used = np.zeros(horizon, np.float32), np.empty(horizon + 1, np.int32)
    for k, feature in enumerate(goal):
        proved, count, weight = 1, 0, idfs[k] * idfs[k]
        for theorem in row_below(index.starts, index.postings, feature, horizon)[-LATEST_POSTINGS:]:
            low, high = proofs.starts[theorem], proofs.starts[theorem + 1]
            proved += high > low
            for j in range(low, high):
                premise = np.uint32(proofs.premises[np.uint64(j)])
                used[np.uint64(count)] = premise
                count += uses[premise] == 0
                uses[premise] += proofs.shares[np.uint64(j)]
        scale = np.float32(1 / proved)
        for i in range(count):
            premise = np.uint32(used[i])
            chance, uses[premise] = uses[premise] * scale, 0
            greatest[premise] = max(greatest[premise], chance)
            total[premise] += weight * chance
            seen[premise] += weight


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
        out[Use.SINCE_LAST_USE, column] = now - before[users[-1]] if uses > 0 else 1e6
        out[Use.SINCE_THIRD_LAST_USE, column] = now - before[users[-3]] if uses > 2 else 1e6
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

    Its opportunities in a span of the library are the fewest, over its symbols, of the proofs there
    that involve the symbol. Costs O(log h) for each symbol of a candidate.
    """
    starts, symbols, involving = proofs.symbol_starts, proofs.symbols, proofs.involving
    out = np.empty((RATE_ROWS, len(candidates)), np.float32)
    for column, premise in enumerate(candidates):
        users = row_below(proofs.user_starts, proofs.users, premise, horizon)
        uses = len(users)
        since, last = users[-9] if uses > 8 else premise, users[-1] if uses else premise
        ever, recent, missed = 1e6, 1e6, 1e6
        for symbol in symbols[starts[premise] : starts[premise + 1]]:
            low = proofs.involving_starts[symbol]
            high = end_below(involving, low, proofs.involving_starts[symbol + 1], horizon)
            low = end_below(involving, low, high, premise + 1)
            ever = min(ever, high - low)
            low = end_below(involving, low, high, since + 1)
            recent = min(recent, high - low)
            missed = min(missed, high - end_below(involving, low, high, last + 1))
        out[Rate.OPPORTUNITIES, column] = ever
        out[Rate.RATE, column] = (uses + 0.1) / (ever + 1)
        out[Rate.RECENT_RATE, column] = (min(uses, 8) + 0.1) / (recent + 1)
        out[Rate.OPPORTUNITIES_SINCE_USE, column] = missed
    return out
