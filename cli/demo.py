"""`demo`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from premsel.cli import options as o
from premsel.cli import output

app = Typer()


@app.command()
def demo(
    html: Annotated[
        Path | None, Option(metavar="FILE", help="The report. Default: beside the database.")
    ] = None,
    style: o.Output = o.Format.table,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Run the whole job on a bundled library.

    Example: premsel demo --db demo.duckdb
    """
    from premsel.demo.tour import QUERIES, run_demo

    o.protect(db, html)
    with output.progress() as progress:
        passes = run_demo(db, html or db.with_name(f"{db.stem}-report.html"), progress)
    rows = [(s.number, given, s.theorems, s.proved, s.gained, s.total) for given, s in passes]
    output.print_table(["pass", "premises", "theorems", "proved", "gained", "total"], rows, style)
    where = "" if db == o.DEFAULT_DB else f" --db {shlex.quote(str(db))}"
    output.tell("\nQueries to try:")
    for query in QUERIES:
        output.tell(f'  premsel sql{where} "{query}"')
