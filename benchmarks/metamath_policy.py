"""Train the networks that guide the search for Metamath proofs, and write them into the package.

    python -m benchmarks.metamath_policy set.mm

It learns from the steps of short proofs, of other theorems than `metamath_gaps` erases or tunes on.
Each step's rule must win among all that unify with its goal, given only what precedes its theorem.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.adam import Adam
from premsel.assistants.metamath import examples, policy
from premsel.assistants.metamath.network import WEIGHTS, Network
from premsel.assistants.metamath.situations import Experience, Workspace
from premsel.assistants.metamath.source import Source
from premsel.assistants.metamath.theory import Theory
from premsel.jit import kernel
from premsel.kb.rows import Floats, Ints, Rows, offsets

EVERY, TUNING = 377, 188  # the benchmark's theorems are 0 modulo the first, and tuning's the second
TRAINING = range(5, EVERY, 24)
MOST_STEPS, MOST_APPLIED = 60, 40
HIDDEN, EPOCHS, BATCH, RATE = (32, 48), 14, 96, 0.006


class Choices(NamedTuple):
    """Goals, each with the rules that it had. The right one is the first."""

    goals: Floats
    rules: Floats
    starts: Ints


@kernel
def _look_ahead(
    situation: policy.Situation, goal: int, count: int, scored: policy.RuleScores
) -> Ints:
    is_possible = np.zeros(count, np.int64)
    for at in range(count):
        rule, features = scored.rules[at], scored.features[at]
        is_possible[at] = policy.look_ahead(situation, goal, rule, scored, features)
    return is_possible


def goals_of(
    workspace: Workspace, theory: Theory, theorem: int
) -> Iterator[tuple[Floats, Floats] | None]:
    """None for a step whose rule is not retrieved."""
    usable = theory.usable(theorem)
    scored = policy.new_scored()
    steps = examples.new_replayed(MOST_STEPS)
    usable[theory.premises(theorem)] = True
    with workspace.situation(theorem, usable) as (situation, _):
        count = examples.replay(
            situation.store, theory.clauses[1], theory.skeletons, theorem, steps
        )
        for rule, goal, *origins in zip(
            *(column[:count].tolist() for column in steps), strict=True
        ):
            found = policy.describe(situation, goal, tuple(origins), policy.MOST_RETRIEVED, scored)
            rows = np.flatnonzero(_look_ahead(situation, goal, found, scored))
            is_right = scored.rules[rows] == rule if rule >= 0 else scored.rules[rows] >= theorem
            rows = np.append(rows[is_right][:1], rows[~is_right])
            yield (
                (scored.goal.copy(), scored.features[rows].astype(np.float16))
                if is_right.any()
                else None
            )


def collect(theory: Theory) -> Choices:
    workspace = Workspace(Experience(theory, len(theory.assertions)))
    theorems = [at for at, each in enumerate(theory.assertions) if each.proof]
    lengths = np.diff(theory.skeletons.starts)
    chosen = [
        at for n, at in enumerate(theorems) if n % EVERY in TRAINING and lengths[at] <= MOST_STEPS
    ]
    steps = [step for theorem in chosen for step in goals_of(workspace, theory, theorem)]
    goals, rules = zip(*filter(None, steps), strict=True)
    print(f"{len(chosen)} proofs; the rule was retrieved in {len(goals)} of {len(steps)} steps")
    return Choices(np.array(goals), np.concatenate(rules), offsets([len(each) for each in rules]))


def forward(
    network: Network, choices: Choices, rows: Rows, goals: Ints
) -> tuple[Floats, Floats, Floats]:
    """The features, the hidden layer and the scores of some goals' rules."""
    features = choices.rules[rows.values, : len(network.of_rule)].astype(np.float32)
    hidden = features @ network.of_rule
    hidden += np.repeat(choices.goals[goals] @ network.of_goal, rows.lengths, axis=0)
    np.maximum(hidden, 0, out=hidden)
    return features, hidden, hidden @ network.output


def train(choices: Choices, listed: Rows, prior: Floats, features: int, units: int) -> Network:
    """Adam on the cross-entropy of a softmax over each goal's listed rules, added to `prior`."""
    random = np.random.default_rng(0)
    shapes = (choices.goals.shape[1], units), (features, units), (units,)
    network = Network(*(random.normal(0, 0.2, shape).astype(np.float32) for shape in shapes))
    optimiser = Adam(network)
    for epoch in range(EPOCHS):
        loss, rate = 0.0, RATE * (1 - epoch / EPOCHS)
        for goals in np.array_split(random.permutation(len(listed)), len(listed) // BATCH):
            rows = listed.take(goals)
            inputs, hidden, scores = forward(network, choices, rows, goals)
            firsts, scores = rows.starts[:-1], scores + prior[rows.values]
            errors = np.exp(scores - np.repeat(np.maximum.reduceat(scores, firsts), rows.lengths))
            errors /= np.repeat(np.add.reduceat(errors, firsts), rows.lengths)
            loss -= np.log(errors[firsts] + 1e-12).sum()
            errors[firsts] -= 1
            inner = np.outer(errors, network.output) * (hidden > 0)
            gradients = (
                choices.goals[goals].T @ np.add.reduceat(inner, firsts),
                inputs.T @ inner,
                errors @ hidden,
            )
            optimiser.step([gradient / len(goals) for gradient in gradients], rate)
        print(f"epoch {epoch}: {loss / len(listed):.3f} nats a step", flush=True)
    return network


def main(database: str) -> None:
    choices = collect(Theory(Source(Path(database))))
    prior = np.zeros(len(choices.rules), np.float32)
    listed = Rows(choices.starts, np.arange(len(prior)))
    first = train(choices, listed, prior, policy.RULE_FEATURES, HIDDEN[0])
    for goals in np.array_split(np.arange(len(listed)), 100):
        rows = listed.take(goals)
        prior[rows.values] = forward(first, choices, rows, goals)[2]
    best = Rows.of(
        [[own[0], *own[1:][np.argsort(-prior[own[1:]])[:MOST_APPLIED]]] for own in listed]
    )
    np.savez(WEIGHTS, *first, *train(choices, best, prior, policy.ALL_FEATURES, HIDDEN[1]))


if __name__ == "__main__":
    main(*sys.argv[1:])
