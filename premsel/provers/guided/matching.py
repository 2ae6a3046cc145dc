"""Finding candidates: values for a clause's variables, from matching patterns against a model.

A *cover* is a set of patterns that holds all the variables. Matching is a join in which each
subterm of a pattern is one step, and the first step takes fresh nodes only. An atom matches only
if that makes its literal false, and a bare variable matches each class of its sort.
"""

import math

from premsel.jit import int64, kernel
from premsel.kb.rows import Floats, Ints
from premsel.provers.guided.graph import NONE, mixed
from premsel.provers.guided.index import ANYWHERE, ITSELF, next_random, place_in_index
from premsel.provers.guided.state import CANDIDATES, MOST_SLOTS, MOST_VARIABLES, STEPS, State

_UNBOUND = MOST_SLOTS
_LEAST_EFFORT = 12  # of a join that is worth starting
_HOPELESS_EFFORT = 0.1  # the mean for a round, however wide the gap


@kernel
def candidate_of(s: State, clause: int, cover: int) -> int:
    """The candidate whose values equal `s.binding`. It is added if it is new and there is room."""
    hashed, count = mixed(0, clause), s.variables[clause]
    for at in range(count):
        hashed = mixed(hashed, s.root[s.binding[at]])
    place = hashed & (2 * CANDIDATES - 1)
    while s.candidate_round[place] == s.round:
        known = int64(s.candidate_table[place])
        if s.candidate_clause[known] == clause:
            first, same = s.candidate_from[known], 0
            while (
                same < count and s.root[s.candidate_value[first + same]] == s.root[s.binding[same]]
            ):
                same += 1
            if same == count:
                return known
        place = (place + 1) & (2 * CANDIDATES - 1)
    if s.candidates == CANDIDATES or s.candidate_values > len(s.candidate_value) - MOST_VARIABLES:
        return NONE
    new = int64(s.candidates)
    s.candidate_round[place], s.candidate_table[place] = s.round, new
    s.candidate_clause[new], s.candidate_from[new] = clause, s.candidate_values
    s.candidate_cover[new] = cover
    for at in range(count):
        s.candidate_value[s.candidate_values + at] = s.binding[at]
    s.candidates += 1
    s.candidate_values += count
    return new


@kernel
def _plan(s: State, clause: int, cover: int) -> None:
    """Order the steps so that each, if it can, has a node or an argument from an earlier one."""
    base, count = s.first_slot[clause], s.first_slot[clause + 1] - s.first_slot[clause]
    is_wanted, is_bound = s.cursor, s.bound_at
    is_wanted[:count], is_bound[:count] = 0, 0
    for at in range(s.cover_from[cover], s.cover_to[cover]):
        is_wanted[s.child[at]] = 1
    for slot in range(count - 1, -1, -1):
        for at in range(s.slot_arity[base + slot] if is_wanted[slot] else 0):
            child = s.child[s.first_child[base + slot] + at]
            is_wanted[child] |= child >= s.variables[clause]
    s.plan_from[cover] = s.steps
    chosen = int64(s.cover_start[cover])
    while chosen != NONE:
        s.step_slot[s.steps] = chosen
        s.steps += 1
        is_wanted[chosen], is_bound[chosen] = 0, 1
        for at in range(s.slot_arity[base + chosen]):
            is_bound[s.child[s.first_child[base + chosen] + at]] = 1
        chosen, best = NONE, -1
        for slot in range(count):
            if is_wanted[slot]:
                arity, known = s.slot_arity[base + slot], 0
                for at in range(arity):
                    known += is_bound[s.child[s.first_child[base + slot] + at]]
                is_fixed = known == arity and slot >= s.variables[clause]
                merit = 8 * is_fixed + 4 * is_bound[slot] + 2 * (known > 0) + (arity > 0)
                if merit >= best:
                    chosen, best = slot, merit
    s.plan_to[cover] = s.steps


@kernel
def _signed_symbol(s: State, clause: int, slot: int) -> int:
    at = s.first_slot[clause] + slot
    if slot < s.variables[clause]:
        return 2 * int64(s.sort[s.slot_symbol[at]]) + 1
    return 2 * int64(s.slot_symbol[at]) + int64(s.slot_value[at] == 0)


@kernel
def _shortest_list(s: State, clause: int, slot: int) -> int:
    """The first entry of the shortest list that holds all the nodes which a step can take."""
    signed, at = _signed_symbol(s, clause, slot), s.first_slot[clause] + slot
    best = NONE
    for position in range(ITSELF, s.slot_arity[at]):
        known = slot if position == ITSELF else s.child[s.first_child[at] + position]
        if s.bound_at[known] != _UNBOUND:
            place = place_in_index(s, signed, position, int64(s.root[s.binding[known]]))
            if s.index_round[place] != s.round:
                return NONE
            if best == NONE or s.index_length[place] < s.index_length[best]:
                best = place
    if best == NONE:
        best = place_in_index(s, signed, int64(ANYWHERE), int64(0))
    return int64(s.index_first[best]) if s.index_round[best] == s.round else NONE


