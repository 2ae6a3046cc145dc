"""Train the trees that premsel ships, and write them to `premsel/presets/trees`.

    python -m benchmarks.shipped_trees DATA_FOLDER WORK_FOLDER mizar hol4

It prints each file's name, which `kb/shipped_trees.py` must list.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.measuring import import_arguments, measure
from premsel import Database
from premsel.kb.rows import Floats, Keys, batched
from premsel.kb.snapshot import Snapshot
from premsel.logic.hashing import text_keys
from premsel.rankers.gbdt import cache, training
from premsel.rankers.gbdt.candidates import GoalState
from premsel.rankers.gbdt.history import SHAPE, History
from premsel.rankers.gbdt.ranker import Gbdt
from premsel.rankers.gbdt.stages import BATCH, each_goal, run_stages
from premsel.rankers.gbdt.trees import TreeEnsemble

FOLDER = Path(__file__).parent.parent / "premsel" / "presets" / "trees"


class Lesson(NamedTuple):
    """Theorems of a corpus, each ranked from some of the earlier proofs."""

    corpus: str
    theorems: int
    source: str = "atp"
    every: int = 1  # so many proofs there are for each that is known; 0 if none is
    has_theorems: bool = True  # if not, all formulas are axioms, as in `prove --no-db`


def _from_fewer_proofs(corpus: str, theorems: int) -> list[Lesson]:
    whole = Lesson(corpus, theorems)
    return [
        whole._replace(every=8),
        whole._replace(every=0),
        Lesson(corpus, theorems, "atp", 0, False),
    ]


LESSONS = {
    "mizar": [
        Lesson("mizar40", 7000),
        *_from_fewer_proofs("mizar40", 1200),
        *(Lesson("mptp2078", 700, source) for source in ("human", "atp")),
    ],
    "hol4": [Lesson("hol4", 4000), *_from_fewer_proofs("hol4", 900)],
}
# By stage: the negatives of each theorem, and LightGBM's parameters.
STAGES = (
    (96, {"num_trees": 100, "num_leaves": 13, "eta": 0.15, "feature_fraction": 0.25}),
    (64, {"num_trees": 150, "num_leaves": 17, "eta": 0.1, "feature_fraction": 0.2}),
    (48, {"num_trees": 250, "num_leaves": 25, "eta": 0.07, "feature_fraction": 0.12}),
    (40, {"num_trees": 100, "num_leaves": 17, "eta": 0.07, "feature_fraction": 0.12}),
)
LONG_SYMBOL, MANY_SHAPES, SAMPLED_SHAPES = 6, 4, 4  # characters; in a statement; one in so many


def examples(lesson: Lesson, snapshot: Snapshot, earlier: list[TreeEnsemble]) -> Iterator[Floats]:
    """For the stage after the earlier ones."""
    stage, known = len(earlier), snapshot.standing(lesson.source)
    targets = training.Targets(snapshot.standing(lesson.source), len(snapshot))
    places = np.random.default_rng([stage, lesson.every]).permutation(len(targets.theorems))
    snapshot = replace(snapshot, is_theorem=snapshot.is_theorem & lesson.has_theorems)
    history = History.of(snapshot, Gbdt.features)
    state, rows = GoalState(history), np.arange(len(known))
    proofs = history.index(known.take(rows[:: lesson.every] if lesson.every else rows[:0]))
    for theorems in batched(np.sort(targets.theorems[places[: lesson.theorems]]), BATCH):
        for _ in each_goal(state, snapshot.goals(theorems)):
            [scored] = islice(run_stages(state, proofs, earlier), stage, stage + 1)
            theorem = state.horizon
            yield training.examples(scored, targets.of(theorem), STAGES[stage][0], theorem + stage)


def fingerprints(database: Database, snapshot: Snapshot) -> Keys:
    symbols = database.sql(
        "SELECT DISTINCT feature FROM features WHERE kind = 'symbol' AND length(feature) >= ?",
        [LONG_SYMBOL],
    )
    is_shape = SHAPE.chosen(snapshot)
    shapes = (row[is_shape[row]] for row in snapshot.features)
    wholes = snapshot.feature_keys[[row[-1] for row in shapes if len(row) >= MANY_SHAPES]]
    sampled = wholes[(wholes >> np.uint64(32)) % SAMPLED_SHAPES == 0]
    return np.union1d(text_keys(symbols.column("feature")), sampled)


def main(data: str, work: str, *names: str) -> None:
    Path(work).mkdir(exist_ok=True)
    for name in names:
        snapshots, prints, stages = {}, [], list[TreeEnsemble]()
        for corpus in dict.fromkeys(lesson.corpus for lesson in LESSONS[name]):
            database = Database(Path(work, f"{corpus}.duckdb"))
            measure(*import_arguments(Path(data, corpus)), "--db", database.path)
            snapshots[corpus] = database.snapshot()
            prints.append(fingerprints(database, snapshots[corpus]))
        for _, settings in STAGES:
            blocks = (examples(each, snapshots[each.corpus], stages) for each in LESSONS[name])
            stages.append(training.fit_trees(list(chain(*blocks)), settings))
        path = FOLDER / f"{name}-{cache.content_hash(chain(*stages))[:12]}.npz"
        cache.write_trees(path, stages, fingerprints=np.unique(np.concatenate(prints)))
        print(path.stem, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
