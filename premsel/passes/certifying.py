"""Certifying stored proofs, and checking their certificates again."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import partial

import numpy as np

from premsel.attempts.attempt import Attempter
from premsel.attempts.certifying import certify, contradicting, rebuild
from premsel.attempts.executors import Search, drive
from premsel.formats.certificates import certificate_text, check_text
from premsel.kb.checking import atp_proofs, stored_certificates
from premsel.kb.reports import check_passes
from premsel.kb.rows import Ints, batched
from premsel.kb.running import when_free
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.kb.verdicts import Findings, store_findings
from premsel.logic.ground import CertificateError
from premsel.passes.recording import PassContext

_BATCH = 500  # proofs whose certificates and statements are loaded at once
_STORING_SECONDS = 5.0  # between writes, so an interruption loses little


def check_proofs(context: PassContext, of_pass: int | None = None) -> dict[str, int]:
    """Every standing ATP proof in the scope. Counts them by what came of it."""
    store, snapshot = context.store, context.snapshot()
    check_passes(store, snapshot.library, [] if of_pass is None else [of_pass])
    proofs = snapshot.standing("atp")
    proofs = proofs.where(np.isin(proofs.ids, list(atp_proofs(store, snapshot.library, of_pass))))
    if context.scope.selection != "all":
        proofs = proofs.where(np.isin(proofs.theorems, context.scope.select(snapshot)))
    return certify_proofs(context, snapshot, proofs)


def certify_proofs(
    context: PassContext, snapshot: Snapshot, proofs: Proofs, offered: Mapping[int, str] = {}
) -> dict[str, int]:
    """A proof needs no prover if its stored certificate, or else the one offered, is accepted."""
    run, counts = _Certifying(context, snapshot, offered), Counter[str]()
    context.progress.start("certifying", len(proofs))
    try:
        with closing(drive(context.executor, run.searches(proofs))) as endings:
            for ending in endings:
                counts[ending] += 1
                context.progress.advance(note=f"{counts['checked']} checked")
                if time.monotonic() > run.stored_at + _STORING_SECONDS:
                    run.store()
    finally:
        run.store()
    return dict(sorted(counts.items())) | ({"with a bad certificate": run.bad} if run.bad else {})


class _Certifying:
    def __init__(
        self, context: PassContext, snapshot: Snapshot, offered: Mapping[int, str]
    ) -> None:
        self._context, self._offered = context, offered
        self._attempter = Attempter(snapshot, context.scope.memory, own=context.own)
        self._findings, self.stored_at, self.bad = Findings(), time.monotonic(), 0

    def searches(self, proofs: Proofs) -> Iterator[Search[str]]:
        for rows in batched(np.arange(len(proofs)), _BATCH):
            batch = proofs.take(rows)
            stored = stored_certificates(self._context.store, batch.ids.tolist())
            self._attempter.premises(np.union1d(batch.theorems, batch.premises.values).tolist())
            columns = (batch.ids.tolist(), batch.theorems.tolist(), batch.premises)
            for proof, theorem, premises in zip(*columns, strict=True):
                yield self._search(proof, theorem, premises, stored.get(proof))

    def store(self) -> None:
        findings, self._findings = self._findings, Findings()
        if findings != Findings():
            library = self._attempter.snapshot.library
            write = partial(store_findings, self._context.store, library, findings)
            when_free(write, self._context.progress.warn)
        self.stored_at = time.monotonic()

    def _search(self, proof: int, theorem: int, premises: Ints, stored: str | None) -> Search[str]:
        attempter, warn = self._attempter, self._context.progress.warn
        goal, used = attempter.goal(theorem), premises[::-1].tolist()
        statements, title = attempter.statements(used), f"proof {proof} of {goal.name}"
        if (text := stored or self._offered.get(proof)) is not None:
            try:
                if attempter.own:
                    attempter.own.check(theorem, used, text)
                else:
                    check_text(goal.formula, statements, text)
            except CertificateError as error:
                if stored:
                    warn(f"BAD CERTIFICATE: {title}: {error}")
                    self._findings.certificates[proof] = None
                    self.bad += 1
            else:
                self._findings.certificates |= {} if stored else {proof: text}
                return "checked"
        if attempter.own:
            rebuilt = yield from rebuild(attempter, goal, used)
            if isinstance(rebuilt.certificate, str):
                self._findings.certificates[proof] = rebuilt.certificate
                return "checked"
            self._findings.refuted.append(proof)
            warn(f"WITHDRAWN: no Metamath proof was found from the premises of {title}")
            return "withdrawn"
        found = yield from certify(goal.formula, statements, attempter.memory)
        if found.status == "checked":
            self._findings.certificates[proof] = certificate_text(found.certificate)
            return "checked"
        if found.status == "unchecked":
            warn(f"{title} stays a claim: {found.detail}")
            return "unchecked"
        if found.status == "contradictory":
            self._findings.contradictions.append(contradicting(attempter, used, found.certificate))
        else:
            self._findings.refuted.append(proof)
        warn(f"WITHDRAWN: {title} is {found.status}")
        return "withdrawn"
