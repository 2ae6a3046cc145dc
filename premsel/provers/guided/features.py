"""What the network sees of a clause, and of a candidate. They are counts, sizes and ranks.

No feature depends on a name, so one network serves every library. Changing any means training it
again. Counts pass through `_log`.
"""

import numpy as np

from premsel.jit import int64, kernel
from premsel.provers.guided.graph import NONE, find_congruent
from premsel.provers.guided.index import place_in_index
from premsel.provers.guided.loading import UNRANKED
from premsel.provers.guided.state import (
    EQUAL,
    INSTANCE_FEATURES,
    NO_LITERAL,
    SKOLEM,
    TRUE,
    State,
)

NEW_TERMS = 27  # the feature that counts them, in quarters
_SUPPORTING = 64  # the ranks among which a literal's partners are sought
_MOST_PARTNERS = 48  # that are tried for one literal


@kernel
def _log(s: State, count: int) -> float:
    return s.logarithm[min(count, UNRANKED)]  # type: ignore[no-any-return]


@kernel
def _elsewhere(s: State, symbol: int, rank: int) -> float:
    """How far down the ranking another formula first has this symbol."""
    other = s.second_rank[symbol] if s.first_rank[symbol] == rank else s.first_rank[symbol]
    return _log(s, min(other, 1023))


@kernel
def _agreement(s: State, one: int, one_base: int, other: int, other_base: int) -> int:
    """The arguments of two atoms that have the same symbol; -1 if any have different ones."""
    shared = 0
    for at in range(s.slot_arity[one]):
        left = s.slot_symbol[one_base + s.child[s.first_child[one] + at]]
        right = s.slot_symbol[other_base + s.child[s.first_child[other] + at]]
        if s.code[left] & 7 and s.code[right] & 7:
            if left != right:
                return -1
            shared += 1
    return shared


@kernel
def _find_support(s: State) -> None:
    """For each literal, how well the best opposite literal of another formula is ranked."""
    partners = np.zeros((2 * s.symbols, _MOST_PARTNERS + 1), np.int32)
    clause_of = np.zeros(s.slots, np.int32)
    for clause in range(s.clauses):
        for slot in range(s.first_slot[clause], s.first_slot[clause + 1]):
            clause_of[slot] = clause
            signed = 2 * s.slot_symbol[slot] + s.slot_value[slot]
            is_wanted = s.slot_value[slot] != NO_LITERAL and s.rank[clause] <= _SUPPORTING
            if is_wanted and partners[signed, 0] < _MOST_PARTNERS:
                partners[signed, 0] += 1
                partners[signed, partners[signed, 0]] = slot
    for slot in range(s.slots):
        clause, opposite = clause_of[slot], 2 * s.slot_symbol[slot] + 1 - s.slot_value[slot]
        for at in range(partners[opposite, 0] if s.slot_value[slot] != NO_LITERAL else 0):
            partner = int64(partners[opposite, 1 + at])
            own_base, other = int64(s.first_slot[clause]), clause_of[partner]
            if s.rank[other] != s.rank[clause]:
                shared = _agreement(s, slot, own_base, partner, int64(s.first_slot[other]))
                merit = 2 - _log(s, int64(s.rank[other])) + 0.5 * min(shared, 2)
                s.support[slot] = max(s.support[slot], merit * (shared >= 0))


@kernel
def describe_clauses(s: State) -> None:
    _find_support(s)
    siblings = np.zeros(UNRANKED, np.int64)
    for clause in range(s.clauses):
        siblings[s.rank[clause]] += 1
    for clause in range(s.clauses):
        f, rank = s.clause_features[clause], int64(s.rank[clause])
        first, end = s.first_slot[clause], s.first_slot[clause + 1]
        f[0], f[1], f[2] = 1, rank == 0, _log(s, min(rank, 1023))
        f[3], f[4] = _log(s, siblings[rank]), _log(s, int64(s.variables[clause]))
        f[5], f[6] = _log(s, int64(end - first)), s.variables[clause] == 0
        f[7], f[8] = 1 / (1 + rank / 4), 3
        literals, symbols = 0, 0
        for slot in range(first + s.variables[clause], end):
            symbol, value = int64(s.slot_symbol[slot]), s.slot_value[slot]
            if value != NO_LITERAL:
                literals += 1
                f[8] = min(f[8], s.support[slot])
                f[9] += s.support[slot]
                f[10 + value + 2 * (symbol == EQUAL)] += 0.25
                if symbol == EQUAL and value == TRUE:
                    for at in range(2):
                        f[14] += s.child[s.first_child[slot] + at] < s.variables[clause]
            if s.code[symbol] & 7 == SKOLEM and rank:
                f[15] = 1
            elif symbol != EQUAL:
                symbols += 1
                f[16] += s.first_rank[symbol] == 0
                f[17] = max(f[17], _elsewhere(s, symbol, rank))
                f[18] += _elsewhere(s, symbol, rank)
                f[19] = max(f[19], (s.first_rank[symbol] == 0) / (1 + s.holders[symbol] / 8))
                f[20] += 0.25 * (value == NO_LITERAL)
            f[21] = max(f[21], _log(s, int64(s.slot_size[slot])))
        f[9] /= max(literals, 1)
        f[16] /= max(symbols, 1)
        f[18] /= max(symbols, 1)
        f[22], f[23] = literals == 1, _log(s, literals)
        for at in range(len(f)):
            f[at] = min(f[at], 3)


