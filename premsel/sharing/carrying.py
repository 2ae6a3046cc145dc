"""Sharing: the proofs and failures of an old version that hold in a new one, with no search."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from premsel.files import File
from premsel.formats.lists import Lists
from premsel.kb.bundle_rows import AttemptRow, ProofRow, load_rows
from premsel.kb.errors import PremselError
from premsel.kb.proofs import NewProof
from premsel.kb.rows import pack, unpack
from premsel.kb.running import PassSummary
from premsel.kb.sharing import SharedResults, Unstored, add_unstored, find_unstored
from premsel.kb.store import Store
from premsel.passes.recording import PassContext
from premsel.sharing.certificates import carry_certificates
from premsel.sharing.matching import Match, match_versions
from premsel.sharing.union import DISPUTED

# An error may not recur, and a contradiction should be met, and reported, again.
_INHERITED = ("timeout", "gave_up", "countersatisfiable", "out_of_memory")


class CarriedCount(NamedTuple):
    what: str
    old: int  # that the old version has
    carried: int  # of those
    theorems: int  # of the new version, that they reach
    added: int  # rows that the new version lacked


@dataclass(frozen=True)
class Shared:
    atp: CarriedCount
    human: CarriedCount
    failures: CarriedCount
    gained: int  # theorems that had no ATP proof before
    withdrawn: int  # shared before, and since withdrawn in the old version
    match: Match
    checked: int | None  # of the new version's shared ATP proofs; None in a dry run
    repaired: PassSummary | None = None  # None also if there was nothing new to try


def share(context: PassContext, old: File, symbols: Lists | None, dry_run: bool = False) -> Shared:
    """Carry results from a library or bundle into the scope's library, as one revision.

    Certificates follow in later ones, as they are checked against the new statements.
    """
    store, progress = context.store, context.progress
    new = store.library(context.scope.library)
    match = match_versions(store, old, new, symbols, progress, for_sharing=True)
    if not any(formula.is_theorem for formula in match.new.formulas):
        raise PremselError(f"library {new!r} has no theorems; list them with `import --theorems`")
    progress.start("sharing")
    source = match.old.rows
    proofs = [(proof, _copies(match, proof)) for proof in match.old.rows.standing]
    failed = [attempt for attempt in source.attempts if attempt.status in _INHERITED]
    origins = {row.uid: row.origin for row in source.passes}
    failures = [list(_inherited(match, attempt, origins[attempt.pass_uid])) for attempt in failed]
    withdrawn = [proof for proof in source.proofs if proof.proof_id in source.withdrawn]
    results = SharedResults(
        source.label,
        list(_without_returning(store, match, proofs)),
        [image for proof in withdrawn for image in _copies(match, proof)],
        [image for images in failures for image in images],
        _least_memory(match, failed),
        source.is_bundle,
    )
    if dry_run:
        with store.read() as connection:
            unstored = find_unstored(connection, new, results)
    else:
        with store.write("share") as transaction:
            unstored = find_unstored(transaction.reading, new, results)
            add_unstored(transaction, results, unstored)
    checked = None if dry_run else carry_certificates(context, match)
    if unstored.disputes:
        progress.warn(DISPUTED.format(len(unstored.disputes)))
    gained = {proof.theorem for proof in unstored.proofs if not proof.is_human} - unstored.proved
    return Shared(
        _proof_count(proofs, unstored, is_human=False),
        _proof_count(proofs, unstored, is_human=True),
        _count("failed attempts", failures, len(unstored.failures)),
        len(gained),
        len(unstored.withdrawals),
        match,
        checked,
    )


def _copies(match: Match, proof: ProofRow) -> list[NewProof]:
    """The proofs that an old one becomes in the new version."""
    rows = match.old.rows
    origin = f"{rows.label}: {match.old.names[proof.theorem]}, proof {proof.proof_id}"
    provenance = ("shared", proof.is_human, None, proof.prover, origin, rows.is_bundle)
    return [NewProof(theorem, premises, *provenance) for theorem, premises in match.carried(proof)]


def _without_returning(
    store: Store, match: Match, proofs: Sequence[tuple[ProofRow, list[NewProof]]]
) -> Iterator[NewProof]:
    """A proof that was itself shared may be on its way back to where it came from."""
    if not any(proof.source == "shared" for proof, _ in proofs):
        yield from (copy for _, copies in proofs for copy in copies)
        return
    classes = {images[0]: images for images in match.images.values()}
    firsts = {at: first for first, images in classes.items() for at in images}

    def content(proof: ProofRow | NewProof) -> tuple[object, ...]:
        used = (firsts.get(at, at) for at in proof.premises if not match.new.is_trivial[at])
        return proof.theorem, proof.is_human, frozenset(used)

    with store.read() as connection:
        stored = load_rows(connection, match.new.rows.library, ["proofs"]).proofs
    known = {content(proof) for proof in stored if proof.theorem < len(match.new)}
    for proof, images in proofs:
        yield from (p for p in images if proof.source != "shared" or content(p) not in known)


def _inherited(match: Match, attempt: AttemptRow, where: str) -> Iterator[AttemptRow]:
    """The attempt on each new theorem that has its whole problem, premise for premise."""
    origin = attempt.origin or f"{where}: {match.old.names[attempt.theorem]}"
    for theorem in match.theorems(attempt.theorem):
        given = unpack(attempt.given)
        images = match.premises(given, theorem)[0]
        if len(set(images)) == len(given):
            packed = attempt.given if images == given else pack(images)
            yield attempt._replace(theorem=theorem, given=packed, origin=origin)


def _least_memory(match: Match, failed: Sequence[AttemptRow]) -> int:
    short = {attempt.pass_uid for attempt in failed if attempt.status == "out_of_memory"}
    passes = (row for row in match.old.rows.passes if row.uid in short)
    limits = [json.loads(row.settings).get("memory") for row in passes]
    return min((limit if isinstance(limit, int) else 0 for limit in limits), default=0)


def _proof_count(
    proofs: Sequence[tuple[ProofRow, list[NewProof]]], unstored: Unstored, is_human: bool
) -> CarriedCount:
    images = [found for proof, found in proofs if proof.is_human == is_human]
    added = sum(proof.is_human == is_human for proof in unstored.proofs)
    return _count("human proofs" if is_human else "atp proofs", images, added)


def _count(
    what: str, images: Sequence[Sequence[NewProof | AttemptRow]], added: int
) -> CarriedCount:
    theorems = {image.theorem for found in images for image in found}
    return CarriedCount(what, len(images), sum(map(bool, images)), len(theorems), added)
