"""What a pass is to do."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import product
from pathlib import Path
from typing import Any

from premsel.attempts.slices import DEPTH, split_draw
from premsel.kb.errors import PremselError
from premsel.kb.rows import Ints
from premsel.limits import DEFAULT_MEMORY
from premsel.passes.selections import canonical_selection
from premsel.provers.adapter import Prover
from premsel.rankers.registry import content_of
from premsel.settings import checked_seconds

MAX_SLICE = 1_000_000


@dataclass(frozen=True)
class Step:
    """One attempt on each theorem."""

    ranker: str  # a ranker's spec, or a selection of `premsel.passes.selections`
    premises: int  # 0 for all that a selection gives
    prover: Prover
    seconds: float
    draw: int = 0  # see `premsel.attempts.slices`

    @property
    def label(self) -> str:
        """The ranker as attempts record it, and as a portfolio's file names it."""
        return f"draw({self.ranker}, seed={self.draw})" if self.draw else self.ranker

    @property
    def reach(self) -> int:
        """How far down the ranking its slice can go; 0 for all the way."""
        return self.premises and max(self.premises, DEPTH if self.draw else 0)

    def describe(self) -> dict[str, Any]:
        return vars(self) | {"prover": str(self.prover)}


@dataclass(frozen=True)
class Scope:
    """Which theorems a pass takes, what it learns from, and within what memory."""

    library: str | None = None
    every: int = 1
    theorems: Path | None = None
    learn_from: str = "both"
    as_of: int | None = None
    from_scratch: bool = False
    memory: int = DEFAULT_MEMORY

    def settings(self, theorems: Ints, **more: Any) -> str:
        """The pass's stored settings. An unfinished pass with the same ones is resumed."""
        listed = self.theorems and blake2b(theorems.tobytes(), digest_size=8).hexdigest()
        own = {key: value for key, value in vars(self).items() if key != "library"}
        return json.dumps(own | {"theorems": listed} | more, sort_keys=True)


@dataclass(frozen=True)
class Plan:
    kind: str
    steps: Sequence[Step]
    budget: float | None = None  # CPU seconds a theorem, shared among the steps by their weights
    skip_proved: bool = True
    afresh: bool = False  # also run what has failed before
    exhaustive: bool = False  # go on after a proof
    keep_trivial: bool = False
    shrink: bool = True

    def describe(self) -> dict[str, Any]:
        hashes = {spec: content_of(spec) for spec in {step.ranker for step in self.steps}}
        contents = {step.label: hashes[step.ranker] for step in self.steps if hashes[step.ranker]}
        described = vars(self) | {"steps": [step.describe() for step in self.steps]}
        return described | {"contents": contents} if contents else described


def grid(
    rankers: Sequence[str], sizes: Sequence[int], provers: Sequence[Prover], seconds: float
) -> list[Step]:
    """Every combination, the first prover's before the next's."""
    if not (rankers and sizes and provers):
        raise PremselError("a pass needs a ranker, a number of premises and an installed prover")
    if not all(0 <= size <= MAX_SLICE for size in sizes):
        raise PremselError(f"a number of premises must be from 0 (all) to {MAX_SLICE}")
    specs = [(canonical_selection(spec), seed) for spec, seed in map(split_draw, rankers)]
    steps = (
        Step(spec, size, prover, checked_seconds(seconds), seed)
        for prover, size, (spec, seed) in product(provers, sizes, specs)
    )
    return list(dict.fromkeys(steps))
