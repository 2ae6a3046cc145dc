"""How alike an old and a new formula are, and so which new one a changed formula became."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array, diags_array

from premsel.kb.rows import Floats, Ints
from premsel.logic.canonical import pieces
from premsel.logic.forest import VARIABLE
from premsel.logic.unordered import KIND, UnorderedForms
from premsel.sharing.matching import Match

_MOST_HOLDERS = 5000  # of a piece; a more common one says little, and costs the most
_BATCH = 256
_LEAST_SIMILARITY = 0.6  # for a changed formula under another name
_SAME_NAME = 0.25  # what keeping the name adds to that
_CANDIDATES = 4


class Similarities:
    """The cosine of IDF-weighted sets of symbols and subtrees, under the renaming."""

    def __init__(self, match: Match) -> None:
        size = len(match.old.forms)
        ours = _pieces(match.old.forms, match.renaming.old)
        theirs = _pieces(match.new.forms, match.renaming.new)
        distinct, columns = np.unique(np.concatenate([ours[1], theirs[1]]), return_inverse=True)
        rows = np.concatenate([ours[0], size + theirs[0]])
        shape = (size + len(match.new.forms), len(distinct))
        vectors = csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=shape)
        holders = np.bincount(vectors.indices, minlength=len(distinct))
        weights = np.log1p(shape[0] / holders) * (holders <= _MOST_HOLDERS)
        vectors.data = weights[vectors.indices].astype(np.float32)
        vectors.eliminate_zeros()
        lengths = np.sqrt(vectors.power(2).sum(axis=1)).clip(min=1e-9)
        vectors = csr_array(diags_array(1 / lengths) @ vectors)
        self._old, self._new = vectors[:size], vectors[size:]

    def between(self, old: Sequence[int], new: Sequence[int]) -> list[float]:
        products = self._old[np.array(old, int)].multiply(self._new[np.array(new, int)])
        return list(np.asarray(products.sum(axis=1)).clip(max=1).tolist())

    def neighbours(self, old: Sequence[int], among: Ints) -> Iterator[tuple[Ints, Floats]]:
        """For each old formula, the new ones that have anything in common with it, and how much."""
        theirs = csr_array(self._new[among].T)
        for start in range(0, len(old), _BATCH):
            scores = csr_array(self._old[np.array(old[start : start + _BATCH])] @ theirs)
            for begin, end in zip(scores.indptr[:-1], scores.indptr[1:], strict=True):
                yield among[scores.indices[begin:end]], scores.data[begin:end]


def successors(match: Match, similarities: Similarities) -> dict[int, tuple[int, float]]:
    """One-to-one, among formulas with no counterpart: what each became, and how alike they are."""
    taken = set(match.counterparts.values())
    free = {name: at for at, name in enumerate(match.new.names) if at not in taken}
    left = [at for at in range(len(match.old.names)) if at not in match.counterparts]
    namesakes = {at: free[match.old.names[at]] for at in left if match.old.names[at] in free}
    scores = similarities.between(list(namesakes), list(namesakes.values()))
    pairs = [(s + _SAME_NAME, s, *pair) for s, pair in zip(scores, namesakes.items(), strict=True)]
    left = [at for at in left if at not in match.images]
    among = np.array(list(free.values()), np.int64)
    for old, (found, cosines) in zip(left, similarities.neighbours(left, among), strict=True):
        close = np.flatnonzero(cosines >= _LEAST_SIMILARITY)
        for at in close[np.argsort(-cosines[close], kind="stable")[:_CANDIDATES]].tolist():
            score = min(float(cosines[at]), 1.0)
            pairs.append((score, score, old, int(found[at])))
    paired: dict[int, tuple[int, float]] = {}
    for _, score, old, new in sorted(pairs, reverse=True):
        if old not in paired and new not in taken:
            paired[old] = new, round(score, 3)
            taken.add(new)
    return paired


def _pieces(forms: UnorderedForms, labels: Ints) -> tuple[Ints, Ints]:
    """Pairs of a formula and a hash of one of its subtrees, or the label of one of its symbols."""
    owners = np.repeat(np.arange(len(forms)), np.diff(forms.starts))
    telling = forms.nodes[KIND] != VARIABLE
    return (
        np.concatenate([owners[telling], forms.uses.owners]),
        np.concatenate([pieces(forms, labels)[telling], labels[forms.uses.values]]),
    )
