"""Keeping a proved conjecture: as a lemma that follows from the library alone, with its proof."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from premsel.attempts.attempt import Attempt
from premsel.attempts.executors import Executor, drive
from premsel.formats.tptp.parser import Declaration, Formula, parse_statements
from premsel.formats.tptp.sorts import signature
from premsel.hammer.context import Context, checked_types
from premsel.hammer.generalising import constants_of, discharged, generalised
from premsel.hammer.library import LoadedLibrary, unused_name
from premsel.importing.batches import batches
from premsel.kb.additions import Additions
from premsel.kb.errors import PremselError
from premsel.kb.lemmas import add_lemma
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.provers.adapter import Prover
from premsel.rankers.features import extract

KIND = "prove"  # of the pass, and the `ranker` of its one attempt
_SECONDS = 5.0  # at least, for each prover to prove the lemma


@dataclass
class Keeper:
    """Saves the conjectures of one question, of which a later one may rest on an earlier."""

    store: Store
    provers: Sequence[Prover]
    executor: Executor
    # By position in the context: the position in the library, and the hypotheses discharged.
    _saved: dict[int, tuple[int, list[int]]] = field(default_factory=dict)

    def save(self, context: Context, goal: Formula, attempt: Attempt) -> str:
        """Returns the lemma's name in the library."""
        premises, assumed = self._sort_out(context, attempt.used or [])
        claim = discharged(goal, [context.formula(position) for position in assumed])
        position = None
        while position is None:  # again if another process extends the library meanwhile
            current = self.store.snapshot(context.library.snapshot.library)
            library = replace(context.library, snapshot=current)
            constants = library.lacking(constants_of([claim])[0], len(library.snapshot))
            lemma = generalised(claim, constants, context.types)
            lemma = lemma._replace(name=unused_name(goal.name, library.snapshot.positions))
            is_as_proved = (
                lemma.statement == goal.statement and max(attempt.given, default=-1) < context.base
            )
            proof = attempt if is_as_proved else None
            position = self._store(library, lemma, context, premises, attempt, proof)
        if goal.role != "negated_conjecture":
            self._saved[context.horizon] = position, assumed
        names = library.snapshot.names
        return names[position] if position < len(names) else lemma.name

    def _sort_out(self, context: Context, used: Sequence[int]) -> tuple[list[int], list[int]]:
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

    def _store(
        self,
        library: LoadedLibrary,
        lemma: Formula,
        context: Context,
        premises: list[int],
        found: Attempt,
        proof: Attempt | None,
    ) -> int | None:
        snapshot = library.snapshot
        twin = _twin(snapshot, lemma)
        if twin is not None and not _is_new_proof(snapshot, twin, premises):
            return twin
        types = checked_types(library, _declarations(lemma, context), [lemma])
        proof = proof or self._prove(library, lemma, types, premises, found)
        position = len(snapshot) if twin is None else twin
        additions = Additions(batches(snapshot, [lemma] * (twin is None)), types, [position])
        settings = json.dumps({"conjecture": lemma.name, "learn_from": library.learn_from})
        result = proof.result(position, 0, KIND)
        return (
            position if add_lemma(self.store, snapshot, additions, KIND, settings, result) else None
        )

    def _prove(
        self,
        library: LoadedLibrary,
        lemma: Formula,
        types: dict[str, str],
        premises: list[int],
        found: Attempt,
    ) -> Attempt:
        """Only what a prover has proved is stored, so the lemma is proved as it will stand."""
        attempter = replace(
            library, snapshot=replace(library.snapshot, declarations=types)
        ).attempter
        seconds = max(_SECONDS, 2 * found.time_limit)
        others = {prover.name: prover for prover in reversed(self.provers)}
        for prover in dict.fromkeys([found.prover, *others.values()]):
            [attempt] = drive(self.executor, [attempter.attempt(lemma, premises, prover, seconds)])
            if attempt.status == "proved":
                return attempt
        raise PremselError("no prover proved it again with its hypotheses discharged")


def _twin(snapshot: Snapshot, lemma: Formula) -> int | None:
    """Where the library has this statement already, first."""
    [key] = extract(parse_statements([lemma.statement])).statement_keys
    is_alike = (snapshot.statement_keys == key) & (snapshot.is_typed == lemma.is_typed)
    twins = np.flatnonzero(is_alike & (snapshot.is_premise == (lemma.role == "conjecture")))
    return int(twins[0]) if len(twins) else None


def _is_new_proof(snapshot: Snapshot, theorem: int, premises: Sequence[int]) -> bool:
    proofs = snapshot.standing("atp")
    return (
        bool(snapshot.is_theorem[theorem])
        and max(premises, default=-1) < theorem
        and all(proofs.premises[row].tolist() != sorted(premises) for row in proofs.of(theorem))
    )


def _declarations(lemma: Formula, context: Context) -> list[Declaration]:
    """Those of the symbols and sorts that the lemma needs."""
    words = set(parse_statements([lemma.statement]).spellings) & context.types.keys()
    for word in list(words):
        arguments, result = signature(context.types[word])
        words.update(context.types.keys() & {*arguments, result})
    return [Declaration(w, w, context.types[w], lemma.path, lemma.line) for w in sorted(words)]
