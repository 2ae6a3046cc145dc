"""Tables to arrays, in a few bulk queries."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from duckdb import ColumnExpression, ConstantExpression

from premsel.kb.engine import Reading
from premsel.kb.errors import PremselError
from premsel.kb.file import find_library, library_ids, library_rows
from premsel.kb.rows import Ints, Rows
from premsel.kb.shipped_trees import due_choice, stored_choice
from premsel.kb.snapshot import NEVER, Proofs, Snapshot
from premsel.kb.training_sets import load_training_sets

# Each is a table and what is read of it. The first column orders the rows.
_FORMULAS = "formula_rows", "position, name, statement, statement_key, is_typed, is_premise"
_THEOREMS = "theorem_rows", "position"
_FEATURES = "feature_rows", "ordinal, position, feature_id"
_VOCABULARY = "vocabulary_rows", "feature_id, kind::TINYINT, key"
_DECLARATIONS = "declaration_rows", "symbol, type"
_PREMISES = "premise_rows", "proof_id << 32 | premise, proof_id, premise"
_PROOFS = (
    "proof_states",
    """proof_id, theorem, is_human, revision, coalesce(withdrawn_at, 2147483647),
    premsel_private.is_ignored(p, true, false), premsel_private.is_ignored(p, true, true)""",
)


def load_snapshot(
    connection: Reading, library: str | None, as_of: int | None, cache: Path, with_features: bool
) -> Snapshot:
    name, library_id = find_library(connection, library)
    begun = connection.execute(
        "SELECT pass_id, learned_revision, from_scratch, ignores_received "
        "FROM premsel_private.pass_rows"
    ).fetchall()
    passes = {number: learned for number, learned, *_ in begun}
    if as_of is not None and as_of not in passes:
        raise PremselError(f"there is no pass {as_of}")
    revision = latest_revision(connection) if as_of is None else passes[as_of]
    training_sets = load_training_sets(connection, library_id)
    if as_of in training_sets:
        revision = training_sets[as_of].revision

    def columns(table: str, read: str, is_wanted: bool = True) -> list[Any]:
        """Rows mostly arrive in order. Checking that here is far cheaper than ORDER BY."""
        rows = library_rows(connection, table, library_id).set_alias("p")
        is_known = ColumnExpression("revision") <= ConstantExpression(revision if is_wanted else 0)
        arrays: list[Any] = list(rows.filter(is_known).select(read).fetchnumpy().values())
        if (arrays[0][1:] < arrays[0][:-1]).any():
            order = np.argsort(arrays[0], kind="stable")
            return [array[order] for array in arrays]
        return arrays

    _, names, statements, keys, is_typed, is_premise = columns(*_FORMULAS)
    is_theorem = np.zeros(len(names), bool)
    is_theorem[columns(*_THEOREMS)[0]] = True
    _, owners, features = columns(*_FEATURES, with_features)
    _, kinds, feature_keys = columns(*_VOCABULARY, with_features)
    ids, theorems, is_human, added, withdrawn, *is_foreign = columns(*_PROOFS)
    withdrawn[withdrawn > revision] = NEVER
    foreign = [ids[ignored] for ignored in is_foreign]  # without and with those received
    _, users, premises = columns(*_PREMISES)
    used = Rows.from_pairs(np.searchsorted(ids, users), premises, len(ids))
    proofs = Proofs(ids, theorems, used, is_human, added, withdrawn)
    contradictions = load_contradictions(connection, library_id)
    settings = _settings(connection, library_id, as_of)
    snapshot = Snapshot(
        library=name,
        revision=revision,
        names=names.tolist(),
        statements=statements.tolist(),
        statement_keys=keys,
        is_typed=is_typed,
        is_theorem=is_theorem,
        is_premise=is_premise,
        features=Rows.from_pairs(owners, features, len(names)),
        feature_kinds=kinds,
        feature_keys=feature_keys,
        proofs=proofs.take(np.argsort(theorems, kind="stable")),
        declarations=dict(zip(*columns(*_DECLARATIONS), strict=True)),
        pass_revisions={number: at for number, at in passes.items() if at <= revision},
        ignored_proofs={number: foreign[more] for number, _, scratch, more in begun if scratch},
        foreign_proofs=foreign[True],
        cache=cache,
        pass_proofs={number: each.standing for number, each in training_sets.items()},
        contradictions=[known for known in contradictions if max(known) < len(names)],
        shipped_trees=_trees(connection, library_id, revision, settings),
        held_out=_held_out(settings, len(names)),
        found_proofs=_found_proofs(connection, library_id),
    )
    if as_of in training_sets:
        snapshot = training_sets[as_of].restrict(snapshot)
    if as_of is not None and as_of in snapshot.ignored_proofs:
        snapshot = snapshot.without(snapshot.ignored_proofs[as_of])
    return snapshot


def _settings(connection: Reading, library_id: int, number: int | None) -> dict[str, Any]:
    """Of a pass, which may have run elsewhere. So their values may be of any type."""
    query = "SELECT settings FROM premsel_private.pass_rows WHERE pass_id = ? AND library_id = ?"
    rows = connection.execute(query, [number, library_id]).fetchall()
    return dict(json.loads(rows[0][0])) if rows else {}


def _held_out(settings: dict[str, Any], formulas: int) -> frozenset[int]:
    listed = settings.get("held_out")
    positions = listed if isinstance(listed, list) else []
    return frozenset(at for at in positions if isinstance(at, int) and 0 <= at < formulas)


def _trees(connection: Reading, library_id: int, revision: int, settings: dict[str, Any]) -> str:
    """Those that the pass used, or else the library's."""
    if isinstance(used := settings.get("shipped_trees"), str):
        return used
    stored = stored_choice(connection, library_id, revision)
    return due_choice(connection, library_id, revision) if stored is None else stored


