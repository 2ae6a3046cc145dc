"""Theorems proved in ten CPU seconds each, beside the baselines.

    python -m benchmarks.proving DATA_FOLDER WORK_FOLDER RUN...

Run `loop` first: it supplies the training proofs that the other runs learn from.
The same command resumes a run that was stopped. The names of runs are the keys of `RUNS`.
"""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.measuring import imported
from benchmarks.peer import DEBIAN_PATH, run_peer, write_inputs
from premsel import Database
from premsel.attempts.executors import open_executor
from premsel.attempts.portfolios import Step, fit_to, with_ranker
from premsel.kb.running import PassSummary
from premsel.passes.plans import learned_plan
from premsel.passes.proving import run_pass
from premsel.passes.recording import PassContext
from premsel.passes.scope import Scope
from premsel.provers.registry import with_options
from premsel.rankers.learning import Kinds

SECONDS, EVERY, HOL4_EVERY, EXPLORING_MINUTES = 10, 10, 31, 20
PORTFOLIO = "with-e"
SHORT = 2  # seconds a theorem in the runs that take one ingredient away


@dataclass(frozen=True)
class Corpus:
    data: Path
    work: Path
    every: int

    def database(self) -> Database:
        return Database(imported(self.data, self.work))

    @property
    def as_of(self) -> int:
        """An empty pass marks the end of training, so that no run learns from another."""
        database = self.database()
        query = """SELECT min(pass) FROM passes ANTI JOIN attempts USING (pass)
            WHERE kind = 'reprove' AND finished_at IS NOT NULL"""
        if (marked := database.sql(query).rows[0][0]) is None:
            (nothing := self.work / "nothing.txt").touch()
            marked = database.reprove("all", theorems=nothing).number
        return int(marked)

    def portfolio(self, name: str) -> PassSummary:
        return self.database().run_pass(
            portfolio=name,
            seconds=SECONDS,
            compare=True,
            every=self.every,
            as_of=self.as_of,
        )

    def varied(
        self,
        change: Callable[[Step], Step] = lambda step: step,
        seconds: float = SHORT,
        left_out: str = "",
        **learning: Any,
    ) -> PassSummary:
        """The portfolio with its steps changed, without a prover, or learning from other proofs.

        Its trees are trained beforehand, or a sample would pay for the whole library's.
        """
        learning = {"as_of": self.as_of} | learning
        scope = Scope(every=self.every, **learning)
        snapshot = self.database().snapshot(scope.as_of)
        sample = [snapshot.names[at] for at in Scope(every=self.every).select(snapshot)]
        self.database().rank(sample, n=1, **learning)
        with open_executor() as executor:
            plan = learned_plan(executor, seconds=SECONDS, portfolio=PORTFOLIO, compare=True)
            steps = [change(step) for step in plan.steps if step.prover.name != left_out]
            plan = replace(plan, steps=fit_to(seconds, steps), budget=seconds, shrink=False)
            return run_pass(PassContext(self.database().store, scope, executor), plan)

    def single(
        self, ranker: str, premises: int, prover: str, seconds: int = SECONDS
    ) -> PassSummary:
        return self.database().run_pass(
            rankers=[ranker],
            premises=[premises],
            provers=[prover],
            seconds=seconds,
            compare=True,
            shrink=False,
            every=self.every,
            as_of=self.as_of,
        )

    def peer(self) -> str:
        """The spec of a ranker that repeats the peer's k-NN."""
        snapshot = self.database().snapshot(self.as_of)
        inputs = write_inputs(snapshot, snapshot.standing(), Kinds("symbol+term+walk"), self.work)
        predict = shutil.which("predict") or f"{DEBIAN_PATH}/predict"
        out, theorems = (
            self.work / f"{self.data.name}-peer.txt",
            Scope(every=self.every).select(snapshot),
        )
        run_peer([predict, *inputs, "-p", "knn"], snapshot, theorems, out, depth=1024)
        return f"file(path={out})"

    def peer_in_portfolio(self) -> PassSummary:
        ranker = self.peer()
        return self.varied(lambda step: with_ranker([step], ranker)[0], SECONDS)

    def explore(self) -> str:
        """On the theorems that are not in the sample."""
        database = self.database()
        snapshot, as_of = database.snapshot(), self.as_of
        sample = Scope(every=self.every).select(snapshot)
        others = np.setdiff1d(Scope().select(snapshot), sample).tolist()
        names = [snapshot.names[at] for at in others]
        return database.explore(EXPLORING_MINUTES, theorems=names, as_of=as_of).summary()

    def explored(self) -> PassSummary:
        """The library's default, with the proofs that exploring found for earlier theorems."""
        return self.database().run_pass(
            portfolio="default", seconds=SECONDS, compare=True, every=self.every
        )


def with_even_effort(step: Step) -> Step:
    if step.prover.name != "guided":
        return step
    return replace(step, prover=with_options(step.prover, {"decay": "0"}))


def without_unfolding(step: Step) -> Step:
    return with_ranker([step], "gbdt(unfold=false)")[0] if step.source.ranker == "gbdt" else step


RUNS: dict[str, Callable[[Corpus], object]] = {
    "loop": lambda corpus: corpus.database().loop(max_passes=3),
    "whole": lambda corpus: replace(corpus, every=1).portfolio(PORTFOLIO),
    "sample": lambda corpus: corpus.portfolio(PORTFOLIO),
    "wheels": lambda corpus: corpus.portfolio("wheels"),
    "all-four": lambda corpus: corpus.portfolio("all-four"),
    "explore": Corpus.explore,
    "explored": Corpus.explored,
    "neutral": lambda corpus: corpus.varied(seconds=SECONDS, background_first=True),
    "unadvised": lambda corpus: corpus.single("all", 0, "cvc5(strategy=plain)"),
    "peer": lambda corpus: corpus.single(corpus.peer(), 96, "vampire(strategy=casc)"),
    "peer-ranking": Corpus.peer_in_portfolio,
    "human": lambda corpus: corpus.single("human", 0, "vampire(strategy=casc)"),
    "short": Corpus.varied,
    "knn": lambda corpus: corpus.varied(lambda step: with_ranker([step], "knn")[0]),
    "no-unfolding": lambda corpus: corpus.varied(without_unfolding),
    "even-effort": lambda corpus: corpus.varied(with_even_effort),
    "no-guided": lambda corpus: corpus.varied(left_out="guided"),
    "one-step": lambda corpus: corpus.single("gbdt", 1024, "guided", SHORT),
    "published-proofs": lambda corpus: corpus.varied(as_of=1),
    "human-proofs": lambda corpus: corpus.varied(learn_from="human"),
}


def main(data: str, work: str, *runs: str) -> None:
    """A run named `hol4:RUN` is on a sample of hol4, and `RUN/4` on a quarter of the sample."""
    Path(work).mkdir(exist_ok=True)
    for run in runs:
        name, every = ("hol4", HOL4_EVERY) if run.startswith("hol4:") else ("mptp2078", EVERY)
        key, _, thinning = run.removeprefix("hol4:").partition("/")
        corpus = Corpus(Path(data, name), Path(work).resolve(), every * int(thinning or 1))
        print(run, repr(RUNS[key](corpus)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
