"""What a learner learns from: the chosen kinds of features and the chosen proofs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self

import numpy as np

from premsel.kb.errors import PremselError, unknown
from premsel.kb.rows import Bools, Floats, Ints, Rows
from premsel.kb.snapshot import FEATURE_KINDS, Proofs, Snapshot
from premsel.rankers.parameters import parameter


class Kinds(str):
    """Kinds of features, written `symbol+term`."""

    def __new__(cls, text: str) -> Self:
        given = {kind.strip() for kind in text.split("+")}
        for kind in sorted(given - set(FEATURE_KINDS)):
            raise unknown("kind of feature", kind, FEATURE_KINDS)
        return super().__new__(cls, "+".join(kind for kind in FEATURE_KINDS if kind in given))

    @cached_property
    def mask(self) -> Bools:
        """By index in FEATURE_KINDS, whether the kind is chosen."""
        return np.isin(FEATURE_KINDS, self.split("+"))

    def chosen(self, snapshot: Snapshot) -> Bools:
        """By feature id, whether it is of a chosen kind."""
        chosen: Bools = self.mask[snapshot.feature_kinds]
        if self == "imported" and not chosen.any():
            raise PremselError(
                f"library {snapshot.library!r} has no imported features; see import --features"
            )
        return chosen


def kinds(default: str) -> Kinds:
    return parameter(Kinds(default), f"kinds joined by +, of {', '.join(FEATURE_KINDS)}")


class Labels(NamedTuple):
    """A sparse matrix, formulas by premises: the share of a formula's proofs that use a premise."""

    starts: Ints
    premises: Ints
    shares: Floats

    @property
    def rows(self) -> Rows:
        return Rows(self.starts, self.premises)


@dataclass(frozen=True, kw_only=True)
class Learner:
    """The parameters that every ranker which learns from proofs has."""

    learn_from: Literal["human", "atp", "both"] = parameter(
        "both", "whose proofs to learn from; if not given, as --learn-from says"
    )
    as_of: int | None = parameter(None, "use only the proofs known when this pass began", low=1)

    def proofs(self, snapshot: Snapshot) -> Proofs:
        return snapshot.standing(self.learn_from, self.as_of)


def short_proofs(proofs: Proofs) -> Proofs:
    """Drop the ATP proofs that are over one premise longer than their theorem's shortest."""
    by_atp, sizes = ~proofs.is_human, proofs.premises.lengths
    shortest = np.full(int(proofs.theorems.max(initial=0)) + 1, sizes.max(initial=0))
    np.minimum.at(shortest, proofs.theorems[by_atp], sizes[by_atp])
    return proofs.where(proofs.is_human | (sizes <= shortest[proofs.theorems] + 1))


def labels_of(proofs: Proofs, formulas: int) -> Labels:
    """Merge each theorem's short proofs into one row, so that each theorem counts once."""
    proofs = short_proofs(proofs)
    owners = proofs.theorems[proofs.premises.owners].astype(np.int64)
    pairs, uses = np.unique(owners << 32 | proofs.premises.values, return_counts=True)
    theorems = pairs >> 32
    rows = Rows.from_pairs(theorems, pairs & 0xFFFFFFFF, formulas)
    shares = uses / np.bincount(proofs.theorems, minlength=formulas)[theorems]
    return Labels(rows.starts, rows.values, shares.astype(np.float32))
