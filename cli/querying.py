"""`sql`."""

import sys
from typing import Annotated

from typer import Argument, Typer

from premsel.cli import output
from premsel.cli.options import DEFAULT_DB, Db, Format, Output

app = Typer()


@app.command()
def sql(
    query: Annotated[
        str | None, Argument(help="Default: read it from a pipe, or else list the views.")
    ] = None,
    style: Output = Format.table,
    db: Db = DEFAULT_DB,
) -> None:
    """Run read-only SQL on the views.

    Example: premsel sql "SELECT status, count(*) FROM attempts GROUP BY ALL"
    """
    from premsel.kb import query as queries
    from premsel.kb.store import Store

    store = Store(db)
    if query in (None, "-") and not sys.stdin.isatty():
        query = sys.stdin.read().removeprefix("\ufeff").strip()
    table = queries.query(store, query) if query else queries.list_views(store)
    output.print_table(table.columns, table.rows, style)
