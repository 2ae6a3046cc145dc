"""Training a stage's trees on theorems, each of which was ranked from what precedes it.

The constants were tuned on mizar40 without the MPTP2078 articles, and checked on mptp2078.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.kb.snapshot import Proofs
from premsel.rankers.gbdt.stages import Scored
from premsel.rankers.gbdt.tables import probabilities
from premsel.rankers.gbdt.trees import TreeEnsemble
from premsel.rankers.learning import labels_of

# LightGBM's parameters, besides those that each kind of trees sets.
_TREES = {"min_sum_hessian_in_leaf": 5, "max_bin": 31, "lambda_l2": 50}


class Targets:
    """What the trees should predict for each theorem: the premises of its proofs."""

    def __init__(self, proofs: Proofs, formulas: int) -> None:
        self._labels = labels_of(proofs, formulas)
        self.theorems: Ints = np.flatnonzero(self._labels.rows.lengths)

    def of(self, theorem: int) -> dict[int, float]:
        """By premise: 1 for one that all its proofs use, and at least 0.6."""
        starts, premises, shares = self._labels
        own = slice(starts[theorem], starts[theorem + 1])
        return dict(zip(premises[own].tolist(), (0.6 + 0.4 * shares[own]).tolist(), strict=True))


def examples(scored: Scored, targets: Mapping[int, float], negatives: int, seed: int) -> Floats:
    """A row for each positive and sampled negative: target, weight, offset, and the features.

    High-ranking negatives are sampled more. That shifts a row's log-odds by a known amount,
    which goes into its offset, so the trees still learn the true odds.
    """
    wanted, chance = _wanted(scored, targets), np.empty(len(scored.positions))
    chance[scored.order()] = _chances(len(chance), negatives)
    taken = (wanted > 0) | (np.random.default_rng(seed).random(len(wanted)) < chance)
    # A target below 1 is partly a negative, and that part counts as if it had been sampled too.
    mass = np.where(wanted > 0, wanted + (1 - wanted) * chance, 1)
    weight = mass * (8 / max(sum(targets.values()), 1)) ** 0.5
    head = np.array([wanted / mass, weight, scored.log_odds - np.log(chance)], np.float32)
    return np.ascontiguousarray(np.concatenate([head[:, taken], scored.table[:, taken]]).T)


def centred(scored: Scored, targets: Mapping[int, float]) -> Scored:
    """With log-odds that expect as many premises as the theorem has among these candidates.

    Trees that are fitted to this spend nothing on guessing that number, which changes no order.
    """
    found = 0.3 + _wanted(scored, targets).sum()
    log_odds = scored.log_odds
    for _ in range(4):
        log_odds = log_odds + np.log(found / probabilities(log_odds).sum())
    return scored._replace(log_odds=log_odds)


def _wanted(scored: Scored, targets: Mapping[int, float]) -> Floats:
    """By candidate."""
    is_premise = scored.positions[:, None] == np.fromiter(targets, np.int32)
    return np.asarray((is_premise * np.fromiter(targets.values(), np.float32)).sum(axis=1))


@lru_cache(256)
def _chances(candidates: int, negatives: int) -> Floats:
    """By rank, the chance that a negative is sampled."""
    chances = (np.arange(candidates) + 8.0) ** -0.75
    return np.asarray(np.minimum(1, chances * negatives / chances.sum()))


def fit_trees(blocks: Sequence[Floats], settings: Mapping[str, float]) -> TreeEnsemble:
    """To the `examples` of some theorems."""
    wanted, weights, offsets = np.concatenate([block[:, :3] for block in blocks]).T.copy()
    table = np.concatenate([block[:, 3:] for block in blocks])
    return TreeEnsemble.fit(table, wanted, weights, offsets, {**_TREES, **settings})
