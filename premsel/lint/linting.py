"""Looking through a library. Each formula is judged by what precedes it."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np
from threadpoolctl import threadpool_limits

from premsel import rankers
from premsel.attempts.attempt import FALSE, Attempter
from premsel.attempts.slices import usable
from premsel.files import File
from premsel.formats.lists import spell
from premsel.formats.proofs import Proof
from premsel.formats.tptp.statements import open_text
from premsel.kb.errors import unknown
from premsel.kb.rows import Bools, Ints, batched
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.lint.findings import KINDS, Finding
from premsel.lint.proving import prove
from premsel.lint.statements import is_instance, without_each_hypothesis
from premsel.logic import terms as t
from premsel.logic.encodings import Named
from premsel.logic.lambdas import type_prefix
from premsel.logic.signatures import signature_of
from premsel.passes.scope import Scope
from premsel.progress import Progress
from premsel.sharing.diffing import diff

_ALIKE = "knn(k=64, own_weight=1000)"  # the most similar statements, whatever their proofs
_CANDIDATES, _PREMISES, _MOST_HYPOTHESES, _BATCH = 48, 20, 16, 256
_FROM_ONE = ("tautology", "instance", "consequence")


def lint(
    store: Store,
    scope: Scope,
    progress: Progress,
    since: File | None = None,
    kinds: Sequence[str] = (),
) -> list[Finding]:
    """Of the scope's theorems, and of the other formulas unless it lists theorems."""
    for kind in sorted(set(kinds) - set(KINDS)):
        raise unknown("kind of finding", kind, KINDS)
    snapshot = scope.applied_to(store.snapshot(scope.library, scope.as_of))
    is_chosen = np.zeros(len(snapshot), bool)
    is_chosen[scope.select(snapshot)] = True
    is_chosen[np.flatnonzero(~snapshot.is_theorem)[:: scope.every]] = scope.theorems is None
    if since is not None:
        changes = diff(store, since, snapshot.library, progress=progress).changes
        new = [each.new_position for each in changes if each.change in ("added", "changed")]
        is_chosen &= np.isin(np.arange(len(snapshot)), np.array(new, int))
    is_chosen &= snapshot.is_premise & ~snapshot.is_trivial
    firsts = _first_occurrences(snapshot)
    linter = _Linter(snapshot, kinds or KINDS, scope.learn_from)
    found = [*_duplicates(snapshot, firsts, is_chosen), *linter.known_contradictions(is_chosen)]
    if set(kinds) != {"duplicate"}:
        with threadpool_limits(1):  # the matrices are small
            found += linter.search(
                np.flatnonzero(is_chosen & (firsts == np.arange(len(firsts)))), progress
            )
    wanted = {each[:3]: each for each in found if each.kind in (kinds or KINDS)}.values()
    return sorted(wanted, key=lambda f: (KINDS.index(f.kind), snapshot.positions[f.formula]))


def _first_occurrences(snapshot: Snapshot) -> Ints:
    """By formula, the first with its statement."""
    _, firsts, groups = np.unique(snapshot.statement_keys, return_index=True, return_inverse=True)
    return np.asarray(firsts[groups])


def _duplicates(snapshot: Snapshot, firsts: Ints, is_chosen: Bools) -> Iterator[Finding]:
    """A new formula may repeat a later one too."""
    is_due = (firsts != np.arange(len(firsts))) & (is_chosen | is_chosen[firsts])
    for at in np.flatnonzero(is_due).tolist():
        yield Finding(
            "duplicate", snapshot.names[at], f"repeats {spell(snapshot.names[firsts[at]])}"
        )


