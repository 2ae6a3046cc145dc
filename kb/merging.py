"""Adding another database's passes, proofs, verdicts and attempts to a library, each once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from premsel.kb import schema
from premsel.kb.bundle_rows import AttemptRow, LibraryRows, PassRow, ProofRow, TrainingSetRow
from premsel.kb.errors import PremselError
from premsel.kb.proofs import NewProof, add_proofs, digest
from premsel.kb.results import pack, unpack
from premsel.kb.training_sets import add_training_sets
from premsel.kb.transaction import Transaction
from premsel.kb.verdicts import add_contradictions, add_verdicts, vouched_for


class Merged(NamedTuple):
    """How many rows were new."""

    passes: int
    proofs: int
    attempts: int
    withdrawn: int  # proofs that stood here until now
    disputed: int  # proofs that they withdrew, and that stand here until that is reproduced


def merge_results(transaction: Transaction, library_id: int, theirs: LibraryRows) -> Merged:
    """The library must already hold their formulas, at the same positions."""
    transaction.reading.execute("USE premsel_private")
    first_proof = transaction.next_id(schema.proofs, "proof_id")
    first_pass = transaction.next_id(schema.passes, "pass_id")
    passes: dict[str, int] = dict(_rows(transaction, "uid, pass_id FROM pass_rows", library_id))
    new = [row for row in theirs.passes if row.uid not in passes]
    passes |= {row.uid: number for number, row in enumerate(new, first_pass)}
    marks = ("learned_revision", "revision", "end_revision")
    cuts = sorted({getattr(row, mark) for row in new for mark in marks} - {None})
    local: dict[int | None, int] = {cut: at for at, cut in enumerate(cuts, transaction.revision)}
    proofs = _add_proofs_in_stages(transaction, library_id, theirs.proofs, cuts, passes)
    numbers, bases = [passes[row.uid] for row in new], {b.pass_uid: b for b in theirs.bases}
    renumbered = [
        row._replace(learned_revision=local[row.learned_revision], revision=local[row.revision])
        for row in new
    ]
    add_passes(transaction, library_id, renumbered)
    transaction.append(schema.arrivals, pass_id=numbers, origin=[row.origin for row in new])
    add_training_sets(transaction, numbers, [_renumbered(bases[row.uid], proofs) for row in new])
    unfinished = "pass_id FROM pass_rows ANTI JOIN pass_end_rows USING (pass_id)"
    running = {number for (number,) in _rows(transaction, unfinished, library_id)}
    ended = [row for row in theirs.passes if row.finished_at and passes[row.uid] in running]
    transaction.append(
        schema.pass_ends,
        pass_id=[passes[row.uid] for row in ended],
        finished_at=[row.finished_at for row in ended],
        revision=[local.get(row.end_revision, transaction.revision) for row in ended],
    )
    verdicts = [(proofs[v.proof_id], v.verdict, passes[v.pass_uid]) for v in theirs.verdicts]
    withdrawn, disputed = _add_verdicts(transaction, library_id, verdicts)
    attempts = _unknown_attempts(transaction, library_id, theirs, passes)
    add_attempts(transaction, library_id, attempts, passes, proofs, is_received=True)
    add_contradictions(transaction, library_id, [], None)
    added = transaction.next_id(schema.proofs, "proof_id") - first_proof
    fallen = sum(proof < first_proof for proof in withdrawn)
    return Merged(len(new), added, len(attempts), fallen, len(disputed))


def add_passes(transaction: Transaction, library_id: int, rows: Sequence[PassRow]) -> None:
    """They get the next numbers, and no end."""
    transaction.append(
        schema.passes,
        pass_id=transaction.next_id(schema.passes, "pass_id") + np.arange(len(rows)),
        library_id=library_id,
        ignores_received=False,
        **_columns(rows, [name for name in PassRow._fields if name in schema.passes.c]),
    )


def add_attempts(
    transaction: Transaction,
    library_id: int,
    rows: Sequence[AttemptRow],
    passes: Mapping[str, int],
    proofs: Mapping[int, int],
    is_received: bool,
) -> None:
    """`passes` and `proofs` give this database's numbers."""
    sizes, digests = [], []
    for row in rows:
        given = unpack(row.given)
        sizes.append(len(given))
        digests.append(digest(row.theorem, given))
    transaction.append(
        schema.attempts,
        attempt_id=transaction.next_id(schema.attempts, "attempt_id") + np.arange(len(rows)),
        library_id=library_id,
        pass_id=[passes[row.pass_uid] for row in rows],
        proof_id=[None if row.proof_id is None else proofs[row.proof_id] for row in rows],
        premises=sizes,
        digest=digests,
        is_received=is_received,
        **_columns(rows, [n for n in AttemptRow._fields if n not in ("pass_uid", "proof_id")]),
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


def _renumbered(basis: TrainingSetRow, proofs: Mapping[int, int]) -> TrainingSetRow:
    known, withdrawn = (
        pack(list(dict.fromkeys(proofs[proof] for proof in unpack(ids))))
        for ids in (basis.proofs, basis.withdrawn)
    )
    return basis._replace(proofs=known, withdrawn=withdrawn)


def _add_verdicts(
    transaction: Transaction, library_id: int, verdicts: Sequence[tuple[int, str, int]]
) -> tuple[set[int], set[int]]:
    """Returns the standing proofs that these withdraw, and those that they only dispute."""
    query = "proof_id, verdict, pass_id FROM verdict_rows JOIN pass_rows USING (pass_id)"
    stored = set(_rows(transaction, query, library_id))
    fallen = {proof for proof, verdict, _ in stored if verdict == "withdrawn"}
    ours = vouched_for(transaction.reading) - fallen
    stored |= {(proof, "withdrawn", at) for proof, verdict, at in stored if verdict == "disputed"}
    new = [
        (proof, "disputed" if verdict == "withdrawn" and proof in ours else verdict, number)
        for proof, verdict, number in dict.fromkeys(verdicts)
        if (proof, verdict, number) not in stored
    ]
    proofs, given, numbers = ([row[at] for row in new] for at in range(3))
    add_verdicts(transaction, proofs, given, numbers, is_received=True)  # type: ignore[arg-type]
    withdrawn = {proof for proof, verdict, _ in new if verdict == "withdrawn"}
    return withdrawn - fallen, {proof for proof, verdict, _ in new if verdict == "disputed"}


def _unknown_attempts(
    transaction: Transaction, library_id: int, theirs: LibraryRows, passes: Mapping[str, int]
) -> list[AttemptRow]:
    stored = _rows(transaction, "uid, pass_id, theorem, step FROM attempt_rows", library_id)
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


def _columns(rows: Sequence[Any], names: Sequence[str]) -> dict[str, list[Any]]:
    return {name: [getattr(row, name) for row in rows] for name in names}


def _rows(transaction: Transaction, selection: str, library_id: int) -> list[Any]:
    query = f"SELECT {selection} WHERE library_id = ?"
    return transaction.reading.execute(query, [library_id]).fetchall()
