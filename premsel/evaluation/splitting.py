"""Choosing a test set."""

from collections import defaultdict
from hashlib import blake2b

from premsel.kb.errors import PremselError
from premsel.kb.query import query
from premsel.kb.store import Store


def split(store: Store, library: str, share: float, seed: int, by_article: bool) -> list[str]:
    """That share of the theorems, in library order; or whole articles that come nearest to it.

    They are drawn by a hash of the seed and their names, which is the same in every release.
    """
    if not 0 < share < 1:
        raise PremselError("the share must be between 0 and 1, as in 0.2")
    text = "SELECT name, article FROM formulas WHERE library = ? AND is_theorem ORDER BY position"
    theorems, groups = query(store, text, [library]).rows, defaultdict(list)
    for name, article in theorems:
        groups[article if by_article else name].append(name)
    if len(groups) < 2:
        raise PremselError(f"a split needs two {'articles' if by_article else 'theorems'} or more")
    drawn = sorted(groups, key=lambda key: blake2b(f"{seed} {key}".encode()).digest())
    chosen = set(groups[drawn[0]])
    for key in drawn[1:-1]:
        if len(chosen) + len(groups[key]) / 2 <= share * len(theorems):
            chosen.update(groups[key])
    return [name for name, _ in theorems if name in chosen]
