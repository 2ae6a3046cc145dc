"""What an import adds to a library, and writing it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from sqlalchemy import func, select

from premsel.kb import schema
from premsel.kb.bundle_rows import load_rows
from premsel.kb.errors import PremselError
from premsel.kb.file import library_ids, library_rows, stored_installation
from premsel.kb.proofs import NewProof, add_proofs
from premsel.kb.records import SourceRow
from premsel.kb.rows import Bools, Ints, Keys
from premsel.kb.shipped_trees import due_choice, stored_choice
from premsel.kb.snapshot import Snapshot
from premsel.kb.transaction import Transaction
from premsel.kb.verdicts import add_contradictions


@dataclass(frozen=True)
class NewFormulas:
    """Formulas for the positions from `first` on."""

    first: int
    names: list[str]
    articles: list[str]
    statements: list[str]
    statement_keys: Keys
    is_typed: Bools
    is_premise: Bools


@dataclass(frozen=True)
class NewFeatures:
    """Pairs of position and feature, and the features that they bring, with ids from `first` on."""

    positions: Ints
    ids: Ints
    first: int
    kinds: Ints
    keys: Keys
    texts: list[str]


@dataclass(frozen=True)
class Additions:
    """Formulas and features must be new. Of the rest, what is already stored is left out."""

    batches: Iterable[NewFormulas | NewFeatures] = ()  # made while writing, to bound memory
    declarations: Mapping[str, str] = field(default_factory=dict)
    theorems: Sequence[int] = ()
    proofs: Sequence[NewProof] = ()
    explicit: Sequence[tuple[int, int, bool]] = ()  # theorem, premise, whether it is a guess
    proof_lines: Mapping[int, int] = field(default_factory=dict)
    natives: Sequence[tuple[int, str, str]] = ()  # position, assistant, text
    installation: str | None = None  # the folder that a proof assistant's programs need
    sources: Sequence[SourceRow] = ()  # of every formula that the library will have


def add_to_library(transaction: Transaction, before: Snapshot, additions: Additions) -> int | None:
    """Write additions to a snapshot, making its library if need be. Returns the library's id.

    If another process has extended or dropped the library since, this writes nothing: None.
    """
    library_id = library_ids(transaction.reading).get(before.library)
    if library_id is None:
        if before.revision > 0:
            return None
        library_id = transaction.next_id(schema.libraries, "library_id")
        transaction.append(schema.libraries, library_id=library_id, name=before.library)
    for table in (schema.formulas, schema.features, schema.declarations):
        is_later = (table.c.library_id == library_id) & (table.c.revision > before.revision)
        if transaction.rows(select(table.c.revision).where(is_later).limit(1)):
            return None
    [(pairs,)] = transaction.rows(
        select(func.count()).where(schema.features.c.library_id == library_id)
    )
    stored_pairs = pairs
    stored_sources = (
        library_rows(transaction.reading, "source_rows", library_id).limit(1).fetchall()
    )
    for batch in additions.batches:
        if isinstance(batch, NewFormulas):
            if stored_sources and not additions.sources:
                cause = "is from a Metamath database, and grows only by importing that again"
                raise PremselError(f"library {before.library!r} {cause}")
            _add_formulas(transaction, library_id, batch)
        else:
            _add_features(transaction, library_id, batch, pairs + 1)
            pairs += len(batch.ids)
    if pairs > stored_pairs:
        _choose_trees(transaction, library_id)
    for table, names, rows in (
        (schema.declarations, ("symbol", "type"), list(additions.declarations.items())),
        (schema.theorems, ("position",), [(position,) for position in additions.theorems]),
        (schema.explicit, ("theorem", "premise", "is_guess"), list(additions.explicit)),
        (schema.proof_lines, ("theorem", "lines"), list(additions.proof_lines.items())),
        (schema.natives, ("position", "assistant", "text"), list(additions.natives)),
    ):
        if rows:
            stored = set(transaction.of_library(table, library_id, *names))
            new = [row for row in dict.fromkeys(rows) if row not in stored]
            transaction.append_rows(table, names, new, library_id=library_id)
    if additions.sources:
        known = set(load_rows(transaction.reading, before.library, ["sources"]).sources)
        changed = [row for row in additions.sources if row not in known]
        transaction.append_rows(schema.sources, SourceRow._fields, changed, library_id=library_id)
    if additions.installation not in (None, stored_installation(transaction.reading, library_id)):
        transaction.append(
            schema.installations, library_id=library_id, folder=additions.installation
        )
    add_proofs(transaction, library_id, additions.proofs)
    add_contradictions(transaction, library_id, [], None)
    return library_id


def _choose_trees(transaction: Transaction, library_id: int) -> None:
    trees = due_choice(transaction.reading, library_id)
    if trees != stored_choice(transaction.reading, library_id):
        transaction.append(schema.tree_choices, library_id=library_id, trees=trees)


def _add_formulas(transaction: Transaction, library_id: int, new: NewFormulas) -> None:
    transaction.append(
        schema.formulas,
        library_id=library_id,
        position=new.first + np.arange(len(new.names)),
        name=new.names,
        article=new.articles,
        statement=new.statements,
        statement_key=new.statement_keys,
        is_typed=new.is_typed,
        is_premise=new.is_premise,
    )


def _add_features(transaction: Transaction, library_id: int, new: NewFeatures, first: int) -> None:
    transaction.append(
        schema.vocabulary,
        library_id=library_id,
        feature_id=new.first + np.arange(len(new.keys)),
        kind=new.kinds,
        key=new.keys,
        text=new.texts,
    )
    transaction.append(
        schema.features,
        library_id=library_id,
        position=new.positions,
        feature_id=new.ids,
        ordinal=np.arange(first, first + len(new.ids), dtype=np.int32),
    )
