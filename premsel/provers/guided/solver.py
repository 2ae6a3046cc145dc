"""Finding a model of the instances so far, or those of them that contradict each other.

This is conflict-driven clause learning on top of `graph`, whose edges are its trail. It decides
atoms only to satisfy an instance, so a model says no more than it must. The literal `2 * node +
value` holds when the node's root is that value.
"""

from premsel.jit import int64, kernel
from premsel.provers.guided.graph import (
    BY_EQUATION,
    CONGRUENT,
    CROSSED,
    DECIDED,
    NONE,
    REFLEXIVE,
    across,
    close,
    request_merge,
    undo,
)
from premsel.provers.guided.state import INSTANCES, LITERALS, NODES, TRUE, State

LEARNED = -1  # the origin of a ground clause that is no instance
MODEL, REFUTED, FULL = range(3)


@kernel
def is_false(s: State, literal: int) -> bool:
    return bool(s.root[literal >> 1] == 1 - (literal & 1))


@kernel
def is_true(s: State, literal: int) -> bool:
    return bool(s.root[literal >> 1] == literal & 1)


@kernel
def _assert(s: State, literal: int, reason: int) -> bool:
    request_merge(s, literal >> 1, literal & 1, reason)
    return close(s)


@kernel
def finish_clause(s: State, origin: int) -> bool:
    """Store the literals since the last clause, and assert the first if all others are false.

    The two literals to watch must come first. False on a conflict.
    """
    clause, first = s.instances, s.first_literal[s.instances]
    s.instances += 1
    s.origin[clause], s.first_literal[clause + 1] = origin, s.literals
    s.first_antecedent[clause + 1] = s.antecedents
    count = s.literals - first
    for side in range(2 if count > 1 else 0):
        literal = s.literal[first + side]
        s.next_watch[2 * clause + side] = s.first_watch[literal]
        s.first_watch[literal] = 2 * clause + side + 1
    if count == 0 or is_false(s, int64(s.literal[first])):
        s.conflict_clause = clause
        return False
    if count == 1 or is_false(s, int64(s.literal[first + 1])):
        return _assert(s, int64(s.literal[first]), clause)
    return True


@kernel
def _propagate(s: State) -> bool:
    """A watch is 1 + 2 * clause + side, and 0 ends a list of them."""
    while s.propagated < s.assigned:
        node = s.assignment[s.propagated]
        s.propagated += 1
        falsified = 2 * node + 1 - s.root[node]
        watch, before = s.first_watch[falsified], 0
        while watch:
            clause, side = int64((watch - 1) >> 1), (watch - 1) & 1
            following, first = s.next_watch[watch - 1], s.first_literal[clause]
            partner, at = int64(s.literal[first + 1 - side]), first + 2
            end = at if is_true(s, partner) else s.first_literal[clause + 1]
            while at < end and is_false(s, int64(s.literal[at])):
                at += 1
            if at < end:
                literal = s.literal[at]
                s.literal[first + side], s.literal[at] = literal, falsified
                if before:
                    s.next_watch[before - 1] = following
                else:
                    s.first_watch[falsified] = following
                s.next_watch[watch - 1] = s.first_watch[literal]
                s.first_watch[literal] = watch
            else:
                before = watch
                if is_false(s, partner):
                    s.conflict_clause = clause
                    return False
                if not is_true(s, partner) and not _assert(s, partner, clause):
                    return False
            watch = following
    return True


@kernel
def backtrack(s: State, level: int) -> None:
    if s.level > level:
        for at in range(s.assigned_before[level], s.assigned):
            s.phase[s.assignment[at]] = 1 + s.root[s.assignment[at]]
        undo(s, int64(s.edges_before[level]))
        s.assigned = s.assigned_before[level]
        s.propagated, s.scanned, s.level = s.assigned, s.scanned_before[level], level


@kernel
def _mark_path(s: State, one: int, other: int) -> None:
    """Mark the edges between two nodes of one class, and count those of the present level."""
    s.visit += 1
    node = one
    s.visited[node] = s.visit
    while s.edge[node] != NONE:
        node = across(s, node)
        s.visited[node] = s.visit
    top = other
    while s.visited[top] != s.visit:
        top = across(s, top)
    for node in (one, other):
        while node != top:
            edge = s.edge[node]
            if s.edge_stamp[edge] != s.stamp:
                s.edge_stamp[edge] = s.stamp
                s.marked += s.edge_level[edge] == s.level
            node = across(s, node)


@kernel
def _mark_causes(s: State, one: int, other: int, reason: int) -> None:
    """Mark the edges that made these two nodes equal for this reason, and note its clause."""
    left, right = s.first_argument[one], s.first_argument[other]
    if reason >= 0:
        s.antecedent[s.antecedents] = reason
        s.antecedents += 1
        for at in range(s.first_literal[reason], s.first_literal[reason + 1]):
            node = int64(s.literal[at] >> 1)
            if node != one:
                _mark_path(s, node, int64(s.root[node]))
    elif reason <= BY_EQUATION:
        _mark_path(s, BY_EQUATION - reason, int64(TRUE))
    elif reason == REFLEXIVE:
        _mark_path(s, int64(s.argument[left]), int64(s.argument[left + 1]))
    else:
        for at in range(s.arity[one]):
            partner = right + (1 - at if reason == CROSSED else at)
            _mark_path(s, int64(s.argument[left + at]), int64(s.argument[partner]))


