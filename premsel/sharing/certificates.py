"""Certificates for shared proofs: the old ones under the renaming, or else new ones.

A formula also matches one whose parts or variables stand in another order. Then the old
certificate fails, and the proof is certified afresh from its premises.
"""

from contextlib import suppress

import numpy as np

from premsel.formats.certificates import certificate_text, read_certificate, renamed
from premsel.kb.checking import atp_proofs, checked_shared_proofs
from premsel.logic import forest as node
from premsel.logic.ground import CertificateError
from premsel.passes.certifying import certify_proofs
from premsel.passes.recording import PassContext
from premsel.sharing.matching import Match


def carry_certificates(context: PassContext, match: Match) -> int:
    """For the stored copies of checked proofs. Returns how many shared proofs are then checked."""
    store, library = context.store, match.new.rows.library
    if context.own:  # where no claim may stand
        snapshot, is_checked = context.snapshot(), atp_proofs(store, library)
        claims = [proof for proof in is_checked if not is_checked[proof]]
        certify_proofs(
            context, snapshot, snapshot.proofs.where(np.isin(snapshot.proofs.ids, claims))
        )
    elif match.old.rows.certificates and context.certify:
        snapshot, carried = context.snapshot(), _renamed_certificates(match)
        is_checked, proofs = atp_proofs(store, library), snapshot.standing("atp")
        rows = zip(proofs.ids.tolist(), proofs.theorems.tolist(), proofs.premises, strict=True)
        offered = {
            proof: text
            for proof, theorem, premises in rows
            if is_checked.get(proof) is False
            and (text := carried.get((theorem, *premises.tolist()))) is not None
        }
        certify_proofs(context, snapshot, proofs.where(np.isin(proofs.ids, list(offered))), offered)
    return checked_shared_proofs(store, library)


def _renamed_certificates(match: Match) -> dict[tuple[int, ...], str]:
    """By new theorem and premises. The text is empty for one that cannot be renamed."""
    old, new = match.old, match.new
    words = {
        (use.word, use.arity): new.forms.symbols[label].word
        for use, label in zip(old.forms.symbols, match.renaming.old.tolist(), strict=True)
        if label < len(new.forms.symbols) and use.kind != node.PREDICATE
    }
    texts, found = dict(old.rows.certificates), dict[tuple[int, ...], str]()
    for proof in (proof for proof in old.rows.standing if proof.proof_id in texts):
        for theorem, premises in match.carried(proof):
            images = {at: match.premise(at, theorem) for at in proof.premises}
            names = {old.names[at]: new.names[to] for at, to in images.items() if to is not None}
            found[theorem, *premises] = ""
            with suppress(CertificateError):
                certificate = renamed(read_certificate(texts[proof.proof_id]), names, words)
                found[theorem, *premises] = certificate_text(certificate)
    return found
