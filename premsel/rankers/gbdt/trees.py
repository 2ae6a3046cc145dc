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
    "verbosity": -1,
}


class TreeEnsemble(NamedTuple):
    """Boosted trees, as arrays. A leaf is its own child, so all rows take the same steps."""

    roots: Ints  # by tree; cached files hold the fields in this order
    depths: Ints
    columns: Ints  # by node: the feature that it tests
    thresholds: Floats
    children: Ints  # left and right in turn
    values: Floats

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

        rows = np.ascontiguousarray(table)
        data = lightgbm.Dataset(rows, targets, weight=weights, init_score=offsets)
        return cls.of(lightgbm.train({**_FIXED, **settings}, data).dump_model()["tree_info"])

    @classmethod
    def of(cls, trees: list[dict[str, Any]]) -> Self:
        """From the trees of LightGBM's `dump_model`."""
        roots, depths, splits, children = [], [], [], []
        values: list[float] = []
        for tree in trees:
            root = len(values)
            nodes: list[tuple[Any, int]] = [(tree["tree_structure"], 0)]
            for place, (node, depth) in enumerate(nodes):
                splits.append((node.get("split_feature", 0), node.get("threshold", 0.0)))
                values.append(node.get("leaf_value", 0.0))
                if "leaf_value" in node:
                    children += [root + place] * 2
                else:
                    children += [root + len(nodes), root + len(nodes) + 1]
                    nodes += [(node["left_child"], depth + 1), (node["right_child"], depth + 1)]
            roots.append(root)
            depths.append(nodes[-1][1])
        return cls(
            np.array(roots, np.int32),
            np.array(depths, np.int32),
            np.array([column for column, _ in splits], np.int32),
            np.array([threshold for _, threshold in splits], np.float64),
            np.array(children, np.int32),
            np.array(values, np.float32),
        )


@kernel
def predict(ensemble: TreeEnsemble, rows: Floats) -> Floats:
    """The sum over trees of the leaf that each row falls in, left where value <= threshold.

    rows: float32 (rows, features). Costs O(rows * the sum of the depths). All rows take a step
    together, without branches, so that their loads overlap.
    """
    sums, nodes = np.zeros(len(rows), np.float32), np.empty(len(rows), np.uint32)
    columns, thresholds, children = ensemble.columns, ensemble.thresholds, ensemble.children
    for tree in range(len(ensemble.roots)):
        for row in range(len(rows)):
            nodes[row] = ensemble.roots[tree]
        for _ in range(ensemble.depths[tree]):
            for row in range(len(rows)):
                node = nodes[row]
                right = rows[row, np.uint32(columns[node])] > thresholds[node]
                nodes[row] = children[np.uint32(2 * node + right)]
        for row in range(len(rows)):
            sums[row] += ensemble.values[nodes[row]]
    return sums
