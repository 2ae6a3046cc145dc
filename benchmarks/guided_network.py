"""Train the network of the guided prover, and write it into the package.

    python -m benchmarks.guided_network DATA_FOLDER WORK_FOLDER

It learns from mizar40's published proofs, outside the articles of MPTP2078. The network that is
there now makes the searches that the new one learns from, so a second run may improve on the first.
For that, delete the files `rounds-*` in the work folder, from which a stopped run goes on.
"""

import multiprocessing
import sys
from functools import cache
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.adam import Adam
from benchmarks.guided_examples import USED, Rounds, refute, rounds_of
from benchmarks.measuring import imported
from benchmarks.tuning import THEOREMS, TUNING, outside_mptp2078
from premsel import Database, rankers
from premsel.attempts.attempt import Attempter
from premsel.attempts.slices import usable
from premsel.kb.rows import Floats, Ints, batched
from premsel.provers.guided.clauses import problem_text
from premsel.provers.guided.network import WEIGHTS, InstanceNetwork, shipped_network
from premsel.provers.guided.state import CLAUSE_FEATURES, INSTANCE_FEATURES

SLICES, ROUNDS_ALONE = (128, 256, 512, 1024), 70
SHORT, SHORT_SHARE = 8, 0.3  # of the proofs with at most so many instances, this share is used
EPOCHS = 16
UNITS, BATCH, RATE = (96, 64, 32), 48, 0.004


def untrained(random: np.random.Generator) -> InstanceNetwork:
    clause, first, second = UNITS
    shapes: list[tuple[int, ...]] = [
        (CLAUSE_FEATURES, clause),
        (clause, first),
        (INSTANCE_FEATURES, first),
    ]
    shapes += [(first, second), (second,), (second,)]
    return InstanceNetwork(
        *(random.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes)
    )


def gradients(network: InstanceNetwork, rounds: Rounds) -> tuple[float, list[Floats]]:
    """Of the mean loss. A used candidate u loses log(1 + sum of exp(other - u)) in its round."""
    clauses, instances = (each.reshape(-1, each.shape[2]).astype(np.float32) for each in rounds[:2])
    embedded = np.maximum(clauses @ network.of_clause, 0)
    first, second, scores = network.layers(embedded @ network.from_clause, instances)
    scores, weights = scores.reshape(rounds.weights.shape), rounds.weights
    odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -40))
    others = odds[:, USED:] * weights[:, USED:]
    totals = odds[:, :USED] + others.sum(axis=1, keepdims=True)
    chances, shares = odds[:, :USED] / totals, weights[:, :USED] / len(scores)
    pressure = (shares / totals).sum(axis=1, keepdims=True)
    errors = np.hstack([shares * (chances - 1), others * pressure]).ravel()
    at_second = np.outer(errors, network.output) * (second > 0)
    at_first = at_second @ network.inner.T * (first > 0)
    at_embedded = at_first @ network.from_clause.T * (embedded > 0)
    found = [clauses.T @ at_embedded, embedded.T @ at_first, instances.T @ at_first]
    found += [first.T @ at_second, at_second.sum(axis=0), errors @ second]
    return -float((shares * np.log(chances)).sum()), found


def train(
    network: InstanceNetwork, rounds: Rounds, epochs: int, random: np.random.Generator
) -> None:
    optimiser, count = Adam(network), len(rounds.weights)
    for epoch in range(epochs):
        losses, batches = [], np.array_split(random.permutation(count), count // BATCH)
        for at, batch in enumerate(batches):
            loss, found = gradients(network, Rounds(*(each[batch] for each in rounds)))
            optimiser.step(found, RATE * (1 - (epoch + at / len(batches)) / epochs))
            losses.append(loss)
        print(f"epoch {epoch}: {np.mean(losses):.3f} nats a round", flush=True)


@cache
def loaded(database: Path) -> tuple[Attempter, rankers.Model]:
    snapshot = Database(database).snapshot()
    return Attempter(snapshot), rankers.fit("gbdt", snapshot)


def examples(database: Path, theorems: Ints) -> Path:
    """From those whose published proof lies within the longest slice. Gives their file."""
    if (path := database.with_name(f"rounds-{theorems[0]}.npz")).exists():
        return path
    threadpool_limits(1)
    (attempter, model), found = loaded(database), list[Rounds]()
    snapshot, random = attempter.snapshot, np.random.default_rng(theorems[0])
    proofs, keys = snapshot.standing("atp"), snapshot.statement_keys
    rankings = model.rank(snapshot.goals(theorems), SLICES[-1])
    for theorem, ranking in zip(theorems.tolist(), rankings, strict=True):
        ranked, goal = usable(snapshot, ranking), attempter.goal(theorem)
        used = usable(snapshot, proofs.premises[proofs.of(theorem)[0]])
        places = np.flatnonzero(np.isin(keys[ranked], keys[used]))
        if not 0 < len(places) == len(used):
            continue
        alone = problem_text(attempter.posed(goal, ranked[places].tolist()).problem)
        proof = refute(alone, shipped_network(), ROUNDS_ALONE)
        if proof and (len(proof.instances) > SHORT or random.random() < SHORT_SHARE):
            given = ranked[: max(places[-1] + 1, random.choice(SLICES))].tolist()
            text = problem_text(attempter.posed(goal, given).problem)
            found += rounds_of(text, proof, shipped_network(), random)
    np.savez(path, *map(np.array, zip(*found, strict=True)))
    return path


def main(data: str, work: str) -> None:
    database = imported(Path(data, "mizar40"), Path(work))
    snapshot = Database(database).snapshot()
    theorems = np.delete(outside_mptp2078(snapshot, Path(data))[:THEOREMS], TUNING)
    theorems = np.intersect1d(theorems, snapshot.standing("atp").theorems)
    with multiprocessing.Pool() as pool:
        parts = pool.starmap(examples, [(database, part) for part in batched(theorems, 512)], 1)
    rounds = Rounds(*map(np.concatenate, zip(*(np.load(p).values() for p in parts), strict=True)))
    print(f"{len(rounds.weights):,} rounds from {len(theorems):,} theorems", flush=True)
    network = untrained(random := np.random.default_rng(0))
    with threadpool_limits(1):
        train(network, rounds, EPOCHS, random)
    np.savez(WEIGHTS, **network._asdict())


if __name__ == "__main__":
    main(*sys.argv[1:])
