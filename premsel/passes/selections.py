"""Where an attempt's premises come from: a ranker, or a selection built on the human proof.

| selection | premises |
|---|---|
| `human` | the human dependencies |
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

    def dependencies(theorem: int) -> Ints | None:
        """Of the smallest human proof, latest first."""
        return min((human.premises[row][::-1] for row in human.of(theorem)), key=len, default=None)

    if selection == "pruned":

        def pruned(theorems: Ints, _: int) -> list[Advice | None]:
            rankings = model.rank(snapshot.goals(theorems), _PRUNING_DEPTH)
            return [
                None if (used := dependencies(t)) is None else _pruned(used, explicit[t], ranked)
                for t, ranked in zip(theorems.tolist(), rankings, strict=True)
            ]

        return pruned

    choose: Callable[[int], Ints | None] = dependencies
    if selection == "explicit":
        choose = lambda theorem: explicit[theorem][::-1]  # noqa: E731
    elif selection == "fixpoint":
        from premsel.passes.fixpoint import Fixpoint

        choose = Fixpoint(snapshot, explicit).premises
    return lambda theorems, _: [
        Advice(premises) if human.of(t) and (premises := choose(t)) is not None else None
        for t in theorems.tolist()
    ]


def by_rank(premises: Ints, ranked: Ints) -> Ints:
    """These premises in the ranking's order, and those that it lacks after them."""
    return np.concatenate([ranked[np.isin(ranked, premises)], premises[~np.isin(premises, ranked)]])


def _pruned(used: Ints, cited: Ints, ranked: Ints) -> Advice:
    others = by_rank(used[~np.isin(used, cited)], ranked)
    return Advice(np.concatenate([by_rank(cited, ranked), others]), forced=len(cited))
