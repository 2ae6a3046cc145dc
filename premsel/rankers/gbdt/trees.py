"""Boosted trees: LightGBM grows them, and a kernel applies them from plain arrays.

So a cached model is an .npz file, and ranking with one does not wait for LightGBM to load.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Floats, Ints

_FIXED = {
    "objective": "cross_entropy",  # targets are between 0 and 1
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,  # OpenMP's threads spin while they wait, which is slow beside busy provers
    "bin_construct_sample_cnt": 20_000,
    "verbosity": -1,
}


class TreeEnsemble(NamedTuple):
    """Boosted trees, as arrays. Splits are numbered from 0, each before its children, and leaves
    from -1 downwards."""

    starts: Ints  # by tree: its first split. Files hold the fields in this order
    columns: Ints  # by split: the feature that it tests
    thresholds: Floats
    children: Ints  # (splits, 2)
    values: Floats  # by leaf

    @classmethod
    def fit(
        cls,
        table: Floats,
        targets: Floats,
        weights: Floats,
        offsets: Floats,
        settings: Mapping[str, float],
    ) -> Self:
        """Trees that predict the log-odds of `targets`, less `offsets`. table: (rows, features)."""
        import lightgbm

        data = lightgbm.Dataset(table, targets, weight=weights, init_score=offsets)
        return cls.of(lightgbm.train({**_FIXED, **settings}, data).dump_model()["tree_info"])

    @classmethod
    def of(cls, trees: list[dict[str, Any]]) -> Self:
        """From the trees of LightGBM's `dump_model`."""
        starts, splits, children = [0], list[tuple[int, float]](), []
        values: list[float] = []
        for tree in trees:
            nodes = [tree["tree_structure"]]
            if "leaf_value" in nodes[0]:  # it would add the same to every candidate
                continue
            for node in nodes:
                splits.append((node["split_feature"], node["threshold"]))
                for child in (node["left_child"], node["right_child"]):
                    if "leaf_value" in child:
                        values.append(child["leaf_value"])
                        children.append(-len(values))
                    else:
                        children.append(starts[-1] + len(nodes))
                        nodes.append(child)
            starts.append(len(splits))
        exact = np.array([threshold for _, threshold in splits])
        rounded = exact.astype(np.float32)
        return cls(
            np.array(starts, np.int32),
            np.array([column for column, _ in splits], np.int32),
            np.where(rounded > exact, np.nextafter(rounded, np.float32(-np.inf)), rounded),
            np.array(children, np.int32).reshape(-1, 2),
            np.array(values, np.float32),
        )


Split = tuple[np.int32, np.uint32, np.float32, np.int32, np.int32]


@kernel
def predict(ensemble: TreeEnsemble, table: Floats) -> Floats:
    """The sum over trees of the leaf that each candidate falls in, left where value <= threshold.

    table: float32 (features, candidates). Costs O(candidates * splits). Every candidate meets every
    split, four at a time and without branches, so that the processor's vector units do the work.
    """
    starts, count = ensemble.starts, table.shape[1]
    sums, nodes = np.zeros(count, np.float32), np.empty(count, np.int32)
    for tree in range(len(starts) - 1):
        nodes.fill(starts[tree])
        last = starts[tree + 1] - 1
        for number in range(starts[tree], last + 1, 4):
            a, b = _split(ensemble, number, last), _split(ensemble, number + 1, last)
            c, d = _split(ensemble, number + 2, last), _split(ensemble, number + 3, last)
            for at in range(count):
                node = _moved(_moved(nodes[at], table[a[1], at], a), table[b[1], at], b)
                nodes[at] = _moved(_moved(node, table[c[1], at], c), table[d[1], at], d)
        for at in range(count):
            sums[at] += ensemble.values[np.uint32(~nodes[at])]
    return sums


@kernel
def _split(ensemble: TreeEnsemble, number: int, last: int) -> Split:
    """Its number, column, threshold and children. Past the last, that one repeats harmlessly."""
    at = min(number, last)
    column, threshold = np.uint32(ensemble.columns[at]), ensemble.thresholds[at]
    return np.int32(at), column, threshold, ensemble.children[at, 0], ensemble.children[at, 1]


@kernel
def _moved(node: np.int32, value: np.float32, split: Split) -> np.int32:
    child = split[4] if value > split[2] else split[3]
    return child if node == split[0] else node
