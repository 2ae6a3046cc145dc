"""A control for orders that give answers away: ranking as if all background came first.

Some orders put each formula that is no theorem right before the first theorem that uses it. Here a
ranker sees all of those from the start, and what it may not yet advise is taken out afterwards. So
it knows of later background, but of no later theorem or proof.
"""

from dataclasses import replace

import numpy as np

from premsel.kb.rows import Ints, Rows
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.protocol import Model, Ranker
from premsel.rankers.scores import moved


class BackgroundFirst:
    def __init__(self, ranker: Ranker, snapshot: Snapshot) -> None:
        self._order = np.argsort(snapshot.is_theorem, kind="stable").astype(np.int32)
        self._horizons = np.append(0, snapshot.is_theorem.cumsum()) + (~snapshot.is_theorem).sum()
        reordered, self._ids = _reordered(snapshot, self._order)
        self._model: Model = ranker.fit(reordered)

    def rank(self, goals: Goals, n: int) -> Ints:
        ids = goals.features.values
        ids = np.where(ids < len(self._ids), self._ids[np.minimum(ids, len(self._ids) - 1)], ids)
        horizons = self._horizons[goals.horizons].astype(np.int32)
        later = replace(goals, horizons=horizons, features=Rows(goals.features.starts, ids))
        ranked, rows, depth = goals.unranked(n), np.arange(len(goals)), 2 * n
        while len(rows):  # deeper, until enough is left of each ranking
            found = self._model.rank(later.take(rows), depth).astype(ranked.dtype)
            for row, ranking in zip(rows.tolist(), found, strict=True):
                allowed = np.where(self._order < goals.horizons[row], self._order, -1)
                ranked[row] = moved(ranking[None], allowed)[0, :n]
            is_short = (ranked[rows, -1:] == -1).any(axis=1) & (found[:, -1:] != -1).any(axis=1)
            rows, depth = rows[is_short], 4 * depth
        return ranked


def _reordered(snapshot: Snapshot, order: Ints) -> tuple[Snapshot, Ints]:
    """With each feature's new id, since those go by first occurrence."""
    places, features = np.argsort(order).astype(np.int32), snapshot.features.take(order)
    firsts = np.full(len(snapshot.feature_keys), len(features.values))
    np.minimum.at(firsts, features.values, np.arange(len(features.values)))
    by_first = np.argsort(firsts, kind="stable")
    ids = np.argsort(by_first).astype(np.int32)
    proofs = snapshot.proofs.where(snapshot.is_theorem[snapshot.proofs.theorems])
    premises = places[proofs.premises.values]
    premises = premises[np.lexsort((premises, proofs.premises.owners))]
    proofs = replace(
        proofs, theorems=places[proofs.theorems], premises=Rows(proofs.premises.starts, premises)
    )
    flags = ("statement_keys", "is_typed", "is_theorem", "is_premise")
    return replace(
        snapshot,
        names=[snapshot.names[at] for at in order.tolist()],
        statements=[snapshot.statements[at] for at in order.tolist()],
        features=Rows(features.starts, ids[features.values]),
        feature_kinds=snapshot.feature_kinds[by_first],
        feature_keys=snapshot.feature_keys[by_first],
        proofs=proofs,
        contradictions=(),
        **{name: getattr(snapshot, name)[order] for name in flags},
    ), ids
