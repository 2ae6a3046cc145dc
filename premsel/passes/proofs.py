"""Reading a stored proof."""

from dataclasses import replace

from premsel.assistants import Native, native_proof, own_search_of
from premsel.formats.certificates import check_text
from premsel.formats.proofs import Proof, proof_of
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.statements import read_terms, read_types
from premsel.kb.checking import best_proof
from premsel.kb.errors import PremselError
from premsel.kb.store import Store
from premsel.logic.encodings import Named
from premsel.logic.ground import CertificateError


def read_proof(store: Store, library: str, theorem: str) -> Proof | None:
    """The theorem's best proof. Its certificate is checked again first."""
    if (stored := best_proof(store, library, theorem)) is None:
        return None
    formulas = [Formula(*row) for row in stored.formulas]
    *terms, goal = read_terms(formulas, read_types(stored.declarations))
    premises = {formula.name: term for formula, term in zip(formulas, terms, strict=False)}
    facts = {name: getattr(stored, name) for name in ("proof_id", "prover", "verdict", "is_human")}
    text, own = stored.certificate, own_search_of(store, library)
    try:
        if own:
            native: str | None = own.written(stored.position, text)
            facts["is_checked"], certificate = bool(text), None
        else:
            certificate = check_text(goal, premises, text) if text else None
            native = (
                native_proof(theorem, Native(*stored.native), [*premises])
                if stored.native
                else None
            )
    except CertificateError as error:
        cause = f"the certificate of proof {stored.proof_id} of {theorem} is refused: {error}"
        raise PremselError(f"{cause}; run `premsel check --proofs`") from None
    return replace(proof_of(Named(theorem, goal), premises, certificate), native=native, **facts)
