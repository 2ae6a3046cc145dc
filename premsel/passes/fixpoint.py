"""MPTP's way to build a re-proving problem: add background by symbols until nothing changes.

Background is each earlier formula that is no theorem and that no proof so far cites by name. One
that is named after a symbol of its own (`dt_k1_relat_1`, `existence_m1_subset_1`) joins as soon as
that symbol is in the problem, and brings its other symbols along. Any other joins when all its
symbols are in the problem.
"""

import numpy as np
from scipy.sparse import csr_array

from premsel.kb.rows import Ints, Keys, Rows
from premsel.kb.snapshot import NEVER, Snapshot
from premsel.logic.hashing import text_keys
from premsel.rankers.features import SYMBOL


class Fixpoint:
    def __init__(self, snapshot: Snapshot, explicit: Rows) -> None:
        features, self._explicit = snapshot.features, explicit
        is_symbol = snapshot.feature_kinds[features.values] == SYMBOL
        distinct, symbols = np.unique(features.values[is_symbol], return_inverse=True)
        self._symbols = Rows.from_pairs(features.owners[is_symbol], symbols, len(snapshot))
        keys = snapshot.feature_keys[distinct]
        self._always = keys == text_keys(["="])[0]
        self._first_cited = np.full(len(snapshot), NEVER)
        np.minimum.at(self._first_cited, explicit.values, explicit.owners)
        self._background = np.flatnonzero(~snapshot.is_theorem)
        names, positions = snapshot.names, self._background.tolist()
        triggers = Rows.of([_triggers(names[at], self._symbols[at], keys) for at in positions])
        self._needed = triggers.lengths
        self._triggers = csr_array(
            (np.ones(len(triggers.values), np.int32), triggers.values, triggers.starts),
            shape=(len(triggers), len(keys)),
        )

    def premises(self, theorem: int) -> Ints:
        """The explicit references, then the background in the order in which it joined."""
        background = self._background
        waiting = (background < theorem) & (self._first_cited[background] > theorem)
        present = self._always.astype(np.int32)
        present[self._symbols[theorem]] = 1
        rounds = [self._explicit[theorem][::-1]]
        while len(rounds) == 1 or len(rounds[-1]):
            present[self._symbols.take(rounds[-1]).values] = 1
            joins = waiting & (self._triggers @ present == self._needed)
            waiting &= ~joins
            rounds.append(background[joins][::-1])
        return np.concatenate(rounds)


def _triggers(name: str, symbols: Ints, keys: Keys) -> list[int]:
    own = symbols[keys[symbols] == text_keys([name.partition("_")[2]])[0]]
    return list((own if len(own) else symbols).tolist())
