"""Proving one theorem of a database: search, elaborate, and verify."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from premsel.assistants.metamath import search
from premsel.assistants.metamath.elaborating import compressed_proof
from premsel.assistants.metamath.network import networks
from premsel.assistants.metamath.policy import Situation, new_scored
from premsel.assistants.metamath.proofs import ProofError
from premsel.assistants.metamath.search import Strategy
from premsel.assistants.metamath.situations import Experience, Workspace
from premsel.assistants.metamath.store import shrink, size
from premsel.assistants.metamath.theory import Theory
from premsel.assistants.metamath.verifying import Verified, verify
from premsel.kb.rows import Bools

_STEPS = 500  # between looks at the clock
# Each with the share of the time by which it ends. They prove different theorems of set.mm.
_STRATEGIES = ((Strategy(24, 10, 100, 65), 0.6), (Strategy(64, 24, 400, 100), 1.0))


class MetamathProver:
    """For the first `end` assertions. Any number of threads may use it."""

    def __init__(self, theory: Theory, end: int) -> None:
        self._theory, self._experience = theory, Experience(theory, end)
        self._own = threading.local()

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
        found, spent = None, 0.0
        with workspace.situation(theorem, usable, needs_disjoint) as (situation, goal):
            for strategy, share in _STRATEGIES:
                if not found:
                    limit = share * seconds - spent
                    proofs = _Searching(self._theory, situation, goal, strategy)
                    found = proofs.first(limit, is_stopped, needs_disjoint)
                    spent += proofs.seconds
        return found, spent


class _Searching:
    def __init__(self, theory: Theory, situation: Situation, goal: int, strategy: Strategy) -> None:
        self._theory, self._situation, self._goal, self.seconds = theory, situation, goal, 0.0
        self._tables = search.new_tables()
        self._run = partial(search.run, self._tables, situation, networks(), strategy, new_scored())

    def first(
        self, seconds: float, is_stopped: Callable[[], bool], needs_disjoint: bool
    ) -> Verified | None:
        store, state, found = self._situation.store, search.GOING_ON, None
        kept = size(store)
        search.begin(self._tables, store.rows, self._goal)
        self._run(0)  # it may have to be compiled, which is not the search's time
        began = time.thread_time()
        while (
            state != search.EXHAUSTED and not found and self.seconds < seconds and not is_stopped()
        ):
            if (state := self._run(_STEPS)) == search.PROVED:
                with suppress(ProofError):  # the search cannot see to every `$d`
                    verified = self._verified()
                    found = None if verified.missing and needs_disjoint else verified
                search.reject(self._tables)
            self.seconds = time.thread_time() - began
        search.end(self._tables, store.rows)
        shrink(store, kept)
        return found

    def _verified(self) -> Verified:
        theory, theorem = self._theory, self._situation.horizon
        steps = search.found_steps(self._tables, self._situation.store.rows)
        proof = compressed_proof(theory, theorem, *steps)
        return verify(theory.declared, theory.assertions[theorem], proof)
