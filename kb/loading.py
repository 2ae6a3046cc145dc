"""Tables to arrays, in a few bulk queries. DuckDB returns rows in the order they were added."""

from pathlib import Path
from typing import Any

import numpy as np

from premsel.kb.engine import Reading
from premsel.kb.errors import PremselError
from premsel.kb.rows import Rows
from premsel.kb.snapshot import NEVER, Proofs, Snapshot
from premsel.kb.store import find_library, library_ids
from premsel.kb.training_sets import load_training_sets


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
    bases = load_training_sets(connection, library_id)
    if as_of in bases:
        revision = bases[as_of].revision

    def columns(table: str, names: str, where: str = "true") -> list[Any]:
        found = connection.execute(
            f"SELECT {names} FROM premsel_private.{table} "
            f"WHERE library_id = {library_id} AND revision <= {revision} AND {where}"
        )
        return list(found.fetchnumpy().values())

    names, statements, keys, is_typed, is_premise = columns(
        "formula_rows", "name, statement, statement_key, is_typed, is_premise"
    )
    is_theorem = np.zeros(len(names), bool)
    is_theorem[columns("theorem_rows", "position")[0]] = True
    owners, features = columns("feature_rows", "position, feature_id", str(with_features))
    kinds, feature_keys = columns("vocabulary_rows", "kind::TINYINT, key", str(with_features))
    ids, theorems, is_human, added, *is_foreign = columns(
        "proof_rows p",
        "proof_id, theorem, is_human, revision, "
        "premsel_private.is_ignored(p, true, false), premsel_private.is_ignored(p, true, true)",
    )
    foreign = [ids[ignored] for ignored in is_foreign]  # without and with those received
    users, premises = columns("premise_rows", "proof_id, premise")
    withdrawn = np.full(len(ids), NEVER, np.int32)
    for proof, when in connection.execute(
        "SELECT proof_id, min(v.revision) FROM premsel_private.verdict_rows v "
        "JOIN premsel_private.proof_rows USING (proof_id) "
        f"WHERE verdict = 'withdrawn' AND library_id = {library_id} AND v.revision <= {revision} "
        "GROUP BY ALL"
    ).fetchall():
        withdrawn[np.searchsorted(ids, proof)] = when
    used = Rows.from_pairs(np.searchsorted(ids, users), premises, len(ids))
    proofs = Proofs(ids, theorems, used, is_human, added, withdrawn)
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
        declarations=dict(zip(*columns("declaration_rows", "symbol, type"), strict=True)),
        pass_revisions={number: at for number, at in passes.items() if at <= revision},
        ignored_proofs={number: foreign[more] for number, _, scratch, more in begun if scratch},
        foreign_proofs=foreign[True],
        cache=cache,
        pass_proofs={number: basis.standing for number, basis in bases.items()},
        contradictions=[
            known
            for known in load_contradictions(connection, library_id)
            if max(known) < len(names)
        ],
    )
    if as_of in bases:
        snapshot = bases[as_of].restrict(snapshot)
    if as_of is not None and as_of in snapshot.ignored_proofs:
        snapshot = snapshot.without(snapshot.ignored_proofs[as_of])
    return snapshot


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
    theorems, premises = (
        connection.execute(
            "SELECT theorem, premise FROM premsel_private.explicit_rows "
            "WHERE library_id = ? AND revision <= ? "
            "QUALIFY is_guess = bool_and(is_guess) OVER () ORDER BY ALL",
            [library_ids(connection)[snapshot.library], snapshot.revision],
        )
        .fetchnumpy()
        .values()
    )
    return Rows.from_pairs(np.asarray(theorems), np.asarray(premises), len(snapshot))


def empty_snapshot(library: str) -> Snapshot:
    """A library that does not exist yet."""
    ints, flags, keys = np.empty(0, np.int32), np.empty(0, bool), np.empty(0, np.uint64)
    proofs = Proofs(ints, ints, Rows.of([]), flags, ints, ints)
    kinds = np.empty(0, np.int8)
    return Snapshot(library, 0, [], [], keys, flags, flags, flags, Rows.of([]), kinds, keys, proofs)
