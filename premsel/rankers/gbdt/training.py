"""Trees from earlier theorems, each seen as it was when it was the goal.

The constants were tuned on mizar40 without the MPTP2078 articles, and checked on mptp2078.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, compress
from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.kb.snapshot import Goals, Proofs, Snapshot
from premsel.rankers import threads
from premsel.rankers.gbdt.evidence import Case, Witness
from premsel.rankers.gbdt.forest import Forest
from premsel.rankers.gbdt.review import review
from premsel.rankers.learning import labels_of


class Stage(NamedTuple):
    theorems: int  # the most that it is trained on
    trees: Mapping[str, float]


_TREES = {
    "min_sum_hessian_in_leaf": 5,
    "max_bin": 63,
    "lambda_l2": 50,
    "feature_fraction": 0.25,
}
STAGES = (
    Stage(2000, {**_TREES, "num_trees": 80, "eta": 0.2, "num_leaves": 16, "max_depth": 6}),
    Stage(3000, {**_TREES, "num_trees": 100, "eta": 0.15, "num_leaves": 24, "max_depth": 6}),
    Stage(6000, {**_TREES, "num_trees": 250, "eta": 0.09, "num_leaves": 48, "max_depth": 7}),
)
KEPT = 384, 256  # the candidates that each stage but the last hands on
TRUST = 0.9  # in the odds of the stage before
# Trees flatter on the theorems that they were trained on, which would mislead the next stage. So
# each stage but the last has two forests, and the theorems go to them in turn, this many at a time.
TURN = 8
LATELY = 0.3, 1.7  # the weight of the earliest examples, and of the latest
NEGATIVES = 64  # sampled for each theorem
_SHARE = 32  # theorems that a thread takes at a time

# The trees aim at what a prover needs once this share of the proved theorems has an ATP proof.
ENOUGH_ATP = 0.2
# The worth of a premise that only other proofs use: a human's suffice, but most are not needed.
# Chosen on mptp2078, the only corpus with both sources, for recall of both kinds of proof.
SPARE = 0.1


def by_stage(forests: Sequence[Forest]) -> list[Sequence[Forest]]:
    return [forests[at : at + 2] for at in range(0, len(forests), 2)]


def look(witness: Witness, goal: Goals, stages: Sequence[Sequence[Forest]]) -> tuple[Case, Ints]:
    """The goal's case after these stages, and the candidates that they dropped, best first."""
    case = witness.first_look(goal)
    dropped = case.candidates[:0]
    for stage, forests in enumerate(stages):
        case = case.reordered(np.mean([forest.predict(case.table) for forest in forests], axis=0))
        if stage < len(KEPT):
            dropped = np.concatenate([case.candidates[KEPT[stage] :], dropped])
            case = review(witness, case, KEPT[stage])
            case = replace(case, odds=TRUST * case.odds)
    return case, dropped


def advise(witness: Witness, goal: Goals, forests: Sequence[Forest]) -> tuple[Ints, Floats]:
    """The goal's candidates, best first, and its cosine with every earlier formula."""
    case, dropped = look(witness, goal, by_stage(forests))
    return np.concatenate([case.candidates, dropped]), case.question.near


@dataclass(frozen=True, eq=False)
class Trainer:
    snapshot: Snapshot
    witnesses: threads.Lender[Witness]
    proofs: Proofs  # all that may be learned from, none of them empty

    def train(self) -> list[Forest]:
        """The forests of each stage in turn."""
        targets = self._targets()
        proved = np.array(sorted(targets))
        forests: list[Forest] = []
        with ThreadPoolExecutor(threads.cores()) as pool:
            for stage in STAGES:
                spread = np.linspace(len(proved) - 1, 0, min(stage.theorems, len(proved)))
                places = spread[::-1].astype(np.int64)
                sides = places // TURN % 2
                others = [[[pair[1 - side]] for pair in by_stage(forests)] for side in (0, 1)]
                jobs = [(t, others[side]) for t, side in zip(proved[places], sides, strict=True)]
                shares = [jobs[at : at + _SHARE] for at in range(0, len(jobs), _SHARE)]
                blocks = list(chain(*pool.map(partial(self._examples, targets), shares)))
                halves = [list(compress(blocks, sides == side)) or blocks for side in (0, 1)]
                parts = [blocks] if stage is STAGES[-1] else halves
                forests += pool.map(partial(_grown, stage, len(parts)), parts)
        return forests

    def _targets(self) -> dict[int, dict[int, float]]:
        """By theorem, what each premise of a known proof is worth. None is ever a negative."""
        proofs = self.proofs
        by_atp = proofs.where(~proofs.is_human)
        enough = len(np.unique(by_atp.theorems)) >= ENOUGH_ATP * len(np.unique(proofs.theorems))
        main = labels_of(by_atp if enough else proofs.where(proofs.is_human), len(self.snapshot))
        targets: dict[int, dict[int, float]] = {}
        for theorem, premises in zip(proofs.theorems.tolist(), proofs.premises, strict=True):
            if len(main.rows[theorem]):
                targets.setdefault(theorem, {}).update(dict.fromkeys(premises.tolist(), SPARE))
        worths = (0.6 + 0.4 * main.shares).tolist()
        for theorem, premise, worth in zip(
            main.rows.owners.tolist(), main.premises.tolist(), worths, strict=True
        ):
            targets[theorem][premise] = worth
        return targets

    def _examples(
        self, targets: dict[int, dict[int, float]], jobs: list[tuple[int, list[list[Forest]]]]
    ) -> list[Floats]:
        """A block for each theorem, seen through forests that were not trained on it.

        It has a row for each positive and sampled negative: target, weight, offset, evidence.
        High-ranking negatives are sampled more. That shifts a row's log-odds by a known amount,
        which goes into its offset, so the trees still learn the true odds.
        """
        blocks, worth = [], np.zeros(len(self.snapshot), np.float32)
        with self.witnesses.lend() as witness:
            for theorem, stages in jobs:
                case, _ = look(witness, self.snapshot.goals(np.array([theorem])), stages)
                premises, worths = list(targets[theorem]), list(targets[theorem].values())
                worth[premises] = worths
                wanted = worth[case.candidates]
                worth[premises] = 0
                chance = (np.arange(len(wanted)) + 8.0) ** -0.75
                chance = np.minimum(1, chance * NEGATIVES / chance.sum())
                taken = (wanted > 0) | (np.random.default_rng(theorem).random(len(wanted)) < chance)
                weight = np.full(len(wanted), (8 / max(sum(worths), 1)) ** 0.5)
                head = np.array([wanted, weight, case.odds - np.log(chance)], np.float32)
                blocks.append(np.concatenate([head[:, taken], case.table[:, taken]]).T)
        return blocks


def _grown(stage: Stage, parts: int, blocks: list[Floats]) -> Forest:
    """From one of that many parts of the examples, which stands for all of them."""
    wanted, weights, offsets = np.concatenate([block[:, :3] for block in blocks]).T.copy()
    weights *= parts * np.linspace(*LATELY, len(weights), dtype=np.float32)
    table = np.concatenate([block[:, 3:] for block in blocks])
    return Forest.grown(table, wanted, weights, offsets, stage.trees)
