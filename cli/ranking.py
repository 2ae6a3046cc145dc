"""`rank`, `evaluate` and `rankers`."""

import sys
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from premsel.cli import options as o
from premsel.cli import output
from premsel.kb.errors import PremselError
from premsel.progress import SILENT

app = Typer()

_SHOWN = (
    *("ranker", "n", "recall", "full_recall", "theorems", "recall_low", "recall_high"),
    *("last_rank", "auc", "seconds", "verified"),
)
_CURVE = (1, 2, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 512, 1024)
_FIGURES = (".png", ".svg", ".pdf")


class Reference(StrEnum):
    human = "human"
    atp = "atp"


@app.command()
def rank(
    names: Annotated[
        list[str] | None, Argument(metavar="[THEOREM]...", help="Default: all theorems.")
    ] = None,
    ranker: Annotated[
        str | None, Option("--ranker", metavar="SPEC", help="See `premsel rankers`.")
    ] = None,
    n: Annotated[int, Option("-n", min=1, metavar="N", help="Premises for each theorem.")] = 128,
    out: Annotated[
        Path | None, Option("--out", metavar="FILE", help="Default: standard output.")
    ] = None,
    learn_from: o.LearnFrom = o.Source.both,
    as_of: o.AsOf = None,
    every: o.Every = 1,
    theorems: o.Theorems = None,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Print `theorem:premise premise ...` lines, best first, each advised from its own past.

    Example: premsel rank --ranker "knn(k=40)" -n 32 --every 10
    """
    import numpy as np

    from premsel import rankers
    from premsel.formats.lists import spell
    from premsel.kb.store import Store
    from premsel.passes.theorems import select
    from premsel.rankers.listing import named_rankings

    spec = rankers.canonical(ranker or rankers.DEFAULT_RANKER)
    store = Store(db)
    o.protect(db, out)
    snapshot = store.snapshot(library, as_of)
    chosen = select(snapshot, every, theorems)
    if names:
        named = snapshot.find(dict.fromkeys(names))
        chosen = named[np.isin(named, chosen)] if every > 1 or theorems else named
    model = rankers.fit(spec, snapshot, learn_from.value)
    rankings = named_rankings(model, snapshot, chosen, n, list(map(spell, snapshot.names)))
    with (
        out.open("w", encoding="utf-8") if out else nullcontext(sys.stdout) as file,
        # A bar would be drawn over lines that go to the same terminal.
        nullcontext(SILENT) if file.isatty() else output.progress() as progress,
    ):
        progress.start(spec, len(chosen))
        for theorem, premises in rankings:
            file.write(f"{theorem}:{' '.join(premises)}\n")
            progress.advance()


@app.command()
def evaluate(
    against: Annotated[Reference, Option("--against", help="The proofs to score against.")],
    rankers: o.Rankers = None,
    at: Annotated[
        str, Option("--at", metavar="N,N", help="The numbers of premises to measure recall at.")
    ] = "32,50,100",
    learn_from: Annotated[
        o.Source | None, Option("--learn-from", help="Default: the same as --against.")
    ] = None,
    plot: Annotated[
        Path | None, Option("--plot", metavar="FILE", help="Draw the curves: .png, .svg or .pdf.")
    ] = None,
    as_of: o.AsOf = None,
    every: o.Every = 1,
    theorems: o.Theorems = None,
    style: o.Output = o.Format.table,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Measure how much of the known proofs rankers find, and store the figures.

    With several rankers, `gain` is over the first. It is real if its interval excludes 0.

    Example: premsel evaluate --ranker knn --ranker nb --against human --at 10,50
    """
    from premsel import extras
    from premsel.evaluation import recall
    from premsel.kb.store import Store
    from premsel.rankers import DEFAULT_RANKER

    cuts = o.numbers(at, "--at")
    if plot:
        extras.require("report")
        if plot.suffix.lower() not in _FIGURES or not plot.parent.is_dir():
            raise PremselError(f"--plot takes a {'/'.join(_FIGURES)} file in a folder that exists")
    with output.progress() as progress:
        comparison = recall.evaluate(
            Store(db),
            rankers or [DEFAULT_RANKER],
            against.value,
            [*cuts, *_CURVE] if plot else cuts,
            library=library,
            learn_from=learn_from.value if learn_from else None,
            as_of=as_of,
            every=every,
            theorems=theorems,
            progress=progress,
        )
    several = len({row.ranker for row in comparison.rows}) > 1
    rows = [
        [getattr(row, column) for column in _SHOWN] + [*gain] * several
        for row, gain in zip(comparison.rows, comparison.gains, strict=True)
        if row.n in cuts
    ]
    output.print_table([*_SHOWN, *["gain", "gain_low", "gain_high"] * several], rows, style)
    if plot:
        from premsel.evaluation.recall_curves import recall_curves

        recall_curves(comparison.rows).savefig(plot)


@app.command("rankers")
def rankers_(
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Default: all.")] = None,
    style: o.Output = o.Format.table,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """List the rankers, with their parameters and defaults.

    Example: premsel rankers knn comb
    """
    from premsel.rankers.catalogue import Entry, catalogue

    output.print_table(Entry._fields, list(catalogue(names or ())), style)
