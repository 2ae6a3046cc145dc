"""A library's own trees, which correct the shipped ones twice: at the second stage, and at the end.

Each is trained at a checkpoint, on the latest proved theorems before it. Such a theorem is ranked
as it would be in a pass, by trees of earlier checkpoints. So no trees are overconfident on it, and
a run over the whole library has its examples at no further cost.

The constants were tuned on mizar40 without the MPTP2078 articles, and checked on mptp2078.
"""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from threading import RLock
from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Bools, Floats, Ints, batched
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.rankers.gbdt import cache, training
from premsel.rankers.gbdt.candidates import GoalState
from premsel.rankers.gbdt.history import History, ProofIndex
from premsel.rankers.gbdt.stages import BATCH, SECOND, Scored, each_goal, mixed, run_stages
from premsel.rankers.gbdt.trees import TreeEnsemble, predict
from premsel.rankers.threads import ObjectPool


@dataclass(frozen=True, eq=False)
class Correction:
    name: str
    most: int  # theorems to train on, of the LATEST
    settings: Callable[[int], Mapping[str, float]]  # LightGBM's, for so many examples


def _early_settings(examples: int) -> Mapping[str, float]:
    return {
        "num_trees": min(examples // 25, 100),
        "num_leaves": 21,
        "eta": 0.2,
        "feature_fraction": 0.15,
    }


def _final_settings(examples: int) -> Mapping[str, float]:
    """With few examples, small trees with random thresholds carry over best."""
    if examples >= 60_000:
        return {"num_trees": 200, "num_leaves": 41, "eta": 0.15, "feature_fraction": 0.06}
    cautious = {"extra_trees": True, "lambda_l2": 20, "min_sum_hessian_in_leaf": 2, "eta": 0.08}
    return {
        "num_trees": min(examples // 25, 300),
        "num_leaves": 13,
        "feature_fraction": 0.12,
        **cautious,
    }


EARLY, FINAL = (
    Correction("early", 3000, _early_settings),
    Correction("final", 6000, _final_settings),
)
FEWEST, LATEST = 32, 6000  # proved theorems before a checkpoint: that training needs, and may use
MANY = 2500  # proved theorems, from which on a checkpoint's final trees serve the next one too
NEGATIVES = 24  # sampled for each theorem, or three for each positive if those are more
# What a premise of a human proof counts beside one of an ATP proof: a human's suffice, but most are
# not needed. Chosen on mptp2078, the only corpus with both sources, for recall of both.
OTHER_WEIGHT = 0.03


class OwnTrees(NamedTuple):
    early: TreeEnsemble | None = None
    finals: tuple[TreeEnsemble, ...] = ()  # of this checkpoint, and perhaps of the one before

    def corrected(self, finalists: Scored) -> Scored:
        """The errors of two checkpoints' trees partly cancel, so each counts more than half."""
        weight = np.float32(max(len(self.finals), 1) ** -0.75)
        corrections = sum(predict(trees, finalists.table) for trees in self.finals)
        return finalists._replace(log_odds=finalists.log_odds + weight * corrections)


@dataclass(frozen=True, eq=False)
class Learning:
    """What all the trees of one model have in common."""

    snapshot: Snapshot
    history: History
    states: ObjectPool[GoalState]
    learn_from: str
    ends: Ints  # by checkpoint: the first position that its trees rank. The first of these is 0

    def checkpoints(self, horizons: Ints) -> Ints:
        return self.ends.searchsorted(horizons, side="right") - 1

    def is_target(self, proofs: Proofs) -> Bools:
        """By proof, whether its premises are what the trees predict."""
        return np.equal(proofs.is_human, self.learn_from == "human")


class Trainer:
    """The trees of each checkpoint, from one set of proofs. Threads may share it."""

    def __init__(self, learning: Learning, proofs: Proofs) -> None:
        self._learning, self._proofs, self._training = learning, proofs, RLock()
        self._trees: dict[tuple[Correction, int], TreeEnsemble | None] = {}
        self._paths: dict[tuple[Correction, int], Path] = {}
        self._examples: dict[Correction, dict[int, Floats]] = {EARLY: {}, FINAL: {}}  # by theorem
        self._targeted = proofs.where(learning.is_target(proofs))
        self._others = proofs.where(~learning.is_target(proofs))
        self._targets = training.Targets(self._targeted, len(learning.snapshot))

    def trees(self, checkpoint: int) -> OwnTrees:
        early, *finals = (self._trained(*key) for key in self._keys(checkpoint))
        return OwnTrees(early, tuple(filter(None, finals)))

    def ready_trees(self, checkpoint: int) -> OwnTrees | None:
        """Unless that would take training."""
        is_ready = all(map(self._is_loaded, self._keys(checkpoint)))
        return self.trees(checkpoint) if is_ready else None

    def stages(self, state: GoalState, early: TreeEnsemble | None) -> list[Scored]:
        """For the state's goal. The last is what the final trees correct.

        Human and ATP proofs differ too much for one set of votes, so the stages run on each.
        """
        *stages, last = run_stages(state, self._index, self._shipped, early)
        if len(self._others) and self._others.theorems[0] < state.horizon:
            *_, other = run_stages(state, self._other_index, self._shipped)
            last = mixed(last, other, OTHER_WEIGHT)
        return [*stages, last]

    def remember(self, theorem: int, stages: list[Scored]) -> None:
        """Keep the examples of a theorem that was just ranked, if a checkpoint still needs them."""
        due = int(self._learning.checkpoints(np.array([theorem]))[0]) + 1
        for correction, scored in [(EARLY, stages[SECOND]), (FINAL, stages[-1])]:
            is_open = due < len(self._learning.ends) and (correction, due) not in self._trees
            if is_open and theorem in self._sample(correction, due):
                self._keep(correction, theorem, scored)

    @cached_property
    def _index(self) -> ProofIndex:
        return self._learning.history.index(self._targeted)

    @cached_property
    def _other_index(self) -> ProofIndex:
        return self._learning.history.index(self._others)

    @property
    def _shipped(self) -> list[TreeEnsemble]:
        return cache.shipped_trees(self._learning.snapshot.shipped_trees)

    def _keys(self, checkpoint: int) -> list[tuple[Correction, int]]:
        """The trees that rank at a checkpoint."""
        has_two = checkpoint > 0 and len(self._sample(FINAL, checkpoint - 1)) >= MANY
        return [(EARLY, checkpoint), *[(FINAL, checkpoint - 1)] * has_two, (FINAL, checkpoint)]

    def _sample(self, correction: Correction, checkpoint: int) -> Ints:
        theorems = self._targets.theorems
        count = int(theorems.searchsorted(self._learning.ends[checkpoint]))
        every = max(1, math.ceil(min(count, LATEST) / correction.most))
        first = max(count - LATEST, 0) // every * every  # so that checkpoints share examples
        return theorems[first : count if count >= FEWEST else 0 : every]

    def _is_loaded(self, key: tuple[Correction, int]) -> bool:
        if key not in self._trees:
            if not len(self._sample(*key)):
                self._trees[key] = None
            elif (path := self._path(key)) and (found := cache.read_cached(path)):
                self._trees[key] = found
        return key in self._trees

    def _trained(self, correction: Correction, checkpoint: int) -> TreeEnsemble | None:
        if (key := (correction, checkpoint)) not in self._trees:
            with self._training:
                if not self._is_loaded(key):
                    self._trees[key] = trees = self._train(*key)
                    if path := self._path(key):
                        with suppress(OSError):  # then they are trained again next time
                            cache.write_trees(path, [trees])
        return self._trees[key]

    def _train(self, correction: Correction, checkpoint: int) -> TreeEnsemble:
        sample, known = self._sample(correction, checkpoint), self._examples[correction]
        for old in [theorem for theorem in list(known) if theorem < sample[0]]:
            del known[old]
        for theorems in batched(np.setdiff1d(sample, list(known)), BATCH):
            self._add_examples(correction, theorems)
        blocks = [known[theorem] for theorem in sample.tolist()]
        width = blocks[-1].shape[1]  # those before the first human proof are narrower
        blocks = [block for block in blocks if block.shape[1] == width]
        return training.fit_trees(blocks, correction.settings(sum(map(len, blocks))))

    def _add_examples(self, correction: Correction, theorems: Ints) -> None:
        learning = self._learning
        checkpoints = learning.checkpoints(theorems).tolist() if correction is FINAL else []
        early = [self._trained(EARLY, checkpoint) for checkpoint in checkpoints]
        with learning.states.acquire() as state:
            for row in each_goal(state, learning.snapshot.goals(theorems)):
                if correction is FINAL:
                    scored = self.stages(state, early[row])[-1]
                else:
                    [scored] = islice(
                        run_stages(state, self._index, self._shipped), SECOND, SECOND + 1
                    )
                self._keep(correction, int(theorems[row]), scored)

    def _keep(self, correction: Correction, theorem: int, scored: Scored) -> None:
        targets = self._targets.of(theorem)
        if correction is FINAL:
            others = (
                p for at in self._others.of(theorem) for p in self._others.premises[at].tolist()
            )
            targets = dict.fromkeys(others, OTHER_WEIGHT) | targets
            scored = training.centred(scored, targets)
        negatives = max(NEGATIVES, 3 * round(sum(targets.values())))
        self._examples[correction][theorem] = training.examples(scored, targets, negatives, theorem)

    def _path(self, key: tuple[Correction, int]) -> Path | None:
        """Named by all that these trees depend on."""
        (correction, checkpoint), learning = key, self._learning
        snapshot, features = learning.snapshot, learning.history.features
        if snapshot.cache is not None and key not in self._paths:
            end = int(learning.ends[checkpoint])
            proofs = self._proofs.where(self._proofs.theorems < end)
            ids = features.values[: features.starts[end]]
            names = correction.name, learning.learn_from, learning.history.kinds
            content = [
                np.array([*names, snapshot.shipped_trees]).view(np.uint8),
                *(learning.ends[: checkpoint + 1], features.starts[: end + 1], ids),
                snapshot.feature_kinds[: ids.max(initial=0) + 1],
                *(snapshot.statement_keys[:end], snapshot.is_theorem[:end]),
                *(proofs.theorems, proofs.is_human, proofs.premises.starts, proofs.premises.values),
            ]
            self._paths[key] = cache.cache_path(snapshot.cache, content)
        return self._paths.get(key)
