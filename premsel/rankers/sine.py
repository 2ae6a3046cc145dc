"""SInE as a ranking. It learns nothing: a formula is taken to be about its rarest symbols.

The goal's symbols trigger the formulas that are about them, whose symbols trigger more, and so on.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.index import restricted, transposed, update_counts
from premsel.rankers.learning import Kinds
from premsel.rankers.parameters import parameter
from premsel.rankers.selection import pad, select
from premsel.rankers.threads import rank_by_kernel


@dataclass(frozen=True, kw_only=True)
class Sine:
    """SInE's trigger relation, by depth; needs no proofs."""

    tolerance: float = parameter(3.0, "at most, a trigger's frequency over the rarest's", low=1)
    depth: int = parameter(0, "the most rounds of triggering; 0 for no limit")
    generality: int = parameter(0, "a symbol in at most this many formulas always triggers")

    def fit(self, snapshot: Snapshot) -> SineModel:
        is_symbol = Kinds("symbol").chosen(snapshot)
        symbols = restricted(snapshot.features, is_symbol)
        postings = transposed(symbols, is_symbol)
        arrays = symbols.starts, symbols.values, postings.starts, postings.values
        return SineModel(*arrays, float(self.tolerance), self.depth, self.generality)


class SineModel(NamedTuple):
    symbol_starts: Ints  # by formula
    symbols: Ints
    posting_starts: Ints  # by feature
    postings: Ints
    tolerance: float
    depth: int
    generality: int

    def rank(self, goals: Goals, n: int) -> Ints:
        return rank_by_kernel(_rank, self, replace(goals, with_scores=False), n)


@kernel
def _rank(model: SineModel, starts: Ints, features: Ints, horizons: Ints, out: Ints) -> None:
    """With occ(s) the formulas below the horizon h that have symbol s, s triggers a p that has it
    if occ(s) <= generality or occ(s) <= tolerance * occ(r) for every symbol r of p.

    Formulas are ranked by the round that triggers them, then by the share of their symbols that
    the goal has, a symbol weighing 1 / occ(s). out: (goals, n). A goal costs the postings of the
    symbols reached before its ranking is full.
    """
    size, known = len(model.symbol_starts), len(model.posting_starts) - 1
    occurrences, counted = np.zeros(known, np.int32), int64(0)
    reached, in_goal = np.zeros(known, np.int32), np.zeros(known, np.int32)  # stamped by goal
    taken, shares = np.zeros(size, np.int32), np.zeros(size, np.float32)
    queue, triggered = np.empty(known, np.int32), np.empty(size, np.int32)
    for row in range(len(horizons)):
        horizon, stamp = int64(horizons[row]), row + 1
        update_counts(occurrences, model.symbol_starts, model.symbols, counted, horizon)
        counted, head, tail, filled, rounds = horizon, 0, 0, 0, 0
        for symbol in features[starts[row] : starts[row + 1]]:
            if symbol < known and occurrences[symbol]:
                reached[symbol], in_goal[symbol] = stamp, stamp
                queue[tail] = symbol
                tail += 1
        while head < tail and filled < out.shape[1] and (rounds < model.depth or not model.depth):
            count, round_end = 0, tail
            for trigger in queue[head:round_end]:
                first, frequency = model.posting_starts[trigger], occurrences[trigger]
                least = 0.0 if frequency <= model.generality else frequency / model.tolerance
                for formula in model.postings[first : first + frequency]:
                    if taken[formula] == stamp:
                        continue
                    low, high = model.symbol_starts[formula], model.symbol_starts[formula + 1]
                    i = high - 1  # the last symbols tend to be the rarest
                    while i >= low and occurrences[np.uint32(model.symbols[i])] >= least:
                        i -= 1
                    if i >= low:
                        continue
                    shared, whole = 0.0, 0.0
                    for symbol in model.symbols[low:high]:
                        whole += 1 / occurrences[symbol]
                        shared += (in_goal[symbol] == stamp) / occurrences[symbol]
                        if reached[symbol] != stamp:
                            reached[symbol], queue[tail] = stamp, symbol
                            tail += 1
                    taken[formula], shares[formula] = stamp, shared / whole
                    triggered[count] = formula
                    count += 1
            filled += select(shares, triggered[:count], out[row][filled:])
            head, rounds = round_end, rounds + 1
        pad(out[row], filled, horizon)
