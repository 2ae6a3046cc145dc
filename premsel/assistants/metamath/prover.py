"""Proving one theorem of a database: search, elaborate, and verify."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from premsel.assistants.metamath import search
from premsel.assistants.metamath.elaborating import compressed_proof
from premsel.assistants.metamath.network import networks
from premsel.assistants.metamath.policy import new_scored
from premsel.assistants.metamath.proofs import ProofError
from premsel.assistants.metamath.situations import Experience, Workspace
from premsel.assistants.metamath.theory import Theory
from premsel.assistants.metamath.verifying import Verified, verify
from premsel.kb.rows import Bools

_STEPS = 500  # between looks at the clock


class MetamathProver:
    """For the first `end` assertions. Any number of threads may use it."""

    def __init__(self, theory: Theory, end: int) -> None:
        self._theory, self._experience = theory, Experience(theory, end)
        self._own, self.tuning = threading.local(), search.Tuning()

    def prove(
        self,
        theorem: int,
        usable: Bools,
        seconds: float,
        is_stopped: Callable[[], bool] = lambda: False,
        needs_disjoint: bool = True,
    ) -> tuple[Verified | None, float]:
        """With the CPU seconds of the search. Unless it `needs_disjoint`, a proof may have
        further `$d` between the theorem's own variables."""
        if not hasattr(self._own, "workspace"):
            self._own.workspace = Workspace(self._experience)
        workspace: Workspace = self._own.workspace
        theory, rows, found = self._theory, workspace.store.rows, None
        with workspace.situation(theorem, usable, needs_disjoint) as (situation, goal):
            tables, state = search.new_tables(), search.GOING_ON
            arguments = tables, situation, networks(), self.tuning, new_scored()
            search.begin(tables, rows, goal)
            search.run(*arguments, 0)  # it may have to be compiled, which is not the search's time
            began = time.thread_time()
            while state != search.EXHAUSTED and not found and not is_stopped():
                if (state := search.run(*arguments, _STEPS)) == search.PROVED:
                    with suppress(ProofError):  # it cannot see to every `$d`
                        proof = compressed_proof(theory, theorem, *search.found_steps(tables, rows))
                        verified = verify(theory.declared, theory.assertions[theorem], proof)
                        found = None if verified.missing and needs_disjoint else verified
                    search.reject(tables)
                if time.thread_time() > began + seconds:
                    break
            search.end(tables, rows)
        return found, time.thread_time() - began