@kernel
def _mark_conflict(s: State) -> None:
    s.stamp += 1
    s.marked = 0
    if s.conflict_clause != NONE:
        _mark_causes(s, int64(TRUE), int64(TRUE), s.conflict_clause)
    else:
        _mark_causes(s, s.conflict_one, s.conflict_other, s.conflict_reason)
        for node in (s.conflict_one, s.conflict_other):
            _mark_path(s, node, int64(s.root[node]))


@kernel
def _learn(s: State) -> bool:
    """Learn the clause of the first unique implication point, and jump back to assert it.

    Its antecedents are the clauses that it was resolved from, and, as negative numbers, the edges
    from before any decision that it relies on.
    """
    _mark_conflict(s)
    first, level = s.literals, 0
    for edge in range(s.edges - 1, -1, -1):
        if s.edge_stamp[edge] != s.stamp:
            continue
        one, other, reason = int64(s.one[edge]), int64(s.other[edge]), int64(s.reason[edge])
        is_latest = s.edge_level[edge] == s.level
        if s.edge_level[edge] == 0:
            s.antecedent[s.antecedents] = -1 - edge
            s.antecedents += 1
        elif reason <= CONGRUENT or (is_latest and s.marked > 1):
            s.marked -= is_latest
            _mark_causes(s, one, other, reason)
        else:
            s.literal[s.literals] = 2 * one + 1 - other
            s.literals += 1
            s.activity[one] += 1
            level = s.edge_level[edge] if s.literals == first + 2 else level
    for at in range(s.first_antecedent[s.instances], s.antecedents):
        clause = s.antecedent[at]
        if clause >= 0 and s.origin[clause] != LEARNED:
            s.times_useful[s.origin[clause]] += s.in_conflicts[clause] == 0
            s.in_conflicts[clause] += 1
    s.conflicts += 1
    backtrack(s, int64(level))
    return finish_clause(s, int64(LEARNED))


@kernel
def _choice(s: State) -> int:
    """A literal of the oldest instance that is not yet true: as it last was, or else a guard."""
    while s.scanned < s.instances:
        best, merit = NONE, 0
        if s.origin[s.scanned] != LEARNED:
            for at in range(s.first_literal[s.scanned], s.first_literal[s.scanned + 1]):
                literal = int64(s.literal[at])
                if is_true(s, literal):
                    best = NONE
                    break
                own = 2 - (literal & 1) + 2 * (s.phase[literal >> 1] == 1 + (literal & 1))
                if own > merit and not is_false(s, literal):
                    best, merit = literal, own
        if best != NONE:
            return best
        s.scanned += 1
    return NONE


@kernel
def has_room(s: State) -> bool:
    """For one more conflict or instance."""
    longest = max(s.literals, s.antecedents, s.values)
    return not s.is_full and s.instances < INSTANCES - 2 and longest < LITERALS - 2 * NODES


@kernel
def solve(s: State, is_consistent: bool) -> int:
    """MODEL, REFUTED or FULL. It is not consistent if adding an instance gave a conflict."""
    while has_room(s):
        if is_consistent and _propagate(s):
            literal = _choice(s)
            if literal == NONE:
                return MODEL
            s.edges_before[s.level], s.assigned_before[s.level] = s.edges, s.assigned
            s.scanned_before[s.level] = s.scanned
            s.level += 1
            is_consistent = _assert(s, literal, int64(DECIDED))
        elif s.level == 0:
            return REFUTED
        else:
            is_consistent = _learn(s)
    return FULL


@kernel
def mark_core(s: State) -> None:
    """After REFUTED, set `in_core` for the clauses that the last conflict rests on."""
    bottom = s.antecedents
    _mark_conflict(s)
    for edge in range(s.edges, -1, -1):
        if edge < s.edges and s.edge_stamp[edge] == s.stamp:
            _mark_causes(s, int64(s.one[edge]), int64(s.other[edge]), int64(s.reason[edge]))
        if s.antecedents > bottom:
            s.antecedents = bottom
            s.in_core[s.antecedent[bottom]] = 1
            s.unvisited[0] = s.antecedent[bottom]
            waiting = 1
            while waiting:
                waiting -= 1
                clause = s.unvisited[waiting]
                for at in range(s.first_antecedent[clause], s.first_antecedent[clause + 1]):
                    cause = s.antecedent[at]
                    if cause < 0:
                        s.edge_stamp[-1 - cause] = s.stamp
                    elif not s.in_core[cause]:
                        s.in_core[cause] = 1
                        s.unvisited[waiting] = cause
                        waiting += 1
