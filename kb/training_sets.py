"""What a pass learned from, where no revision can say it.

A pass that ran in another database never saw the proofs that this one had by then. It arrives with
its basis spelt out, and so does a pass that is run here `--as-of` such a pass.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from premsel.kb.bundle_rows import TrainingSetRow
from premsel.kb.engine import Reading
from premsel.kb.results import pack, unpack_array
from premsel.kb.rows import Ints, Rows
from premsel.kb.snapshot import FEATURE_KINDS, NEVER, Snapshot

if TYPE_CHECKING:
    from premsel.kb.transaction import Transaction

_IMPORTED = FEATURE_KINDS.index("imported")
_COLUMNS = TrainingSetRow._fields[1:]


class TrainingSet(NamedTuple):
    revision: int  # by which all of it is in this database
    formulas: int  # how many
    theorems: Ints
    featured: Ints  # the formulas that had imported features
    proofs: Ints  # ids, oldest first
    withdrawn: Ints  # those of them that no longer stood

    @property
    def standing(self) -> Ints:
        return np.setdiff1d(self.proofs, self.withdrawn)

    def restrict(self, snapshot: Snapshot) -> Snapshot:
        """The part of a later snapshot that the pass saw."""
        end, features, proofs = self.formulas, snapshot.features, snapshot.proofs
        owners, is_imported = features.owners, snapshot.feature_kinds[features.values] == _IMPORTED
        seen = (owners < end) & (~is_imported | np.isin(owners, self.featured))
        by_id = np.argsort(proofs.ids)
        rows = by_id[np.searchsorted(proofs.ids, self.proofs, sorter=by_id)]
        proofs = proofs.take(rows[np.argsort(proofs.theorems[rows], kind="stable")])
        withdrawn = np.where(np.isin(proofs.ids, self.withdrawn), 0, NEVER).astype(np.int32)
        return replace(
            snapshot,
            names=snapshot.names[:end],
            statements=snapshot.statements[:end],
            statement_keys=snapshot.statement_keys[:end],
            is_typed=snapshot.is_typed[:end],
            is_theorem=np.isin(np.arange(end), self.theorems),
            is_premise=snapshot.is_premise[:end],
            features=Rows.from_pairs(owners[seen], features.values[seen], end),
            proofs=replace(proofs, withdrawn=withdrawn),
        )


def load_training_sets(connection: Reading, library_id: int) -> dict[int, TrainingSet]:
    """By pass, for those that have one."""
    rows = connection.execute(
        f"SELECT pass_id, b.revision, {', '.join(_COLUMNS)} FROM premsel_private.basis_rows b "
        "JOIN premsel_private.pass_rows USING (pass_id) WHERE library_id = ?",
        [library_id],
    ).fetchall()
    return {row[0]: TrainingSet(row[1], row[2], *map(unpack_array, row[3:])) for row in rows}


def add_training_sets(
    transaction: "Transaction", pass_ids: list[int], rows: list[TrainingSetRow]
) -> None:
    from premsel.kb import schema

    columns = {name: [getattr(row, name) for row in rows] for name in _COLUMNS}
    transaction.append(schema.bases, pass_id=pass_ids, **columns)


def inherit_training_set(transaction: "Transaction", pass_id: int, as_of: int) -> None:
    query = f"SELECT '', {', '.join(_COLUMNS)} FROM premsel_private.basis_rows WHERE pass_id = ?"
    for row in transaction.reading.execute(query, [as_of]).fetchall():
        add_training_sets(transaction, [pass_id], [TrainingSetRow(*row)])


def list_training_sets(connection: Reading, library_id: int) -> list[TrainingSetRow]:
    """The basis of every pass of a library, as a bundle carries it."""

    def since(key: str, rows: str) -> list[Ints]:
        query = f"SELECT {key}, min(r.revision) FROM {rows} library_id = ? GROUP BY 1 ORDER BY 1"
        return list(map(np.asarray, connection.execute(query, [library_id]).fetchnumpy().values()))

    connection.execute("USE premsel_private")
    histories = [
        since("position", "formula_rows r WHERE"),
        since("position", "theorem_rows r WHERE"),
        since(
            "position",
            "feature_rows r JOIN vocabulary_rows USING (library_id, feature_id) "
            f"WHERE kind = {_IMPORTED} AND",
        ),
        since("proof_id", "proof_rows r WHERE"),
        since(
            "proof_id",
            "verdict_rows r JOIN proof_rows USING (proof_id) WHERE verdict = 'withdrawn' AND",
        ),
    ]
    stored, rows = load_training_sets(connection, library_id), []
    withdrawn = histories[-1][0]
    received, _ = since("proof_id", "proof_rows r WHERE is_received AND NOT is_human AND")
    for number, uid, learned, ignores_received in connection.execute(
        "SELECT pass_id, uid, learned_revision, ignores_received FROM pass_rows "
        "WHERE library_id = ? ORDER BY 1",
        [library_id],
    ).fetchall():
        formulas, *lists = (keys[revisions <= learned] for keys, revisions in histories)
        basis = stored.get(number) or TrainingSet(learned, len(formulas), *lists)
        # The receiver could not tell what was received here, nor what is merely disputed.
        disputed = np.setdiff1d(basis.withdrawn, withdrawn)
        unseen = np.append(disputed, received if ignores_received else [])
        proofs, gone = (ids[~np.isin(ids, unseen)] for ids in (basis.proofs, basis.withdrawn))
        basis = basis._replace(proofs=proofs, withdrawn=gone)
        rows.append(TrainingSetRow(uid, basis.formulas, *(pack(ids.tolist()) for ids in basis[2:])))
    return rows
