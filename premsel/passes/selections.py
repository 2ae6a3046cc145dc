"""Where an attempt's premises come from: a ranker, or a selection built on the human proof.

| selection | premises |
|---|---|
| `human` | those of the smallest human proof, latest first |
| `explicit` | those that the human proof cites by name |
| `fixpoint` | these, and the background that MPTP adds for their symbols |
| `all` | everything earlier |
| `pruned(RANKER)` | the explicit references, then the other human dependencies by rank |
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from premsel import rankers
from premsel.kb.errors import PremselError
from premsel.kb.results import PremiseSource
from premsel.kb.rows import Ints, Rows
from premsel.kb.snapshot import Snapshot

_PRUNING_DEPTH = 1024  # dependencies ranked worse than this are taken latest first


class Advice(NamedTuple):
    premises: Ints  # best first
    forced: int = 0  # how many of them every slice must hold


# For theorems and a number of premises: the advice for each, or None where there is none.
Adviser = Callable[[Ints, int], list[Advice | None]]


def adviser(source: PremiseSource, snapshot: Snapshot, explicit: Rows, learn_from: str) -> Adviser:
    selection = source.selection
    if selection == "all":
        return lambda theorems, _: [Advice(np.arange(t - 1, -1, -1)) for t in theorems.tolist()]
    if source.ranker is not None:
        model = rankers.fit(source.ranker, snapshot, learn_from)
    if selection is None:
        return lambda theorems, n: [Advice(row) for row in model.rank(snapshot.goals(theorems), n)]
    if selection in ("explicit", "fixpoint") and not len(explicit.values):
        raise PremselError("this needs explicit references: import --explicit or --guess-explicit")
    human = snapshot.standing("human")

    if selection == "fixpoint":
        from premsel.passes.fixpoint import Fixpoint  # loads SciPy

        fixpoint = Fixpoint(snapshot, explicit)

    def advice(theorem: int, ranked: Ints) -> Advice | None:
        if not human.of(theorem):
            return None
        if selection == "fixpoint":
            return Advice(fixpoint.premises(theorem))
        if selection == "explicit":
            return Advice(explicit[theorem][::-1])
        used = min((human.premises[row] for row in human.of(theorem)), key=len)[::-1]
        return Advice(used) if selection == "human" else _pruned(used, explicit[theorem], ranked)

    def advise(theorems: Ints, _: int) -> list[Advice | None]:
        rankings: Ints = np.empty((len(theorems), 0), np.int32)
        if selection == "pruned":
            rankings = model.rank(snapshot.goals(theorems), _PRUNING_DEPTH)
        return list(map(advice, theorems.tolist(), rankings, strict=True))

    return advise


def by_rank(premises: Ints, ranked: Ints) -> Ints:
    """These premises in the ranking's order, and those that it lacks after them."""
    return np.concatenate([ranked[np.isin(ranked, premises)], premises[~np.isin(premises, ranked)]])


def _pruned(used: Ints, cited: Ints, ranked: Ints) -> Advice:
    others = by_rank(used[~np.isin(used, cited)], ranked)
    return Advice(np.concatenate([by_rank(cited, ranked), others]), forced=len(cited))
