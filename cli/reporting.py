"""`report` and `sql`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from premsel.cli import options as o
from premsel.cli.options import Call
from premsel.kb.errors import PremselError

app = Typer()

_OVERVIEW_ROWS = 14


@app.command()
@o.with_options(*o.PRINTING)
def report(
    call: Call,
    name: Annotated[
        str | None,
        Argument(
            help="passes, methods, cover, pairs, sizes, articles, shortenings, proofs, segments or "
            "contradictions; or for two passes, compare or differences. Default: the "
            "start of each; in CSV and JSON, passes."
        ),
    ] = None,
    passes: Annotated[list[str] | None, o.repeated("--pass", "N,N", "Only these.")] = None,
    rows: Annotated[int | None, Option("-n", min=1, metavar="N", help="At most N rows.")] = None,
    html: Annotated[Path | None, o.file_option("Write all tables and figures as one page.")] = None,
    figure: Annotated[
        Path | None,
        o.file_option(
            "Save the figure NAME as .svg, .png or .pdf: recall, premises, segments, quarters, "
            "growth or cover."
        ),
    ] = None,
) -> None:
    """Show the papers' tables and figures for this database.

    Example: premsel report methods --pass 2,3
    """
    from premsel.evaluation.report import SECTIONS, readable
    from premsel.kb.reports import PAIRED

    chosen = [number for text in passes or () for number in o.numbers(text, "--pass")]
    if figure is not None:
        if name is None:
            raise PremselError("name the figure, as in: premsel report growth --figure growth.svg")
        call.database.write_figure(name, figure, chosen)
        call.tell(f"wrote {figure}")
    elif name in PAIRED:
        table = call.database.report(name, chosen, rows)
        call.print_table(table.columns, table.rows)
        is_for_reading = name == "compare" and call.style == "table"
        if is_for_reading and (differences := call.database.report("differences", chosen, rows)):
            print()
            call.print_table(differences.columns, differences.rows)
    elif name is not None or (html is None and call.style != "table"):
        table = call.database.report(name or "passes", chosen, rows)
        if not table.rows:
            remedy = call.database.remedy(name or "passes")
            call.tell(f"nothing yet; run `{remedy}`" if remedy else "none is known")
        elif call.style not in ("csv", "json"):
            table = readable(table)
        call.print_table(table.columns, table.rows)
    elif html is None:
        most = rows or _OVERVIEW_ROWS
        for each, table in call.database.report_overview(chosen, most + 1).items():
            if table.rows:
                print(SECTIONS[each].title)
                start = readable(replace(table, rows=table.rows[:most]))
                call.print_table(start.columns, start.rows)
                print(f"... more with `premsel report {each}`\n" if len(table) > most else "")
    if html is not None:
        call.database.write_report(html, chosen)
        call.tell(f"wrote {html}")


@app.command()
@o.with_options("style")
def sql(
    call: Call,
    query: Annotated[
        str | None, Argument(help="Default: read it from a pipe, or else list the views.")
    ] = None,
) -> None:
    """Run read-only SQL on the views.

    Example: premsel sql "SELECT status, count(*) FROM attempts GROUP BY ALL"
    """
    if query in (None, "-") and not sys.stdin.isatty():
        query = sys.stdin.read().removeprefix("\ufeff").strip()
    table = call.database.sql(query) if query else call.database.views()
    call.print_table(table.columns, table.rows)
