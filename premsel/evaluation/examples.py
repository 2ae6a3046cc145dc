"""Training data for a user's own model: goals with the premises that they need, and near misses."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from premsel import rankers
from premsel.attempts.slices import ranking_depth, usable
from premsel.kb.errors import PremselError
from premsel.kb.examples import write_examples
from premsel.kb.rows import Ints, batched
from premsel.kb.store import Store
from premsel.passes.scope import Scope
from premsel.progress import Progress
from premsel.rankers.learning import labels_of

_BATCH = 512


def export_examples(
    store: Store,
    scope: Scope,
    out: Path,
    progress: Progress,
    ranker: str = "knn",
    negatives: int = 32,
) -> int:
    """For each theorem that has a proof and is not held out. Returns how many those are.

    Its negatives are the best-ranked earlier formulas that state what none of its proofs uses.
    """
    if negatives < 0:
        raise PremselError("the number of negatives cannot be below 0")
    snapshot = scope.applied_to(store.snapshot(scope.library, scope.as_of))
    positives = labels_of(snapshot.standing(scope.learn_from), len(snapshot)).rows
    every_proof, keys = snapshot.standing(), snapshot.statement_keys
    theorems = np.setdiff1d(scope.select(snapshot), [*snapshot.held_out]).astype(np.int32)
    if not len(theorems := theorems[positives.lengths[theorems] > 0]):
        raise PremselError("none of these theorems has a proof with premises to learn from")
    model = rankers.fit(ranker, snapshot, scope.learn_from)

    def examples() -> Iterator[tuple[int, Ints, Ints]]:
        progress.start("ranking", len(theorems))
        for batch in batched(theorems, _BATCH):
            used = [every_proof.premises.take(np.array(every_proof.of(t))).values for t in batch]
            depth = ranking_depth([negatives + max(map(len, used))], len(snapshot))
            rows = zip(batch.tolist(), model.rank(snapshot.goals(batch), depth), used, strict=True)
            for theorem, ranked, own in rows:
                ranked = usable(snapshot, ranked)
                is_wrong = ~np.isin(keys[ranked], keys[np.append(own, theorem)])
                yield theorem, positives[theorem], ranked[is_wrong][:negatives]
            progress.advance(len(batch))

    write_examples(snapshot, list(examples()), out)
    return len(theorems)
