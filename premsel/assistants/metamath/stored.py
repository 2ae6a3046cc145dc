"""Searching for proofs, and checking them, in a library that was imported from a database."""

import textwrap
import threading
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from premsel.assistants import OwnProof, SourceLibrary
from premsel.assistants.metamath.library import library_of, written
from premsel.assistants.metamath.proofs import ProofError
from premsel.assistants.metamath.prover import MetamathProver
from premsel.assistants.metamath.source import Source
from premsel.assistants.metamath.theory import Theory
from premsel.assistants.metamath.verifying import Verified, disjoint_statements, verify_text
from premsel.kb.rows import Bools
from premsel.logic.ground import CertificateError

WIDTH = 79


class StoredDatabase:
    """`text` gives the database, which is read when it is first needed."""

    def __init__(self, name: str, text: Callable[[], str]) -> None:
        self._name, self._text, self._lock = name, text, threading.Lock()

    @cached_property
    def _theory(self) -> Theory:
        """A bundle may be anyone's, so its text must not name files of this machine."""
        return Theory(Source(Path(self._name), self._text(), may_include=False))

    @cached_property
    def _prover(self) -> MetamathProver:
        return MetamathProver(self._theory, len(self._theory.assertions))

    def library(self) -> SourceLibrary:
        return library_of(self._theory)

    def usable(self, theorem: int) -> Bools:
        return self._theory.usable(theorem)

    def search(
        self, theorem: int, given: Sequence[int], seconds: float, is_stopped: Callable[[], bool]
    ) -> tuple[OwnProof | None, float]:
        with self._lock:
            prover = self._prover
        usable = np.zeros(theorem, bool)
        usable[list(given)] = True
        found, spent = prover.prove(theorem, usable, seconds, is_stopped)
        return found and OwnProof(found.text, self._premises(found)), spent

    def check(self, theorem: int, premises: Collection[int], text: str) -> None:
        if not set(self._premises(self._verified(theorem, text))) <= set(premises):
            raise CertificateError("it has a step that is no premise of the proof")

    def written(self, theorem: int, text: str | None) -> str:
        assertion, axioms = self._theory.assertions[theorem], self._theory.axioms
        found = self._verified(theorem, text) if text else None
        proof = found.proof if found else " ".join(self._theory.declared.proof(assertion).split())
        used = self._premises(found) if found else self._theory.premises(theorem)
        rests_on = sorted(frozenset[int]().union(*(axioms[at] for at in used)))
        listed = " ".join(self._theory.assertions[at].label for at in rests_on) or "no axiom"
        lines = [
            f"$( This proof rests on {listed}. $)",
            disjoint_statements(found.dummies) if found else "",
        ]
        lines = [textwrap.fill(line, WIDTH, break_on_hyphens=False) for line in lines if line]
        return "\n".join([*lines, f"{written(assertion)} $=", *proof_lines(proof, "  ")]) + " $."

    def _verified(self, theorem: int, text: str) -> Verified:
        try:
            return verify_text(self._theory.declared, self._theory.assertions[theorem], text)
        except ProofError as error:
            raise CertificateError(f"it {error}") from None

    def _premises(self, found: Verified) -> list[int]:
        return self._theory.logical(found.used)


def proof_lines(proof: str, indent: str) -> list[str]:
    """They leave room for the `$.`. The letters of a compressed proof may break anywhere."""
    labels = proof.split()[: -1 if proof.startswith("(") else None]
    width = max(WIDTH - len(" $.") - len(indent), *map(len, labels), 20)
    return [indent + line for line in textwrap.wrap(proof, width, break_on_hyphens=False)]


def open_stored(name: str, text: Callable[[], str]) -> StoredDatabase:
    return StoredDatabase(name, text)
