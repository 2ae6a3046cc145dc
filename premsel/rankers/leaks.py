"""The test of "only the past": a ranking must not change when the future is taken away."""

import numpy as np

from kb.errors import PremselError
from kb.rows import Ints
from kb.snapshot import Snapshot
from premsel.rankers.registry import fit, methods_in


def find_leaks(
    spec: str, snapshot: Snapshot, learn_from: str = "both", samples: int = 8, n: int = 128
) -> list[str]:
    """One message for each sampled theorem whose ranking is ill-formed or depends on the future.

    The sample is spread evenly over the proved theorems, since a theorem's own proof is the
    likeliest leak. Each costs one fit, to the library cut off after that theorem.
    """
    if "file" in methods_in(spec):
        fit(spec, snapshot, learn_from)
        raise PremselError(
            f"{spec} advises only earlier premises, but what a file learned from cannot be tested"
        )
    theorems = np.unique(snapshot.standing().theorems)
    if not len(theorems):
        theorems = np.arange(len(snapshot))
    spread = np.linspace(0, len(theorems) - 1, min(samples, len(theorems)) + 1)[1:]
    theorems = theorems[np.unique(spread.astype(np.int64))]
    whole = fit(spec, snapshot, learn_from).rank(snapshot.goals(theorems), n)
    messages = []
    for theorem, ranking in zip(theorems.tolist(), whole, strict=True):
        fault = _malformation(theorem, ranking) or _change(
            spec, snapshot.truncated(theorem), learn_from, ranking
        )
        if fault:
            messages.append(f"{spec}, ranking for {snapshot.names[theorem]}: {fault}")
    return messages


def _malformation(theorem: int, ranking: Ints) -> str | None:
    given = ranking[ranking >= 0]
    if (given >= theorem).any():
        return f"advises position {given.max()}, which does not precede the theorem"
    if len(np.unique(given)) < len(given):
        return "advises a premise twice"
    return None


def _change(spec: str, past: Snapshot, learn_from: str, ranking: Ints) -> str | None:
    goal = past.goals(np.array([len(past) - 1]))
    alone = fit(spec, past, learn_from).rank(goal, len(ranking))[0]
    if (alone == ranking).all():
        return None
    place = int(np.argmax(alone != ranking))
    return (
        f"place {place + 1} holds {past.names[ranking[place]]}, but {past.names[alone[place]]} "
        "once later formulas and the theorem's own proofs are removed"
    )
