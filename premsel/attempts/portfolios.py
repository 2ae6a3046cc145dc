"""A portfolio is a list of steps. It is read from a file, or made of every combination."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from premsel import rankers
from premsel.attempts.executors import Executor, choose_provers
from premsel.attempts.slices import DRAW_DEPTH
from premsel.kb.errors import PremselError, at_place
from premsel.kb.portfolios import OwnPortfolio
from premsel.kb.results import PremiseSource
from premsel.provers.adapter import Prover
from premsel.provers.own import METAMATH
from premsel.provers.registry import find_prover
from premsel.settings import checked_seconds, preset_or_file, read_tables
from premsel.specs import parse_spec

DEFAULT_SLICES, MAX_SLICE = (128, 32), 1_000_000
DEFAULT_SECONDS, DEFAULT_BUDGET = 1.0, 10.0  # for an attempt, and for a whole portfolio
_STEP_KEYS = {"ranker": str, "premises": int, "prover": str, "seconds": float}
# The bundled portfolios are one file, less the steps of these provers. `shipped` is the first
# whose provers are all installed.
_LEFT_OUT = {"all-four": (), "with-e": ("vampire",), "wheels": ("vampire", "e")}


class StepRow(NamedTuple):
    ranker: str
    premises: int
    prover: str
    seconds: float


@dataclass(frozen=True)
class Step:
    """One attempt on each goal."""

    source: PremiseSource
    premises: int  # 0 for all that the source gives
    prover: Prover
    seconds: float

    @property
    def reach(self) -> int:
        """How far down the ranking its slice can go; 0 for all the way."""
        return self.premises and max(self.premises, DRAW_DEPTH if self.source.draw else 0)

    def row(self) -> StepRow:
        return StepRow(str(self.source), self.premises, str(self.prover), self.seconds)


class NamedPortfolio(NamedTuple):
    name: str
    steps: list[Step]


def premise_source(spec: str) -> PremiseSource:
    source = PremiseSource.of(str(parse_spec(spec)))
    if source.draw == 0 or (source.ranker and parse_spec(source.ranker).name == "draw"):
        raise PremselError(f"write draw(RANKER, seed=K) with K from 1, not {spec!r}")
    return source._replace(ranker=source.ranker and rankers.canonical(source.ranker))


def combinations(
    executor: Executor,
    sources: Sequence[str] = (),
    sizes: Sequence[int] = (),
    provers: Sequence[str] = (),
    seconds: float | None = None,
) -> list[Step]:
    """Every combination, the first prover's before the next's. What is left empty has a default."""
    if not (chosen := choose_provers(provers, executor)):
        raise PremselError("no prover is installed")
    limit = DEFAULT_SECONDS if seconds is None else seconds
    if chosen == [METAMATH] and not (sources or sizes):  # it ranks for each step by itself
        sources, sizes = ["all"], [0]
    found = product(chosen, sizes or DEFAULT_SLICES, sources or [rankers.DEFAULT_RANKER])
    return list(dict.fromkeys(_step(spec, size, prover, limit) for prover, size, spec in found))


def _step(spec: str, size: int, prover: Prover, seconds: float) -> Step:
    if not 0 <= size <= MAX_SLICE:
        raise PremselError(f"a number of premises must be from 0 (all) to {MAX_SLICE}")
    return Step(premise_source(spec), size, prover, checked_seconds(seconds))


def choose_steps(
    executor: Executor,
    portfolio: str | None,
    sources: Sequence[str],
    sizes: Sequence[int],
    provers: Sequence[str],
    seconds: float | None = None,
    own: OwnPortfolio | None = None,
) -> NamedPortfolio:
    """A portfolio if one is named, and otherwise every combination, which has no name."""
    if portfolio is None:
        return NamedPortfolio("", combinations(executor, sources, sizes, provers, seconds))
    if sources or sizes or provers:
        raise PremselError("a portfolio names its own rankers, premises and provers")
    return read_portfolio(portfolio, executor, own)


def read_portfolio(
    name: str, executor: Executor, own: OwnPortfolio | None = None
) -> NamedPortfolio:
    """A bundled portfolio, a file, or the library's own. All its provers must be installed."""
    if name in ("default", "shipped") and executor.version(METAMATH):
        return NamedPortfolio("shipped", combinations(executor, seconds=DEFAULT_BUDGET))
    for portfolio in _candidates(name, own):
        absent = [step.prover for step in portfolio.steps if executor.version(step.prover) is None]
        if not absent:
            return portfolio
    missing = absent[0]
    raise PremselError(f"{name} needs {missing.name}, which is not installed: {missing.install}")


def _candidates(name: str, own: OwnPortfolio | None) -> Iterator[NamedPortfolio]:
    """What a name may stand for, the best first."""
    if name == "default" and own:
        label = f"explored in pass {own.explored_in}"
        yield NamedPortfolio(label, _read_steps(Path(label), own.text))
    for each in _LEFT_OUT if name in ("default", "shipped") else [name]:
        path = preset_or_file("portfolio", each, dict.fromkeys(_LEFT_OUT, "all-four"))
        steps = [s for s in _read_steps(path) if s.prover.name not in _LEFT_OUT.get(each, ())]
        yield NamedPortfolio(each if each in _LEFT_OUT else path.name, steps)


def _read_steps(path: Path, text: str | None = None) -> list[Step]:
    steps = []
    for number, table in enumerate(read_tables(path, "step", _STEP_KEYS, text), 1):
        for key in sorted(_STEP_KEYS.keys() - table.keys() - {"ranker"}):
            raise PremselError(f"{path}: step {number} needs {key!r}")
        with at_place(f"{path}: step {number}"):
            ranker = table.get("ranker", rankers.DEFAULT_RANKER)
            prover = find_prover(table["prover"])
            steps.append(_step(ranker, table["premises"], prover, table["seconds"]))
    return steps


def portfolio_text(rows: Iterable[Sequence[object]]) -> str:
    """TOML, from rows that begin with a step's ranker, premises, prover and seconds."""
    pairs = (zip(_STEP_KEYS, row, strict=False) for row in rows)
    tables = (", ".join(f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in p) for p in pairs)
    return "step = [\n" + "".join(f"  {{ {table} }},\n" for table in tables) + "]\n"


def fit_to(budget: float, steps: Sequence[Step]) -> list[Step]:
    """The most useful steps come first, so a budget too small for all keeps the first."""
    kept: list[Step] = []
    for step in steps:
        if kept and sum(s.seconds for s in kept) + step.seconds / 2 > budget:
            break
        kept.append(step)
    return kept


def with_ranker(steps: Iterable[Step], ranker: str) -> list[Step]:
    """The same steps and draws on another ranker."""
    changed = (replace(s, source=PremiseSource(None, ranker, s.source.draw)) for s in steps)
    return list(dict.fromkeys(changed))
