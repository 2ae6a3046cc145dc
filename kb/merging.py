"""Adding another database's passes, proofs, verdicts and attempts to a library, each once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import select

from premsel.kb import schema
from premsel.kb.attempts import add_attempts
from premsel.kb.bundle_rows import AttemptRow, LibraryRows, PassRow, ProofRow, TrainingSetRow
from premsel.kb.certificates import add_certificates
from premsel.kb.errors import PremselError
from premsel.kb.proofs import NewProof, add_proofs
from premsel.kb.results import from_published
from premsel.kb.rows import pack, unpack
from premsel.kb.transaction import Transaction
from premsel.kb.verdicts import add_contradictions, trusted_proofs

_BATCH = 50_000  # attempts whose premises are unpacked at once


class Merged(NamedTuple):
    """How many rows were new."""

    passes: int
    proofs: int
    certificates: int
    attempts: int
    withdrawn: int  # proofs that stood here until now
    disputed: int  # proofs that they withdrew, and that stand here until that is reproduced


def merge_results(transaction: Transaction, library_id: int, theirs: LibraryRows) -> Merged:
    """The library must already hold their formulas, at the same positions.

    Their certificates must have been checked against it.
    """
    first_proof = transaction.next_id(schema.proofs, "proof_id")
    first_pass = transaction.next_id(schema.passes, "pass_id")
    passes = dict[str, int](transaction.of_library(schema.passes, library_id, "uid", "pass_id"))
    new = [row for row in theirs.passes if row.uid not in passes]
    passes |= {row.uid: number for number, row in enumerate(new, first_pass)}
    marks = ("learned_revision", "revision", "end_revision")
    cuts = sorted({getattr(row, mark) for row in new for mark in marks} - {None})
    local: dict[int | None, int] = {cut: at for at, cut in enumerate(cuts, transaction.revision)}
    proofs = _add_proofs_in_stages(transaction, library_id, theirs.proofs, cuts, passes)
    _add_passes(transaction, library_id, theirs, new, passes, proofs, local)
    verdicts = [(proofs[v.proof_id], v.verdict, passes[v.pass_uid]) for v in theirs.verdicts]
    withdrawn, disputed = _add_verdicts(transaction, verdicts)
    certificates = {proofs[proof]: text for proof, text in theirs.certificates}
    certified = add_certificates(transaction, library_id, certificates)
    attempts = _unknown_attempts(transaction, library_id, theirs, passes)
    add_received(transaction, attempts, passes, proofs, library_id=library_id, is_received=True)
    add_contradictions(transaction, library_id, [], None)
    added = transaction.next_id(schema.proofs, "proof_id") - first_proof
    older = sum(proof < first_proof for proof in withdrawn)
    return Merged(len(new), added, certified, len(attempts), older, len(disputed))


def _add_passes(
    transaction: Transaction,
    library_id: int,
    theirs: LibraryRows,
    new: Sequence[PassRow],
    passes: Mapping[str, int],
    proofs: Mapping[int, int],
    revisions: Mapping[int | None, int],
) -> None:
    """The mappings give this database's numbers. Passes that have since ended get their end."""
    numbers, sets = [passes[row.uid] for row in new], {row.pass_uid: row for row in theirs.bases}
    transaction.append_rows(
        schema.passes,
        PassRow._fields,
        new,
        pass_id=numbers,
        library_id=library_id,
        ignores_received=False,
        learned_revision=[revisions[row.learned_revision] for row in new],
        revision=[revisions[row.revision] for row in new],
    )
    transaction.append(schema.imported_passes, pass_id=numbers, origin=[row.origin for row in new])
    listed = [_renumbered(sets[row.uid], proofs) for row in new]
    transaction.append_rows(schema.training_sets, TrainingSetRow._fields, listed, pass_id=numbers)
    finished = {number for (number,) in transaction.rows(select(schema.pass_ends.c.pass_id))}
    ended = [row for row in theirs.passes if row.finished_at and passes[row.uid] not in finished]
    transaction.append(
        schema.pass_ends,
        pass_id=[passes[row.uid] for row in ended],
        finished_at=[row.finished_at for row in ended],
        revision=[revisions.get(row.end_revision, transaction.revision) for row in ended],
    )


