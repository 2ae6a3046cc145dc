"""Theorems proved in ten CPU seconds each, beside the baselines.

    python -m benchmarks.proving DATA_FOLDER WORK_FOLDER RUN...

Run `loop` first: it supplies training proofs. The other runs learn from what was known at its end.
The same command resumes a run that was stopped. The names of runs are the keys of `RUNS`.
"""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.measuring import import_arguments, measure
from benchmarks.peer import DEBIAN_PATH, run_peer, write_inputs
from kb.passes import PassSummary
from premsel import Database
from premsel.importing.lists import list_line
from premsel.passes.executor import open_executor
from premsel.passes.plan import Scope
from premsel.passes.plans import learned_plan
from premsel.passes.proving import run_pass
from premsel.rankers.learning import Kinds
from premsel.selection import select

SECONDS, EVERY, HOL4_EVERY = 10, 10, 150


@dataclass(frozen=True)
class Corpus:
    data: Path
    work: Path
    every: int

    def database(self, order: str = "order.txt") -> Database:
        database = Database(self.work / f"{self.data.name}-{Path(order).stem}.duckdb")
        if not Path(database.path).exists():
            measure(*import_arguments(self.data, order), "--db", database.path)
        return database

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

    def portfolio(self, name: str, every: int | None = None) -> PassSummary:
        return self.database().run_pass(
            portfolio=name,
            seconds=SECONDS,
            compare=True,
            every=every or self.every,
            as_of=self.as_of,
        )

    def single(self, ranker: str, premises: int, prover: str) -> PassSummary:
        return self.database().run_pass(
            rankers=[ranker],
            premises=[premises],
            provers=[prover],
            seconds=SECONDS,
            compare=True,
            shrink=False,
            every=self.every,
            as_of=self.as_of,
        )

    def peer(self, premises: int, prover: str) -> PassSummary:
        snapshot = self.database().snapshot(self.as_of)
        inputs = write_inputs(snapshot, snapshot.standing(), Kinds("symbol+term+walk"), self.work)
        predict = shutil.which("predict") or f"{DEBIAN_PATH}/predict"
        out, theorems = self.work / f"{self.data.name}-peer.txt", select(snapshot, self.every)
        run_peer([predict, *inputs, "-p", "knn"], snapshot, theorems, out)
        return self.single(f"file(path={out})", premises, prover)

    def neutral(self) -> PassSummary:
        """Rankings made on the neutral order, less what the published order does not yet allow."""
        database, neutral = self.database(), self.database("order-neutral.txt")
        snapshot = database.snapshot(self.as_of)
        names, proofs = snapshot.names, snapshot.standing("atp")
        known = zip(proofs.theorems.tolist(), proofs.premises, strict=True)
        listed = self.work / "atp.deps"
        listed.write_text("".join(list_line(names[t], (names[p] for p in row)) for t, row in known))
        neutral.import_files(atp=listed, empty_proofs=True)
        theorems = [names[at] for at in select(snapshot, self.every)]
        with open_executor() as executor:
            plan = learned_plan(executor, seconds=SECONDS, portfolio="with-e", compare=True)
            files = {step.ranker: self.work / f"neutral-{step.ranker}.txt" for step in plan.steps}
            for ranker, path in files.items():
                rankings, at = neutral.rank(theorems, ranker=ranker, n=3000), snapshot.positions
                allowed = {t: [p for p in row if at[p] < at[t]] for t, row in rankings.items()}
                path.write_text("".join(list_line(t, row) for t, row in allowed.items()))
            steps = [replace(s, ranker=f"file(path={files[s.ranker]})") for s in plan.steps]
            scope = Scope(every=self.every, as_of=self.as_of)
            return run_pass(database.store, replace(plan, steps=steps), scope, executor)


RUNS: dict[str, Callable[[Corpus], object]] = {
    "loop": lambda corpus: corpus.database().loop(max_passes=3),
    "sample": lambda corpus: corpus.portfolio("with-e"),
    "whole": lambda corpus: corpus.portfolio("with-e", every=1),
    "wheels": lambda corpus: corpus.portfolio("wheels"),
    "neutral": Corpus.neutral,
    "unadvised": lambda corpus: corpus.single("all", 0, "cvc5(strategy=plain)"),
    "peer": lambda corpus: corpus.peer(128, "cvc5(strategy=plain)"),
    "human": lambda corpus: corpus.single("human", 0, "vampire(strategy=casc)"),
}


def main(data: str, work: str, *runs: str) -> None:
    """A run named `hol4:RUN` is on a sample of hol4."""
    Path(work).mkdir(exist_ok=True)
    for run in runs:
        name, every = ("hol4", HOL4_EVERY) if run.startswith("hol4:") else ("mptp2078", EVERY)
        corpus = Corpus(Path(data, name), Path(work).resolve(), every)
        print(run, repr(RUNS[run.removeprefix("hol4:")](corpus)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
