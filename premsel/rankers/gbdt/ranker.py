"""The `gbdt` ranker: its parameters, and which trees rank which goal."""

from dataclasses import dataclass
from functools import partial
from threading import Lock

import numpy as np

from premsel.kb.rows import Ints
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.checkpoints import last_checkpoints, rank_by_checkpoint
from premsel.rankers.gbdt.cache import cached
from premsel.rankers.gbdt.first_stage import FeatureExtractor
from premsel.rankers.gbdt.history import History
from premsel.rankers.gbdt.training import STAGES, Trainer, by_stage, run_stages
from premsel.rankers.gbdt.trees import TreeEnsemble
from premsel.rankers.learning import Kinds, Learner, kinds
from premsel.rankers.parameters import parameter
from premsel.rankers.selection import select
from premsel.rankers.threads import ObjectPool, rank_in_chunks

FIRST_CHECKPOINT = 32  # proved theorems; before that, the fixed formula alone ranks
LATE_CHECKPOINT = STAGES[-1].theorems  # the sample stops growing here: retrain at each doubling


@dataclass(frozen=True, kw_only=True)
class Gbdt(Learner):
    """Boosted trees that rerank the candidates of the fast methods. The most accurate."""

    features: Kinds = kinds("symbol+term+walk+pattern+path+link+claim+shape")
    growth: float = parameter(1.25, "retrain when the proved theorems grow by this factor", 1.01)

    def fit(self, snapshot: Snapshot) -> "GbdtModel":
        return GbdtModel(self, snapshot)


class GbdtModel:
    """The features are always up to date; only the trees date from a checkpoint."""

    def __init__(self, settings: Gbdt, snapshot: Snapshot) -> None:
        self.settings, self.snapshot = settings, snapshot
        known = settings.proofs(snapshot)
        names = ["atp", "human"] if settings.learn_from == "both" else [settings.learn_from]
        sources = {name: known.where(known.is_human == (name == "human")) for name in names}
        self.history = History.of(snapshot, settings.features, sources)
        self.extractors = ObjectPool(partial(FeatureExtractor, self.history))
        self.known = known
        self.proved = np.unique(known.theorems[known.premises.lengths > 0])
        self.ensembles: dict[int, list[TreeEnsemble]] = {0: []}
        self.training = Lock()

    def rank(self, goals: Goals, n: int) -> Ints:
        def rank_at(checkpoint: int, due: Goals) -> Ints:
            return rank_in_chunks(due, n, partial(self._rank_chunk, self._stages(checkpoint)), 64)

        counts = np.searchsorted(self.proved, goals.horizons)
        checkpoints = last_checkpoints(counts, FIRST_CHECKPOINT, self.settings.growth)
        late = last_checkpoints(counts, LATE_CHECKPOINT, 2)
        checkpoints = np.where(late > 0, late, checkpoints)
        return rank_by_checkpoint(goals, n, checkpoints, rank_at)

    def _rank_chunk(self, stages: list[list[TreeEnsemble]], goals: Goals, out: Ints) -> None:
        with self.extractors.acquire() as extractor:
            for row in np.flatnonzero(goals.horizons):
                kept, dropped = run_stages(extractor, goals.take(np.array([row])), stages)
                candidates, cosine = np.concatenate([kept.positions, dropped]), kept.goal.cosine
                out[row, : len(candidates)] = candidates[: out.shape[1]]
                if len(candidates) < min(out.shape[1], len(cosine)):  # the rest follow by cosine
                    others = np.delete(np.arange(len(cosine), dtype=np.int32), candidates)
                    select(cosine, others, out[row, len(candidates) :])

    def _stages(self, checkpoint: int) -> list[list[TreeEnsemble]]:
        if checkpoint not in self.ensembles:
            with self.training:
                if checkpoint not in self.ensembles:
                    self.ensembles[checkpoint] = self._load_or_train(checkpoint)
        return by_stage(self.ensembles[checkpoint])

    def _load_or_train(self, checkpoint: int) -> list[TreeEnsemble]:
        snapshot, features = self.snapshot, self.history.features
        end = int(self.proved[checkpoint - 1]) + 1
        proofs = self.known.where(self.known.theorems < end)
        ids = features.values[: features.starts[end]]
        content = [
            np.array([self.settings.learn_from, self.settings.features]).view(np.uint8),
            features.starts[: end + 1],
            ids,
            snapshot.feature_kinds[: ids.max(initial=0) + 1],
            snapshot.statement_keys[:end],
            snapshot.is_theorem[:end],
            *(proofs.theorems, proofs.is_human, proofs.premises.starts, proofs.premises.values),
        ]
        trainer = Trainer(snapshot, self.extractors, proofs.where(proofs.premises.lengths > 0))
        return cached(snapshot.cache, content, trainer.train)
