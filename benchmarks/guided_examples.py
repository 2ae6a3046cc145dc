"""Training examples for the guided prover: rounds of a search, and which candidates its proof used.

A search on a long slice often fails by itself. So it is helped by a proof that was found from just
the right premises: when it passes over all that proof's instances, one may be added anyway.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.provers.guided import graph, loading, matching, solver
from premsel.provers.guided.network import InstanceNetwork
from premsel.provers.guided.refutations import Refutation
from premsel.provers.guided.search import Search
from premsel.provers.guided.settings import Settings

MOST_ROUNDS, MOST_KEPT_ROUNDS, HELP = 90, 16, 0.5
USED, HARD, OTHER = 6, 26, 16  # the rows of a round: used candidates, the best others, and any


class Rounds(NamedTuple):
    """The first axis is the round, and the second its rows."""

    clauses: Floats  # features
    instances: Floats
    weights: Floats  # how many candidates each row stands for


class _Round(NamedTuple):
    features: Floats
    scores: Floats
    clauses: Ints
    starts: Ints  # in `values`
    values: Ints
    roots: Ints


def refute(text: str, network: InstanceNetwork, rounds: int) -> Refutation | None:
    search = Search(text, network, Settings(rounds=rounds))
    return search.refutation() if search.run() else None


def _wanted(search: Search, proof: Refutation, firsts: dict[str, int]) -> list[int]:
    """The present candidates that are instances of the proof."""
    s, nodes, found = search.state, dict[int, int](), []
    key, root, binding = s["key"], s["root"], s["binding"]
    for node, code, arguments in proof.terms:
        if all(each in nodes for each in arguments):
            key[: len(arguments)] = [root[nodes[each]] for each in arguments]
            if (own := graph.find_congruent(s, loading.symbol_of(s, code), len(arguments))) > 0:
                nodes[node] = own
    for label, clause, values in proof.instances:
        if label in firsts and all(each in nodes for each in values):
            binding[: len(values)] = [nodes[each] for each in values]
            found.append(matching.candidate_of(s, firsts[label] + clause, graph.NONE))
    return found


def rounds_of(
    text: str, proof: Refutation, network: InstanceNetwork, random: np.random.Generator
) -> Iterator[Rounds]:
    """Nothing if the search fails even with help."""
    search, seen = Search(text, network, Settings()), []
    s = search.state
    starts = np.searchsorted(s["rank"][: s["clauses"]], np.arange(len(search.labels)))
    # The facts that objects differ have other labels in each problem.
    places = zip(search.labels, starts.tolist(), strict=True)
    firsts = {label: at for label, at in places if not label.startswith("distinct_")}
    for _ in range(MOST_ROUNDS):
        if search.outcome != solver.MODEL or not len(candidates := search.candidates()):
            break
        scores = search.scores(candidates)
        seen.append(
            _Round(
                *(s["features"][: len(candidates)].copy(), scores.copy()),
                *(s["candidate_clause"][candidates], s["candidate_from"][candidates]),
                *(
                    s["candidate_value"][: s["candidate_values"]].copy(),
                    s["root"][: s["nodes"]].copy(),
                ),
            )
        )
        wanted = np.flatnonzero(np.isin(candidates, _wanted(search, proof, firsts)))
        if len(wanted) and random.random() < HELP:
            helped = wanted[scores[wanted].argmax()]
            scores[helped] = max(scores[helped], np.sort(scores)[-6:][0] + 1e-3)
        search.add(candidates, scores)
    core = search.core() if search.outcome == solver.REFUTED else []
    labelled = [(each, used) for each in seen if len(used := _used(each, core))]
    for at in random.permutation(len(labelled))[:MOST_KEPT_ROUNDS]:
        each, used = labelled[at]
        yield _sample(each, used, s["clause_features"], random)


def _used(seen: _Round, core: Sequence[tuple[int, list[int]]]) -> Ints:
    """The rows whose values were then equal to those of an instance of the core."""
    found = [np.zeros(0, np.int64)]
    for clause, values in core:
        if max(values, default=0) < len(seen.roots):
            rows = np.flatnonzero(seen.clauses == clause)
            own = seen.values[seen.starts[rows, None] + np.arange(len(values))]
            found.append(rows[(seen.roots[own] == seen.roots[values]).all(axis=1)])
    return np.unique(np.concatenate(found))


def _sample(seen: _Round, used: Ints, clauses: Floats, random: np.random.Generator) -> Rounds:
    others = np.setdiff1d(np.arange(len(seen.scores)), used)
    others = others[np.argsort(-seen.scores[others])]
    rest = others[HARD:]
    groups = random.permutation(used)[:USED], others[:HARD], random.permutation(rest)[:OTHER]
    rows, weights = np.zeros(USED + HARD + OTHER, int), np.zeros(USED + HARD + OTHER, np.float32)
    each = 1 / len(groups[0]), 1, max(1, len(rest) / OTHER)
    for start, group, weight in zip((0, USED, USED + HARD), groups, each, strict=True):
        rows[start : start + len(group)], weights[start : start + len(group)] = group, weight
    own = clauses[seen.clauses[rows]]
    return Rounds(own.astype(np.float16), seen.features[rows].astype(np.float16), weights)
