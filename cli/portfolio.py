"""`portfolio`."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from premsel.cli import options as o
from premsel.cli import output

app = Typer()


@app.command()
def portfolio(
    seconds: Annotated[float, Option(metavar="S", help="CPU seconds for each theorem.")] = 10.0,
    passes: Annotated[
        list[int] | None, Option("--pass", metavar="N", help="Use only this pass. May be repeated.")
    ] = None,
    provers: Annotated[
        list[str] | None, Option("--prover", metavar="NAME", help="Use only these provers.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write it as TOML, for `pass --portfolio`.")
    ] = None,
    style: o.Output = o.Format.table,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Build a schedule for a time budget from the stored attempts.

    Example: premsel portfolio --seconds 5 --out mine.toml
    """
    from premsel.evaluation.portfolio import Row, build_portfolio
    from premsel.kb.store import Store

    o.protect(db, out)
    built = build_portfolio(Store(db), seconds, library, passes or (), provers or ())
    if out:
        out.write_text(built.toml(), encoding="utf-8")
    output.print_table(Row._fields, built.rows, style)
    output.tell(built.summary())
