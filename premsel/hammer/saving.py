"""Saving a proved conjecture: as a lemma that follows from the library alone, with its proof."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from premsel.attempts.attempt import Attempt, Attempter
from premsel.attempts.certifying import certified
from premsel.attempts.executors import Executor, drive
from premsel.attempts.shrinking import until_decided
from premsel.formats.tptp.parser import Declaration, Formula
from premsel.formats.tptp.statements import forest_for, statement_of
from premsel.hammer.context import Context, checked_types
from premsel.hammer.generalising import generalised
from premsel.hammer.library import unused_name
from premsel.importing.batches import batches
from premsel.kb.additions import Additions
from premsel.kb.errors import PremselError
from premsel.kb.lemmas import add_lemma
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.logic.encodings import Named
from premsel.logic.signatures import signature_of
from premsel.logic.terms import Term
from premsel.provers.adapter import Prover
from premsel.rankers.features import extract

_SECONDS = 5.0  # at least, for each prover to prove the lemma


@dataclass
class Saver:
    """Saves the conjectures of one question, of which a later one may rest on an earlier."""

    store: Store
    provers: Sequence[Prover]
    executor: Executor
    certify: bool
    # By position in the context: the position in the library, and the hypotheses discharged.
    _saved: dict[int, tuple[int, list[int]]] = field(default_factory=dict)

    def save(self, context: Context, goal: Formula, attempt: Attempt) -> tuple[str, bool]:
        """Returns the lemma's name in the library, and whether there was anything to store."""
        premises, assumed = self._split(context, attempt.used or [])
        attempter = context.extended.attempter
        claim = attempter.goal(goal).formula
        hypotheses = [formula for _, formula in attempter.premises(assumed)]
        is_typed = any(formula.is_typed for formula in (goal, *map(context.formula, assumed)))
        while True:  # again if another process extends the library meanwhile
            snapshot = self.store.snapshot(context.library.snapshot.library)
            library = replace(context.library, snapshot=snapshot)
            term = generalised(claim, hypotheses, partial(library.lacking, horizon=len(snapshot)))
            lemma = goal._replace(name=unused_name(goal.name, snapshot.positions))
            if term is not claim:
                is_typed = is_typed or bool(signature_of(term).sorts)
                lemma = lemma._replace(statement=statement_of(term), is_typed=is_typed)
            position = _position_of(snapshot, lemma, term)
            is_new = position == len(snapshot) or _is_new_proof(snapshot, position, premises)
            if not is_new:
                break
            types = checked_types(library, _declarations(lemma, term, context), [lemma])
            again = Attempter(replace(snapshot, declarations=types), library.memory)
            stored, proof = again.goal(position if position < len(snapshot) else lemma), attempt
            if term is not claim or max(attempt.given, default=-1) >= context.base:
                proof = self._prove(again, stored, premises, attempt)
            if self.certify:
                [proof] = drive(self.executor, [certified(again, stored, proof)])
            if not proof.has_proof:
                raise PremselError(proof.detail)
            new = batches(snapshot, [lemma] * (position == len(snapshot)), {})
            settings = json.dumps({"conjecture": lemma.name, "learn_from": library.learn_from})
            result = proof.result(position, purpose="prove", step=0)
            if add_lemma(self.store, snapshot, Additions(new, types, [position]), settings, result):
                break
        if goal.role != "negated_conjecture":
            self._saved[context.horizon] = position, assumed
        return snapshot.names[position] if position < len(snapshot) else lemma.name, is_new

    def _split(self, context: Context, used: Sequence[int]) -> tuple[list[int], list[int]]:
        """The library's premises, and the local ones that become the lemma's hypotheses."""
        premises, assumed = [], set()
        for position in used:
            if position in self._saved:
                premises.append(self._saved[position][0])
                assumed.update(self._saved[position][1])
            elif position < context.base:
                premises.append(position)
            else:
                assumed.add(position)
        return list(dict.fromkeys(premises)), sorted(assumed)

    def _prove(
        self, attempter: Attempter, lemma: Named, premises: list[int], found: Attempt
    ) -> Attempt:
        """Only what a prover has proved is stored, so the lemma is proved as it will stand."""
        others = {prover.name: prover for prover in reversed(self.provers)}
        provers = list(dict.fromkeys([found.prover, *others.values()]))
        seconds = max(_SECONDS, 2 * found.time_limit)
        search = until_decided(attempter, lemma, premises, provers, seconds)
        [tried] = drive(self.executor, [search])
        if not tried or tried[-1].status != "proved":
            raise PremselError("no prover proved it again with its hypotheses discharged")
        return tried[-1]


def _position_of(snapshot: Snapshot, lemma: Formula, term: Term) -> int:
    """Where the library first has this statement, or else its end."""
    [key] = extract(forest_for([term])).statement_keys
    is_alike = (snapshot.statement_keys == key) & (snapshot.is_typed == lemma.is_typed)
    found = np.flatnonzero(is_alike & (snapshot.is_premise == (lemma.role == "conjecture")))
    return int(found[0]) if len(found) else len(snapshot)


def _is_new_proof(snapshot: Snapshot, theorem: int, premises: Sequence[int]) -> bool:
    proofs = snapshot.standing("atp")
    return (
        bool(snapshot.is_theorem[theorem])
        and max(premises, default=-1) < theorem
        and all(proofs.premises[row].tolist() != sorted(premises) for row in proofs.of(theorem))
    )


def _declarations(lemma: Formula, term: Term, context: Context) -> list[Declaration]:
    """Those of the symbols and sorts that the lemma needs."""
    signature = signature_of(term)
    words = {each.name for each in signature.symbols} | {each.name for each in signature.sorts}
    needed = sorted(words & context.types.keys())
    return [Declaration(word, word, context.types[word], lemma.path, lemma.line) for word in needed]
