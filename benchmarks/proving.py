"""Theorems proved in ten CPU seconds each, beside the baselines.

    python -m benchmarks.proving DATA_FOLDER WORK_FOLDER RUN...

Run `loop` and `again` first: they supply the training proofs that the other runs learn from.
The same command resumes a run that was stopped. The names of runs are the keys of `RUNS`.
"""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from benchmarks.measuring import imported
from benchmarks.peer import DEBIAN_PATH, run_peer, write_inputs
from premsel import Database
from premsel.attempts.executors import open_executor
from premsel.attempts.portfolios import Step, with_ranker
from premsel.formats.lists import list_line
from premsel.kb.running import PassSummary
from premsel.passes.plans import learned_plan
from premsel.passes.proving import run_pass
from premsel.passes.recording import PassContext
from premsel.passes.scope import Scope
from premsel.provers.registry import find_prover
from premsel.provers.smt import SmtProver
from premsel.rankers.learning import Kinds

SECONDS, EVERY, HOL4_EVERY = 10, 10, 31
PORTFOLIO = "with-e"
SHORT = 2  # seconds a theorem in the runs that take one ingredient away


@dataclass(frozen=True)
class Corpus:
    data: Path
    work: Path
    every: int

    def database(self, order: str = "order.txt") -> Database:
        return Database(imported(self.data, self.work, order))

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
        learn_from: str = "both",
        as_of: int | None = None,
    ) -> PassSummary:
        """The portfolio with a change to each step, or with fewer proofs to learn from.

        Its trees are trained beforehand, or a sample would pay for the whole library's.
        """
        scope = Scope(every=self.every, as_of=as_of or self.as_of, learn_from=learn_from)
        snapshot = self.database().snapshot(scope.as_of)
        sample = [snapshot.names[at] for at in Scope(every=self.every).select(snapshot)]
        self.database().rank(sample, n=1, learn_from=learn_from, as_of=scope.as_of)
        with open_executor() as executor:
            plan = learned_plan(executor, seconds=seconds, portfolio=PORTFOLIO, compare=True)
            plan = replace(plan, steps=[change(step) for step in plan.steps], shrink=False)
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

    def neutral(self) -> PassSummary:
        """Rankings made on the neutral order, less what the published one does not yet allow."""
        database, neutral = self.database(), self.database("order-neutral.txt")
        snapshot = database.snapshot(self.as_of)
        names, proofs = snapshot.names, snapshot.standing("atp")
        known = zip(proofs.theorems.tolist(), proofs.premises, strict=True)
        listed = self.work / "atp.deps"
        listed.write_text("".join(list_line(names[t], (names[p] for p in row)) for t, row in known))
        neutral.import_files(atp=listed, empty_proofs=True)
        theorems = [names[at] for at in Scope(every=self.every).select(snapshot)]

        @cache
        def ranked(ranker: str) -> str:
            rankings, at = neutral.rank(theorems, ranker=ranker, n=3000), snapshot.positions
            allowed = {t: [p for p in row if at[p] < at[t]] for t, row in rankings.items()}
            path = self.work / f"neutral-{ranker}.txt"
            path.write_text("".join(list_line(t, row) for t, row in allowed.items()))
            return f"file(path={path})"

        return self.varied(lambda step: with_ranker([step], ranked(step.source.ranker))[0], SECONDS)


def unsteered(step: Step) -> Step:
    """A steered strategy gives way to its solver's default one, on at most 192 premises."""
    if not isinstance(step.prover, SmtProver) or step.prover.steering is None:
        return step
    return replace(step, prover=find_prover(step.prover.name), premises=min(step.premises, 192))


def plain(step: Step) -> Step:
    if not isinstance(step.prover, SmtProver):
        return step
    return replace(unsteered(step), prover=find_prover(f"{step.prover.name}(strategy=plain)"))


RUNS: dict[str, Callable[[Corpus], object]] = {
    "loop": lambda corpus: corpus.database().loop(max_passes=3),
    "again": lambda corpus: corpus.database().run_pass(
        portfolio=PORTFOLIO, seconds=1, compare=True
    ),
    "whole": lambda corpus: replace(corpus, every=1).portfolio(PORTFOLIO),
    "sample": lambda corpus: corpus.portfolio(PORTFOLIO),
    "wheels": lambda corpus: corpus.portfolio("wheels"),
    "all-four": lambda corpus: corpus.portfolio("all-four"),
    "neutral": Corpus.neutral,
    "unadvised": lambda corpus: corpus.single("all", 0, "cvc5(strategy=plain)"),
    "peer": lambda corpus: corpus.single(corpus.peer(), 96, "vampire(strategy=casc)"),
    "peer-ranking": Corpus.peer_in_portfolio,
    "human": lambda corpus: corpus.single("human", 0, "vampire(strategy=casc)"),
    "short": Corpus.varied,
    "knn": lambda corpus: corpus.varied(lambda step: with_ranker([step], "knn")[0]),
    "unsteered": lambda corpus: corpus.varied(unsteered),
    "plain": lambda corpus: corpus.varied(plain),
    "one-step": lambda corpus: corpus.single("gbdt", 128, "cvc5", SHORT),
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