@kernel
def _join(s: State, clause: int, cover: int, first_entry: int, effort: int) -> None:
    """Try at most `effort` entries."""
    base, plan = s.first_slot[clause], s.plan_from[cover]
    s.bound_at[: s.first_slot[clause + 1] - base] = _UNBOUND
    depth, last = 0, s.plan_to[cover] - plan - 1
    s.cursor[0] = first_entry
    while depth >= 0 and effort > 0:
        slot, entry = s.step_slot[plan + depth], s.cursor[depth]
        children, arity = s.first_child[base + slot], s.slot_arity[base + slot]
        for position in range(ITSELF, arity):
            own = slot if position == ITSELF else s.child[children + position]
            if s.bound_at[own] == depth:
                s.bound_at[own] = _UNBOUND
        if entry == NONE:
            depth -= 1
            continue
        effort -= 1
        s.cursor[depth] = s.next_entry[entry]
        node, turned, fits = s.entry_node[entry] >> 1, s.entry_node[entry] & 1, True
        for position in range(ITSELF, arity):
            own, value = slot, node
            if position != ITSELF:
                own = s.child[children + position]
                value = s.argument[s.first_argument[node] + (position ^ turned)]
            if s.bound_at[own] == _UNBOUND:
                s.bound_at[own], s.binding[own] = depth, value
                # Equality is one symbol for all sorts, so `X = Y` is offered every equation.
                if own < s.variables[clause] and (
                    s.sort[s.symbol[value]] != s.sort[s.slot_symbol[base + own]]
                ):
                    fits = False
                    break
            elif s.root[s.binding[own]] != s.root[value]:
                fits = False
                break
        if fits and depth == last:
            candidate_of(s, clause, cover)
            effort -= 7
        elif fits:
            depth += 1
            s.cursor[depth] = _shortest_list(s, clause, int64(s.step_slot[plan + depth]))


@kernel
def find_candidates(s: State, kept: Ints, most_effort: float, decay: float) -> None:
    """Those that `keep` gave in the last round, and new ones.

    A cover's effort falls with its gap: how far its best candidates were from being chosen. Below
    the least effort, it gets that in a share of the rounds, so unlikely premises cost little.
    """
    at = 0
    while at < len(kept):
        clause = int64(kept[at])
        for place in range(s.variables[clause]):
            s.binding[place] = kept[at + 1 + place]
        candidate_of(s, clause, int64(NONE))
        at += 1 + s.variables[clause]
    for clause in range(s.clauses):
        before = s.candidates
        if s.variables[clause] == 0 and not s.times_added[clause]:
            candidate_of(s, clause, int64(NONE))
        for cover in range(s.first_cover[clause], s.first_cover[clause + 1]):
            signed = _signed_symbol(s, clause, int64(s.cover_start[cover]))
            if s.fresh_symbol_round[signed] == s.round and s.steps < STEPS - MOST_SLOTS:
                effort = most_effort * math.exp(-decay * s.cover_gap[cover]) + _HOPELESS_EFFORT
                if next_random(s, int64(256)) < 256 * effort / _LEAST_EFFORT:
                    if s.plan_to[cover] == 0:
                        _plan(s, clause, cover)
                    entries = max(int64(effort), _LEAST_EFFORT)
                    _join(s, clause, cover, int64(s.first_fresh[signed]), entries)
        s.matches[clause] = s.candidates - before


@kernel
def keep(s: State, candidates: Ints, out: Ints) -> int:
    """Write each one's clause and values, and give the length."""
    length = 0
    for candidate in candidates:
        clause = s.candidate_clause[candidate]
        out[length] = clause
        for at in range(s.variables[clause]):
            out[length + 1 + at] = s.candidate_value[s.candidate_from[candidate] + at]
        length += 1 + s.variables[clause]
    return length


@kernel
def note_gaps(s: State, candidates: Ints, scores: Floats, threshold: float) -> None:
    """A cover's gap shrinks at once, and grows by half of the difference in each round."""
    for at, candidate in enumerate(candidates):
        cover = s.candidate_cover[candidate]
        if cover != NONE and (s.scored_round[cover] != s.round or scores[at] > s.best_score[cover]):
            s.scored_round[cover], s.best_score[cover] = s.round, scores[at]
    for cover in range(s.covers):
        if s.scored_round[cover] == s.round:
            gap = max(threshold - s.best_score[cover], 0)
            s.cover_gap[cover] = gap if s.round == 1 else min(gap, (gap + s.cover_gap[cover]) / 2)
