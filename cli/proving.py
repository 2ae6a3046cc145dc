"""`reprove`, `pass`, `loop`, `minimize` and `portfolio`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option, Typer

from premsel.cli import options as o
from premsel.cli.options import Call
from premsel.kb.errors import PremselError

if TYPE_CHECKING:
    from premsel.evaluation.exploring import Exploration
    from premsel.evaluation.portfolio import Portfolio
    from premsel.kb.running import PassSummary

app = Typer()

_PASS = ("certify", *o.SELECTING, *o.RUNNING, *o.PRINTING)
_SLICING = ("compare", "keep_trivial", "shrink")


def _print_passes(call: Call, *summaries: PassSummary) -> None:
    from premsel.kb.running import PassSummary

    call.print_table(["pass", *PassSummary._fields[1:]], summaries)


@app.command()
@o.with_options("provers", "seconds", *_SLICING, *_PASS)
def reprove(
    call: Call,
    selection: Annotated[
        str, Option("--from", metavar="human|explicit|fixpoint|all", help="The premises to give.")
    ] = "human",
    **options: Any,
) -> None:
    """Prove theorems from their human dependencies.

    Example: premsel reprove --prover cvc5 --seconds 2 --every 10
    """
    _print_passes(call, call.database.reprove(selection, **options))


@app.command("pass")
@o.with_options(
    "rankers",
    "provers",
    "premises",
    "portfolio",
    *_SLICING,
    *o.LEARNING,
    "background_first",
    "from_scratch",
    *_PASS,
)
def pass_(
    call: Call,
    seconds: Annotated[
        float | None,
        Option(metavar="S", help="CPU seconds an attempt (1), or a theorem with --portfolio (10)."),
    ] = None,
    **options: Any,
) -> None:
    """Try the unproved theorems on learned advice.

    Example: premsel pass --portfolio default --seconds 10
    """
    _print_passes(call, call.database.run_pass(seconds=seconds, **options))


@app.command()
@o.with_options(*o.LEARNING, "from_scratch", *_PASS)
def loop(
    call: Call,
    schedule: Annotated[str, Option(metavar="NAME|FILE", help="quick, mizar40 or TOML.")] = "quick",
    max_passes: Annotated[int | None, Option(min=1, metavar="N", help="Stop after N.")] = None,
    **options: Any,
) -> None:
    """Re-prove, then prove and learn until a pass gains nothing.

    Example: premsel loop --every 10 --max-passes 4
    """
    _print_passes(call, *call.database.loop(schedule, max_passes=max_passes, **options))


@app.command()
@o.with_options("provers", "seconds", *o.LEARNING, *_PASS)
def minimize(
    call: Call,
    source: Annotated[o.Source, Option("--from", help="Whose proofs to shrink.")] = "both",
    checker: Annotated[
        str | None,
        Option(metavar="COMMAND", help="Gets {problem} in TPTP, or {deps}; exit 0 accepts."),
    ] = None,
    ranker: Annotated[str, Option(metavar="SPEC", help="What it ranks worst goes first.")] = "knn",
    **options: Any,
) -> None:
    """Shrink stored proofs until no single premise can be removed.

    Example: premsel minimize --from human --checker './verify.sh {deps}'
    """
    table = call.database.minimize(source, checker=checker, ranker=ranker, **options)
    call.print_table(table.columns, table.rows)


@app.command()
@o.with_options(*o.LEARNING, *o.SELECTING, *o.RUNNING, *o.PRINTING)
def portfolio(
    call: Call,
    minutes: Annotated[
        float | None,
        Option("--explore", metavar="MINUTES", help="Try settings on a sample of the library."),
    ] = None,
    seconds: Annotated[float, Option(metavar="S", help="CPU seconds for each theorem.")] = 10.0,
    passes: Annotated[list[int] | None, o.repeated("--pass", "N", "Use only this pass.")] = None,
    provers: Annotated[list[str] | None, o.repeated("--prover", "NAME", "Use only this.")] = None,
    out: Annotated[Path | None, o.file_option("Write it as TOML, for `pass --portfolio`.")] = None,
    **options: Any,
) -> None:
    """Build a portfolio for a time budget, by exploring or from the stored attempts.

    An explored one becomes the library's default if it beats the shipped one.

    Example: premsel portfolio --explore 20
    """
    database = call.database
    built: Exploration | Portfolio
    if minutes is not None:
        if passes:
            raise PremselError("--explore makes its own attempts; leave out --pass")
        built = database.explore(minutes, seconds, provers=provers or (), out=out, **options)
    elif options["every"] > 1 or options.keys() & {"theorems", "as_of", "hold_out"}:
        raise PremselError("--every, --theorems, --as-of and --hold-out are for --explore")
    else:
        built = database.portfolio(seconds, passes=passes or (), provers=provers or (), out=out)
    call.print_table(built.rows[0]._fields, built.rows)
    call.tell(built.summary())
