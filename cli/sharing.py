"""`diff`, `share` and `export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from premsel.cli import options as o
from premsel.cli import output
from premsel.kb.errors import PremselError

app = Typer()


class Shown(StrEnum):
    summary = "summary"
    formulas = "formulas"
    symbols = "symbols"
    proofs = "proofs"


Old = Annotated[str, Argument(metavar="OLD", help="A library, or the folder of a bundle.")]
New = Annotated[str, Argument(metavar="NEW", help="A library.")]
Symbols = Annotated[
    Path | None, Option(metavar="FILE", help="Lines of old:new, which overrule the inference.")
]


@app.command()
def diff(
    old: Old,
    new: New,
    show: Annotated[Shown, Option(help="Counts, or the rows behind them.")] = Shown.summary,
    symbols: Symbols = None,
    save_symbols: Annotated[
        Path | None, Option(metavar="FILE", help="Write the renaming, to edit for --symbols.")
    ] = None,
    style: o.Output = o.Format.table,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Compare two versions of a library by content.

    Example: premsel diff v1 v2 --show proofs
    """
    from premsel.kb.store import Store
    from premsel.sharing import diffing

    o.protect(db, save_symbols)
    with output.progress() as progress:
        comparison = diffing.diff(Store(db), old, new, symbols, progress)
    if save_symbols:
        save_symbols.write_text(diffing.symbol_map(comparison), encoding="utf-8")
    table = diffing.tabulate(comparison, show.value)
    output.print_table(table.columns, table.rows, style)
    output.tell("query formula_changes, symbol_renamings and broken_proofs with `premsel sql`")


@app.command()
def share(
    old: Old,
    new: New,
    dry_run: Annotated[bool, Option("--dry-run", help="Count, and store nothing.")] = False,
    repair: Annotated[
        bool, Option("--repair", help="Then give provers what is left of the other proofs.")
    ] = False,
    symbols: Symbols = None,
    provers: o.Provers = None,
    seconds: o.Seconds = 1.0,
    every: o.Every = 1,
    theorems: o.Theorems = None,
    jobs: o.Jobs = None,
    memory: o.Memory = o.DEFAULT_MEMORY,
    scheduler: o.Scheduler = None,
    style: o.Output = o.Format.table,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Carry proofs and failures over to another version of a library.

    The options from --prover to --scheduler are for --repair.

    Example: premsel share v1 v2 --repair
    """
    from premsel.kb.store import Store
    from premsel.sharing import carrying

    if repair and dry_run:
        raise PremselError("--repair runs provers and stores their proofs; leave out --dry-run")
    if not repair and (provers or theorems or every > 1):
        raise PremselError("--prover, --every and --theorems are for --repair")
    store, repaired = Store(db), None
    with output.progress() as progress:
        if repair:
            from premsel.attempts.executors import choose_provers, open_executor
            from premsel.passes.plan import Scope
            from premsel.sharing.repairing import share_and_repair

            scope = Scope(new, every, theorems, memory=memory)
            with open_executor(jobs, scheduler) as executor:
                chosen = choose_provers(provers or (), executor)
                shared, repaired = share_and_repair(
                    store, old, scope, chosen, seconds, executor, symbols, progress
                )
        else:
            shared = carrying.share(store, old, new, symbols, dry_run, progress)
    output.print_table(carrying.Tally._fields, [shared.atp, shared.human, shared.failures], style)
    would = "would " if dry_run else ""
    output.tell(f"{shared.gained:,} theorems of {new} {would}gain their first ATP proof by sharing")
    if shared.withdrawn:
        output.tell(f"{shared.withdrawn:,} proofs shared before {would}fall: {old} withdrew them")
    if repair:
        output.tell(str(repaired or "there is nothing new to try for a repair"))


@app.command()
def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="New, empty, or an earlier export.")],
    layout: Annotated[
        bool, Option("--layout", help="Also write TPTP, lists, features and problems.")
    ] = False,
    problems: Annotated[
        list[str] | None,
        Option(metavar="bushy|chainy|advised", help="May be repeated. Default: bushy."),
    ] = None,
    ranker: Annotated[str | None, Option(metavar="SPEC", help="For advised problems.")] = None,
    premises: Annotated[int, Option(min=1, metavar="N", help="In an advised problem.")] = 128,
    learn_from: o.LearnFrom = o.Source.both,
    as_of: o.AsOf = None,
    every: o.Every = 1,
    theorems: o.Theorems = None,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Write a library and all its results as a bundle, for `import` or `share` elsewhere.

    The options from --problems to --theorems are for --layout.

    Example: premsel export results --layout --problems advised --premises 64
    """
    from premsel.kb.store import Store
    from premsel.rankers import DEFAULT_RANKER
    from premsel.sharing import exporting
    from premsel.sharing.layout import Layout

    advice = (ranker or DEFAULT_RANKER, premises, learn_from.value)
    plain = Layout(tuple(problems or Layout.problems), *advice, as_of, every, theorems)
    if not layout and (problems or plain != Layout()):
        raise PremselError("a bundle holds the whole library; these options are for --layout")
    with output.progress() as progress:
        rows = exporting.export(Store(db), folder, library, plain if layout else None, progress)
    counts = (f"{rows[table]:,} {table}" for table in ("formulas", "proofs", "passes", "attempts"))
    output.tell(f"{folder} holds {', '.join(counts)}")
