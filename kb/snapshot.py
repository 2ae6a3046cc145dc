"""A library at one revision, as immutable arrays in library order. All that a ranker sees.

Formulas are named by position. A snapshot holds the whole library, so a ranker must itself look
only at positions below a goal's horizon; `Snapshot.truncated` is how that is tested.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from premsel.kb.errors import PremselError, unknown
from premsel.kb.rows import Bools, Ints, Keys, Rows

# The index of a kind is stored in databases: add at the end only.
FEATURE_KINDS = (
    *("symbol", "term", "named", "debruijn", "walk", "literal", "pattern"),
    *("path", "link", "claim", "shape", "imported"),
)
SOURCES = ("human", "atp", "both")
NEVER = np.iinfo(np.int32).max


@dataclass(frozen=True, eq=False)
class Proofs:
    """Proofs ordered by theorem, then by age. A theorem can have several."""

    ids: Ints
    theorems: Ints
    premises: Rows  # ascending in each row
    is_human: Bools  # a shared proof counts as what it was where it came from
    added: Ints  # the revision that stored it
    withdrawn: Ints  # the revision that withdrew it, or NEVER

    def __len__(self) -> int:
        return len(self.theorems)

    def take(self, rows: Ints) -> Proofs:
        ids, theorems, used = self.ids[rows], self.theorems[rows], self.premises.take(rows)
        is_human, added, withdrawn = self.is_human[rows], self.added[rows], self.withdrawn[rows]
        return Proofs(ids, theorems, used, is_human, added, withdrawn)

    def where(self, keep: Bools) -> Proofs:
        return self if keep.all() else self.take(np.flatnonzero(keep))

    def of(self, theorem: int) -> range:
        """The rows that prove `theorem`."""
        return range(*np.searchsorted(self.theorems, np.array([theorem, theorem + 1], np.int32)))


@dataclass(frozen=True, eq=False)
class Goals:
    """What to rank premises for: library theorems or new conjectures, treated alike.

    Goal `i` may be advised from the formulas at positions below `horizons[i]` and from their
    proofs. Its features are ids of the snapshot, in order of occurrence in the formula. One that
    the library lacks has an id past the snapshot's last. A ranker must treat that like an id that
    first occurs at or after the horizon.
    """

    horizons: Ints
    features: Rows
    kinds: Ints  # the index in FEATURE_KINDS of each of `features.values`
    statements: Sequence[str]
    can_wait: bool = True  # if not, a ranker should make do with what it has trained so far
    with_scores: bool = False  # for built-in rankers; see `rankers.scores`

    def __len__(self) -> int:
        return len(self.horizons)

    def take(self, rows: Ints) -> Goals:
        kinds = Rows(self.features.starts, self.kinds).take(rows).values
        statements = [self.statements[row] for row in rows.tolist()]
        horizons, features = self.horizons[rows], self.features.take(rows)
        return replace(
            self, horizons=horizons, features=features, kinds=kinds, statements=statements
        )

    def unranked(self, n: int) -> Ints:
        """An array of -1s, for a ranking of `n` premises for each."""
        return np.full((len(self), n), -1, np.int64 if self.with_scores else np.int32)


@dataclass(frozen=True, eq=False)
class Snapshot:
    library: str
    revision: int
    names: Sequence[str]
    statements: Sequence[str]  # closed TPTP formulas, in canonical layout
    statement_keys: Keys  # equal for statements that differ only in their variables' names
    is_typed: Bools  # read as TF0, where numerals are numbers
    is_theorem: Bools
    is_premise: Bools  # false only for a goal made of negated conjectures
    features: Rows  # a row a formula: distinct ids, in order of occurrence in the formula
    feature_kinds: Ints  # by feature id: the index in FEATURE_KINDS (int8)
    feature_keys: Keys  # by feature id: a hash of its content, the same in every library
    proofs: Proofs  # withdrawn ones too: learn from `standing`
    declarations: Mapping[str, str] = field(default_factory=dict)  # TF0: symbol -> type
    pass_revisions: Mapping[int, int] = field(default_factory=dict)  # where each pass started
    ignored_proofs: Mapping[int, Ints] = field(default_factory=dict)  # by pass: see `from_scratch`
    foreign_proofs: Ints | None = None  # the ids of ATP proofs that were imported or shared
    cache: Path | None = None  # a folder, perhaps not yet made, for models that are slow to fit
    pass_proofs: Mapping[int, Ints] = field(default_factory=dict)  # ids; see `TrainingSet`
    contradictions: Sequence[frozenset[int]] = ()  # sets of formulas that refute each other
    shipped_trees: str = ""  # the name of those that `gbdt` may use; see `kb.shipped_trees`
    found_proofs: Sequence[Ints] = ()  # the ids that each pass found, in the order of their starts
    # `rankers.fit` applies these two, so no ranker sees them set.
    held_out: frozenset[int] = frozenset()  # theorems whose proofs are not to be learned from
    background_first: bool = False

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.names)}

    @cached_property
    def is_trivial(self) -> Bools:
        return np.array([statement == "$true" for statement in self.statements], bool)

    def find(self, names: Iterable[str]) -> Ints:
        try:
            return np.array([self.positions[name] for name in names], np.int32)
        except KeyError as error:
            raise PremselError(f"library {self.library!r} has no formula {error}") from None

    def standing(self, source: str = "both", as_of: int | None = None) -> Proofs:
        """The proofs from `source` that stand, now or when pass `as_of` began."""
        if source not in SOURCES:
            raise unknown("source of proofs", source, SOURCES)
        if as_of is not None and as_of not in self.pass_revisions:
            raise PremselError(f"there is no pass {as_of}")
        revision = self.revision if as_of is None else self.pass_revisions[as_of]
        keep = (self.proofs.added <= revision) & (self.proofs.withdrawn > revision)
        if as_of is not None and as_of in self.pass_proofs:
            keep = np.isin(self.proofs.ids, self.pass_proofs[as_of])
        if as_of is not None and as_of in self.ignored_proofs:
            keep &= ~np.isin(self.proofs.ids, self.ignored_proofs[as_of])
        if source != "both":
            keep &= self.proofs.is_human == (source == "human")
        return self.proofs.where(keep)

    def generations(self, proof_ids: Ints) -> Ints:
        """For each proof: 0 if no pass found it, 1 if the first did, and so on."""
        generations = np.zeros(len(proof_ids), np.int32)
        for generation, found in enumerate(self.found_proofs, 1):
            generations[np.isin(proof_ids, found)] = generation
        return generations

    def from_scratch(self) -> Snapshot:
        """The library without the ATP proofs that were imported or shared."""
        return self if self.foreign_proofs is None else self.without(self.foreign_proofs)

    def without(self, proof_ids: Ints) -> Snapshot:
        return replace(self, proofs=self.proofs.where(~np.isin(self.proofs.ids, proof_ids)))

    def goals(self, positions: Ints) -> Goals:
        """Library formulas as goals, each at its own position."""
        features = self.features.take(positions)
        kinds = self.feature_kinds[features.values]
        statements = [self.statements[position] for position in positions.tolist()]
        return Goals(positions.astype(np.int32), features, kinds, statements)

    def prefix(self, end: int) -> Snapshot:
        """The first `end` formulas, with their features and proofs."""
        if end == len(self):
            return self
        values = self.features.values[: self.features.starts[end]]
        known = int(values.max(initial=-1)) + 1
        return replace(
            self,
            names=self.names[:end],
            statements=self.statements[:end],
            statement_keys=self.statement_keys[:end],
            is_typed=self.is_typed[:end],
            is_theorem=self.is_theorem[:end],
            is_premise=self.is_premise[:end],
            features=Rows(self.features.starts[: end + 1], values),
            feature_kinds=self.feature_kinds[:known],
            feature_keys=self.feature_keys[:known],
            proofs=self.proofs.where(self.proofs.theorems < end),
            contradictions=[known for known in self.contradictions if max(known) < end],
        )

    def truncated(self, theorem: int) -> Snapshot:
        """The library without anything after `theorem`, and without that theorem's own proofs."""
        proofs = self.proofs.where(self.proofs.theorems < theorem)
        is_theorem = np.append(self.is_theorem[:theorem], False)
        return replace(self.prefix(theorem + 1), is_theorem=is_theorem, proofs=proofs, cache=None)