def add_received(
    transaction: Transaction,
    rows: Sequence[AttemptRow],
    passes: Mapping[str, int],
    proofs: Mapping[int, int],
    **columns: Any,
) -> None:
    """Store attempts that ran elsewhere. `passes` and `proofs` give this database's numbers."""
    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        results = [from_published(row._asdict() | {"given": unpack(row.given)}) for row in batch]
        add_attempts(
            transaction,
            results,
            pass_id=[passes[row.pass_uid] for row in batch],
            proof_id=[None if row.proof_id is None else proofs[row.proof_id] for row in batch],
            replayed_proof=[proofs.get(result.replayed_proof or -1) for result in results],
            **{name: [getattr(row, name) for row in batch] for name in ("uid", "given", "origin")},
            **columns,
        )


def _add_proofs_in_stages(
    transaction: Transaction,
    library_id: int,
    rows: Sequence[ProofRow],
    cuts: Sequence[int],
    passes: Mapping[str, int],
) -> dict[int, int]:
    """A revision ends at each cut, so that proofs come before or after a pass as they did there."""
    stages: dict[int, list[ProofRow]] = defaultdict(list)
    for row in rows:
        stages[bisect_left(cuts, row.revision)].append(row)
    ids: dict[int, int] = {}
    for stage in range(len(cuts) + 1):
        if stage:
            transaction.next_revision("import")
        proofs = [
            NewProof(
                *(row.theorem, row.premises, row.source, row.is_human),
                *(passes.get(row.pass_uid or ""), row.prover or None, row.origin or None),
                is_received=True,
            )
            for row in stages[stage]
        ]
        stored = add_proofs(transaction, library_id, proofs)
        ids.update(zip((row.proof_id for row in stages[stage]), stored, strict=True))
    return ids


def _renumbered(row: TrainingSetRow, proofs: Mapping[int, int]) -> TrainingSetRow:
    known, withdrawn = (
        pack(list(dict.fromkeys(proofs[proof] for proof in unpack(ids))))
        for ids in (row.proofs, row.withdrawn)
    )
    return row._replace(proofs=known, withdrawn=withdrawn)


def _add_verdicts(
    transaction: Transaction, verdicts: Sequence[tuple[int, str, int]]
) -> tuple[set[int], set[int]]:
    """Returns the standing proofs that these withdraw, and those that they only dispute."""
    columns = ("proof_id", "verdict", "pass_id")
    stored = set(transaction.rows(select(*schema.verdicts.c[columns])))
    query = "SELECT proof_id FROM premsel_private.proof_states WHERE NOT stands"
    gone = {proof for (proof,) in transaction.reading.execute(query).fetchall()}
    ours = trusted_proofs(transaction.reading) - gone
    stored |= {(proof, "withdrawn", at) for proof, verdict, at in stored if verdict == "disputed"}
    new = [
        (proof, "disputed" if verdict == "withdrawn" and proof in ours else verdict, number)
        for proof, verdict, number in dict.fromkeys(verdicts)
        if (proof, verdict, number) not in stored
    ]
    transaction.append_rows(schema.verdicts, columns, new, is_received=True)
    withdrawn = {proof for proof, verdict, _ in new if verdict == "withdrawn"}
    return withdrawn - gone, {proof for proof, verdict, _ in new if verdict == "disputed"}


def _unknown_attempts(
    transaction: Transaction, library_id: int, theirs: LibraryRows, passes: Mapping[str, int]
) -> list[AttemptRow]:
    columns = ("uid", "pass_id", "theorem", "step")
    stored = transaction.of_library(schema.attempts, library_id, *columns)
    uids, steps = {row[0] for row in stored}, {row[1:] for row in stored}
    new = [row for row in theirs.attempts if row.uid not in uids]
    for row in new:
        if row.origin or row.ranker == "replay":  # these repeat steps
            continue
        if (step := (passes[row.pass_uid], row.theorem, row.step)) in steps:
            name = theirs.formulas[row.theorem].name
            raise PremselError(
                f"{theirs.label}: pass {step[0]} would have two attempts at one step on {name}; "
                "was it resumed in two copies of a database? Use `premsel share` for its proofs"
            )
        steps.add(step)
    return new
