"""Proofs that cannot be carried over are hints: provers get what is left of them, and more.

A hint's premises are those that survive, then by turns the new formulas nearest to each lost
premise and to the theorem. Only what a prover then proves is stored.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np

from premsel.attempts.attempt import Attempter
from premsel.attempts.executors import Executor, Search
from premsel.kb.bundle_rows import ProofRow
from premsel.kb.passes import PassSummary, failures
from premsel.kb.proofs import digest
from premsel.kb.rows import Floats, Ints
from premsel.kb.store import Store
from premsel.passes.plan import Scope
from premsel.passes.recording import Recording, record_pass
from premsel.passes.theorems import select
from premsel.progress import SILENT, Progress
from premsel.provers.adapter import Prover
from premsel.settings import checked_seconds
from premsel.sharing.carrying import Shared, share
from premsel.sharing.likeness import Likeness, successors
from premsel.sharing.matching import Match

_EXTRAS = (16, 96)  # premises besides the survivors, in the first and second round
_MOST_HINTS = 2  # for a theorem: ATP proofs before human ones, and the least damaged first
_MOST_NEIGHBOURS = 2048  # kept of a formula, before those after a theorem are left out


class _Hint(NamedTuple):
    survivors: list[int]
    lost: list[int]  # old formulas
    proof: ProofRow


class _Try(NamedTuple):
    step: int
    prover: Prover
    size: int
    given: list[int]


def share_and_repair(
    store: Store,
    old: str | Path,
    scope: Scope,
    provers: Sequence[Prover],
    seconds: float,
    executor: Executor,
    symbols: Path | None = None,
    progress: Progress = SILENT,
) -> tuple[Shared, PassSummary | None]:
    """Share into the scope's library, then try its unproved theorems that have a hint.

    There is no pass if there is nothing new to try.
    """
    seconds, new = checked_seconds(seconds), store.library(scope.library)
    chosen = select(store.snapshot(new, features=False), scope.every, scope.theorems)
    shared = share(store, old, new, symbols, progress=progress)
    return shared, _repair(store, shared.match, scope, chosen, provers, seconds, executor, progress)


def _repair(
    store: Store,
    match: Match,
    scope: Scope,
    chosen: Ints,
    provers: Sequence[Prover],
    seconds: float,
    executor: Executor,
    progress: Progress,
) -> PassSummary | None:
    progress.start("finding replacements")
    snapshot = store.snapshot(scope.library, features=False)
    attempter, likeness = Attempter(snapshot, scope.memory), Likeness(match)
    unproved = set(np.setdiff1d(chosen, snapshot.standing("atp").theorems).tolist())
    changed = {old: new for old, (new, _) in successors(match, likeness).items()}
    hints = _hints(match, changed, unproved)
    wanted = {f for own in hints.values() for h in own for f in (h.proof.theorem, *h.lost)}
    found = likeness.neighbours(sorted(wanted), np.arange(len(match.new.names)))
    nearest = {f: _best_first(*row) for f, row in zip(sorted(wanted), found, strict=True)}
    for old in wanted.intersection(changed):
        nearest[old] = np.append(changed[old], nearest[old])
    failed = _failed(store, snapshot.library, provers, seconds, scope.memory, executor)
    plans = {}
    for theorem, own in sorted(hints.items()):
        problems = {
            (attempt.prover, digest(theorem, attempt.given)): attempt
            for attempt in reversed(_tries(theorem, own, nearest, provers, attempter))
        }
        if tries := sorted(attempt for key, attempt in problems.items() if key not in failed):
            plans[theorem] = tries
    if not plans:
        return None

    def work(recording: Recording) -> tuple[int, Iterable[Search[bool]]]:
        def search(theorem: int) -> Search[bool]:
            goal, done = attempter.formula(theorem), recording.done(theorem)
            for step, prover, size, given in plans[theorem]:
                if step not in done:
                    attempt = yield from attempter.attempt(goal, given, prover, seconds)
                    attempt = yield from attempter.shrink(goal, attempt)
                    attempt = yield from attempter.refute_premises(attempt)
                    recording.add(attempt.result(theorem, step, "repair", size))
                    if attempt.status == "proved":
                        return True
            return False

        return len(plans), map(search, plans)

    names = [str(prover) for prover in provers]
    details = {"from": match.old.rows.label, "provers": names, "seconds": seconds}
    return record_pass(store, scope, "repair", dict(details), work, provers, executor, progress)


def _hints(match: Match, changed: dict[int, int], theorems: set[int]) -> dict[int, list[_Hint]]:
    hints: dict[int, list[_Hint]] = {}
    for proof in match.old.standing:
        targets = [*match.theorems(proof.theorem), changed.get(proof.theorem, -1)]
        for theorem in theorems.intersection(targets):
            hint = _Hint(*match.premises(proof.premises, theorem), proof)
            if hint.lost or theorem == changed.get(proof.theorem):
                hints.setdefault(theorem, []).append(hint)
    return {
        theorem: sorted(own, key=lambda hint: (hint.proof.is_human, len(hint.lost)))[:_MOST_HINTS]
        for theorem, own in hints.items()
    }


def _best_first(formulas: Ints, similarities: Floats) -> Ints:
    return formulas[np.lexsort((-formulas, -similarities))[:_MOST_NEIGHBOURS]]


def _tries(
    theorem: int,
    hints: Sequence[_Hint],
    nearest: dict[int, Ints],
    provers: Sequence[Prover],
    attempter: Attempter,
) -> list[_Try]:
    tries: list[_Try] = []
    for extra in _EXTRAS:
        for survivors, lost, proof in hints:
            kept = attempter.useful(np.array(survivors[::-1], np.int64))
            size = len(kept) + len(lost) + extra
            columns = [nearest[f][nearest[f] < theorem][: 2 * size] for f in (*lost, proof.theorem)]
            by_turns = np.fromiter(chain(kept, *zip_longest(*columns, fillvalue=-1)), np.int64)
            for prover in provers:
                given = attempter.slice(attempter.useful(by_turns), size, prover)
                tries.append(_Try(len(tries), prover, extra, given))
    return tries


def _failed(
    store: Store,
    library: str,
    provers: Sequence[Prover],
    seconds: float,
    memory: int,
    executor: Executor,
) -> set[tuple[Prover, int]]:
    """The problems that each prover has already failed, with at least this much time."""
    versions = {prover: executor.version(prover) or "" for prover in provers}
    library_id, failed = store.libraries()[library], set[tuple[Prover, int]]()
    with store.read() as connection:
        for prover, version in versions.items():
            method = (prover.name, version, prover.strategy)
            digests, limits = failures(connection, library_id, *method, memory)
            failed.update((prover, problem) for problem in digests[limits >= seconds].tolist())
    return failed
