"""Kernels over earlier proofs. `h` is the horizon; a dense array has a place for each formula below
it; `out` has a column for each candidate."""

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.rankers.cosine import Vectors
from premsel.rankers.gbdt.history import Usage
from premsel.rankers.index import end_below

LATEST_CARRIERS, LATEST_USERS = 128, 32
LIKELY = 0.02


@kernel
def spread(usage: Usage, voters: Ints, weights: Floats, votes: Floats) -> None:
    """votes[p] += sum of weights[i] * share(voters[i], p), in O(the voters' premises)."""
    for i in range(len(voters)):
        for j in range(usage.starts[voters[i]], usage.starts[voters[i] + 1]):
            votes[np.uint32(usage.premises[j])] += weights[i] * usage.shares[j]


@kernel
def implied_by_features(
    usage: Usage, index: Vectors, goal: Ints, idfs: Floats, out: Floats
) -> None:
    """With P(p | f) = uses of p / (proofs + 1) among the LATEST_CARRIERS of feature f below h:
    out[0, p] is its maximum over the goal's features, out[1, p] its sum weighted by idf ** 2, and
    out[2, p] the weight of the features where it is not 0.

    out: (3, h), zero on entry. Costs O(|goal| * LATEST_CARRIERS * proof size).
    """
    horizon = int64(out.shape[1])
    uses, used = np.zeros(horizon, np.float32), np.empty(horizon + 1, np.int32)
    for k, feature in enumerate(goal):
        first = index.starts[feature]
        end = end_below(index.carriers, first, index.starts[feature + 1], horizon)
        proofs, count, weight = 1, 0, idfs[k] * idfs[k]
        for theorem in index.carriers[max(first, end - LATEST_CARRIERS) : end]:
            low, high = usage.starts[theorem], usage.starts[theorem + 1]
            proofs += high > low
            for j in range(low, high):
                premise = np.uint32(usage.premises[np.uint64(j)])
                used[np.uint64(count)] = premise
                count += uses[premise] == 0
                uses[premise] += usage.shares[np.uint64(j)]
        scale = np.float32(1 / proofs)
        for i in range(count):
            premise = np.uint32(used[i])
            chance, uses[premise] = uses[premise] * scale, 0
            out[0, premise] = max(out[0, premise], chance)
            out[1, premise] += weight * chance
            out[2, premise] += weight


@kernel
def describe_users(
    usage: Usage, candidates: Ints, near: Floats, theorems_before: Ints, out: Floats
) -> None:
    """For each candidate: its uses below h; the theorems since its last use and since its third
    last; the greatest and the mean `near` of its LATEST_USERS; the size of its own proof.

    near: dense. out: (6, candidates). Costs O(LATEST_USERS) a candidate.
    """
    horizon = int64(len(near))
    now = theorems_before[horizon]
    for column, premise in enumerate(candidates):
        first = usage.user_starts[premise]
        end = end_below(usage.users, first, usage.user_starts[premise + 1], horizon)
        greatest, total = 0.0, 0.0
        for user in usage.users[max(first, end - LATEST_USERS) : end]:
            greatest = max(greatest, near[user])
            total += near[user]
        uses = end - first
        out[0, column] = uses
        out[1, column] = now - theorems_before[usage.users[end - 1]] if uses > 0 else 1e6
        out[2, column] = now - theorems_before[usage.users[end - 3]] if uses > 2 else 1e6
        out[3, column] = greatest
        out[4, column] = total / min(max(uses, 1), LATEST_USERS)
        out[5, column] = usage.starts[premise + 1] - usage.starts[premise]


@kernel
def describe_company(
    usage: Usage, candidates: Ints, belief: Floats, near: Floats, out: Floats
) -> None:
    """How each candidate p goes with the others, given the dense chance `belief` of each.

    Over p's LATEST_USERS u, with fit(u) the belief in u's other premises over their number + 1:
    rows 0 to 2 hold the greatest fit, the mean fit, and the sum of fit * near[u]. With P(p | a)
    = uses of p / (users + 1) among the latest users of a: rows 3 and 4 hold the sum and the maximum
    of belief[a] * P(p | a), over the other candidates a believed above LIKELY. Row 5 sums the
    belief in the candidates whose own proofs use p. Row 6 is the mean belief in p's own premises.

    out: (7, candidates), zero on entry. Costs O(LATEST_USERS * proof size) a candidate.
    """
    horizon = int64(len(belief))
    columns = np.zeros(horizon, np.int32)  # one more than a candidate's column
    for column, premise in enumerate(candidates):
        columns[premise] = column + 1
    together, masses = np.zeros(len(candidates) + 1, np.float32), np.zeros(horizon, np.float32)
    for column, premise in enumerate(candidates):
        first = usage.user_starts[premise]
        end = end_below(usage.users, first, usage.user_starts[premise + 1], horizon)
        users, own = usage.users[max(first, end - LATEST_USERS) : end], belief[premise]
        for user in users:
            low, high = usage.starts[user], usage.starts[user + 1]
            if masses[user] == 0:
                for j in range(low, high):
                    masses[user] += belief[np.uint32(usage.premises[j])]
            fit = (masses[user] - own) / (high - low)
            out[0, column] = max(out[0, column], fit)
            out[1, column] += fit / len(users)
            out[2, column] += fit * near[user]
            if own > LIKELY:
                for j in range(low, high):
                    together[np.uint32(columns[np.uint32(usage.premises[j])])] += usage.shares[j]
        if own > LIKELY:
            together[column + 1] = 0
            for other in range(len(candidates)):
                chance = together[other + 1] * own / (len(users) + 1)
                together[other + 1] = 0
                out[3, other] += chance
                out[4, other] = max(out[4, other], chance)
        low, high = usage.starts[premise], usage.starts[premise + 1]
        for used in usage.premises[low:high]:
            out[6, column] += belief[used] / (high - low)
            if columns[used]:
                out[5, columns[used] - 1] += own


@kernel
def describe_occasions(
    usage: Usage, starts: Ints, symbols: Ints, candidates: Ints, horizon: int, out: Floats
) -> None:
    """How often each candidate was used when it might have been: typing facts nearly always are.

    Its occasions in a span are the fewest, over its symbols, of the proofs there that involve the
    symbol. Rows: its occasions since it was stated; (uses + 0.1) / (occasions + 1) since then; the
    same over its last 8 uses; its occasions since its last use.

    out: (4, candidates). Costs O(log h) for each symbol of a candidate.
    """
    for column, premise in enumerate(candidates):
        first = usage.user_starts[premise]
        end = end_below(usage.users, first, usage.user_starts[premise + 1], horizon)
        uses = end - first
        since = usage.users[end - 9] if uses > 8 else premise
        last = usage.users[end - 1] if uses else premise
        ever, lately, missed = 1e6, 1e6, 1e6
        for symbol in symbols[starts[premise] : starts[premise + 1]]:
            low = usage.occasion_starts[symbol]
            high = end_below(usage.occasions, low, usage.occasion_starts[symbol + 1], horizon)
            low = end_below(usage.occasions, low, high, premise + 1)
            ever = min(ever, high - low)
            low = end_below(usage.occasions, low, high, since + 1)
            lately = min(lately, high - low)
            missed = min(missed, high - end_below(usage.occasions, low, high, last + 1))
        out[0, column] = ever
        out[1, column] = (uses + 0.1) / (ever + 1)
        out[2, column] = (min(uses, 8) + 0.1) / (lately + 1)
        out[3, column] = missed
