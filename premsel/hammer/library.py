"""A library in memory, with the models that have been fitted to it."""

import threading
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from premsel import rankers
from premsel.attempts.attempt import Attempter
from premsel.formats.tptp.parser import Formula, parse_statements
from premsel.formats.tptp.reader import THEOREM_ROLES
from premsel.kb.rows import Rows
from premsel.kb.shipped_trees import choose_trees
from premsel.kb.snapshot import NEVER, Proofs, Snapshot
from premsel.limits import DEFAULT_MEMORY
from premsel.logic.hashing import text_keys
from premsel.rankers.features import extract, identify

_BATCH = 8192  # formulas whose features are made at once


class LocalProof(NamedTuple):
    theorem: int
    premises: tuple[int, ...]
    is_human: bool


@dataclass(eq=False)
class LoadedLibrary:
    """Any number of threads may share one."""

    snapshot: Snapshot
    learn_from: str = "both"
    memory: int = DEFAULT_MEMORY
    _models: dict[str, rankers.Model] = field(default_factory=dict, init=False)
    _fitting: threading.Lock = field(default_factory=threading.Lock, init=False)
    _latest: tuple[object, LoadedLibrary] | None = field(default=None, init=False)

    @cached_property
    def attempter(self) -> Attempter:
        return Attempter(self.snapshot, self.memory, keep_derivations=True)

    def is_fitted(self, spec: str) -> bool:
        return spec in self._models

    def model(self, spec: str) -> rankers.Model:
        with self._fitting:
            if spec not in self._models:
                self._models[spec] = rankers.fit(spec, self.snapshot, self.learn_from)
            return self._models[spec]

    def lacking(self, symbols: Collection[str], horizon: int) -> list[str]:
        """Those of these distinct symbols that no formula below the horizon has."""
        if not symbols:
            return []
        keys, features = self.snapshot.feature_keys, self.snapshot.features
        ids = identify(text_keys(symbols), keys)
        is_known = ids < len(keys)
        if horizon < len(self.snapshot):
            is_known &= np.isin(ids, features.values[: features.starts[horizon]], kind="table")
        return [symbol for symbol, known in zip(symbols, is_known, strict=True) if not known]

    def extended(
        self,
        horizon: int,
        formulas: Sequence[Formula],
        types: Mapping[str, str],
        proofs: Sequence[LocalProof] = (),
    ) -> LoadedLibrary:
        """What lies below the horizon, then these formulas.

        The last result is kept, since a user sends one article with many conjectures in turn.
        """
        key, latest = (horizon, tuple(formulas), dict(types), tuple(proofs)), self._latest
        if latest is None or latest[0] != key:
            snapshot = self.snapshot.prefix(horizon)
            for start in range(0, len(formulas), _BATCH):
                snapshot = _with_formulas(snapshot, formulas[start : start + _BATCH])
            snapshot = replace(_with_proofs(snapshot, proofs), declarations=types)
            if not len(self.snapshot):  # the formulas are the whole library
                trees = choose_trees(snapshot.feature_keys, len(snapshot))
                snapshot = replace(snapshot, shipped_trees=trees)
            latest = key, LoadedLibrary(snapshot, self.learn_from, self.memory)
            self._latest = latest
        return latest[1]


def _with_formulas(snapshot: Snapshot, formulas: Sequence[Formula]) -> Snapshot:
    statements = [formula.statement for formula in formulas]
    features = extract(parse_statements(statements))
    ids = identify(features.keys, snapshot.feature_keys)
    unseen = ids >= len(snapshot.feature_keys)
    # A problem is written with names as labels, so one that shadows another needs its own.
    names = dict.fromkeys(snapshot.names)
    for formula in formulas:
        names[unused_name(formula.name, names)] = None
    return replace(
        snapshot,
        names=list(names),
        statements=[*snapshot.statements, *statements],
        statement_keys=np.append(snapshot.statement_keys, features.statement_keys),
        is_typed=np.append(snapshot.is_typed, [formula.is_typed for formula in formulas]),
        is_theorem=np.append(snapshot.is_theorem, [f.role in THEOREM_ROLES for f in formulas]),
        is_premise=np.append(snapshot.is_premise, np.ones(len(formulas), bool)),
        features=snapshot.features + Rows(features.rows.starts, ids[features.rows.values]),
        feature_kinds=np.append(snapshot.feature_kinds, features.kinds[unseen]),
        feature_keys=np.append(snapshot.feature_keys, features.keys[unseen]),
    )


def _with_proofs(snapshot: Snapshot, proofs: Sequence[LocalProof]) -> Snapshot:
    """They have no id and were added before any pass, so every ranker learns from them."""
    if not proofs:
        return snapshot
    old, proofs = snapshot.proofs, sorted(proofs)
    zeros = np.zeros(len(proofs), np.int32)
    joined = Proofs(
        np.append(old.ids, zeros),
        np.append(old.theorems, np.array([proof.theorem for proof in proofs], np.int32)),
        old.premises + Rows.of([sorted(set(proof.premises)) for proof in proofs]),
        np.append(old.is_human, [proof.is_human for proof in proofs]),
        np.append(old.added, zeros),
        np.append(old.withdrawn, zeros + NEVER),
    )
    return replace(snapshot, proofs=joined)


def unused_name(name: str, taken: Collection[str]) -> str:
    """`name`, or else the first free one of `name_2`, `name_3`, ..."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate
