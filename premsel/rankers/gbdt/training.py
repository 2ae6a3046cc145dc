"""Trees from earlier theorems, each seen as it was when it was the goal.

The constants were tuned on mizar40 without the MPTP2078 articles, and checked on mptp2078.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kb.rows import Floats, Ints
from kb.snapshot import Goals, Proofs, Snapshot
from premsel.rankers import threads
from premsel.rankers.gbdt.evidence import Case, Witness
from premsel.rankers.gbdt.forest import Forest
from premsel.rankers.learning import labels_of


class Stage(NamedTuple):
    theorems: int  # the most that it is trained on
    trees: Mapping[str, float]


_TREES = {
    "extra_trees": True,
    "min_sum_hessian_in_leaf": 5,
    "max_bin": 63,
    "lambda_l2": 50,
    "feature_fraction": 0.25,
}
STAGES = (
    Stage(2000, {**_TREES, "num_trees": 80, "eta": 0.2, "num_leaves": 16, "max_depth": 6}),
    Stage(6000, {**_TREES, "num_trees": 250, "eta": 0.09, "num_leaves": 48, "max_depth": 7}),
)
KEPT = 384  # candidates that get a second look
TRUST = 0.7  # in the first trees' odds, which flatter on the theorems that they were trained on
NEGATIVES = 64  # sampled for each theorem

# The trees aim at what a prover needs once this share of the proved theorems has an ATP proof.
ENOUGH_ATP = 0.2
# The worth of a premise that only other proofs use: a human's suffice, but most are not needed.
# Chosen on mptp2078, the only corpus with both sources, for recall of both kinds of proof.
SPARE = 0.1


def look(witness: Witness, goal: Goals, forests: Sequence[Forest]) -> tuple[Case, Ints]:
    """The goal's case as the stage after `forests` sees it, and the candidates dropped so far."""
    case = witness.first_look(goal)
    if not forests:
        return case, case.candidates[:0]
    case = case.reordered(forests[0].predict(case.table))
    second = witness.second_look(case, KEPT)
    second = Case(second.question, second.candidates, TRUST * second.odds, second.table)
    return second, case.candidates[KEPT:]


def advise(witness: Witness, goal: Goals, forests: Sequence[Forest]) -> tuple[Ints, Floats]:
    """The goal's candidates, best first, and its cosine with every earlier formula."""
    case, dropped = look(witness, goal, forests)
    if forests:
        case = case.reordered(forests[1].predict(case.table))
    return np.concatenate([case.candidates, dropped]), case.question.near


@dataclass(frozen=True, eq=False)
class Trainer:
    snapshot: Snapshot
    witnesses: threads.Lender[Witness]
    proofs: Proofs  # all that may be learned from, none of them empty

    def train(self) -> list[Forest]:
        targets = self._targets()
        proved = np.array(sorted(targets))
        forests: list[Forest] = []
        for stage in STAGES:
            spread = np.linspace(len(proved) - 1, 0, min(stage.theorems, len(proved)))
            theorems = proved[spread[::-1].astype(np.int64)]
            with ThreadPoolExecutor(threads.cores()) as pool:
                shares = np.array_split(theorems, min(len(theorems), 4 * threads.cores()))
                parts = list(
                    pool.map(lambda share: self._examples(share, targets, forests), shares)
                )
            examples = np.concatenate(parts)
            del parts
            wanted, weights, offsets = examples[:, :3].T.copy()
            forests.append(Forest.grown(examples[:, 3:], wanted, weights, offsets, stage.trees))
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
        self, theorems: Ints, targets: dict[int, dict[int, float]], forests: list[Forest]
    ) -> Floats:
        """A row for each positive and sampled negative: target, weight, offset, then evidence.

        High-ranking negatives are sampled more. That shifts a row's log-odds by a known amount,
        which goes into its offset, so the trees still learn the true odds.
        """
        blocks, worth = [], np.zeros(len(self.snapshot), np.float32)
        with self.witnesses.lend() as witness:
            for theorem in theorems.tolist():
                case, _ = look(witness, self.snapshot.goals(np.array([theorem])), forests)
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
        return np.concatenate(blocks)
