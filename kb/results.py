"""The result of one attempt."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

STATUSES = (
    *("proved", "timeout", "gave_up", "countersatisfiable", "contradictory"),
    *("out_of_memory", "error"),
)
UNRANKED = ("human", "explicit", "fixpoint", "all")  # the selections that need no ranker


class PremiseSource(NamedTuple):
    """Where a slice comes from. Users write it as one spec, such as `draw(pruned(knn), seed=1)`."""

    selection: str | None = None  # one of UNRANKED, or `pruned`; None for the ranker's own choice
    ranker: str | None = None
    draw: int | None = None  # the seed that shuffles the top of the ranking

    @classmethod
    def of(cls, spec: str) -> PremiseSource:
        """From a spec in its canonical spelling."""
        if drawn := re.fullmatch(r"draw\((.+), seed=([0-9]{1,18})\)", spec):
            return cls.of(drawn[1])._replace(draw=int(drawn[2]))
        if pruned := re.fullmatch(r"pruned\((.+)\)", spec):
            return cls("pruned", pruned[1])
        return cls(spec) if spec in UNRANKED else cls(None, spec)

    def __str__(self) -> str:
        is_pruned = self.selection == "pruned"
        spec = f"pruned({self.ranker})" if is_pruned else self.selection or self.ranker
        return f"draw({spec}, seed={self.draw})" if self.draw else str(spec)

    @property
    def undrawn(self) -> PremiseSource:
        return PremiseSource(self.selection, self.ranker)

    @property
    def needs_human_proof(self) -> bool:
        return self.selection not in (None, "all")


class Result(NamedTuple):
    theorem: int
    given: Sequence[int]  # the premises, in the order of their rank
    prover: str
    prover_version: str
    strategy: str
    time_limit: float
    status: str
    cpu_seconds: float
    ranking_seconds: float = 0.0
    shrinking_seconds: float = 0.0
    detail: str | None = None
    purpose: str = "search"  # or repair, minimize, replay, or prove for a saved conjecture
    step: int | None = None  # its place among the pass's attempts on this theorem
    selection: str | None = None  # this and the next two are the `PremiseSource` of a search
    ranker: str | None = None
    draw: int | None = None
    slice_size: int | None = None  # of a search: the premises asked for; None for all
    extra_premises: int | None = None  # of a repair: how many besides those of the old proof
    original_size: int | None = None  # of minimising: the size of the proof that it started from
    replayed_proof: int | None = None
    verdict: str | None = None  # on that proof, or else on the one that it found
    used: Sequence[int] | None = None  # the premises of a new proof
    by_checker: bool = False  # a proof assistant accepted them, so it is no ATP proof
    known_proof: int | None = None  # the stored proof that it found again
    contradiction: Sequence[int] | None = None  # premises that were shown to refute each other
    certificate: str | None = None  # of the proof that it found


_PUBLISHED_AS_THEY_ARE = frozenset(Result._fields) - {"step", "ranker"}


def from_published(columns: Mapping[str, Any]) -> Result:
    """From the columns of a bundle, whose `step`, `ranker` and `slice` depend on the purpose."""
    known = {name: columns[name] for name in _PUBLISHED_AS_THEY_ARE.intersection(columns)}
    return Result(**known, **_meanings(columns["step"], columns["ranker"], columns["slice"]))


@lru_cache(maxsize=4096)
def _meanings(step: int, label: str, size: int) -> dict[str, Any]:
    by_purpose: dict[str, dict[str, Any]] = {
        "repair": {"step": step, "extra_premises": size},
        "minimize": {"step": step, "original_size": size},
        "replay": {"replayed_proof": step},
        "prove": {"step": step},
    }
    if label in by_purpose:
        return {"purpose": label, **by_purpose[label]}
    return {"step": step, "slice_size": size or None, **PremiseSource.of(label)._asdict()}