@kernel
def evaluate(s: State, candidate: int) -> bool:
    """Put each slot's node in `s.binding`: an active one if it can, and NONE if it would be new.

    Returns whether the model leaves the candidate unsatisfied.
    """
    clause = s.candidate_clause[candidate]
    base, variables = s.first_slot[clause], s.variables[clause]
    for slot in range(variables):
        s.binding[slot] = s.candidate_value[s.candidate_from[candidate] + slot]
    for slot in range(variables, s.first_slot[clause + 1] - base):
        symbol, arity = int64(s.slot_symbol[base + slot]), int64(s.slot_arity[base + slot])
        node = int64(0)
        for at in range(arity):
            argument = s.binding[s.child[s.first_child[base + slot] + at]]
            if argument == NONE:
                node = NONE
                break
            s.key[at] = s.root[argument]
        if node != NONE and symbol == EQUAL and s.key[0] == s.key[1]:
            node = TRUE
        elif node != NONE:
            node = max(find_congruent(s, symbol, arity), NONE)
            if node != NONE and s.twin_round[node] == s.round:
                node = int64(s.twin[node])
        if node != NONE and s.root[node] == s.slot_value[base + slot]:
            return False
        s.binding[slot] = node
    return True


@kernel
def _describe_values(s: State, row: int, count: int) -> None:
    f = s.features[row]
    f[7] = 3
    for slot in range(count):
        node = s.binding[slot]
        if s.eldest_round[s.root[node]] != s.round:
            f[0] = 1
            continue
        eldest = s.eldest[s.root[node]]
        source, size = s.source[eldest], _log(s, int64(s.size[eldest]))
        generation, used = _log(s, int64(s.generation[source])), _log(s, int64(s.times_value[node]))
        f[1], f[3], f[8] = max(f[1], generation), max(f[3], size), max(f[8], used)
        f[7] = min(f[7], used)
        f[2] += generation / count
        f[4] += size / count
        f[5] += (source < s.goal_instances) / count
        f[9] += (s.code[s.symbol[eldest]] & 7 == SKOLEM and source >= s.goal_instances) / count
        f[10] = max(f[10], s.arity[eldest] == 0 and source >= s.goal_instances)
        f[67] += (s.denied_round[s.root[node]] == s.round) / count
        f[74] = max(f[74], _log(s, int64(s.members[s.root[node]])))
        f[76] = max(f[76], -s.merit[source] / 4)
        for earlier in range(slot):
            f[6] = max(f[6], s.root[s.binding[earlier]] == s.root[node])


@kernel
def _describe_source(s: State, row: int, source: int) -> None:
    """How likely the network found the instances that made the matched nodes active."""
    f = s.features[row]
    f[71] = max(f[71], -s.merit[source] / 4)
    f[72] = max(f[72], (2 + s.merit[source] / 4) / (s.round - s.born[source]))
    f[73] = max(f[73], s.surprise[source] / 16)


@kernel
def _resemblance(s: State, signed_symbol: int, base: int, slot: int) -> float:
    """The share of a slot's arguments that some active node with this symbol has in that place."""
    arity, shared = s.slot_arity[base + slot], 0
    for position in range(arity):
        argument = s.binding[s.child[s.first_child[base + slot] + position]]
        if argument != NONE:
            place = place_in_index(s, signed_symbol, position, int64(s.root[argument]))
            shared += s.index_round[place] == s.round
    return int64(shared) / int64(max(arity, 1))


@kernel
def _describe_open(s: State, row: int, base: int, slot: int) -> None:
    """A literal that the model leaves open."""
    f, symbol, value = s.features[row], int64(s.slot_symbol[base + slot]), s.slot_value[base + slot]
    near = _resemblance(s, 2 * symbol + 1 - value, base, slot)
    f[64 + value] = max(f[64 + value], near)
    f[75] = max(f[75], 1 - near)
    if symbol != EQUAL:
        f[78 + value] = max(f[78 + value], 1 / (1 + s.holders[symbol] / 8))
    elif value == TRUE:
        for at in range(2):
            side = s.child[s.first_child[base + slot] + at]
            f[69] += _log(s, int64(s.new_size[side])) * (1 if s.binding[side] == NONE else -1)


