"""Importing a bundle: the library becomes the union of both, whole or not at all."""

from pathlib import Path

from premsel.importing.batches import batches
from premsel.importing.library import Imported, current_snapshot
from premsel.kb.additions import Additions, add_to_library
from premsel.kb.bundle_rows import LibraryRows
from premsel.kb.errors import PremselError
from premsel.kb.merging import merge_results
from premsel.kb.snapshot import Snapshot
from premsel.kb.sources import has_source
from premsel.kb.store import Store
from premsel.kb.summary import library_size
from premsel.progress import SILENT, Progress
from premsel.sharing.opening import check_certificates, gather, open_bundle

DISPUTED = (
    "the bundle withdraws {:,} of your proofs; they are marked as disputed, and stand until "
    "`premsel check --replay` or `premsel withdraw` withdraws them"
)


def import_bundle(
    database: Path, folder: Path, library: str | None = None, progress: Progress = SILENT
) -> Imported:
    """Make or extend a library, by default the one that the bundle names."""
    progress.start("reading")
    bundle, library_id = open_bundle(folder), None
    while library_id is None:  # again if another process extends the library meanwhile
        before = current_snapshot(database, library or bundle.library)
        if len(before) and has_source(Store(database), before.library) != bool(bundle.sources):
            raise PremselError(f"just one of {folder} and {before.library!r} is a Metamath library")
        certified = dict(bundle.certificates)
        if bundle.sources and any(
            not (p.is_human or p.proof_id in certified) for p in bundle.standing
        ):
            raise PremselError(
                f"{folder}: an ATP proof of a Metamath library needs its certificate"
            )
        additions = _additions(before, bundle, folder, progress)
        check_certificates(bundle, folder, progress, before)
        with Store(database, create=True).write("import") as transaction:
            if (library_id := add_to_library(transaction, before, additions)) is not None:
                merged = merge_results(transaction, library_id, bundle)
                size = library_size(transaction.reading, before.library)
    if transaction.changed:
        new = bundle.formulas[len(before) :]
        axioms = sum(not row.is_theorem for row in new)
        progress.tell(
            f"the bundle adds {axioms:,} axioms, {len(new) - axioms:,} theorems, "
            f"{merged.passes:,} passes, {merged.proofs:,} proofs, "
            f"{merged.certificates:,} certificates and {merged.attempts:,} attempts"
        )
    if merged.disputed:
        progress.warn(DISPUTED.format(merged.disputed))
    if merged.withdrawn:
        progress.warn(f"the bundle withdrew {merged.withdrawn:,} proofs that bundles had brought")
    return Imported(before.library, size, transaction.changed)


def _additions(
    before: Snapshot, bundle: LibraryRows, folder: Path, progress: Progress
) -> Additions:
    ours = zip(before.names, before.is_typed.tolist(), before.is_premise.tolist(), strict=True)
    for own, row in zip(ours, bundle.formulas, strict=False):
        if own != (row.name, row.is_typed, row.is_premise):
            raise PremselError(
                f"{folder} holds another version of library {before.library!r}: they differ at "
                f"position {row.position}, {row.name!r}. Carry its proofs over with "
                "`premsel share`, or give it its own --library"
            )
    collection = gather(bundle, folder, range(len(bundle.formulas)))
    new = collection.new_formulas(before, None)
    imported = {row.position: row.features for row in bundle.features}
    return Additions(
        batches(before, new, imported, progress),
        collection.check_sorts(before, new),
        [row.position for row in bundle.formulas if row.is_theorem],
        explicit=bundle.explicit,
        natives=bundle.natives,
        sources=bundle.sources if new else (),
        proof_lines={
            row.position: row.proof_lines for row in bundle.formulas if row.proof_lines is not None
        },
    )
