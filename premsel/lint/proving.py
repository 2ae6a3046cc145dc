"""Short searches for checked proofs.

They run in this process and end after a number of rounds, not of seconds. So thousands take
little time, and a slower machine finds the same.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from premsel.attempts.certifying import Certifier, needed_by
from premsel.attempts.posing import posed
from premsel.formats.proofs import Proof, proof_of
from premsel.logic.encodings import Named
from premsel.logic.ground import CertificateError
from premsel.logic.terms import Term
from premsel.provers.guided.clauses import problem_text
from premsel.provers.guided.network import shipped_network
from premsel.provers.guided.search import Search
from premsel.provers.guided.settings import Settings

_SETTINGS = Settings(batch=12, growth=1, effort=150, decay=1, doubt=0, refresh=16, rounds=8)


class Found(NamedTuple):
    proof: Proof
    needs_goal: bool  # if not, the proof's premises contradict each other


def prove(goal: Named, premises: Mapping[str, Term]) -> Found | None:
    """The best premises should come first."""
    asked = posed(goal, premises)
    search = Search(problem_text(asked.problem), shipped_network(), _SETTINGS)
    if not search.run():
        return None
    refutation = search.refutation()
    sources = asked.sources({label for label, _, _ in refutation.instances})
    used = {name: premises[name] for name, _ in sources}
    with suppress(CertificateError):
        found = Certifier(goal.formula, used, sources).from_refutation(refutation)
        needed = used if asked.is_translated else needed_by(found.certificate, used)
        return Found(proof_of(goal, needed, found.certificate), found.status == "checked")
    return None
