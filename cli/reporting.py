"""`report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from premsel.cli import options as o
from premsel.cli import output
from premsel.kb.errors import PremselError

app = Typer()

_OVERVIEW_ROWS = 14


@app.command()
def report(
    name: Annotated[
        str | None,
        Argument(
            help="passes, methods, cover, pairs, sizes, articles, shortenings, proofs, segments or "
            "contradictions. "
            "Default: the start of each; in CSV and JSON, passes."
        ),
    ] = None,
    passes: Annotated[
        list[str] | None, Option("--pass", metavar="N,N", help="Only these. May be repeated.")
    ] = None,
    rows: Annotated[int | None, Option("-n", min=1, metavar="N", help="At most N rows.")] = None,
    html: Annotated[
        Path | None, Option(metavar="FILE", help="Write all tables and figures as one page.")
    ] = None,
    figure: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="Save the figure NAME as .svg, .png or .pdf: recall, premises, segments, "
            "quarters, growth or cover.",
        ),
    ] = None,
    style: o.Output = o.Format.table,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Show the papers' tables and figures for this database.

    Example: premsel report methods --pass 2,3
    """
    from premsel.evaluation.report import OVERVIEW, SECTIONS, readable, report_tables
    from premsel.kb.query import Table
    from premsel.kb.reports import report_table
    from premsel.kb.store import Store

    store = Store(db)
    o.protect(db, html, figure)
    chosen = [number for text in passes or () for number in o.numbers(text, "--pass")]
    if figure is not None:
        from premsel.evaluation.figures import write_figure

        if name is None:
            raise PremselError("name the figure, as in: premsel report growth --figure growth.svg")
        write_figure(store, library, name, figure, chosen)
        output.tell(f"wrote {figure}")
    elif name is not None or (html is None and style is not o.Format.table):
        table = report_table(store, name or "passes", library, chosen, rows)
        if not table.rows:
            remedy = SECTIONS[name or "passes"].remedy
            output.tell(f"nothing yet; run `{remedy}`" if remedy else "none is known")
        elif style is o.Format.table:
            table = readable(table)
        output.print_table(table.columns, table.rows, style)
    elif html is None:
        most = rows or _OVERVIEW_ROWS
        for each, table in report_tables(store, library, chosen, OVERVIEW, most + 1).items():
            if table.rows:
                print(SECTIONS[each].title)
                start = readable(Table(table.columns, table.rows[:most]))
                output.print_table(start.columns, start.rows, style)
                print(f"... more with `premsel report {each}`\n" if len(table) > most else "")
    if html is not None:
        from premsel.evaluation.html import write_report

        write_report(store, library, html, chosen)
        output.tell(f"wrote {html}")
