"""Which steps a proving pass runs on each theorem, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from premsel.attempts.executors import Executor
from premsel.attempts.portfolios import DEFAULT_BUDGET, Step, choose_steps, combinations, fit_to
from premsel.kb.errors import unknown
from premsel.kb.portfolios import OwnPortfolio
from premsel.kb.results import UNRANKED
from premsel.rankers.registry import content_of, methods_in
from premsel.settings import checked_seconds


@dataclass(frozen=True)
class Plan:
    kind: str
    steps: Sequence[Step]
    budget: float | None = None  # CPU seconds a theorem, shared among the steps by their times
    skip_proved: bool = True
    afresh: bool = False  # also run what has failed before
    exhaustive: bool = False  # go on after a proof
    keep_trivial: bool = False
    shrink: bool = True
    portfolio: str = ""  # its name

    def describe(self, shipped_trees: str) -> dict[str, Any]:
        """For the stored settings, so a change here keeps unfinished passes from resuming."""
        steps = [
            {"ranker": str(s.source.undrawn), "draw": s.source.draw or 0, "prover": str(s.prover)}
            | {"premises": s.premises, "seconds": s.seconds}
            for s in self.steps
        ]
        specs = {step.source.ranker for step in self.steps if step.source.ranker}
        settings = vars(self) | {"steps": steps}
        if not self.portfolio:
            del settings["portfolio"]
        if contents := {spec: content for spec in specs if (content := content_of(spec))}:
            settings["contents"] = contents
        if any("gbdt" in methods_in(spec) for spec in specs):
            settings["shipped_trees"] = shipped_trees
        return settings


def reproving_plan(
    executor: Executor,
    selection: str,
    provers: Sequence[str] = (),
    seconds: float | None = None,
    compare: bool = False,
    **flags: Any,
) -> Plan:
    """For every theorem with a human proof, proved already or not. `flags` are of `Plan`."""
    if selection not in UNRANKED:
        raise unknown("selection", selection, UNRANKED)
    steps = combinations(executor, [selection], [0], provers, seconds)
    flags |= {"skip_proved": False, "afresh": compare, "exhaustive": compare}
    return Plan("reprove", steps, None, **flags)


def learned_plan(
    executor: Executor,
    rankers: Sequence[str] = (),
    premises: Sequence[int] = (),
    provers: Sequence[str] = (),
    seconds: float | None = None,
    portfolio: str | None = None,
    compare: bool = False,
    own: OwnPortfolio | None = None,
    **flags: Any,
) -> Plan:
    """Every combination, each for `seconds`; or a portfolio, within `seconds` a theorem."""
    name, steps = choose_steps(executor, portfolio, rankers, premises, provers, seconds, own)
    flags |= {"skip_proved": not compare, "afresh": compare}
    if portfolio is None:
        return Plan("learned", steps, None, exhaustive=compare, **flags)
    budget = checked_seconds(DEFAULT_BUDGET if seconds is None else seconds)
    return Plan("portfolio", fit_to(budget, steps), budget, portfolio=name, **flags)
