"""The training data of an imported pass, and of a pass that is run `--as-of` one.

It is listed item by item, because the pass's revision numbers belong to another database.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from premsel.kb.bundle_rows import TrainingSetRow
from premsel.kb.engine import Reading
from premsel.kb.rows import Ints, Rows, pack, unpack_array
from premsel.kb.snapshot import FEATURE_KINDS, NEVER, Snapshot

_IMPORTED = FEATURE_KINDS.index("imported")
# For each list of a training set: all its possible items, and the revision that added each.
_HISTORIES = """
    SELECT 0 AS list, position AS item, revision FROM formula_rows WHERE library_id = $1
    UNION ALL SELECT 1, position, revision FROM theorem_rows WHERE library_id = $1
    UNION ALL SELECT 2, position, min(r.revision)
        FROM feature_rows r JOIN vocabulary_rows USING (library_id, feature_id)
        WHERE library_id = $1 AND kind = $2 GROUP BY ALL
    UNION ALL SELECT 3, proof_id, revision FROM proof_rows WHERE library_id = $1
    UNION ALL SELECT 4, proof_id, withdrawn_at FROM proof_states
        WHERE library_id = $1 AND NOT stands ORDER BY ALL
"""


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
            snapshot.prefix(end),
            is_theorem=np.isin(np.arange(end), self.theorems),
            features=Rows.from_pairs(owners[seen], features.values[seen], end),
            proofs=replace(proofs, withdrawn=withdrawn),
        )


def load_training_sets(connection: Reading, library_id: int) -> dict[int, TrainingSet]:
    """By pass, for those that have one."""
    rows = connection.execute(
        "SELECT pass_id, t.revision, formulas, theorems, featured, proofs, withdrawn "
        "FROM premsel_private.training_set_rows t JOIN premsel_private.pass_rows USING (pass_id) "
        "WHERE library_id = ?",
        [library_id],
    ).fetchall()
    return {row[0]: TrainingSet(row[1], row[2], *map(unpack_array, row[3:])) for row in rows}


def list_training_sets(connection: Reading, library_id: int) -> list[TrainingSetRow]:
    """That of every pass of a library, as a bundle carries it."""
    connection.execute("USE premsel_private")
    found = connection.execute(_HISTORIES, [library_id, _IMPORTED]).fetchnumpy()
    which, items, revisions = map(np.asarray, found.values())
    query = "SELECT proof_id FROM proof_rows WHERE library_id = ? AND is_received AND NOT is_human"
    received = [proof for (proof,) in connection.execute(query, [library_id]).fetchall()]
    stored, rows = load_training_sets(connection, library_id), []
    for number, uid, learned, ignores_received in connection.execute(
        "SELECT pass_id, uid, learned_revision, ignores_received FROM pass_rows "
        "WHERE library_id = ? ORDER BY pass_id",
        [library_id],
    ).fetchall():
        formulas, *lists = (items[(which == at) & (revisions <= learned)] for at in range(5))
        seen = stored.get(number) or TrainingSet(learned, len(formulas), *lists)
        # The receiver could not tell what was received here, nor what is merely disputed.
        disputed = np.setdiff1d(seen.withdrawn, items[which == 4])
        unseen = np.append(disputed, received if ignores_received else [])
        proofs = [ids[~np.isin(ids, unseen)] for ids in (seen.proofs, seen.withdrawn)]
        packed = [pack(ids.tolist()) for ids in (seen.theorems, seen.featured, *proofs)]
        rows.append(TrainingSetRow(uid, seen.formulas, *packed))
    return rows
