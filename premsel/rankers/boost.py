"""Boosting as in MizAR 40: a second ranker learns only the proofs that the first predicts badly."""

from dataclasses import dataclass, replace

import numpy as np

from premsel.kb.errors import PremselError
from premsel.kb.snapshot import Snapshot
from premsel.rankers.comb import Comb
from premsel.rankers.parameters import parameter
from premsel.rankers.places import places_of
from premsel.rankers.protocol import Model


@dataclass(frozen=True, kw_only=True)
class Boost(Comb):
    """The first part, combined with the second trained on the first's misses: boost(knn, nb)."""

    within: int = parameter(32, "a proof with a premise ranked below this is a miss", low=1)

    def __post_init__(self) -> None:
        if len(self.parts) != 2:
            raise PremselError("boost needs exactly two rankers, as in boost(knn, nb)")
        super().__post_init__()

    def fit(self, snapshot: Snapshot) -> Model:
        first, proofs = self.parts[0].fit(snapshot), snapshot.proofs
        # Each proof is judged by the ranking at its own position, so by its own past alone.
        places = places_of(first, snapshot, proofs, self.within).premises
        missed = np.zeros(len(proofs), bool)
        missed[proofs.premises.owners[places == self.within]] = True
        second = self.parts[1].fit(replace(snapshot, proofs=proofs.where(missed)))
        return self.combine([first, second])
