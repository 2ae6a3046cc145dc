"""The probability that each rule is the one that proves a goal.

One network scores the rules that unify with the goal, by how often they served in its contexts.
The best are then applied, and a second network corrects their scores by the hypotheses they leave.
"""

from typing import NamedTuple

import numpy as np

from premsel.assistants.metamath import clauses as c
from premsel.assistants.metamath import examples as e
from premsel.assistants.metamath import store as s
from premsel.assistants.metamath.counts import ALL_RULES, EARLIER, SIMILAR, row_of
from premsel.assistants.metamath.examples import CONTEXTS
from premsel.assistants.metamath.network import Network, add_scores
from premsel.assistants.metamath.retrieval import Fingerprints, retrieve
from premsel.assistants.metamath.store import LEFT, NIL, OPEN, RIGHT, SIZE, TOO_LARGE, TermStore
from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints

MOST_RETRIEVED = 192  # of each kind
TRAITS = 11  # the features of a rule that are the same for all goals of a theorem
GOAL_FEATURES, RULE_FEATURES = 2 * CONTEXTS + 9, 2 * CONTEXTS + TRAITS
# The contexts in which a hypothesis is judged.
_SEEN_IN = (
    e.LAST_3,
    e.LAST,
    e.WHOLE,
    e.PARENT_LAST,
)
_MEASURES = 16
# For each context, one that all its goals share.
_WIDER = (
    e.ANY,
    e.ANY,
    e.ANY,
    e.LAST_2,
    e.LAST_3,
    e.LAST_4,
    e.LAST,
    e.SHAPE,
    e.ANY,
    e.PARENT,
    e.PARENT,
)
ALL_FEATURES = RULE_FEATURES + _MEASURES + 2 * len(_SEEN_IN)
_MOST_VISITED = 256  # pairs, to find a subterm
_LOGARITHMS = (np.log1p(np.arange(4096)) / 4).astype(np.float32)


class Situation(NamedTuple):
    """One theorem to prove. The rules are the assertions before it, and then its hypotheses."""

    store: TermStore
    clauses: Ints
    horizon: int
    traits: Floats
    rules: Fingerprints
    counts: Ints
    apart: Ints  # see `keeps_apart`


class RuleScores(NamedTuple):
    """Room for the rules of one goal."""

    rules: Ints
    scores: Floats
    features: Floats
    goal: Floats
    contexts: Ints
    others: Ints


def new_scored() -> RuleScores:
    most = 2 * MOST_RETRIEVED + 1
    floats = (np.zeros(shape, np.float32) for shape in (most, (most, ALL_FEATURES), GOAL_FEATURES))
    rules, contexts, others = (np.zeros(n, np.int64) for n in (most, CONTEXTS, _MOST_VISITED + 2))
    return RuleScores._make([rules, *floats, contexts, others])


@kernel
def _scaled(count: int) -> float:
    return _LOGARITHMS[count] if count < len(_LOGARITHMS) else np.float32(np.log1p(count) / 4)  # type: ignore[return-value]


@kernel
def _bits(mask: int) -> int:
    count = 0
    while mask:
        mask, count = mask & (mask - 1), count + 1
    return count


@kernel
def _is_assumed(rows: Ints, term: int, stack: Ints) -> bool:
    """Whether its last argument is a subterm of the rest of it."""
    last, top, stack[0] = rows[term, RIGHT], 1, rows[term, LEFT]
    for _ in range(_MOST_VISITED if last >= s.VARIABLES else 0):
        top -= 1
        if top < 0 or stack[top] == last:
            return top >= 0
        part = stack[top]
        if rows[part, LEFT] >= 0 and rows[part, SIZE] > rows[last, SIZE]:
            stack[top], stack[top + 1], top = rows[part, LEFT], rows[part, RIGHT], top + 2
    return False


@kernel
def _loose(situation: Situation, term: int) -> tuple[int, int]:
    """Of its variables that no hypothesis has: how many stand once, and how many only last."""
    rows = situation.store.rows
    free = rows[term, s.MENTIONS]
    for given in situation.clauses[situation.horizon :]:
        free &= ~rows[given, s.MENTIONS]
    rest = rows[rows[term, LEFT], s.MENTIONS] if rows[term, LEFT] >= 0 else 0
    return _bits(free & ~rows[term, s.REPEATS]), _bits(free & ~rest)


