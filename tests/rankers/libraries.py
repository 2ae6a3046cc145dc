"""Small random libraries with something to learn, made directly as snapshots."""

import numpy as np

from premsel.kb.rows import Rows
from premsel.kb.snapshot import FEATURE_KINDS, NEVER, Proofs, Snapshot


def snapshot_of(formulas, proofs=(), **changes):
    """`formulas`: lists of (kind, key). `proofs`: (theorem, premises, is_human[, revision])."""
    ids = {}
    rows = [[ids.setdefault(each, len(ids)) for each in dict.fromkeys(row)] for row in formulas]
    proofs = sorted(proofs, key=lambda proof: proof[0])
    theorems = np.array([proof[0] for proof in proofs], np.int32)
    size = len(formulas)
    fields = {
        "library": "random",
        "revision": 2,
        "names": [f"f{position}" for position in range(size)],
        "statements": ["p"] * size,
        "statement_keys": np.arange(size, dtype=np.uint64),
        "is_typed": np.zeros(size, bool),
        "is_theorem": np.isin(np.arange(size), theorems),
        "is_premise": np.ones(size, bool),
        "features": Rows.of(rows),
        "feature_kinds": np.array([FEATURE_KINDS.index(kind) for kind, _ in ids], np.int8),
        "feature_keys": np.arange(len(ids), dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15),
        "proofs": Proofs(
            np.arange(len(proofs)),
            theorems,
            Rows.of([sorted(proof[1]) for proof in proofs]),
            np.array([proof[2] for proof in proofs], bool),
            np.array([(*proof, 1)[3] for proof in proofs], np.int32),
            np.full(len(proofs), NEVER, np.int32),
        ),
        "pass_revisions": {1: 1},
    }
    return Snapshot(**fields | changes)


def random_library(size=240, seed=0, **changes):
    """Formulas over a growing vocabulary, proved mostly from those that share their symbols."""
    random = np.random.default_rng(seed)
    formulas, vocabularies, proofs = [], [], []
    for position in range(size):
        known = 6 + position // 5
        symbols = random.choice(known, random.integers(1, 5), replace=False).tolist()
        features = [("symbol", symbol) for symbol in symbols]
        for kind in FEATURE_KINDS[1:]:
            features += [(kind, (symbol, int(random.integers(3)))) for symbol in symbols]
        if position % 41 == 7:
            symbols, features = [], []  # like $true
        elif position % 37 == 20:
            symbols, features = vocabularies[-3], formulas[-3]  # a repeated statement
        if position > 5 and random.random() < 0.7:
            odds = np.array([0.02 + len(set(symbols) & set(s)) ** 3 for s in vocabularies])
            odds *= 1 + 9 * (np.arange(position) % 4 == 0)
            for is_human, revision in [(True, 1), (False, 1), (False, 2)]:
                if random.random() < 0.7:
                    used = random.choice(position, random.integers(6), False, odds / odds.sum())
                    proofs.append((position, used.tolist(), is_human, revision))
        formulas.append(features)
        vocabularies.append(symbols)
    statements = list(map(_statement, vocabularies))
    return snapshot_of(formulas, proofs, **{"statements": statements} | changes)


def _statement(symbols):
    if not symbols:
        return "$true"
    term = "".join(f"f{symbol}(" for symbol in symbols) + "X" + ")" * len(symbols)
    return f"![X]: (p{symbols[0] % 3}(X) => p{symbols[-1] % 3}({term}))"


def everything(snapshot):
    return snapshot.goals(np.arange(len(snapshot)))


def incidence(snapshot, kinds):
    """Formulas by features, dense, with 1 where a formula has a feature of one of `kinds`."""
    matrix = np.zeros((len(snapshot), len(snapshot.feature_kinds)))
    matrix[snapshot.features.owners, snapshot.features.values] = 1
    return matrix * np.isin(np.array(FEATURE_KINDS)[snapshot.feature_kinds], kinds.split("+"))


def human_uses(snapshot):
    """Theorems by premises, dense. These libraries have at most one human proof a theorem."""
    proofs, matrix = snapshot.standing("human"), np.zeros((len(snapshot), len(snapshot)))
    matrix[proofs.theorems[proofs.premises.owners], proofs.premises.values] = 1
    return matrix


def assert_ordered_by(ranking, scores, tolerance=1e-4):
    """The ranking is the best of `scores` in descending order, but for rounding."""
    ranked = ranking[ranking >= 0]
    assert len(set(ranked)) == min(len(ranking), len(scores))
    best = np.sort(scores)[::-1][: len(ranked)]
    slack = tolerance * np.abs(scores).max(initial=0) / 10
    np.testing.assert_allclose(scores[ranked], best, rtol=tolerance, atol=slack)
