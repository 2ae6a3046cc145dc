"""How alike an old and a new formula are, and so which new one a changed formula became."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, diags_array

from premsel.kb.rows import Floats, Ints, Rows
from premsel.logic.canonical import pieces
from premsel.logic.forest import VARIABLE
from premsel.logic.unordered import ATOM, KIND, NO_SYMBOL, UnorderedForms
from premsel.rankers.features import number
from premsel.sharing.matching import Match

_MOST_HOLDERS = 5000  # of a piece; a more common one says little, and costs the most
_BATCH = 256
_LEAST_SIMILARITY = 0.6  # for a changed formula under another name
_SAME_NAME = 0.25  # what keeping the name adds to that
_CANDIDATES = 4


class Similarities:
    """The cosine of IDF-weighted sets of symbols and subtrees, under the renaming."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @cached_property
    def _pieces(self) -> tuple[Rows, Floats]:
        """The distinct pieces of each old formula and then of each new one, and their weights."""
        old, new, labels = self._match.old.forms, self._match.new.forms, self._match.renaming
        with ThreadPoolExecutor(2) as pool:
            ours, theirs = pool.map(_keys, (old, new), (labels.old, labels.new))
        starts = np.append(ours.starts, theirs.starts[1:] + ours.starts[-1])
        rows, _ = number(np.concatenate([ours.values, theirs.values]), starts)
        holders = np.bincount(rows.values)
        weights = np.log1p(len(rows) / holders) * (holders <= _MOST_HOLDERS)
        return rows, weights.astype(np.float32)

    def _vectors(self, formulas: Sequence[int] | Ints, are_new: bool) -> csr_array:
        rows, weights = self._pieces
        rows = rows.take(np.array(formulas, int) + are_new * len(self._match.old))
        vectors = csr_array(
            (weights[rows.values], rows.values, rows.starts), (len(rows), len(weights))
        )
        vectors.eliminate_zeros()
        lengths = np.sqrt(vectors.power(2).sum(axis=1)).clip(min=1e-9)
        return csr_array(diags_array(1 / lengths) @ vectors)

    def between(self, old: Sequence[int], new: Sequence[int]) -> list[float]:
        products = self._vectors(old, False).multiply(self._vectors(new, True))
        return list(np.asarray(products.sum(axis=1)).clip(max=1).tolist())

    def neighbours(self, old: Sequence[int], among: Ints) -> Iterator[tuple[Ints, Floats]]:
        """For each old formula, the new ones that have anything in common with it, and how much."""
        theirs = csr_array(self._vectors(among, True).T)
        for start in range(0, len(old), _BATCH):
            scores = csr_array(self._vectors(old[start : start + _BATCH], False) @ theirs)
            for begin, end in zip(scores.indptr[:-1], scores.indptr[1:], strict=True):
                yield among[scores.indices[begin:end]], scores.data[begin:end]


def successors(match: Match, similarities: Similarities) -> dict[int, tuple[int, float]]:
    """One-to-one, among formulas with no counterpart: what each became, and how alike they are."""
    if len(match.counterparts) == min(len(match.old), len(match.new)):
        return {}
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


def _keys(forms: UnorderedForms, labels: Ints) -> Rows:
    """For each node, the hash of its subtree and the label of its symbol. 0 stands for none."""
    keys, is_telling = np.empty((forms.starts[-1], 2), np.int64), forms.nodes[KIND] != VARIABLE
    np.multiply(pieces(forms, labels), is_telling, out=keys[:, 0])
    symbols = np.where(is_telling, forms.nodes[ATOM], NO_SYMBOL)
    keys[:, 1] = np.append(labels + 1, 0)[symbols]
    return Rows(2 * forms.starts, keys.ravel())