@kernel
def _describe_false(s: State, row: int, slot: int, node: int, rank: int) -> None:
    """A literal that an active atom makes false."""
    f, source = s.features[row], s.source[node]
    source_rank, is_positive = int64(s.rank[s.origin[source]]), s.slot_value[slot] == TRUE
    rarity = 1 / (1 + s.holders[s.symbol[node]] / 8)
    f[11] = max(f[11], _log(s, int64(s.generation[source])))
    f[12] = max(f[12], min(s.cost[source], 16) / 4)
    f[13] += 0.25 * (source < s.goal_instances)
    f[14 + is_positive] += 0.5 * (not s.forced[source])
    f[16] += 0.5 * (s.edge_level[s.edge[node]] > 0)
    f[17] = max(f[17], source_rank == rank)
    f[18] = max(f[18], _log(s, min(source_rank, 1023)))
    f[19] = max(f[19], 1 / (1 + s.times_matched[node]))
    f[20] = max(f[20], _log(s, int64(s.activity[node])))
    f[21] = max(f[21], rarity)
    f[22] = max(f[22], _log(s, int64(s.slot_size[slot])))
    f[23] = max(f[23], 1 / (s.round - s.born[source]))
    f[24] = max(f[24], s.in_conflicts[source] > 0)
    _describe_source(s, row, int64(source))
    if is_positive:
        f[77] = max(f[77], 1 / (1 + s.surprise[source] / 2))
        f[25] = max(f[25], 1 / (1 + s.times_matched[node]))
        f[26] = max(f[26], 1 / (1 + s.cost[source]))


@kernel
def _describe_term(s: State, row: int, base: int, slot: int, rank: int) -> None:
    f, node, symbol = s.features[row], s.binding[slot], int64(s.slot_symbol[base + slot])
    if node == NONE:
        f[NEW_TERMS] += 0.25
        f[28] += 0.5 * (s.code[symbol] & 7 == SKOLEM)
        f[29] = max(f[29], 0.25 * s.novelty[slot])
        f[30] = max(f[30], _log(s, int64(s.new_size[slot])))
        f[31] += 0.25 * (s.first_rank[symbol] == 0)
        f[32] = max(f[32], _elsewhere(s, symbol, rank) * (s.code[symbol] & 7 != SKOLEM))
        f[66] += 0.5 * _resemblance(s, 2 * symbol, base, slot)
    elif s.active_round[node] != s.round:
        f[33] += 0.25
    else:
        source = s.source[node]
        f[34] += 0.25
        f[35] += 0.25 * (source < s.goal_instances)
        f[36] = max(f[36], _log(s, int64(s.generation[source])))
        f[37] = max(f[37], min(s.cost[source], 16) / 4)
        f[38] = max(f[38], 1 / (1 + s.times_matched[node]))
        f[39] = max(f[39], s.rank[s.origin[source]] == rank)
        f[40] = max(f[40], _log(s, int64(s.slot_size[base + slot])))
        f[68] += 0.25 * (s.denied_round[s.root[node]] == s.round)
        f[70] = max(f[70], _log(s, int64(s.size[node])))
        _describe_source(s, row, int64(source))


@kernel
def _describe(s: State, row: int, clause: int) -> None:
    """Of the candidate that was last evaluated."""
    f, base, rank = s.features[row], int64(s.first_slot[clause]), int64(s.rank[clause])
    for at in range(INSTANCE_FEATURES):
        f[at] = 0
    _describe_values(s, row, int64(s.variables[clause]))
    undecided, least_support = 0, 3.0
    for slot in range(s.first_slot[clause + 1] - base):
        node, value = int64(s.binding[slot]), s.slot_value[base + slot]
        novelty, size = 0, 1
        for at in range(s.slot_arity[base + slot] if node == NONE else 0):
            child = s.child[s.first_child[base + slot] + at]
            novelty, size = max(novelty, s.novelty[child]), size + s.new_size[child]
        s.novelty[slot] = novelty + (node == NONE)
        s.new_size[slot] = min(size, UNRANKED) if node == NONE else s.size[node]
        if value == NO_LITERAL:
            if slot >= s.variables[clause]:
                _describe_term(s, row, base, slot, rank)
            continue
        kind = value + 2 * (s.slot_symbol[base + slot] == EQUAL)
        if node != NONE and s.root[node] <= TRUE:
            f[41 + kind] += 0.25
            if node > TRUE and s.active_round[node] == s.round:
                _describe_false(s, row, base + slot, node, rank)
        else:
            undecided += 1
            _describe_open(s, row, base, slot)
            f[45 + kind + 4 * (novelty > 0)] += 0.5
            f[53] += 0.5 * (node != NONE)
            least_support = min(least_support, s.support[base + slot])
    f[54], f[55], f[56] = undecided == 0, undecided == 1, least_support * (undecided > 0)
    f[57], f[58] = _log(s, int64(s.times_added[clause])), _log(s, int64(s.times_useful[clause]))
    f[59], f[60] = _log(s, int64(s.rank_added[rank])), _log(s, int64(s.matches[clause]))
    f[61], f[62], f[63] = _log(s, s.round), _log(s, s.active), _log(s, s.level)
    for at in range(INSTANCE_FEATURES):
        f[at] = min(f[at], 4)


@kernel
def describe_candidates(s: State) -> int:
    """Fill a row of `features` and `described` for each that is not satisfied, and count them."""
    rows = 0
    for candidate in range(s.candidates):
        if evaluate(s, candidate):
            s.described[rows] = candidate
            _describe(s, rows, int64(s.candidate_clause[candidate]))
            rows += 1
    return rows
