"""The part of a model that matters, and an index of it for matching.

One true literal is enough for each instance. Those literals and their subterms are *active*, and
so are the goal's terms. A node is *fresh* if it may match something that it did not match in the
last round.
"""

from premsel.jit import int64, kernel
from premsel.provers.guided.graph import NONE, congruent_to, mixed
from premsel.provers.guided.solver import LEARNED, is_false, is_true
from premsel.provers.guided.state import ENTRIES, EQUAL, FALSE, SORT, TRUE, State

ITSELF, ANYWHERE = -1, -2  # in place of an argument's position, in a key of the index


@kernel
def next_random(s: State, below: int) -> int:
    s.random = mixed(s.random, 0)
    return int64((s.random >> 8 & 0xFFFFFF) % below)


@kernel
def _activate(s: State, node: int, source: int) -> None:
    """With its subterms. `source` is the oldest instance that needs it."""
    s.unvisited[0] = node
    waiting = 1
    while waiting:
        waiting -= 1
        node = s.unvisited[waiting]
        if s.active_round[node] != s.round:
            if s.active_round[node] != s.round - 1 or s.round == 1:
                s.fresh_round[node] = s.round
            s.active_round[node], s.source[node] = s.round, source
            for at in range(s.arity[node]):
                s.unvisited[waiting] = s.argument[s.first_argument[node] + at]
                waiting += 1


@kernel
def _activate_model(s: State) -> None:
    for instance in range(s.instances):
        if s.origin[instance] == LEARNED:
            continue
        chosen, possible = NONE, 0
        for at in range(s.first_literal[instance], s.first_literal[instance + 1]):
            literal = int64(s.literal[at])
            possible += not is_false(s, literal)
            if is_true(s, literal) and (chosen == NONE or s.active_round[literal >> 1] == s.round):
                chosen = literal >> 1
            for place in range(s.arity[literal >> 1] if instance < s.goal_instances else 0):
                _activate(s, int64(s.argument[s.first_argument[literal >> 1] + place]), instance)
        s.forced[instance] = possible == 1
        if chosen != NONE:
            _activate(s, chosen, instance)
    # A sort of which no term is active still has an element.
    for node in range(s.nodes - 1, TRUE, -1):
        sort = s.sort[s.symbol[node]]
        if s.active_round[node] == s.round and s.symbol[node] != sort:
            s.inhabited_round[sort] = s.round
        elif s.code[s.symbol[node]] & 7 == SORT and s.inhabited_round[sort] != s.round:
            _activate(s, node, int64(0))


@kernel
def _find_fresh(s: State, refresh: int) -> None:
    """List the active nodes, one of each set of congruent ones. One in `refresh` is made fresh."""
    s.active = 0
    for node in range(TRUE + 1, s.nodes):
        if s.active_round[node] != s.round:
            continue
        root, found = s.root[node], congruent_to(s, node)
        if s.eldest_round[root] != s.round:
            s.eldest_round[root], s.eldest[root] = s.round, root if root <= TRUE else node
        if s.former_eldest[node] != s.eldest[root]:
            s.former_eldest[node], s.fresh_round[node] = s.eldest[root], s.round
        if s.twin_round[found] != s.round:
            s.twin_round[found], s.twin[found] = s.round, node
            s.active_node[s.active] = node
            s.active += 1
        elif s.fresh_round[node] == s.round and s.size[node] == 1:
            s.changed_round[root] = s.round
    for _ in range(2):
        for at in range(s.active):
            node = s.active_node[at]
            for place in range(s.first_argument[node], s.first_argument[node] + s.arity[node]):
                if s.changed_round[s.root[s.argument[place]]] == s.round:
                    s.fresh_round[node] = s.round
            if s.fresh_round[node] == s.round:
                s.changed_round[s.root[node]] = s.round
    for at in range(s.active - 1, -1, -1):  # the classes of terms inside false atoms
        node = s.active_node[at]
        if s.root[node] == FALSE or s.denied_round[s.root[node]] == s.round:
            for place in range(s.first_argument[node], s.first_argument[node] + s.arity[node]):
                s.denied_round[s.root[s.argument[place]]] = s.round
        if next_random(s, refresh) == 0:
            s.fresh_round[s.active_node[at]] = s.round


@kernel
def place_in_index(s: State, signed_symbol: int, position: int, root: int) -> int:
    """The list at that place is in use if its `index_round` is this one."""
    key = (signed_symbol << 40) + ((position + 2) << 24) + root
    place = mixed(0, key) & s.index_mask
    while s.index_round[place] == s.round and s.index_key[place] != key:
        place = (place + 1) & s.index_mask
    s.index_key[place] = key
    return int64(place)


@kernel
def _enter(s: State, signed_symbol: int, position: int, root: int, entry: int) -> None:
    place = place_in_index(s, signed_symbol, position, root)
    if s.index_round[place] != s.round:
        s.index_round[place], s.index_first[place], s.index_length[place] = s.round, NONE, 0
    s.entry_node[s.entries], s.next_entry[s.entries] = entry, s.index_first[place]
    s.index_first[place] = s.entries
    s.index_length[place] += 1
    s.entries += 1


@kernel
def _enter_listed(s: State, signed_symbol: int, entry: int, is_fresh: bool) -> None:
    _enter(s, signed_symbol, int64(ANYWHERE), int64(0), entry)
    if is_fresh:
        if s.fresh_symbol_round[signed_symbol] != s.round:
            s.fresh_symbol_round[signed_symbol], s.first_fresh[signed_symbol] = s.round, NONE
        s.entry_node[s.entries], s.next_entry[s.entries] = entry, s.first_fresh[signed_symbol]
        s.first_fresh[signed_symbol] = s.entries
        s.entries += 1


@kernel
def build_index(s: State, refresh: int) -> None:
    """Begin a round. Lists have the oldest nodes first.

    A signed symbol is twice the symbol, plus one for a true atom. An entry is twice the node, plus
    one for an equation that is read from right to left. The eldest of each class is also listed
    under its sort.
    """
    s.round += 1
    _activate_model(s)
    _find_fresh(s, refresh)
    s.entries, s.candidates, s.candidate_values, s.index_mask = 0, 0, 0, 1023
    while s.index_mask < min(4 * (s.active + s.arguments), 2 * ENTRIES - 1):
        s.index_mask = 2 * s.index_mask + 1
    for at in range(s.active - 1, -1, -1):
        node = int64(s.active_node[at])
        symbol, root, first = int64(s.symbol[node]), int64(s.root[node]), s.first_argument[node]
        signed, is_fresh = 2 * symbol + (root == TRUE), s.fresh_round[node] == s.round
        for turned in range(2 if signed == 2 * EQUAL else 1):
            _enter_listed(s, signed, 2 * node + turned, is_fresh)
            for position in range(s.arity[node]):
                argument = s.argument[first + (position ^ turned)]
                _enter(s, signed, position, int64(s.root[argument]), 2 * node + turned)
        if root > TRUE:
            _enter(s, signed, int64(ITSELF), root, 2 * node)
            if s.eldest[root] == node:
                _enter_listed(s, 2 * int64(s.sort[symbol]) + 1, 2 * node, is_fresh)
