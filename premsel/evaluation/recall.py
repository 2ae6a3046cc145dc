"""How much of the known proofs a ranker puts first.

Each measure is taken for a theorem's best reference proof, then averaged over the theorems.
"""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from premsel.kb.errors import PremselError, unknown
from premsel.kb.evaluations import add_evaluations
from premsel.kb.records import Evaluation
from premsel.kb.rows import Floats
from premsel.kb.snapshot import Proofs
from premsel.kb.store import Store
from premsel.passes.scope import Scope, hold_out_label
from premsel.progress import Progress
from premsel.rankers import canonical, fit
from premsel.rankers.places import Places, places_of
from premsel.rankers.registry import content_of, is_verified

DEPTH = 1024  # the least that is ranked, for `last_rank` and `auc`
RESAMPLES = 1000
CURVE = (1, 2, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 512, 1024)  # cut-offs for a plot


class Measures(NamedTuple):
    """By theorem."""

    recalls: Floats  # (theorems, cut-offs)
    last_ranks: Floats
    aucs: Floats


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
    scope: Scope,
    specs: Sequence[str],
    against: str,
    cuts: Sequence[int],
    progress: Progress,
) -> list[Evaluation]:
    """Score rankers against today's proofs from one source, and store the figures."""
    if against not in ("human", "atp"):
        raise unknown("source of reference proofs", against, ("human", "atp"))
    if not cuts or not 1 <= min(cuts) <= max(cuts) <= 10**9:
        raise PremselError("recall is measured at one or more cut-offs, each from 1 to 10**9")
    specs, cuts = list(dict.fromkeys(map(canonical, specs))), sorted(set(cuts))
    past = scope.applied_to(store.snapshot(scope.library, scope.as_of))
    present = past if scope.as_of is None else store.snapshot(scope.library, features=False)
    proofs = present.standing(against)
    chosen = np.isin(proofs.theorems, scope.select(past))
    proofs = proofs.where(chosen & (proofs.premises.lengths > 0))
    if not len(proofs):
        whose = "a human" if against == "human" else "an ATP"
        raise PremselError(f"none of these theorems has {whose} proof with premises to find")
    theorems, depth = np.unique(proofs.theorems), max(DEPTH, *cuts)
    contents, measured = {spec: content_of(spec) for spec in specs}, []
    for spec in specs:
        progress.start(spec, len(theorems))
        began = time.process_time()
        places = places_of(fit(spec, past, scope.learn_from), past, proofs, depth, progress.advance)
        seconds = time.process_time() - began
        measured.append((spec, seconds, measure(places, proofs, cuts, depth)))
    recalls = np.hstack([measures.recalls for *_, measures in measured])
    samples = resampled_means(recalls).reshape(RESAMPLES, len(specs), len(cuts))
    means = recalls.mean(axis=0).reshape(len(specs), len(cuts))
    low, high = np.quantile(samples, [0.025, 0.975], axis=0)
    gain_low, gain_high = np.quantile(samples - samples[:, :1], [0.025, 0.975], axis=0)
    rows = [
        Evaluation(
            ranker=spec,
            against=against,
            learn_from=scope.learn_from,
            as_of=scope.as_of,
            n=n,
            recall=float(means[i, j]),
            recall_low=float(low[i, j]),
            recall_high=float(high[i, j]),
            full_recall=float((measures.recalls[:, j] == 1).mean()),
            last_rank=float(measures.last_ranks.mean()),
            auc=None if np.isnan(measures.aucs).all() else float(np.nanmean(measures.aucs)),
            theorems=len(theorems),
            seconds=round(seconds, 2),
            verified=is_verified(spec),
            selection=scope.selection,
            content=contents[spec],
            hold_out=hold_out_label(past),
            background_first=scope.background_first,
            gain=float(means[i, j] - means[0, j]),
            gain_low=float(gain_low[i, j]),
            gain_high=float(gain_high[i, j]),
        )
        for i, (spec, seconds, measures) in enumerate(measured)
        for j, n in enumerate(cuts)
    ]
    try:
        add_evaluations(store, past.library, rows, theorems)
    except PremselError as error:
        progress.warn(f"these figures were not stored: {error}")
    return rows
