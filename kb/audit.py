"""What keys and constraints would guarantee, checked on request."""

from collections.abc import Iterator
from typing import Any

from duckdb_sqlalchemy import Dialect
from sqlalchemy import Select, Table, exists, func, or_, select

from premsel.kb import schema as s
from premsel.kb.engine import Reading
from premsel.kb.results import STATUSES
from premsel.kb.rows import unpack, unpack_array
from premsel.kb.store import Store


def _repeated(table: Table, *keys: str) -> Select[Any]:
    return select(*table.c[keys]).group_by(*table.c[keys]).having(func.count() > 1)


def _dangling(table: Table, target: Table, key: str, target_key: str = "") -> Select[Any]:
    """The keys that match no row of the target, in the same library where both have one."""
    equal = [table.c[key] == target.c[target_key or key]]
    if "library_id" in table.c and "library_id" in target.c:
        equal.append(table.c.library_id == target.c.library_id)
    return select(table.c[key]).where(~exists().where(*equal))


_FORMULAS, _PROOFS, _PREMISES, _ATTEMPTS = s.formulas.c, s.proofs.c, s.premises.c, s.attempts.c
_FIRST, _LAST = func.min(_FORMULAS.position), func.max(_FORMULAS.position)
_POSITIONS = func.count(_FORMULAS.position.distinct())
_SIZE = select(func.count()).where(_PREMISES.proof_id == _PROOFS.proof_id).scalar_subquery()
_HAS_PROOF = exists().where(
    _PROOFS.proof_id == _ATTEMPTS.proof_id, _PROOFS.theorem == _ATTEMPTS.theorem
)

# Each query gives the rows that break its rule.
_RULES: dict[str, Select[Any]] = {
    "positions run from 0 without a gap": select(_FORMULAS.library_id)
    .group_by(_FORMULAS.library_id)
    .having(or_(_FIRST != 0, func.count() != _LAST + 1, func.count() != _POSITIONS)),
    "a name stands once in a library": _repeated(s.formulas, "library_id", "name"),
    "a theorem is marked once": _repeated(s.theorems, "library_id", "position"),
    "a revision stands once": _repeated(s.revisions, "revision"),
    "a proof stands once": _repeated(s.proofs, "proof_id"),
    "a pass stands once": _repeated(s.passes, "library_id", "uid"),
    "an attempt has its own identity": _repeated(s.attempts, "library_id", "uid"),
    "a pass tries a step once on a theorem": _repeated(
        s.attempts, "pass_id", "theorem", "step"
    ).where(_ATTEMPTS.origin.is_(None), _ATTEMPTS.step.is_not(None)),
    "features belong to formulas": _dangling(s.features, s.formulas, "position"),
    "features are in the vocabulary": _dangling(s.features, s.vocabulary, "feature_id"),
    "proofs belong to formulas": _dangling(s.proofs, s.formulas, "theorem", "position"),
    "attempts belong to formulas": _dangling(s.attempts, s.formulas, "theorem", "position"),
    "attempts belong to passes": _dangling(s.attempts, s.passes, "pass_id"),
    "premises belong to proofs": _dangling(s.premises, s.proofs, "proof_id"),
    "verdicts belong to proofs": _dangling(s.verdicts, s.proofs, "proof_id"),
    "certificates belong to proofs": _dangling(s.certificates, s.proofs, "proof_id"),
    "no formulas contradict each other": _dangling(
        s.contradictions, s.retractions, "contradiction_id"
    ).distinct(),
    "premises precede their theorem": select(_PREMISES.premise).where(
        _PREMISES.proof_id == _PROOFS.proof_id, ~_PREMISES.premise.between(0, _PROOFS.theorem - 1)
    ),
    "a proof has as many premises as it says": select(_PROOFS.size).where(_PROOFS.size != _SIZE),
    "an attempt has a known status": select(_ATTEMPTS.uid).where(_ATTEMPTS.status.not_in(STATUSES)),
    "just the proved attempts have a proof, of their theorem": select(_ATTEMPTS.uid).where(
        (_ATTEMPTS.status == "proved") != _HAS_PROOF
    ),
}
_GIVEN_AND_USED = """
    SELECT given, used FROM (
        SELECT DISTINCT proof_id, given FROM premsel_private.attempt_rows WHERE proof_id IS NOT NULL
    ) JOIN (
        SELECT proof_id, list(premise) AS used FROM premsel_private.premise_rows GROUP BY ALL
    ) USING (proof_id)
"""
_GIVEN = "SELECT theorem, given FROM premsel_private.attempt_rows"


def audit(store: Store) -> dict[str, int]:
    """For each rule, how many rows break it."""
    faults = {}
    with store.read() as connection:
        for rule, query in _RULES.items():
            text = query.compile(dialect=Dialect(), compile_kwargs={"literal_binds": True})
            faults[rule] = len(connection.sql(str(text)))
        faults["a proof uses only what its attempt was given"] = sum(
            not set(used) <= set(unpack(given))
            for given, used in _rows(connection, _GIVEN_AND_USED)
        )
        faults["an attempt is given only what precedes its theorem"] = sum(
            int(unpack_array(given).max(initial=-1) >= theorem)
            for theorem, given in _rows(connection, _GIVEN)
        )
    return faults


def _rows(connection: Reading, query: str) -> Iterator[tuple[Any, ...]]:
    found = connection.execute(query)
    while rows := found.fetchmany(10_000):
        yield from rows
