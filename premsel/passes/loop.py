"""The loop of proving and learning: a schedule of passes, each learning from those before it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from premsel.attempts.executors import Executor, choose_provers
from premsel.kb.errors import PremselError
from premsel.kb.passes import PassSummary, unfinished_settings
from premsel.kb.store import Store
from premsel.passes.plan import Plan, Scope, grid
from premsel.passes.plans import DEFAULT_SECONDS, DEFAULT_SLICES, learned_plan
from premsel.passes.proving import run_pass
from premsel.passes.selections import UNLEARNED, needs_human_proofs
from premsel.passes.theorems import select
from premsel.progress import SILENT, Progress
from premsel.provers.registry import find_provers
from premsel.rankers import DEFAULT_RANKER
from premsel.settings import preset_or_file, read_tables

DEFAULT_SCHEDULE = "quick"
_KEYS = {
    "from": str,
    "rankers": [str],
    "premises": [int],
    "provers": [str],
    "portfolio": str,
    "seconds": float,
    "repeat": bool,
}


@dataclass(frozen=True)
class Stage:
    plan: Plan
    repeat: bool  # until a pass gains nothing


def run_loop(
    store: Store,
    schedule: str,
    scope: Scope,
    executor: Executor,
    max_passes: int | None = None,
    progress: Progress = SILENT,
) -> Iterator[PassSummary]:
    """Yields each pass as it ends. An interrupted loop goes on with the pass that it was in."""
    snapshot = store.snapshot(scope.library, features=False)
    theorems = select(snapshot, scope.every, scope.theorems)
    stages = [
        stage
        for stage in read_schedule(schedule, executor, progress)
        if len(snapshot.standing("human")) or not needs_human_proofs(stage.plan.steps[0].ranker)
    ]
    unfinished = unfinished_settings(store, snapshot.library)
    settings = [scope.settings(theorems, **stage.plan.describe()) for stage in stages]
    at = next((index for index, own in enumerate(settings) if own in unfinished), 0)
    count = 0
    while at < len(stages) and count != max_passes:
        summary = run_pass(store, stages[at].plan, scope, executor, progress)
        progress.tell(str(summary))
        yield summary
        count += 1
        if not (stages[at].repeat and summary.gained):
            at += 1


def read_schedule(name: str, executor: Executor, progress: Progress = SILENT) -> list[Stage]:
    path, stages = preset_or_file("schedule", name), []
    for number, table in enumerate(read_tables(path, "pass", _KEYS), 1):
        try:
            stages.append(Stage(_plan(table, executor, progress), table.get("repeat", False)))
        except PremselError as error:
            raise PremselError(f"{path}: pass {number}: {error}") from None
    return stages


def _plan(table: dict[str, Any], executor: Executor, progress: Progress) -> Plan:
    """A schedule runs on any machine: it passes over a prover that is missing, if it has others."""
    specs = table.get("provers", [])
    present = [s for s in specs if all(executor.version(prover) for prover in find_provers(s))]
    if present and len(present) < len(specs):
        progress.tell(
            f"not installed, so left out: {', '.join(s for s in specs if s not in present)}"
        )
    specs, source = present or specs, table.get("from", "library")
    rankers, sizes = table.get("rankers", []), table.get("premises", [])
    if source == "library":
        options = (table.get("seconds"), table.get("portfolio"))
        return learned_plan(executor, rankers, sizes, specs, *options)
    provers, seconds = choose_provers(specs, executor), table.get("seconds", DEFAULT_SECONDS)
    if source == "pruned" and "portfolio" not in table:
        pruned = [f"pruned({ranker})" for ranker in rankers or [DEFAULT_RANKER]]
        return Plan("pruned", grid(pruned, sizes or DEFAULT_SLICES, provers, seconds))
    if source not in UNLEARNED or rankers or sizes or "portfolio" in table:
        raise PremselError(
            f"`from` is library, pruned (with no portfolio), or one of {', '.join(UNLEARNED)} "
            "(with only provers and seconds)"
        )
    return Plan("reprove", grid([source], [0], provers, seconds))
