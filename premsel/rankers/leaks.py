"""The test for data leaks: a ranking must not change when all after its theorem is removed."""

import numpy as np

from premsel.kb.errors import PremselError
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot
from premsel.rankers.registry import fit, methods_in
from premsel.rankers.wrappers import IllFormedRankingError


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
    messages = []
    try:
        whole = fit(spec, snapshot, learn_from).rank(snapshot.goals(theorems), n)
        for theorem, ranking in zip(theorems.tolist(), whole, strict=True):
            if change := _change(spec, snapshot.truncated(theorem), learn_from, ranking):
                messages.append(f"{spec}, ranking for {snapshot.names[theorem]}: {change}")
    except IllFormedRankingError as error:
        messages.append(str(error))
    return messages


def _change(spec: str, past: Snapshot, learn_from: str, ranking: Ints) -> str | None:
    goal = past.goals(np.array([len(past) - 1]))
    alone = fit(spec, past, learn_from).rank(goal, len(ranking))[0]
    if (alone == ranking).all():
        return None
    place = int(np.argmax(alone != ranking))
    before, after = (past.names[p] if p >= 0 else "nothing" for p in (ranking[place], alone[place]))
    return (
        f"place {place + 1} holds {before}, but {after} "
        "once later formulas and the theorem's own proofs are removed"
    )
