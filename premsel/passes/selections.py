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
from premsel.kb.rows import Ints, Rows
from premsel.kb.snapshot import Snapshot
from premsel.specs import parse_spec

UNLEARNED = ("human", "explicit", "fixpoint", "all")
_PRUNING_DEPTH = 1024  # dependencies ranked worse than this are taken latest first


class Advice(NamedTuple):
    premises: Ints  # best first
    forced: int = 0  # how many of them every slice must hold


# For theorems and a number of premises: the advice for each, or None where there is none.
Adviser = Callable[[Ints, int], list[Advice | None]]


def canonical_selection(text: str) -> str:
    spec = parse_spec(text)
    if spec.name == "pruned" and len(spec.parts) == 1 and not spec.options:
        return f"pruned({rankers.canonical(str(spec.parts[0]))})"
    return str(spec) if str(spec) in UNLEARNED else rankers.canonical(text)


def needs_human_proofs(selection: str) -> bool:
    return parse_spec(selection).name in ("human", "explicit", "fixpoint", "pruned")


def adviser(selection: str, snapshot: Snapshot, explicit: Rows, learn_from: str) -> Adviser:
    spec = parse_spec(selection)
    if spec.name == "all":
        return lambda theorems, _: [Advice(np.arange(t - 1, -1, -1)) for t in theorems.tolist()]
    if not needs_human_proofs(selection):
        model = rankers.fit(selection, snapshot, learn_from)
        return lambda theorems, n: [Advice(row) for row in model.rank(snapshot.goals(theorems), n)]
    if spec.name in ("explicit", "fixpoint") and not len(explicit.values):
        raise PremselError("this needs explicit references: import --explicit or --guess-explicit")
    human = snapshot.standing("human")

    def dependencies(theorem: int) -> Ints | None:
        """Of the smallest human proof, latest first."""
        return min((human.premises[row][::-1] for row in human.of(theorem)), key=len, default=None)

    if spec.name == "pruned":
        model = rankers.fit(str(spec.parts[0]), snapshot, learn_from)

        def pruned(theorems: Ints, _: int) -> list[Advice | None]:
            rankings = model.rank(snapshot.goals(theorems), _PRUNING_DEPTH)
            return [
                None if (used := dependencies(t)) is None else _pruned(used, explicit[t], ranked)
                for t, ranked in zip(theorems.tolist(), rankings, strict=True)
            ]

        return pruned

    choose: Callable[[int], Ints | None] = dependencies
    if spec.name == "explicit":
        choose = lambda theorem: explicit[theorem][::-1]  # noqa: E731
    elif spec.name == "fixpoint":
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
