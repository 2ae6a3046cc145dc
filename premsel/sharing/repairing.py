"""Proofs that cannot be carried over are hints: provers get what is left of them, and more.

A hint's premises are those that survive, then by turns the new formulas nearest to each lost
premise and to the theorem. Only what a prover then proves is stored.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import NamedTuple

import numpy as np

from premsel.attempts import slices
from premsel.attempts.attempt import Attempter
from premsel.attempts.executors import Search, choose_provers
from premsel.attempts.portfolios import DEFAULT_SECONDS, Step
from premsel.attempts.scheduler import Slice
from premsel.files import File
from premsel.formats.lists import Lists
from premsel.kb.bundle_rows import ProofRow
from premsel.kb.results import PremiseSource
from premsel.kb.rows import Floats, Ints
from premsel.kb.running import PassSummary
from premsel.passes.plans import Plan
from premsel.passes.proving import KnownFailures, prove_theorem
from premsel.passes.recording import PassContext
from premsel.provers.adapter import Prover
from premsel.settings import checked_seconds
from premsel.sharing.carrying import Shared, share
from premsel.sharing.matching import Match
from premsel.sharing.similarity import Similarities, successors

_EXTRAS = (16, 96)  # premises besides the survivors, in the first and second round
_MOST_HINTS = 2  # for a theorem: ATP proofs before human ones, and the least damaged first
_MOST_NEIGHBOURS = 2048  # kept of a formula, before those after a theorem are left out


class _Hint(NamedTuple):
    survivors: list[int]
    lost: list[int]  # old formulas
    proof: ProofRow


def share_and_repair(
    context: PassContext,
    old: File,
    symbols: Lists | None,
    provers: Sequence[str] = (),
    seconds: float = DEFAULT_SECONDS,
) -> Shared:
    """Share into the scope's library, then try its unproved theorems that have a hint."""
    chosen, seconds = choose_provers(provers, context.executor), checked_seconds(seconds)
    context.scope.select(context.snapshot())  # refuses a bad list before anything is stored
    shared = share(context, old, symbols)
    return replace(shared, repaired=_repair(context, shared.match, chosen, seconds))


def _repair(
    context: PassContext, match: Match, provers: Sequence[Prover], seconds: float
) -> PassSummary | None:
    """If there is nothing new to try, there is no pass."""
    context.progress.start("finding replacements")
    snapshot, similarities = context.snapshot(), Similarities(match)
    attempter, proved = Attempter(snapshot), snapshot.standing("atp").theorems
    unproved = set(np.setdiff1d(context.scope.select(snapshot), proved).tolist())
    changed = {old: new for old, (new, _) in successors(match, similarities).items()}
    hints = _hints(match, changed, unproved)
    wanted = {f for own in hints.values() for h in own for f in (h.proof.theorem, *h.lost)}
    found = similarities.neighbours(sorted(wanted), np.arange(len(match.new.names)))
    nearest = {f: _best_first(*row) for f, row in zip(sorted(wanted), found, strict=True)}
    for old in wanted.intersection(changed):
        nearest[old] = np.append(changed[old], nearest[old])
    failures, tries = KnownFailures(context, provers), {}
    for theorem, own in sorted(hints.items()):
        steps = _steps(theorem, own, nearest, provers, seconds, attempter)
        if any(failures.within(theorem, step.prover, given) < seconds for step, given in steps):
            tries[theorem] = steps
    if not tries:
        return None

    def search(theorem: int) -> Search[bool]:
        return prove_theorem(
            *(Plan("repair", [step for step, _ in tries[theorem]]), recording, failures, theorem),
            slice_for=lambda number, _: Slice(tries[theorem][number][1]),
            columns=lambda step: {"purpose": "repair", "extra_premises": step.premises},
        )

    details = {"from": match.old.rows.label, "provers": [*map(str, provers)], "seconds": seconds}
    with context.recording(snapshot, "repair", details) as recording:
        recording.run(len(tries), map(search, tries))
    return recording.summary(provers)


def _hints(match: Match, changed: dict[int, int], theorems: set[int]) -> dict[int, list[_Hint]]:
    hints: dict[int, list[_Hint]] = {}
    for proof in match.old.rows.standing:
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


def _steps(
    theorem: int,
    hints: Sequence[_Hint],
    nearest: dict[int, Ints],
    provers: Sequence[Prover],
    seconds: float,
    attempter: Attempter,
) -> list[tuple[Step, list[int]]]:
    """Each with its slice. A step's number of premises counts only the extra ones."""
    steps, snapshot = [], attempter.snapshot
    for extra in _EXTRAS:
        for survivors, lost, proof in hints:
            kept = slices.usable(snapshot, np.array(survivors[::-1], np.int64))
            size = len(kept) + len(lost) + extra
            columns = [nearest[f][nearest[f] < theorem][: 2 * size] for f in (*lost, proof.theorem)]
            by_turns = np.fromiter(chain(kept, *zip_longest(*columns, fillvalue=-1)), np.int64)
            for prover in provers:
                given = slices.readable(attempter, slices.usable(snapshot, by_turns), size, prover)
                steps.append((Step(PremiseSource(), extra, prover, seconds), given))
    return steps
