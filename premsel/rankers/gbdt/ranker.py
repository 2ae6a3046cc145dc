"""The `gbdt` ranker: its parameters, and which trees rank which goal."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from premsel.kb.rows import Ints, batched
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.checkpoints import last_checkpoints, rank_by_checkpoint
from premsel.rankers.gbdt.candidates import GoalState
from premsel.rankers.gbdt.history import History
from premsel.rankers.gbdt.own_trees import Learning, OwnTrees, Trainer
from premsel.rankers.gbdt.stages import BATCH, each_goal
from premsel.rankers.gbdt.unfolding import BEST_PLACE, Introductions
from premsel.rankers.learning import Kinds, Learner, kinds
from premsel.rankers.parameters import parameter
from premsel.rankers.scores import with_scores
from premsel.rankers.selection import best
from premsel.rankers.threads import ObjectPool

FIRST_CHECKPOINT = 64  # theorems; before that, the shipped trees alone rank
LATE_CHECKPOINT = 3700  # from here on trees age slowly, so only every third checkpoint is kept


@dataclass(frozen=True, kw_only=True)
class Gbdt(Learner):
    """Boosted trees that rerank the candidates of the fast methods. The most accurate."""

    features: Kinds = kinds("symbol+term+walk+pattern+path+link+claim+shape")
    growth: float = parameter(1.25, "retrain when the theorems grow by this factor", 1.01)
    refine: bool = parameter(True, "train trees on this library, to correct the shipped ones")
    unfold: bool = parameter(True, "move up what introduces the symbols of the best premises")

    def fit(self, snapshot: Snapshot) -> GbdtModel:
        return GbdtModel(self, snapshot)


class GbdtModel:
    """The features are always up to date; only the library's own trees date from a checkpoint."""

    def __init__(self, settings: Gbdt, snapshot: Snapshot) -> None:
        history = History.of(snapshot, settings.features)
        counts = np.arange(len(history.theorems) * settings.refine + 1)
        due = np.unique(last_checkpoints(counts, FIRST_CHECKPOINT, settings.growth))
        kept = np.append(due[due < LATE_CHECKPOINT], due[due >= LATE_CHECKPOINT][2::3])
        ends = np.append(0, history.theorems + 1)[kept]
        states = ObjectPool(partial(GoalState, history))
        self.learning = Learning(snapshot, history, states, settings.learn_from, ends)
        symbols = history.symbol_rows, history.symbol_count
        self._introductions = Introductions.of(*symbols) if settings.unfold else None
        self._growth, self._proofs = settings.growth**2, settings.proofs(snapshot)
        self._generations = snapshot.generations(self._proofs.ids)
        self._current = Trainer(self.learning, self._proofs)
        self._trainers = {int(self._generations.max(initial=0)): self._current}

    def rank(self, goals: Goals, n: int) -> Ints:
        def rank_at(checkpoint: int, due: Goals) -> Ints:
            trainer = self._trainer(checkpoint)
            trees = trainer.trees(checkpoint) if goals.can_wait else self._ready_trees(checkpoint)
            is_reusable = goals.can_wait and trainer is self._current
            ranked = due.unranked(n)
            # On one thread: much of the work holds the GIL, so a second would mostly add CPU time.
            for rows in batched(due.horizons.argsort(kind="stable"), BATCH):
                ranked[rows] = self._rank_batch(due.take(rows), n, trees, is_reusable)
            return ranked

        return rank_by_checkpoint(goals, n, self.learning.checkpoints(goals.horizons), rank_at)

    def _trainer(self, checkpoint: int) -> Trainer:
        """A later pass's proofs reach the trees once they add up to the square of the factor.

        Until then the passes of a loop share their trees. Only proofs before the checkpoint count.
        """
        proofs, learning = self._proofs, self.learning
        is_earlier = proofs.theorems < learning.ends[checkpoint]
        added = np.bincount(self._generations[learning.is_target(proofs) & is_earlier])
        generation, known = 0, 0
        for later, count in enumerate(added.cumsum().tolist()):
            if count > known and count >= known * self._growth:
                generation, known = later, count
        if not (self._generations[is_earlier] > generation).any():
            return self._current
        if generation not in self._trainers:
            trainer = Trainer(learning, proofs.where(self._generations <= generation))
            self._trainers.setdefault(generation, trainer)
        return self._trainers[generation]

    def _ready_trees(self, checkpoint: int) -> OwnTrees:
        """Those of the latest checkpoint that need no training."""
        found = (self._trainer(at).ready_trees(at) for at in range(checkpoint, 0, -1))
        return next(filter(None, found), OwnTrees())

    def _rank_batch(self, goals: Goals, n: int, trees: OwnTrees, is_reusable: bool) -> Ints:
        out = goals.unranked(n)
        with self.learning.states.acquire() as state:
            for row in each_goal(state, goals):
                stages = self._current.stages(state, trees.early)
                if is_reusable and self._is_stored(goals, row):
                    self._current.remember(state.horizon, stages)
                finalists = trees.corrected(stages[-1])
                ranked, places = self._unfolded(finalists.ranking(), state, n)
                out[row, : len(ranked)] = ranked
                if len(ranked) < min(n, state.horizon):  # the rest follow by cosine
                    others = np.delete(np.arange(state.horizon, dtype=np.int32), ranked)
                    rest = best(state.goal.cosine, others, n - len(ranked))
                    out[row, len(ranked) : len(ranked) + len(rest)] = rest
                if goals.with_scores:
                    scored = places[places < len(finalists.positions)]
                    log_odds = finalists.log_odds[finalists.order()][scored]
                    out[row, : len(log_odds)] = with_scores(ranked[: len(log_odds)], log_odds)
        return out

    def _unfolded(self, ranked: Ints, state: GoalState, n: int) -> tuple[Ints, Ints]:
        """The best `n`, each with the place in `ranked` whose score it shares."""
        if self._introductions is None or n <= BEST_PLACE:
            return ranked[:n], np.arange(min(n, len(ranked)))
        ranked, places = self._introductions.unfolded(ranked, state.goal.has_symbol, state.horizon)
        return ranked[:n], places[:n].astype(int)

    def _is_stored(self, goals: Goals, row: int) -> bool:
        """Whether a goal is the library's formula at its horizon."""
        snapshot, at = self.learning.snapshot, int(goals.horizons[row])
        if at >= len(snapshot) or goals.statements[row] != snapshot.statements[at]:
            return False
        return np.array_equal(goals.features[row], snapshot.features[at])
