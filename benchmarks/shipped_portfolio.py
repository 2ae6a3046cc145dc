"""Make the shipped portfolio by exploring several libraries, and print it.

    python -m benchmarks.shipped_portfolio DATA MIZAR40.duckdb=MINUTES OTHER.duckdb=MINUTES...

Each exploration starts from the portfolio that is shipped now, and may store a default in its
database, so give it copies. A library that has been explored is not explored again.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.tuning import THEOREMS, TUNING, outside_mptp2078
from premsel import Database
from premsel.attempts.portfolios import DEFAULT_BUDGET, Step, portfolio_text
from premsel.evaluation.trials import StepResults, step_of
from premsel.kb.portfolios import stored_trials

BUDGET = 4  # seconds for a theorem while exploring; short attempts allow for more theorems
BENCHMARK_EVERY = 250  # these theorems of a Mizar release are measured, so they are left out
# Seconds for the provers that start at once. They also know arithmetic, and find counter-models.
RESERVED = 2.0


def explored(database: Database, data: Path, minutes: float, is_mizar40: bool) -> int:
    """The number of its exploration."""
    finished = "SELECT pass FROM passes WHERE kind = 'explore' AND finished_at IS NOT NULL"
    for (number,) in database.sql(finished).rows:
        return int(number)
    snapshot = database.snapshot()
    theorems = outside_mptp2078(snapshot, data)
    measured = np.flatnonzero(snapshot.is_theorem)[::BENCHMARK_EVERY]
    theorems = theorems[:THEOREMS][TUNING] if is_mizar40 else np.setdiff1d(theorems, measured)
    found = database.explore(minutes, BUDGET, theorems=[snapshot.names[at] for at in theorems])
    print(f"# {snapshot.library}: {found.summary()}", flush=True)
    return found.number


def main(data: str, *libraries: str) -> None:
    trials = []
    for place, (path, _, minutes) in enumerate(each.rpartition("=") for each in libraries):
        number = explored(database := Database(path), Path(data), float(minutes), place == 0)
        own = stored_trials(database.store, number)
        trials += [each._replace(theorem=place << 32 | each.theorem) for each in own]
    theorems = sorted({each.theorem for each in trials})
    quick = [each for each in trials if not step_of(each).prover.is_compiled]
    reserved = list(StepResults(theorems, quick).best(RESERVED).values())
    best = list(StepResults(theorems, trials).best(DEFAULT_BUDGET - RESERVED).values())
    steps: dict[Step, Step] = {}
    for step in best[0], reserved[0], *best, *reserved:  # so that a short budget has one too
        steps.setdefault(replace(step, seconds=0), step)
    print(portfolio_text(map(Step.row, stretched([*steps.values()]))))


def stretched(steps: list[Step]) -> list[Step]:
    """To the whole budget. Later steps gain more, since only hard theorems reach them."""
    spare, turns = DEFAULT_BUDGET - sum(step.seconds for step in steps), sum(range(len(steps)))
    return [
        replace(s, seconds=round(s.seconds + spare * at / turns, 2)) for at, s in enumerate(steps)
    ]


if __name__ == "__main__":
    main(*sys.argv[1:])
