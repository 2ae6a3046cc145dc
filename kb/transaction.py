"""One revision being written: bulk appends to the private tables, all or nothing."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, cast

import numpy as np
import sqlalchemy as sa
from duckdb_sqlalchemy.datatypes import UBigInteger

from premsel.kb import schema
from premsel.kb.engine import Reading


def now() -> datetime:
    """The time in UTC, as all stored times are."""
    return datetime.now(UTC).replace(tzinfo=None)


class Transaction:
    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection
        self.reading = cast(Reading, connection.connection.driver_connection)
        self.revision = self.next_id(schema.revisions, "revision")
        self.changed = False

    def next_id(self, table: sa.Table, key: str) -> int:
        return int(self._connection.scalar(sa.select(sa.func.max(table.c[key]))) or 0) + 1

    def append(self, table: sa.Table, /, **columns: Any) -> None:
        """Add rows. A column is an array or list, or one value for all rows; None is NULL."""
        columns.setdefault("revision", self.revision)
        batch: dict[str, Any] = {}
        selected = []
        for name, values in columns.items():
            type_ = table.c[name].type
            if not isinstance(values, list | np.ndarray):
                selected.append(sa.literal(values, type_))
                continue
            source: Any = sa.column(name)
            # Lists become arrays that DuckDB reads the same with or without pandas installed.
            if isinstance(type_, sa.LargeBinary):
                values, source = [value.hex() for value in values], sa.func.unhex(source)
            elif table.c[name].nullable:
                nothing = "" if isinstance(type_, sa.String) else -1
                values = [nothing if value is None else value for value in values]
                source = sa.func.nullif(source, nothing)
            if isinstance(values, list):
                values = np.array(values, _dtype(type_))
            if not len(values):
                return
            batch[name] = np.ascontiguousarray(values)
            selected.append(source)
        query = sa.select(*selected)
        if batch:
            self.reading.register("batch", batch)
            query = query.select_from(sa.table("batch"))
        self.execute(sa.insert(table).from_select(list(columns), query))
        if batch:
            self.reading.unregister("batch")

    def execute(self, change: sa.Executable) -> None:
        self._connection.execute(change)
        self.changed = True

    def rows(self, query: sa.Executable) -> list[tuple[Any, ...]]:
        return [tuple(row) for row in self._connection.execute(query)]

    def of_library(self, table: sa.Table, library_id: int, *names: str) -> list[tuple[Any, ...]]:
        return self.rows(sa.select(*table.c[names]).where(table.c.library_id == library_id))

    def append_rows(
        self, table: sa.Table, names: Sequence[str], rows: Sequence[Any], **more: Any
    ) -> None:
        """Add tuples whose items have these names. Names that the table lacks are passed over."""
        wanted = [(at, name) for at, name in enumerate(names) if name in table.c]
        own = {name: [row[at] for row in rows] for at, name in wanted if name not in more}
        self.append(table, **own, **more)

    def next_revision(self, kind: str) -> None:
        """End this revision and begin another. They are still committed together."""
        self.end_revision(kind, None)
        self.revision += 1

    def end_revision(self, kind: str, token: str | None) -> None:
        """A transaction that added nothing makes no revision."""
        if self.changed:
            self.append(schema.revisions, kind=kind, token=token, committed_at=now())


def _dtype(type_: Any) -> Any:
    if isinstance(type_, UBigInteger):
        return np.uint64
    return {int: np.int64, float: float, bool: bool, datetime: "M8[us]"}.get(type_.python_type, "O")
