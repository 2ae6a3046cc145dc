"""Read-only SQL on the public views."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

import duckdb

from premsel.kb.engine import Reading
from premsel.kb.errors import PremselError
from premsel.kb.store import Store
from premsel.kb.table import Table

_READS = (duckdb.StatementType.SELECT, duckdb.StatementType.EXPLAIN)


def query(store: Store, sql: str, parameters: Sequence[Any] | dict[str, Any] = ()) -> Table:
    """Run one query. It can change nothing and reach no other file.

    DuckDB can take minutes to notice Ctrl-C inside one costly expression. So the query runs in a
    thread of its own, which an interrupted caller leaves to stop by itself.
    """
    answer, connections = Future[Table](), list[Reading]()

    def run() -> None:
        try:
            with store.read() as connection:
                connections.append(connection)
                answer.set_result(_fetch(connection, sql, parameters))
        except BaseException as error:
            answer.set_exception(error)

    worker = threading.Thread(target=run, name="query", daemon=True)
    worker.start()
    try:
        while worker.is_alive():
            worker.join(0.1)  # a signal that another thread receives does not end a longer wait
    except KeyboardInterrupt:
        with suppress(duckdb.Error):
            for connection in connections:
                connection.interrupt()
        raise
    return answer.result()


def _fetch(connection: Reading, sql: str, parameters: Sequence[Any] | dict[str, Any]) -> Table:
    try:
        statements = connection.extract_statements(sql)
        if len(statements) != 1 or statements[0].type not in _READS:
            raise PremselError("give exactly one query; the database is read-only here")
        relation = connection.execute(sql, parameters)
        return Table(_distinct([entry[0] for entry in relation.description]), relation.fetchall())
    except duckdb.Error as error:
        raise PremselError(str(error)) from None


def list_views(store: Store) -> Table:
    return query(
        store,
        "SELECT table_name AS view, string_agg(column_name, ', ' ORDER BY column_index) AS columns "
        "FROM duckdb_columns() WHERE schema_name = 'main' AND NOT internal "
        "AND table_name <> 'alembic_version' GROUP BY ALL ORDER BY ALL",
    )


def _distinct(names: list[str]) -> list[str]:
    """Repeated column names get a number, or a row as a JSON object would lose one."""
    distinct: list[str] = []
    for name in names:
        spellings = (name, *(f"{name}_{count}" for count in range(1, len(names) + 1)))
        distinct.append(next(spelling for spelling in spellings if spelling not in distinct))
    return distinct
