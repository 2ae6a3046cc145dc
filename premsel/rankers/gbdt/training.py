"""Running the stages, and training them on earlier theorems, each ranked from what precedes it.

The constants were tuned on mizar40 without the MPTP2078 articles, and checked on mptp2078.
"""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, compress
from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.kb.snapshot import Goals, Proofs, Snapshot
from premsel.rankers import threads
from premsel.rankers.gbdt.first_stage import Candidates, FeatureExtractor
from premsel.rankers.gbdt.later_stages import next_stage
from premsel.rankers.gbdt.trees import TreeEnsemble, predict
from premsel.rankers.learning import labels_of


class StageSetup(NamedTuple):
    theorems: int  # the most that it is trained on
    trees: Mapping[str, float]  # LightGBM's parameters


_TREES = {"min_sum_hessian_in_leaf": 5, "max_bin": 63, "lambda_l2": 50, "feature_fraction": 0.25}
STAGES = (
    StageSetup(2000, {**_TREES, "num_trees": 80, "eta": 0.2, "num_leaves": 16, "max_depth": 6}),
    StageSetup(3000, {**_TREES, "num_trees": 100, "eta": 0.15, "num_leaves": 24, "max_depth": 6}),
    StageSetup(6000, {**_TREES, "num_trees": 250, "eta": 0.09, "num_leaves": 48, "max_depth": 7}),
)
KEPT = 384, 256  # the candidates that each stage but the last hands on
SHRINKAGE = 0.9  # multiplies the log-odds that a stage hands on
# Trees are overconfident on their training theorems, which would mislead the next stage. So each
# stage but the last has an ensemble for each of two folds, which alternate in runs of this length.
FOLD_RUN = 8
RECENCY_WEIGHTS = 0.3, 1.7  # of the earliest examples, and of the latest
NEGATIVES = 64  # sampled for each theorem
_BATCH = 32  # theorems that a thread takes at a time

# The targets come from ATP proofs once this share of the proved theorems has one.
ENOUGH_ATP = 0.2
# The target for a premise that only other proofs use: a human's suffice, but most are not needed.
# Chosen on mptp2078, the only corpus with both sources, for recall of both kinds of proof.
OTHER_TARGET = 0.1


def by_stage(ensembles: list[TreeEnsemble]) -> list[list[TreeEnsemble]]:
    return [ensembles[at : at + 2] for at in range(0, len(ensembles), 2)]


def run_stages(
    extractor: FeatureExtractor, goal: Goals, stages: list[list[TreeEnsemble]]
) -> tuple[Candidates, Ints]:
    """The candidates that these stages keep, and the positions that they drop, best first."""
    kept = extractor.first_stage(goal)
    dropped = kept.positions[:0]
    for stage, ensembles in enumerate(stages):
        rows = np.ascontiguousarray(kept.table.T)
        kept = kept.reordered(np.mean([predict(each, rows) for each in ensembles], axis=0))
        if stage < len(KEPT):
            dropped = np.concatenate([kept.positions[KEPT[stage] :], dropped])
            kept = next_stage(extractor, kept, KEPT[stage])
            kept = replace(kept, log_odds=SHRINKAGE * kept.log_odds)
    return kept, dropped


@dataclass(frozen=True, eq=False)
class Trainer:
    snapshot: Snapshot
    extractors: threads.ObjectPool[FeatureExtractor]
    proofs: Proofs  # all that may be learned from, none of them empty

    def train(self) -> list[TreeEnsemble]:
        """The ensembles of each stage in turn."""
        targets = self._targets()
        proved = np.array(sorted(targets))
        ensembles: list[TreeEnsemble] = []
        with ThreadPoolExecutor(threads.cores()) as pool:
            for stage in STAGES:
                spread = np.linspace(len(proved) - 1, 0, min(stage.theorems, len(proved)))
                places = spread[::-1].astype(np.int64)
                folds = places // FOLD_RUN % 2
                others = [[[pair[1 - fold]] for pair in by_stage(ensembles)] for fold in (0, 1)]
                jobs = [(t, others[fold]) for t, fold in zip(proved[places], folds, strict=True)]
                batches = [jobs[at : at + _BATCH] for at in range(0, len(jobs), _BATCH)]
                blocks = list(chain(*pool.map(partial(self._examples, targets), batches)))
                halves = [list(compress(blocks, folds == fold)) or blocks for fold in (0, 1)]
                parts = [blocks] if stage is STAGES[-1] else halves
                ensembles += pool.map(partial(_fit, stage, len(parts)), parts)
        return ensembles

    def _targets(self) -> dict[int, dict[int, float]]:
        """By theorem, the target of each premise of a known proof. All are above 0."""
        proofs = self.proofs
        by_atp = proofs.where(~proofs.is_human)
        enough = len(np.unique(by_atp.theorems)) >= ENOUGH_ATP * len(np.unique(proofs.theorems))
        main = labels_of(by_atp if enough else proofs.where(proofs.is_human), len(self.snapshot))
        targets: dict[int, dict[int, float]] = {}
        for theorem, premises in zip(proofs.theorems.tolist(), proofs.premises, strict=True):
            if len(main.rows[theorem]):
                others = dict.fromkeys(premises.tolist(), OTHER_TARGET)
                targets.setdefault(theorem, {}).update(others)
        columns = (main.rows.owners, main.premises, 0.6 + 0.4 * main.shares)
        for theorem, premise, value in zip(*(each.tolist() for each in columns), strict=True):
            targets[theorem][premise] = value
        return targets

    def _examples(
        self, targets: dict[int, dict[int, float]], jobs: list[tuple[int, list[list[TreeEnsemble]]]]
    ) -> list[Floats]:
        """A block for each theorem, after earlier stages whose trees were not trained on it.

        It has a row for each positive and sampled negative: target, weight, offset, features.
        High-ranking negatives are sampled more. That shifts a row's log-odds by a known amount,
        which goes into its offset, so the trees still learn the true odds.
        """
        blocks, by_position = [], np.zeros(len(self.snapshot), np.float32)
        with self.extractors.acquire() as extractor:
            for theorem, stages in jobs:
                kept, _ = run_stages(extractor, self.snapshot.goals(np.array([theorem])), stages)
                premises, values = list(targets[theorem]), list(targets[theorem].values())
                by_position[premises] = values
                wanted = by_position[kept.positions]
                by_position[premises] = 0
                chance = (np.arange(len(wanted)) + 8.0) ** -0.75
                chance = np.minimum(1, chance * NEGATIVES / chance.sum())
                taken = (wanted > 0) | (np.random.default_rng(theorem).random(len(wanted)) < chance)
                weight = np.full(len(wanted), (8 / max(sum(values), 1)) ** 0.5)
                head = np.array([wanted, weight, kept.log_odds - np.log(chance)], np.float32)
                blocks.append(np.concatenate([head[:, taken], kept.table[:, taken]]).T)
        return blocks


def _fit(stage: StageSetup, parts: int, blocks: list[Floats]) -> TreeEnsemble:
    """Fit to one of `parts` folds of the examples, weighted up to count as all of them."""
    wanted, weights, offsets = np.concatenate([block[:, :3] for block in blocks]).T.copy()
    weights *= parts * np.linspace(*RECENCY_WEIGHTS, len(weights), dtype=np.float32)
    table = np.concatenate([block[:, 3:] for block in blocks])
    return TreeEnsemble.fit(table, wanted, weights, offsets, stage.trees)
