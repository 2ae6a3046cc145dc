"""How much of the known proofs a ranker puts first.

Each measure is taken for a theorem's best reference proof, then averaged over the theorems.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from premsel.kb.errors import PremselError, unknown
from premsel.kb.evaluations import Evaluation, add_evaluations
from premsel.kb.rows import Floats
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.kb.store import Store
from premsel.passes.theorems import describe_selection, select
from premsel.progress import SILENT, Progress
from premsel.rankers import canonical, fit
from premsel.rankers.places import Places, places_of
from premsel.rankers.registry import content_of, is_verified

DEPTH = 1024  # the least that is ranked, for `last_rank` and `auc`
RESAMPLES = 1000


class Measures(NamedTuple):
    """By theorem."""

    recalls: Floats  # (theorems, cut-offs)
    last_ranks: Floats
    aucs: Floats


@dataclass(frozen=True)
class Comparison:
    """A row for each ranker and cut-off, and with each its gain in recall over the first ranker."""

    rows: list[Evaluation]
    gains: list[tuple[float, float, float]]  # the mean, and its 95% paired bootstrap interval


def measure(found: Places, proofs: Proofs, cuts: Sequence[int], depth: int) -> Measures:
    """From the place of each premise of non-empty `proofs`, which is `depth` if it was not ranked.

    Such a premise comes right after the ranked ones for the last rank, and ties with all unranked
    formulas for the AUC: the chance that a needed premise precedes one that is not needed. A proof
    that needs every earlier formula has no AUC.
    """
    places = found.premises
    starts, sizes = proofs.premises.starts[:-1], proofs.premises.lengths
    available = proofs.theorems.astype(np.float64)
    recalls = np.add.reduceat(places[:, None] < np.array(cuts), starts, dtype=int) / sizes[:, None]
    lasts = np.minimum(np.maximum.reduceat(places, starts) + 1, available)
    unranked = np.add.reduceat(places == depth, starts, dtype=int)
    tie = (found.lengths + available - 1) / 2
    total = np.add.reduceat(np.where(places < depth, places, 0), starts, dtype=int) + unranked * tie
    pairs = np.where(available > sizes, sizes * (available - sizes), np.nan)
    aucs = 1 - (total - sizes * (sizes - 1) / 2) / pairs
    firsts = np.unique(proofs.theorems, return_index=True)[1]
    return Measures(
        np.maximum.reduceat(recalls, firsts),
        np.minimum.reduceat(lasts, firsts),
        np.fmax.reduceat(aucs, firsts),
    )


def resampled_means(values: Floats) -> Floats:
    """The column means of RESAMPLES bootstrap samples of the rows; the same samples every time."""
    random, count = np.random.default_rng(0), len(values)
    draws = (random.integers(count, size=count) for _ in range(RESAMPLES))
    return np.array([np.bincount(draw, minlength=count) @ values for draw in draws]) / count


def evaluate(
    store: Store,
    specs: Sequence[str],
    against: str,
    cuts: Sequence[int],
    *,
    library: str | None = None,
    learn_from: str | None = None,
    as_of: int | None = None,
    every: int = 1,
    theorems: Path | None = None,
    progress: Progress = SILENT,
) -> Comparison:
    """Score rankers against today's proofs from one source, and store the figures.

    The rankers learn from that same source unless told otherwise, as it was at pass `as_of`.
    """
    if against not in ("human", "atp"):
        raise unknown("source of reference proofs", against, ("human", "atp"))
    if not cuts or not 1 <= min(cuts) <= max(cuts) <= 10**9:
        raise PremselError("recall is measured at one or more cut-offs, each from 1 to 10**9")
    specs, cuts = list(dict.fromkeys(map(canonical, specs))), sorted(set(cuts))
    past = store.snapshot(library, as_of)
    present = past if as_of is None else store.snapshot(library, features=False)
    proofs = present.standing(against)
    chosen = np.isin(proofs.theorems, select(past, every, theorems))
    proofs = proofs.where(chosen & (proofs.premises.lengths > 0))
    if not len(proofs):
        whose = "a human" if against == "human" else "an ATP"
        raise PremselError(
            f"none of these theorems has {whose} proof with premises to score against"
        )
    comparison = _compare(
        past, specs, proofs, cuts, against, learn_from or against, as_of, progress
    )
    selection = describe_selection(every, theorems)
    comparison.rows[:] = [row._replace(selection=selection) for row in comparison.rows]
    try:
        add_evaluations(store, past.library, comparison.rows, np.unique(proofs.theorems))
    except PremselError as error:
        progress.warn(f"these figures were not stored: {error}")
    return comparison


def _compare(
    past: Snapshot,
    specs: list[str],
    proofs: Proofs,
    cuts: list[int],
    against: str,
    learn_from: str,
    as_of: int | None,
    progress: Progress,
) -> Comparison:
    depth = max(DEPTH, *cuts)
    count = len(np.unique(proofs.theorems))
    contents, measured = {spec: content_of(spec) for spec in specs}, []
    for spec in specs:
        progress.start(spec, count)
        began = time.process_time()
        places = places_of(fit(spec, past, learn_from), past, proofs, depth, progress.advance)
        seconds = time.process_time() - began
        measured.append((spec, seconds, measure(places, proofs, cuts, depth)))
    recalls = np.hstack([measures.recalls for *_, measures in measured])
    samples = resampled_means(recalls).reshape(RESAMPLES, len(specs), len(cuts))
    means = recalls.mean(axis=0).reshape(len(specs), len(cuts))
    low, high = np.quantile(samples, [0.025, 0.975], axis=0)
    gains = np.array([means - means[0], *np.quantile(samples - samples[:, :1], [0.025, 0.975], 0)])
    rows = [
        Evaluation(
            ranker=spec,
            against=against,
            learn_from=learn_from,
            as_of=as_of,
            n=n,
            recall=float(means[i, j]),
            recall_low=float(low[i, j]),
            recall_high=float(high[i, j]),
            full_recall=float((measures.recalls[:, j] == 1).mean()),
            last_rank=float(measures.last_ranks.mean()),
            auc=None if np.isnan(measures.aucs).all() else float(np.nanmean(measures.aucs)),
            theorems=count,
            seconds=round(seconds, 2),
            verified=is_verified(spec),
            content=contents[spec],
        )
        for i, (spec, seconds, measures) in enumerate(measured)
        for j, n in enumerate(cuts)
    ]
    return Comparison(rows, [tuple(gain) for gain in gains.reshape(3, -1).T.tolist()])
