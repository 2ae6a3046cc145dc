"""Removing a library. This is the only place where rows are deleted."""

from contextlib import ExitStack

from sqlalchemy import ColumnElement, Table, delete, or_, select

from premsel.kb import schema
from premsel.kb.errors import BusyError, PremselError
from premsel.kb.file import find_library
from premsel.kb.journal import owning
from premsel.kb.store import Store

# Rows with no library of their own belong to a row of one of these tables.
_OWNERS = {
    "pass_id": schema.passes,
    "comparison_id": schema.comparisons,
    "contradiction_id": schema.contradictions,
}


def drop_library(store: Store, library: str) -> None:
    with ExitStack() as stack, store.write("drop") as transaction:
        library_id = find_library(transaction.reading, library)[1]
        for number, uid in transaction.reading.execute(
            "SELECT pass, uid FROM passes WHERE library = ? AND finished_at IS NULL", [library]
        ).fetchall():
            try:
                stack.enter_context(owning(store, uid, timeout=0))
            except BusyError:
                raise PremselError(f"pass {number} is running; stop it first") from None

        def belongs(table: Table) -> ColumnElement[bool]:
            if table is schema.comparisons:
                return or_(table.c.library_id == library_id, table.c.old_library == library)
            if "library_id" in table.c:
                return table.c.library_id == library_id
            key = next(key for key in _OWNERS if key in table.c)
            return table.c[key].in_(select(_OWNERS[key].c[key]).where(belongs(_OWNERS[key])))

        tables = [t for t in schema.metadata.tables.values() if t is not schema.revisions]
        for table in sorted(tables, key=lambda table: "library_id" in table.c):  # owners last
            transaction.execute(delete(table).where(belongs(table)))
