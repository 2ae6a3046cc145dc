"""The steps of a database's proofs, each as the search would have met it.

A proof is replayed from its conclusion by unification, so a step's goal has variables wherever the
search would not yet know a term. A goal is described by its *contexts*: hashes of more and more
of it, and of the rules that led to it.
"""

from typing import NamedTuple

import numpy as np

from premsel.assistants.metamath import clauses as c
from premsel.assistants.metamath import store as s
from premsel.assistants.metamath.proofs import Skeletons
from premsel.assistants.metamath.store import HEAD, LEFT, RIGHT, TOO_LARGE, TermStore
from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.logic.hashing import mix

GIVEN = -1  # the rule of a step that is one of the theorem's hypotheses
ANY, SHAPE, LAST_2, LAST_3, LAST_4, LAST, WHOLE, REST, PARENT, PARENT_LAST, PARENTS = range(11)
CONTEXTS = PARENTS + 1
_ROOM = 1_000_000  # terms, for one proof


class Examples(NamedTuple):
    starts: Ints  # by assertion
    rules: Ints
    contexts: Ints  # (examples, CONTEXTS), int32


class Replayed(NamedTuple):
    """Of each step of one proof."""

    rules: Ints
    goals: Ints
    parents: Ints  # as `origin` gives it, or 0
    grandparents: Ints


def read_examples(store: TermStore, clauses: Ints, skeletons: Skeletons, end: int) -> Examples:
    """Of the proofs of the first `end` assertions."""
    room = new_replayed(int(np.diff(skeletons.starts).max(initial=0)))
    return Examples(*_examples(s.with_room(store, _ROOM), clauses, skeletons, end, room))


def new_replayed(steps: int) -> Replayed:
    return Replayed(*np.zeros((4, steps), np.int64))


@kernel
def origin(rule: int, place: int) -> int:
    """A number for a rule's hypothesis."""
    return (rule << 16) + place + 1


@kernel
def contexts(rows: Ints, goal: int, parent: int, grandparent: int, out: Ints) -> None:
    """A goal's last argument counts most, as in `( ph -> ps )` it is what must be shown."""
    is_pair = rows[goal, LEFT] >= 0
    rest, last = (rows[goal, LEFT], rows[goal, RIGHT]) if is_pair else (goal, goal)
    out[ANY], out[SHAPE], out[WHOLE] = 0, rows[goal, s.DEPTH_2], rows[goal, s.WHOLE]
    for depth in range(4):
        out[LAST_2 + depth] = mix(rows[goal, HEAD], rows[last, s.DEPTH_2 + depth])
    out[REST] = mix(rows[rest, s.DEPTH_4], rows[last, HEAD])
    out[PARENT], out[PARENTS] = parent, mix(parent, grandparent)
    out[PARENT_LAST] = mix(parent, out[LAST_2])
    for at in range(CONTEXTS):
        out[at] = mix(out[at], at) >> 32


@kernel
def replay(
    store: TermStore, clauses: Ints, skeletons: Skeletons, theorem: int, out: Replayed
) -> int:
    """Gives the number of steps. It stops at one that does not unify.

    Now and then it takes the hypothesis that is the second choice, as the search does too.
    """
    rows, first = store.rows, skeletons.starts[theorem]
    length = skeletons.starts[theorem + 1] - first
    proved = np.full(length, -1, np.int64)  # by step
    frames = np.empty((length + 1, 4), np.int64)  # of step, clause, place and origin
    own, step = c.fixed(store, clauses[theorem]), skeletons.roots[theorem]
    goal, top, count, parent, grandparent = rows[own, LEFT], 0, 0, int64(0), int64(0)
    while own != TOO_LARGE and goal != TOO_LARGE:
        result = goal if step < 0 else proved[step - first]
        if result < 0:
            rule = skeletons.rules[step]
            out.rules[count], out.goals[count] = max(rule, GIVEN), goal
            out.parents[count], out.grandparents[count], count = parent, grandparent, count + 1
            if rule < 0:
                result = c.hypothesis(rows, own, -1 - rule)
                proved[step - first] = result
            else:
                frames[top, 0], frames[top, 1] = step, c.applied(store, clauses[rule], goal)
                frames[top, 3], top = parent, top + 1
        place, other = -1, -1
        while place < 0:
            if top and result >= 0:
                frames[top - 1, 1] = c.advanced(
                    store, frames[top - 1, 1], frames[top - 1, 2], result
                )
            if top == 0 or frames[top - 1, 1] == TOO_LARGE:
                return count
            place, other = c.chosen(rows, frames[top - 1, 1])
            if place < 0:
                top, result = top - 1, rows[frames[top - 1, 1], LEFT]
                proved[frames[top, 0] - first] = result
        if other >= 0 and (mix(theorem, count) >> 32) % 5 == 0:
            place = other
        above, frames[top - 1, 2] = frames[top - 1, 0], place
        step = skeletons.children[skeletons.firsts[above] + place]
        goal = s.built(store, 2 * c.hypothesis(rows, frames[top - 1, 1], place))
        parent, grandparent = origin(skeletons.rules[above], place), frames[top - 1, 3]
    return count


@kernel
def _examples(
    store: TermStore, clauses: Ints, skeletons: Skeletons, end: int, room: Replayed
) -> tuple[Ints, Ints, Ints]:
    most, kept, own = skeletons.starts[end], s.size(store), np.empty(CONTEXTS, np.int64)
    starts, rules = np.zeros(end + 1, np.int64), np.empty(most, np.int64)
    found = np.empty((most, CONTEXTS), np.int32)
    for theorem in range(end):
        first, count = starts[theorem], 0
        if skeletons.roots[theorem] >= 0:
            count = replay(store, clauses, skeletons, theorem, room)
        for at in range(count):
            contexts(store.rows, room.goals[at], room.parents[at], room.grandparents[at], own)
            rules[first + at] = room.rules[at]
            for context in range(CONTEXTS):
                found[first + at, context] = own[context]
        starts[theorem + 1] = first + count
        s.shrink(store, kept)
    return starts, rules, found
