"""Turning candidates into ground clauses."""

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.provers.guided.features import evaluate
from premsel.provers.guided.graph import close, node_of
from premsel.provers.guided.solver import backtrack, finish_clause, has_room, is_false
from premsel.provers.guided.state import (
    ARGUMENTS,
    MOST_SLOTS,
    NO_LITERAL,
    NODES,
    SORT,
    SYMBOLS,
    State,
)


@kernel
def _add(s: State, clause: int) -> bool:
    """The instance with the values in `s.binding`. False on a conflict."""
    base, count = s.first_slot[clause], s.first_slot[clause + 1] - s.first_slot[clause]
    if s.nodes + count > NODES or s.arguments + count * 16 + MOST_SLOTS > ARGUMENTS:
        s.is_full = True
    if not has_room(s):
        return True
    s.first_value[s.instances], s.born[s.instances] = s.values, s.round
    s.times_added[clause] += 1
    s.rank_added[s.rank[clause]] += 1
    for slot in range(count):
        if slot < s.variables[clause]:
            s.value[s.values] = s.binding[slot]
            s.values += 1
            continue
        for at in range(s.slot_arity[base + slot]):
            s.key[at] = s.binding[s.child[s.first_child[base + slot] + at]]
        symbol, arity = int64(s.slot_symbol[base + slot]), int64(s.slot_arity[base + slot])
        s.binding[slot] = node_of(s, symbol, arity)
    if not close(s):
        return False
    first = s.literals
    for wants_false in (False, True):  # those that are false come last
        for slot in range(count):
            literal = 2 * int64(s.binding[slot]) + s.slot_value[base + slot]
            is_new = s.slot_value[base + slot] != NO_LITERAL and is_false(s, literal) == wants_false
            for at in range(first, s.literals if is_new else first):
                is_new = is_new and s.literal[at] != literal
            if is_new:
                s.literal[s.literals] = literal
                s.literals += 1
    return finish_clause(s, clause)


@kernel
def add_goal(s: State) -> bool:
    """The goal's ground clauses, after a constant for each sort. False on a conflict."""
    for symbol in range(min(s.symbols, SYMBOLS // 4)):
        if s.code[symbol] & 7 == SORT:
            node_of(s, symbol, int64(0))
    for clause in range(s.clauses):
        if s.rank[clause] == 0 and s.variables[clause] == 0 and not _add(s, clause):
            return False
    s.goal_instances = s.instances
    return True


@kernel
def add_candidates(s: State, chosen: Ints, chances: Floats) -> bool:
    """Give up the model, and add these. False on a conflict. `chances` are logarithms."""
    if s.instances + len(chosen) >= len(s.cost):
        s.is_full = True
        return True
    for number, candidate in enumerate(chosen):
        clause = int64(s.candidate_clause[candidate])
        evaluate(s, int64(candidate))
        generation, cost, surprise = 0, 0.0, 0.0
        for slot in range(s.first_slot[clause + 1] - s.first_slot[clause]):
            node = s.binding[slot]
            if node > 1 and s.active_round[node] == s.round:
                generation = max(generation, s.generation[s.source[node]])
                cost = max(cost, s.cost[s.source[node]])
                surprise = max(surprise, s.surprise[s.source[node]])
                if slot < s.variables[clause]:
                    s.times_value[node] += 1
                else:
                    s.times_matched[node] += 1
        s.generation[s.instances + number] = generation + 1
        s.cost[s.instances + number] = cost + s.logarithm[s.rank[clause]]
        s.merit[s.instances + number] = chances[number]
        s.surprise[s.instances + number] = surprise - chances[number]
    backtrack(s, int64(0))
    for candidate in chosen:
        clause = int64(s.candidate_clause[candidate])
        for at in range(s.variables[clause]):
            s.binding[at] = s.candidate_value[s.candidate_from[candidate] + at]
        if not _add(s, clause):
            return False
    return True
