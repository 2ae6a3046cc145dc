"""All that a search knows, as one NumPy record of arrays with fixed sizes.

Numba passes a record as a pointer and counts no references to it, so small kernels cost little to
call. Memory that is never touched is never allocated.

A *clause* is one of the problem's, with variables. Its distinct subterms are its *slots*, children
first. An *instance* is a ground clause over *nodes*, which stand for ground terms and atoms.
"""

import mmap
from typing import Any

import numpy as np

State = Any  # a record of `LAYOUT`

FALSE, TRUE, EQUAL = 0, 1, 2  # symbols; the first two are also nodes, and the values of atoms
VARIABLE, FUNCTION, SKOLEM, PREDICATE, SORT = range(5)  # a symbol's code, modulo 8
NO_LITERAL = -1

MOST_SLOTS, MOST_VARIABLES = 512, 48  # of one clause
SYMBOLS, CLAUSES, SLOTS, STEPS = 1 << 16, 1 << 16, 1 << 20, 1 << 22
NODES, ARGUMENTS, SIGNATURES = 1 << 16, 1 << 18, 1 << 18
INSTANCES, LITERALS = 1 << 18, 1 << 22  # learned clauses count among them
ENTRIES, CANDIDATES = 1 << 20, 1 << 15
CLAUSE_FEATURES, INSTANCE_FEATURES = 24, 80


def _arrays(length: int | tuple[int, int], names: str, type_: str = "i4") -> list[Any]:
    shape = length if isinstance(length, tuple) else (length,)
    return [(name, type_, shape) for name in names.split()]


def _numbers(names: str) -> list[Any]:
    return [(name, "i8") for name in names.split()]


_PROBLEM = [
    *_numbers("symbols clauses slots children covers steps"),
    *_arrays(2 * SYMBOLS, "symbol_table"),
    *_arrays(SYMBOLS, "code", "i8"),
    # The two best ranks of formulas that have a symbol, and how many have it. The goal's rank is 0.
    *_arrays(SYMBOLS, "sort first_rank second_rank last_rank holders inhabited_round"),
    *_arrays(CLAUSES, "rank variables first_slot first_cover"),
    *_arrays(SLOTS, "slot_symbol first_child slot_arity slot_value slot_size"),
    *_arrays(SLOTS, "support best_score cover_gap", "f4"),
    # A cover is a pattern to start from, and the run of `child` that holds all its patterns.
    # Its plan is a run of `step_slot`.
    *_arrays(SLOTS, "cover_start cover_from cover_to plan_from plan_to scored_round"),
    *_arrays(STEPS, "child step_slot"),
]
_GRAPH = [
    *_numbers("nodes arguments edges signatures pending assigned propagated is_full"),
    *_arrays(MOST_SLOTS, "key"),
    *_arrays(NODES, "symbol first_argument arity size root next_member members first_use edge"),
    *_arrays(ARGUMENTS, "argument user next_use"),
    *_arrays(2 * NODES, "node_table"),
    *_arrays(SIGNATURES, "signature_table signature_log"),
    # An edge joins two nodes of one class. It is the one reason why their classes were merged.
    *_arrays(NODES, "one other reason edge_level merged signatures_before"),
    *_arrays(ARGUMENTS, "pending_one pending_other pending_reason"),
    *_arrays(NODES, "assignment"),
]
_SOLVER = [
    *_numbers(
        "instances literals antecedents level scanned conflicts stamp visit marked goal_instances"
    ),
    *_numbers("conflict_clause conflict_one conflict_other conflict_reason"),
    *_arrays(INSTANCES, "first_literal first_antecedent origin first_value in_core in_conflicts"),
    *_arrays(ARGUMENTS, "unvisited"),
    *_arrays(LITERALS, "literal antecedent"),
    *_arrays(2 * NODES, "first_watch"),
    *_arrays(2 * INSTANCES, "next_watch"),
    *_arrays(NODES, "phase visited edge_stamp edges_before scanned_before assigned_before"),
    *_arrays(NODES, "activity"),
]
_MATCHING = [
    *_numbers("round random active entries index_mask candidates candidate_values values"),
    *_arrays(NODES, "active_node active_round source twin twin_round"),
    *_arrays(NODES, "eldest eldest_round former_eldest changed_round fresh_round denied_round"),
    *_arrays(2 * ENTRIES, "index_key", "i8"),
    *_arrays(2 * ENTRIES, "index_round index_first index_length"),
    *_arrays(ENTRIES, "entry_node next_entry"),
    *_arrays(2 * SYMBOLS, "first_fresh fresh_symbol_round"),
    *_arrays(MOST_SLOTS, "binding bound_at cursor novelty new_size"),
    *_arrays(CANDIDATES, "candidate_clause candidate_cover candidate_from"),
    *_arrays(CANDIDATES * 8, "candidate_value"),
    *_arrays(2 * CANDIDATES, "candidate_table candidate_round"),
    *_arrays(LITERALS, "value"),
]
_FEATURES = [
    *_arrays(INSTANCES, "generation born forced"),
    *_arrays(INSTANCES, "cost merit surprise", "f4"),
    *_arrays(NODES, "times_value times_matched"),
    *_arrays(CLAUSES, "times_added times_useful rank_added matches"),
    *_arrays(4096, "logarithm", "f4"),
    *_arrays((CLAUSES, CLAUSE_FEATURES), "clause_features", "f4"),
    *_arrays((CANDIDATES, INSTANCE_FEATURES), "features", "f4"),
    *_arrays(CANDIDATES, "described"),
]
LAYOUT = np.dtype([*_PROBLEM, *_GRAPH, *_SOLVER, *_MATCHING, *_FEATURES], align=True)


def new_state() -> State:
    # `np.zeros` asks for huge pages, and clearing those takes longer than most proofs.
    memory = mmap.mmap(-1, LAYOUT.itemsize, mmap.MAP_PRIVATE)
    return np.frombuffer(memory, LAYOUT)[0]
