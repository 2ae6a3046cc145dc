"""Reading a problem's numbers, which `clauses` describes, into the state."""

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.provers.guided.graph import NONE, mixed
from premsel.provers.guided.state import (
    CLAUSES,
    EQUAL,
    MOST_SLOTS,
    PREDICATE,
    SLOTS,
    STEPS,
    SYMBOLS,
    TRUE,
    VARIABLE,
    State,
)

UNRANKED = 4095


@kernel
def symbol_of(s: State, code: int) -> int:
    """The symbol with this code. The code of equality is just its kind."""
    if code == PREDICATE:
        return EQUAL
    place = mixed(0, code) & (2 * SYMBOLS - 1)
    while s.symbol_table[place] and s.code[s.symbol_table[place]] != code:
        place = (place + 1) & (2 * SYMBOLS - 1)
    if not s.symbol_table[place]:
        s.symbol_table[place], s.code[s.symbols] = s.symbols, code
        s.first_rank[s.symbols], s.second_rank[s.symbols] = UNRANKED, UNRANKED
        s.last_rank[s.symbols], s.sort[s.symbols] = NONE, s.symbols
        s.symbols += 1
    return int64(s.symbol_table[place])


@kernel
def _read_slot(s: State, numbers: Ints, at: int, rank: int) -> int:
    slot, base = s.slots, s.first_slot[s.clauses]
    s.slots += 1
    symbol = symbol_of(s, numbers[at])
    if symbol != EQUAL and s.last_rank[symbol] != rank:
        s.last_rank[symbol] = rank
        s.holders[symbol] += 1
        if s.holders[symbol] == 1:
            s.first_rank[symbol], s.sort[symbol] = rank, symbol_of(s, numbers[at + 1])
        elif s.holders[symbol] == 2:
            s.second_rank[symbol] = rank
    s.slot_symbol[slot], s.slot_value[slot] = symbol, numbers[at + 2]
    s.slot_arity[slot], s.first_child[slot], s.slot_size[slot] = numbers[at + 3], s.children, 1
    for child in numbers[at + 4 : at + 4 + numbers[at + 3]]:
        s.child[s.children] = child
        s.slot_size[slot] = min(s.slot_size[slot] + s.slot_size[base + child], 1 << 20)
        s.children += 1
    return int64(at + 4 + numbers[at + 3])


@kernel
def load(s: State, numbers: Ints, ends: Ints) -> None:
    """The formula of rank r has the numbers up to `ends[r]`. What does not fit is left out."""
    for node in range(TRUE + 1):
        s.root[node], s.next_member[node], s.members[node] = node, node, 1
        s.symbol[node], s.edge[node], s.first_use[node] = node, NONE, NONE
    s.nodes, s.symbols, s.code[EQUAL] = TRUE + 1, EQUAL + 1, PREDICATE
    s.logarithm[:] = np.log2(np.arange(1, len(s.logarithm) + 1)) / 4
    at = 0
    for rank in range(min(len(ends), UNRANKED)):
        while at < ends[rank]:
            is_crowded = max(s.slots, s.covers) > SLOTS - 8 * MOST_SLOTS or s.children > STEPS // 2
            if is_crowded or s.clauses == CLAUSES - 1 or s.symbols > SYMBOLS - 2 * MOST_SLOTS:
                return
            clause, slots, covers = s.clauses, numbers[at], numbers[at + 1]
            s.rank[clause] = rank
            at += 2
            for _ in range(slots):
                s.variables[clause] += numbers[at] & 7 == VARIABLE
                at = _read_slot(s, numbers, at, rank)
            for _ in range(covers):
                first, count = s.children, numbers[at]
                for pattern in numbers[at + 1 : at + 1 + count]:
                    s.child[s.children], s.cover_start[s.covers] = pattern, pattern
                    s.cover_from[s.covers], s.cover_to[s.covers] = first, first + count
                    s.children += 1
                    s.covers += 1
                at += 1 + count
            s.clauses += 1
            s.first_slot[s.clauses], s.first_cover[s.clauses] = s.slots, s.covers