class _Linter:
    def __init__(self, snapshot: Snapshot, kinds: Collection[str], learn_from: str) -> None:
        self._snapshot, self._kinds, self._learn_from = snapshot, set(kinds), learn_from
        self._attempter, self._proofs = Attempter(snapshot), snapshot.standing()
        self._contradictions: dict[frozenset[str], Proof] = {}

    def known_contradictions(self, is_chosen: Bools) -> Iterator[Finding]:
        """Those that passes have stored. One is reported even if no short search repeats it."""
        for known in map(sorted, self._snapshot.contradictions):
            if is_chosen[known].any():
                statements = self._attempter.statements(known)
                found = prove(FALSE, statements)
                yield self._contradiction(statements, found.proof if found else None)

    def search(self, positions: Ints, progress: Progress) -> Iterator[Finding]:
        snapshot = self._snapshot
        models = [rankers.fit(spec, snapshot, self._learn_from) for spec in (_ALIKE, "knn")]
        progress.start("linting", len(positions))
        for batch in batched(positions, _BATCH):
            rankings = [model.rank(snapshot.goals(batch), 2 * _CANDIDATES) for model in models]
            self._attempter.premises(np.setdiff1d(np.append(rankings, batch), [-1]).tolist())
            for at, *rows in zip(batch.tolist(), *rankings, strict=True):
                alike, advised = (usable(snapshot, row).tolist() for row in rows)
                if self._attempter.goal(at).formula.depth <= t.SHALLOW:
                    yield from self._findings(at, alike[:_CANDIDATES], advised[:_PREMISES])
                progress.advance()
        yield from (self._contradiction(*each) for each in self._contradictions.items())

    def _findings(self, at: int, alike: list[int], advised: list[int]) -> Iterator[Finding]:
        goal = self._attempter.goal(at)
        if "contradiction" in self._kinds:
            self._refute(goal, advised)
        if not self._snapshot.is_theorem[at]:
            return
        proofs = sorted((self._proofs.premises[row] for row in self._proofs.of(at)), key=len)
        cited = usable(self._snapshot, proofs[0][::-1]).tolist() if proofs else []
        if not self._kinds.isdisjoint(_FROM_ONE) and (found := self._from_one(goal, cited, alike)):
            yield found
        elif "hypothesis" in self._kinds:
            yield from self._hypotheses(goal, [at, *cited[:_CANDIDATES], *advised])

    def _proved(self, goal: Named, premises: Sequence[int]) -> Proof | None:
        """Premises that contradict each other are noted, and prove nothing."""
        if (found := prove(goal, self._attempter.statements(premises))) is None:
            return None
        if found.needs_goal and len(found.proof.premises) < 2 and goal is not FALSE:
            return found.proof
        cited = self._attempter.statements(self._snapshot.find(found.proof.premises).tolist())
        if refuted := prove(FALSE, cited):
            self._contradictions[frozenset(refuted.proof.premises)] = refuted.proof
        return found.proof if found.needs_goal and not refuted else None

    def _refute(self, formula: Named, premises: list[int]) -> None:
        """The search starts from its goal, so the formula's negation takes that place first."""
        denial = Named(formula.name, t.negated(type_prefix(formula.formula)[1]))
        if found := prove(denial, self._attempter.statements(premises)):
            cited = [formula.name] * found.needs_goal + [*found.proof.premises]
            self._proved(FALSE, self._snapshot.find(cited).tolist())

    def _contradiction(self, names: Collection[str], proof: Proof | None) -> Finding:
        *others, last = sorted(names, key=self._snapshot.positions.__getitem__)
        detail = f"contradicts {' '.join(map(spell, others))}" if others else "is false"
        return Finding("contradiction", last, detail, proof)

    def _from_one(self, goal: Named, cited: list[int], alike: list[int]) -> Finding | None:
        """A proof from at most one formula, whose symbols are among the goal's or include them."""
        own, positions = set(signature_of(goal.formula).symbols), cited[:_PREMISES] + alike
        statements = dict(zip(positions, self._attempter.premises(positions), strict=True))
        symbols = {at: set(signature_of(each.formula).symbols) for at, each in statements.items()}
        related = [at for at in statements if symbols[at] <= own or own <= symbols[at]]
        general = [
            at
            for at in related
            if statements[at].formula.depth <= t.SHALLOW
            and is_instance(goal.formula, statements[at].formula)
        ]
        proof = self._proved(goal, general[:1] or related[:_PREMISES])
        if proof and len(proof.premises) > 1:
            singles = self._snapshot.find(proof.premises).tolist() + related[:3]
            proof = next(
                filter(None, (self._proved(goal, [at]) for at in dict.fromkeys(singles))), None
            )
        if proof is None:
            return None
        if not (proof := (proof.premises and self._proved(goal, [])) or proof).premises:
            return Finding("tautology", goal.name, "holds by logic alone", proof)
        kind, [premise] = "instance" if general else "consequence", proof.premises
        return Finding(kind, goal.name, f"of {spell(premise)}", proof)

    def _hypotheses(self, goal: Named, premises: list[int]) -> Iterator[Finding]:
        """Each can go, though perhaps not all together. The proof may use the theorem itself."""
        for hypothesis, rest in list(without_each_hypothesis(goal.formula))[:_MOST_HYPOTHESES]:
            if proof := self._proved(Named(goal.name, rest), list(dict.fromkeys(premises))):
                yield Finding(
                    "hypothesis", goal.name, f"does not need {open_text(hypothesis)}", proof
                )