@kernel
def describe(
    situation: Situation, goal: int, origins: tuple[int, int], most: int, out: RuleScores
) -> int:
    """Retrieves the goal's rules, and fills in what the first network sees. Gives how many."""
    rows, counts, own = situation.store.rows, situation.counts, out.goal
    count = retrieve(situation.store, situation.clauses, situation.rules, goal, most, out.rules)
    e.contexts(rows, goal, origins[0], origins[1], out.contexts)
    once, last = _loose(situation, goal)
    own[0], own[1], own[2] = 1, _scaled(rows[goal, SIZE]), _scaled(rows[goal, OPEN])
    own[3], own[4], own[5] = _scaled(rows[goal, s.NOVEL]), _scaled(once), _scaled(last)
    own[6], own[7] = _is_assumed(rows, goal, out.others), origins[0] == 0
    own[8] = _scaled(len(situation.clauses) - situation.horizon)
    for at in range(count):
        for column in range(ALL_FEATURES):
            is_trait = column < TRAITS
            out.features[at, column] = situation.traits[out.rules[at], column] if is_trait else 0
    for kind in range(CONTEXTS):
        context, column = out.contexts[kind], TRAITS + 2 * kind
        row = row_of(counts, context, int64(ALL_RULES))
        own[9 + 2 * kind] = _scaled(int64(counts[row, EARLIER]))
        own[10 + 2 * kind] = _scaled(int64(counts[row, SIMILAR]))
        for at in range(count if own[9 + 2 * kind] or own[10 + 2 * kind] else 0):
            features = out.features[at]
            # A rule that a wider context has never had cannot be in this one.
            wider = TRAITS + 2 * _WIDER[kind]
            if kind == e.ANY or features[wider] or features[wider + 1]:
                rule = out.rules[at] if out.rules[at] < situation.horizon else e.GIVEN
                row = row_of(counts, context, rule)
                features[column] = _scaled(int64(counts[row, EARLIER]))
                features[column + 1] = _scaled(int64(counts[row, SIMILAR]))
    return count


@kernel
def look_ahead(
    situation: Situation, goal: int, rule: int, out: RuleScores, features: Floats
) -> bool:
    """Fills in what the second network sees besides. False if the rule cannot be applied."""
    store, rows, kept = situation.store, situation.store.rows, s.size(situation.store)
    clause, own = c.applied(store, situation.clauses[rule], goal), features[RULE_FEATURES:]
    is_possible = clause != TOO_LARGE and c.keeps_apart(rows, clause, situation.apart)
    if is_possible:
        proved, rest, place, is_first = rows[clause, LEFT], c.hypotheses(rows, clause), 0, True
        own[0] = _scaled(rows[proved, s.NOVEL]) - _scaled(rows[goal, s.NOVEL])
        own[1] = _scaled(rows[proved, SIZE]) - _scaled(rows[goal, SIZE])
        own[2] = _scaled(rows[proved, OPEN])
        while rest != NIL:
            term, rest, place = rows[rest, LEFT], rows[rest, RIGHT], place + 1
            is_given, shares_last = False, False
            for given in situation.clauses[situation.horizon :]:
                is_given |= s.unify(store, 2 * term, 2 * rows[given, LEFT] + 1)
                s.unbind(store)
                shares_last |= rows[rows[given, LEFT], RIGHT] == rows[term, RIGHT]
            is_open = rows[term, OPEN] > 0
            own[3 + 2 * is_open + is_given] += 0.25
            if is_given and not is_open:
                continue
            once, last = _loose(situation, term)
            own[7] = max(own[7], _scaled(rows[term, SIZE]) - _scaled(rows[goal, SIZE]) + 1)
            own[8] = max(own[8], _scaled(rows[term, s.NOVEL]))
            own[9 + is_open] = max(own[9 + is_open], _scaled(once))
            own[11] = max(own[11], _scaled(last))
            own[12] += 0.5 * _is_assumed(rows, term, out.others)
            own[13] += 0.5 * shares_last
            own[14] += term == goal
            own[15] += 0.25 * (
                rows[term, RIGHT] >= 0 and rows[rows[term, RIGHT], s.NOVEL] == 0 and not is_open
            )
            e.contexts(rows, term, e.origin(rule, place - 1), int64(0), out.others)
            for at in range(len(_SEEN_IN)):
                row = row_of(situation.counts, out.others[_SEEN_IN[at]], int64(ALL_RULES))
                for side in range(2):
                    seen = _scaled(int64(situation.counts[row, EARLIER + side]))
                    column = _MEASURES + 2 * at + side
                    own[column] = seen if is_first else min(own[column], seen)
            is_first = False
    s.shrink(store, kept)
    return is_possible


@kernel
def score(
    situation: Situation,
    networks: tuple[Network, Network],
    goal: int,
    origins: tuple[int, int],
    widths: tuple[int, int],
    out: RuleScores,
) -> int:
    """The first rows of `out` get the rules and their log-probabilities. Gives how many.

    widths: how many rules of each kind are retrieved, and how many of all those are applied.
    """
    count = describe(situation, goal, origins, widths[0], out)
    rules, scores, features, kept = out.rules, out.scores, out.features, 0
    scores[:count] = 0
    add_scores(networks[0], out.goal, features, scores[:count])
    while kept < min(count, widths[1]):
        best = kept + np.argmax(scores[kept:count])
        scores[kept], scores[best] = scores[best], scores[kept]
        rules[kept], rules[best] = rules[best], rules[kept]
        for column in range(RULE_FEATURES):
            features[kept, column], features[best, column] = (
                features[best, column],
                features[kept, column],
            )
        if scores[kept] == -np.inf:
            break
        if look_ahead(situation, goal, rules[kept], out, features[kept]):
            kept += 1
        else:
            scores[kept] = -np.inf
    add_scores(networks[1], out.goal, features, scores[:kept])
    highest, total = -np.inf, 0.0
    for at in range(kept):
        highest = max(highest, scores[at])
    for at in range(kept):
        total += np.exp(scores[at] - highest)
    for at in range(kept):
        scores[at] -= highest + np.log(total)
    return kept
