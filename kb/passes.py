"""The rows that begin and end a pass."""

import uuid
from dataclasses import dataclass

from sqlalchemy import insert, literal, select

from premsel.kb import schema
from premsel.kb.transaction import Transaction, now


@dataclass(frozen=True)
class PassRecord:
    number: int
    uid: str
    library_id: int
    began: int  # the revision that stored it
    from_scratch: bool
    is_resumed: bool


def add_pass(
    transaction: Transaction,
    library_id: int,
    kind: str,
    settings: str,
    as_of: int | None = None,
    from_scratch: bool = False,
) -> PassRecord:
    """It learns from the database as it is now, or from just what the pass `as_of` did."""
    number, uid = transaction.next_id(schema.passes, "pass_id"), uuid.uuid4().hex
    learned, ignores_received = transaction.revision - 1, from_scratch
    if as_of is not None:
        own, sets = schema.passes.c, schema.training_sets.c
        query = select(own.learned_revision, own.from_scratch, own.ignores_received)
        [(learned, scratch, ignored)] = transaction.rows(query.where(own.pass_id == as_of))
        from_scratch, ignores_received = from_scratch or scratch, ignores_received or ignored
        new = {"pass_id": literal(number), "revision": literal(transaction.revision)}
        copy = select(*(new.get(each.name, each) for each in sets)).where(sets.pass_id == as_of)
        transaction.execute(insert(schema.training_sets).from_select(sets.keys(), copy))
    transaction.append(
        schema.passes,
        pass_id=number,
        uid=uid,
        library_id=library_id,
        kind=kind,
        settings=settings,
        learned_revision=learned,
        from_scratch=from_scratch,
        ignores_received=ignores_received,
        started_at=now(),
    )
    return PassRecord(number, uid, library_id, transaction.revision, from_scratch, False)


def end_pass(transaction: Transaction, number: int) -> None:
    """Unless it has ended."""
    if not transaction.rows(select(schema.pass_ends).where(schema.pass_ends.c.pass_id == number)):
        transaction.append(schema.pass_ends, pass_id=number, finished_at=now())


def add_finished_pass(
    transaction: Transaction, library_id: int, kind: str, settings: str
) -> PassRecord:
    """For attempts and verdicts that are stored in one go. Each of those belongs to a pass."""
    record = add_pass(transaction, library_id, kind, settings)
    end_pass(transaction, record.number)
    return record
