"""The loop of proving and learning: a schedule of passes, each learning from those before it."""

from collections.abc import Iterator
from typing import Any

from premsel.attempts.executors import Executor
from premsel.attempts.portfolios import combinations
from premsel.kb.errors import PremselError, at_place
from premsel.kb.portfolios import OwnPortfolio
from premsel.kb.results import UNRANKED
from premsel.kb.running import PassSummary, unfinished_settings
from premsel.passes.plans import Plan, learned_plan
from premsel.passes.proving import run_pass
from premsel.passes.recording import PassContext
from premsel.progress import SILENT, Progress
from premsel.provers.registry import find_provers
from premsel.rankers import DEFAULT_RANKER
from premsel.settings import preset_or_file, read_tables

_KEYS = {
    "from": str,
    "rankers": [str],
    "premises": [int],
    "provers": [str],
    "portfolio": str,
    "seconds": float,
    "repeat": bool,
}


def run_loop(
    context: PassContext, schedule: str, max_passes: int | None = None
) -> Iterator[PassSummary]:
    """Yields each pass as it ends. An interrupted loop goes on with the pass that it was in."""
    snapshot = context.snapshot()
    stages = [
        (plan, repeats)
        for plan, repeats in read_schedule(
            schedule, context.executor, context.progress, context.own_portfolio()
        )
        if len(snapshot.standing("human")) or not plan.steps[0].source.needs_human_proof
    ]
    unfinished = unfinished_settings(context.store, snapshot.library)
    settings = [
        context.scope.settings(snapshot, **plan.describe(snapshot.shipped_trees))
        for plan, _ in stages
    ]
    at = next((index for index, own in enumerate(settings) if own in unfinished), 0)
    count = 0
    while at < len(stages) and count != max_passes:
        plan, repeats = stages[at]
        summary = run_pass(context, plan)
        context.progress.tell(str(summary))
        yield summary
        count += 1
        if not (repeats and summary.gained):
            at += 1


def read_schedule(
    name: str, executor: Executor, progress: Progress = SILENT, own: OwnPortfolio | None = None
) -> list[tuple[Plan, bool]]:
    """Each plan, and whether it is repeated until a pass gains nothing."""
    path, stages = preset_or_file("schedule", name), []
    for number, table in enumerate(read_tables(path, "pass", _KEYS), 1):
        with at_place(f"{path}: pass {number}"):
            stages.append((_plan(table, executor, progress, own), table.get("repeat", False)))
    return stages


def _plan(
    table: dict[str, Any], executor: Executor, progress: Progress, own: OwnPortfolio | None
) -> Plan:
    """A schedule runs on any machine: it passes over a prover that is missing, if it has others."""
    specs = table.get("provers", [])
    present = [s for s in specs if all(executor.version(prover) for prover in find_provers(s))]
    if present and len(present) < len(specs):
        absent = [spec for spec in specs if spec not in present]
        progress.tell(f"not installed, so left out: {', '.join(absent)}")
    specs, source = present or specs, table.get("from", "library")
    rankers, sizes = table.get("rankers", []), table.get("premises", [])
    seconds = table.get("seconds")
    if source == "library":
        return learned_plan(
            executor, rankers, sizes, specs, seconds, table.get("portfolio"), own=own
        )
    if source == "pruned" and "portfolio" not in table:
        pruned = [f"pruned({ranker})" for ranker in rankers or [DEFAULT_RANKER]]
        return Plan("pruned", combinations(executor, pruned, sizes, specs, seconds))
    if source not in UNRANKED or rankers or sizes or "portfolio" in table:
        raise PremselError(
            f"`from` is library, pruned (with no portfolio), or one of {', '.join(UNRANKED)} "
            "(with only provers and seconds)"
        )
    return Plan("reprove", combinations(executor, [source], [0], specs, seconds))
