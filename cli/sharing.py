"""`diff`, `share` and `export`."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Exit, Option, Typer

from premsel.cli import options as o
from premsel.cli.options import Call

app = Typer()

Old = Annotated[str, Argument(metavar="OLD", help="A library, or the folder of a bundle.")]
New = Annotated[str, Argument(metavar="NEW", help="A library.")]
Shown = Literal["summary", "formulas", "symbols", "proofs", "review"]


@app.command()
@o.with_options("symbols", "style")
def diff(
    call: Call,
    old: Old,
    library: New,
    show: Annotated[
        Shown, Option(help="Counts, the rows behind them, or Markdown for a review.")
    ] = "summary",
    exit_code: Annotated[bool, o.flag("--exit-code", "Exit 1 if they differ.")] = False,
    save_symbols: Annotated[
        Path | None, o.file_option("Write the renaming, for --symbols.")
    ] = None,
    **options: Any,
) -> None:
    """Compare two versions of a library by content.

    Example: premsel diff v1 v2 --show proofs
    """
    from premsel.sharing.diffing import tabulate
    from premsel.sharing.review import review_text

    comparison = call.database.diff_from(old, save_symbols=save_symbols, **options)
    if show == "review":
        call.print_text(review_text(comparison))
    else:
        table = tabulate(comparison, show)
        call.print_table(table.columns, table.rows)
        call.tell("query formula_changes, symbol_renamings and broken_proofs with `premsel sql`")
    raise Exit(exit_code and comparison.differs)


@app.command()
@o.with_options("symbols", "provers", "seconds", *o.SELECTING, "certify", *o.RUNNING, "style")
def share(
    call: Call,
    old: Old,
    library: New,
    dry_run: Annotated[bool, o.flag("--dry-run", "Count, and store nothing.")] = False,
    repair: Annotated[
        bool, o.flag("--repair", "Then give provers what is left of the other proofs.")
    ] = False,
    **options: Any,
) -> None:
    """Carry proofs and failures over to another version of a library.

    The options from --prover to --theorems are for --repair.

    Example: premsel share v1 v2 --repair
    """
    shared = call.database.share_from(old, dry_run=dry_run, repair=repair, **options)
    call.print_table(shared.atp._fields, [shared.atp, shared.human, shared.failures])
    would = "would " if dry_run else ""
    gainers = f"{shared.gained:,} theorems of {library}"
    call.tell(f"{gainers} {would}gain their first ATP proof by sharing")
    if shared.checked is not None:
        call.tell(
            f"{shared.checked:,} shared ATP proofs of {library} are checked; any others are claims"
        )
    if shared.withdrawn:
        call.tell(f"{shared.withdrawn:,} shared proofs {would}stop counting: {old} withdrew them")
    if repair:
        call.tell(str(shared.repaired or "there is nothing new to try for a repair"))


@app.command()
@o.with_options("ranker", *o.LEARNING, "background_first", *o.SELECTING, "library")
def export(
    call: Call,
    folder: Annotated[Path, Argument(metavar="DIR", help="New, empty, or an earlier export.")],
    layout: Annotated[
        bool, o.flag("--layout", "Also write TPTP, lists, features and problems.")
    ] = False,
    problems: Annotated[
        list[str] | None, o.repeated("--problems", "bushy|chainy|advised", "Default: bushy.")
    ] = None,
    premises: Annotated[int, Option(min=1, metavar="N", help="In an advised problem.")] = 128,
    **options: Any,
) -> None:
    """Write a library and all its results as a bundle, for `import` or `share` elsewhere.

    The options from --problems to --theorems are for --layout.

    Example: premsel export results --layout --problems advised --premises 64
    """
    options |= {"problems": problems} if problems else {}
    rows = call.database.export(folder, layout=layout, premises=premises, **options)
    tables = ("formulas", "proofs", "certificates", "passes", "attempts")
    counts = (f"{rows[table]:,} {table}" for table in tables)
    call.tell(f"{folder} holds {', '.join(counts)}")
