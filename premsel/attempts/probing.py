"""Finding out which provers work: each gets a tiny theorem and a tiny non-theorem."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from premsel.attempts.attempt import Attempt, Attempter
from premsel.attempts.executors import Executor, Search, drive
from premsel.formats.tptp.parser import Formula
from premsel.kb.loading import empty_snapshot
from premsel.provers.adapter import Prover

_AXIOMS = {"rule": "![X]: (man(X) => mortal(X))", "fact": "man(socrates)", "spare": "wet(sea)"}
_THEOREM, _NON_THEOREM = "mortal(socrates)", "mortal(sea)"
_SECONDS = 2.0


class Probe(NamedTuple):
    prover: str
    version: str | None
    state: str  # ok, missing or broken
    strategies: str
    note: str


def probe(provers: Sequence[Prover], executor: Executor) -> list[Probe]:
    """A row for each prover; all its strategies are tried."""
    present = [prover for prover in provers if executor.version(prover)]
    faults = dict(drive(executor, map(_try, present)))
    rows = []
    for name in dict.fromkeys(prover.name for prover in provers):
        own = [prover for prover in provers if prover.name == name]
        version = executor.version(own[0])
        fault = next((f"{prover}: {faults[prover]}" for prover in own if faults.get(prover)), "")
        state = "missing" if not version else "broken" if fault else "ok"
        note = fault if version else own[0].install
        rows.append(Probe(name, version, state, " ".join(p.strategy for p in own), note))
    return rows


def fails_to_run(prover: Prover, executor: Executor) -> bool:
    """Whether even the tiny theorem ends in an error."""
    [attempt] = drive(executor, [_attempt(_THEOREM, prover, _SECONDS)])
    return attempt.status == "error"


class LoadedProvers:
    """Which provers are ready to run without delay on one executor."""

    def __init__(self) -> None:
        self._names: set[str] = set()

    def __contains__(self, prover: Prover) -> bool:
        return not prover.is_compiled or prover.name in self._names

    @contextmanager
    def loading(self, provers: Iterable[Prover], executor: Executor) -> Iterator[None]:
        """Load them for every slot, side by side with the block."""
        due = {prover.name: prover for prover in provers if prover not in self}
        tasks = [next(_attempt(_THEOREM, prover, _SECONDS)) for prover in due.values()]
        futures = [executor.submit(task) for task in tasks for _ in range(executor.slots())]
        yield
        for future in futures:
            future.result()
        self._names.update(due)


def _attempt(goal: str, prover: Prover, seconds: float) -> Search[Attempt]:
    snapshot = replace(
        empty_snapshot("probe"),
        names=list(_AXIOMS),
        statements=list(_AXIOMS.values()),
        is_typed=np.zeros(len(_AXIOMS), bool),
    )
    attempter, given = Attempter(snapshot), list(range(len(_AXIOMS)))
    return attempter.attempt(attempter.goal(Formula("goal", goal)), given, prover, seconds)


def _try(prover: Prover) -> Search[tuple[Prover, str]]:
    true = yield from _attempt(_THEOREM, prover, _SECONDS)
    if true.status != "proved":
        return prover, f"a theorem ended as {true.status}. {true.detail}".strip()
    if not {0, 1} <= set(true.used or ()):
        return prover, "its proof leaves out a premise that it needs"
    false = yield from _attempt(_NON_THEOREM, prover, _SECONDS / 4)
    if false.status in ("proved", "contradictory", "error"):
        return prover, f"a non-theorem ended as {false.status}. {false.detail}".strip()
    return prover, ""
