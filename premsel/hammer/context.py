"""What a conjecture may be proved from: the library up to a point, then the user's own formulas."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from premsel.attempts.attempt import stored_formula
from premsel.formats.lists import Entry
from premsel.formats.tptp.parser import Declaration, Formula
from premsel.formats.tptp.reader import GOAL_ROLES, Document
from premsel.hammer.library import LoadedLibrary, LocalProof
from premsel.importing.formulas import FormulaCollection
from premsel.kb.errors import PremselError, located
from premsel.kb.loading import empty_snapshot


@dataclass(frozen=True)
class Question:
    """Conjectures, with the formulas of the current article and what the user knows about them."""

    document: Document
    source: str  # where it was read from, for messages
    dependencies: Sequence[Entry] = ()  # of the article's formulas
    force: Sequence[str] = ()
    forbid: Sequence[str] = ()
    before: str | None = None  # a formula of the library, in whose place the conjectures stand
    may_train: bool = True  # whether such a conjecture waits to be ranked just as `rank` would


@dataclass(frozen=True, eq=False)
class Context:
    """Positions below `base` are the library's, and the local formulas follow."""

    library: LoadedLibrary
    base: int
    types: Mapping[str, str]
    local: tuple[Formula, ...]
    proofs: tuple[LocalProof, ...]
    sent: tuple[int, ...]  # the user's formulas, of which the library may hold some
    forced: tuple[int, ...]
    forbidden: tuple[int, ...]
    can_wait: bool  # for a ranker's training

    @property
    def horizon(self) -> int:
        return self.base + len(self.local)

    @cached_property
    def extended(self) -> LoadedLibrary:
        """The library up to `base`, followed by the local formulas."""
        if not self.local and self.types == self.library.snapshot.declarations:
            return self.library
        return self.library.extended(self.base, self.local, self.types, self.proofs)

    def formula(self, position: int) -> Formula:
        if position >= self.base:
            return self.local[position - self.base]
        return stored_formula(self.library.snapshot, position)

    def with_lemma(self, lemma: Formula, premises: Sequence[int]) -> Context:
        """After a conjecture was proved."""
        return replace(
            self,
            local=(*self.local, lemma),
            proofs=(*self.proofs, LocalProof(self.horizon, tuple(premises), is_human=False)),
            sent=(*self.sent, self.horizon),
        )


def context_of(library: LoadedLibrary, question: Question) -> Context:
    """Every formula of the document that is no conjecture precedes all that are."""
    snapshot, document = library.snapshot, question.document
    base = len(snapshot) if question.before is None else int(snapshot.find([question.before])[0])
    local: list[Formula] = []
    own: dict[str, int] = {}
    sent: dict[tuple[str, str], int] = {}
    for formula in document.formulas:
        if formula.role in GOAL_ROLES or formula[:2] in sent:
            continue
        position = snapshot.positions.get(formula.name, base)
        if not (position < base and _is_stored(formula, library, position)):
            position = base + len(local)
            local.append(formula)
        own[formula.name], sent[formula[:2]] = position, position
    positions = snapshot.positions | own if own else snapshot.positions

    def find(name: str) -> int:
        return own[name] if name in own else int(snapshot.find([name])[0])

    def is_available(name: str) -> bool:
        return name in own or (positions[name] < base and snapshot.is_premise[positions[name]])

    forced = tuple(map(find, question.force))
    forbidden = tuple(find(name) for name in question.forbid if name in own or find(name) < base)
    for name in question.force:
        if name in question.forbid:
            raise PremselError(f"{name!r} is both forced and forbidden")
        if not is_available(name):
            raise PremselError(f"{name!r} cannot be forced: it is no premise at this point")
    goals, proofs = {goal.name for goal in document.goals} - own.keys(), []
    for entry in question.dependencies:
        if entry.name in goals or goals.intersection(entry.items):
            continue  # a conjecture is not yet proved, so nothing is learned from it
        theorem, premises = entry.resolve(positions)
        if entry.name not in own or not all(map(is_available, positions.keys() & entry.items)):
            cause = "dependencies are of the article's formulas, on what precedes them"
            raise located(entry.path, entry.line, cause)
        if theorem >= base and premises:
            proofs.append(LocalProof(theorem, tuple(premises), is_human=True))
    types = checked_types(library, document.declarations, [*local, *document.goals])
    given = tuple(sent.values())
    choices = given, forced, forbidden, question.may_train and base < len(snapshot)
    return Context(library, base, types, tuple(local), tuple(proofs), *choices)


def checked_types(
    library: LoadedLibrary, declarations: Sequence[Declaration], formulas: Sequence[Formula]
) -> dict[str, str]:
    """The library's declarations and these, under which the formulas must be well typed."""
    snapshot, collection = library.snapshot, FormulaCollection()
    collection.add(Document([], list(declarations)))
    new = collection.declarations.keys() - snapshot.declarations.keys()
    if len(library.lacking(new, len(snapshot))) == len(new):  # then its formulas need no new check
        snapshot = replace(empty_snapshot(snapshot.library), declarations=snapshot.declarations)
    return collection.check_sorts(snapshot, formulas)


def _is_stored(formula: Formula, library: LoadedLibrary, position: int) -> bool:
    stored = stored_formula(library.snapshot, position)
    return stored[:3] == formula[:3] and bool(library.snapshot.is_premise[position])
