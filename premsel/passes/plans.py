"""The plans that the commands make."""

from collections.abc import Sequence
from dataclasses import replace

from premsel.attempts.executors import Executor, choose_provers
from premsel.kb.errors import PremselError, unknown
from premsel.passes.plan import Plan, Step, grid
from premsel.passes.selections import UNLEARNED
from premsel.provers.registry import find_prover
from premsel.rankers import DEFAULT_RANKER
from premsel.settings import checked_seconds, preset_or_file, read_tables

DEFAULT_SLICES = (128, 32)
DEFAULT_SECONDS, DEFAULT_BUDGET = 1.0, 10.0
_STEP_KEYS = {"ranker": str, "premises": int, "prover": str, "seconds": float}
# The bundled portfolios are one file, less the steps of these provers. `default` is the first
# whose provers are all installed.
_LEFT_OUT = {"all-four": (), "with-e": ("vampire",), "wheels": ("vampire", "e")}


def reproving_plan(
    executor: Executor,
    selection: str = "human",
    provers: Sequence[str] = (),
    seconds: float = DEFAULT_SECONDS,
    compare: bool = False,
) -> Plan:
    """For every theorem with a human proof, proved already or not."""
    if selection not in UNLEARNED:
        raise unknown("selection", selection, UNLEARNED)
    steps = grid([selection], [0], choose_provers(provers, executor), seconds)
    return Plan("reprove", steps, skip_proved=False, afresh=compare, exhaustive=compare)


def learned_plan(
    executor: Executor,
    rankers: Sequence[str] = (),
    premises: Sequence[int] = (),
    provers: Sequence[str] = (),
    seconds: float | None = None,
    portfolio: str | None = None,
    compare: bool = False,
) -> Plan:
    """Every combination, each for `seconds`; or a portfolio, within `seconds` a theorem."""
    if portfolio is None:
        chosen = choose_provers(provers, executor)
        limit = DEFAULT_SECONDS if seconds is None else seconds
        steps = grid(rankers or [DEFAULT_RANKER], premises or DEFAULT_SLICES, chosen, limit)
        plan = Plan("learned", steps, exhaustive=compare)
    elif rankers or premises or provers:
        raise PremselError("a portfolio names its own rankers, premises and provers")
    else:
        budget = checked_seconds(DEFAULT_BUDGET if seconds is None else seconds)
        plan = Plan("portfolio", fit_to(budget, read_portfolio(portfolio, executor)), budget)
    return replace(plan, skip_proved=not compare, afresh=compare)


def read_portfolio(name: str, executor: Executor) -> list[Step]:
    """The steps of a bundled portfolio or of a file. All its provers must be installed."""
    for candidate in _LEFT_OUT if name == "default" else [name]:
        path = preset_or_file("portfolio", candidate, dict.fromkeys(_LEFT_OUT, "all-four"))
        steps: list[Step] = []
        for number, table in enumerate(read_tables(path, "step", _STEP_KEYS), 1):
            try:
                prover = find_prover(table["prover"])
                ranker = table.get("ranker", DEFAULT_RANKER)
                steps += grid([ranker], [table["premises"]], [prover], table["seconds"])
            except KeyError as error:
                raise PremselError(f"{path}: step {number} needs {error}") from None
            except PremselError as error:
                raise PremselError(f"{path}: step {number}: {error}") from None
        steps = [step for step in steps if step.prover.name not in _LEFT_OUT.get(candidate, ())]
        absent = [step.prover for step in steps if executor.version(step.prover) is None]
        if not absent:
            return steps
    raise PremselError(
        f"{name} needs {absent[0].name}, which is not installed: {absent[0].install}"
    )


def fit_to(budget: float, steps: Sequence[Step]) -> list[Step]:
    """Steps come in the order of their worth, so a budget too small for all keeps the first."""
    kept: list[Step] = []
    for step in steps:
        if kept and sum(s.seconds for s in kept) + step.seconds / 2 > budget:
            break
        kept.append(step)
    return kept