def _found_proofs(connection: Reading, library_id: int) -> list[Ints]:
    """In an order that is the same in every database that has these passes."""
    rows = connection.execute(
        "SELECT list(proof_id) FROM premsel_private.proof_rows p JOIN premsel_private.pass_rows "
        "USING (pass_id) WHERE p.library_id = ? GROUP BY started_at, uid ORDER BY started_at, uid",
        [library_id],
    )
    return [np.array(ids) for (ids,) in rows.fetchall()]


def load_contradictions(connection: Reading, library_id: int) -> list[frozenset[int]]:
    rows = connection.execute(
        "SELECT list(formula) FROM premsel_private.standing_contradictions WHERE library_id = ? "
        "GROUP BY contradiction_id ORDER BY contradiction_id",
        [library_id],
    )
    return [frozenset(formulas) for (formulas,) in rows.fetchall()]


def latest_revision(connection: Reading) -> int:
    query = "SELECT coalesce(max(revision), 0) FROM premsel_private.revisions"
    return int(connection.execute(query).fetchall()[0][0])


def load_explicit(connection: Reading, snapshot: Snapshot) -> Rows:
    """For each formula, the premises that its human proof names, as of the snapshot."""
    found = connection.execute(
        "SELECT theorem, premise FROM premsel_private.explicit_rows WHERE library_id = ? "
        "AND revision <= ? QUALIFY is_guess = bool_and(is_guess) OVER () ORDER BY ALL",
        [library_ids(connection)[snapshot.library], snapshot.revision],
    )
    theorems, premises = map(np.asarray, found.fetchnumpy().values())
    return Rows.from_pairs(theorems, premises, len(snapshot))


def empty_snapshot(library: str) -> Snapshot:
    """A library that does not exist yet."""
    ints, flags, keys = np.empty(0, np.int32), np.empty(0, bool), np.empty(0, np.uint64)
    proofs = Proofs(ints, ints, Rows.of([]), flags, ints, ints)
    kinds = np.empty(0, np.int8)
    return Snapshot(library, 0, [], [], keys, flags, flags, flags, Rows.of([]), kinds, keys, proofs)
