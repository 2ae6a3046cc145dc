"""`rank`, `split`, `examples`, `evaluate` and `rankers`."""

import sys
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option, Typer

from premsel.cli import options as o
from premsel.cli.options import Call

app = Typer()

_SHOWN = (
    *("ranker", "n", "recall", "full_recall", "theorems", "recall_low", "recall_high"),
    *("last_rank", "auc", "seconds", "verified"),
)


@app.command()
@o.with_options("ranker", *o.LEARNING, "background_first", *o.SELECTING, *o.PRINTING)
def rank(
    call: Call,
    names: Annotated[
        list[str] | None, Argument(metavar="[THEOREM]...", help="Default: all theorems.")
    ] = None,
    n: Annotated[int, Option("-n", min=1, metavar="N", help="Premises for each theorem.")] = 128,
    out: Annotated[Path | None, o.file_option("Default: standard output.")] = None,
    scores: Annotated[
        bool, o.flag("--scores", "Print a table, with each premise's score.")
    ] = False,
    **options: Any,
) -> None:
    """Print `theorem:premise premise ...` lines, best first, each from what precedes it.

    Example: premsel rank --ranker "knn(k=40)" -n 32 --every 10
    """
    if scores or call.style != "table":
        table = call.database.scores(names or (), n=n, **options)
        with call.printing_to(out):
            return call.print_table(table.columns, table.rows)
    if out is None and sys.stdout.isatty():
        call.draws_bar = False  # it would be drawn over the lines
    return call.database.write_rankings(out or sys.stdout, names or (), n=n, **options)


@app.command()
@o.with_options("library")
def split(
    call: Call,
    share: Annotated[float, Option(metavar="X", help="Of the theorems, from 0 to 1.")] = 0.2,
    seed: Annotated[int, Option(metavar="K", help="The same one gives the same split.")] = 0,
    by_article: Annotated[bool, o.flag("--by-article", "Take whole articles.")] = False,
    out: Annotated[Path | None, o.file_option("Default: standard output.")] = None,
) -> None:
    """Choose a test set at random, for --hold-out and --theorems.

    Example: premsel split --share 0.1 --seed 7 --out test.txt
    """
    from premsel.formats.lists import names_text

    names = call.database.split(share, seed=seed, by_article=by_article, out=out)
    if out is None:
        call.print_text(names_text(names).removesuffix("\n"))
    call.tell(f"{len(names):,} theorems")


@app.command()
@o.with_options("ranker", *o.LEARNING, "background_first", *o.SELECTING, "library")
def examples(
    call: Call,
    out: Annotated[Path, Argument(metavar="FILE", help="The Parquet file to write.")],
    negatives: Annotated[int, Option(min=0, metavar="N", help="For each goal.")] = 32,
    **options: Any,
) -> None:
    """Write training data: goals with the premises that they need, and with hard negatives.

    Example: premsel examples train.parquet --hold-out test.txt
    """
    goals = call.database.write_examples(out, negatives=negatives, **options)
    call.tell(f"wrote {goals:,} goals to {out}")


@app.command()
@o.with_options("rankers", "as_of", "hold_out", "background_first", *o.SELECTING, *o.PRINTING)
def evaluate(
    call: Call,
    against: Annotated[Literal["human", "atp"], Option(help="The proofs to score against.")],
    at: Annotated[
        str, Option(metavar="N,N", help="Measure recall at so many premises.")
    ] = "32,50,100",
    learn_from: Annotated[o.Source | None, Option(help="Default: the same as --against.")] = None,
    plot: Annotated[Path | None, o.file_option("Draw the curves: .png, .svg or .pdf.")] = None,
    **options: Any,
) -> None:
    """Measure how much of the known proofs rankers find, and store the figures.

    With several rankers, `gain` is over the first. It is real if its interval excludes 0.

    Example: premsel evaluate --ranker knn --ranker nb --against human --at 10,50
    """
    specs, cuts = options.pop("rankers", ()), o.numbers(at, "--at")
    rows = call.database.evaluate(
        specs, against=against, at=cuts, learn_from=learn_from, plot=plot, **options
    )
    several = len({row.ranker for row in rows}) > 1
    columns = [*_SHOWN, *["gain", "gain_low", "gain_high"] * several]
    columns += [name for name in ("hold_out", "background_first") if any(rows.column(name))]
    call.print_table(columns, rows.select(*columns).rows)


@app.command()
@o.with_options("style")
def rankers(
    call: Call,
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Default: all.")] = None,
) -> None:
    """List the rankers, with their parameters and defaults.

    Example: premsel rankers knn comb
    """
    table = call.database.rankers(names or ())
    call.print_table(table.columns, table.rows)
