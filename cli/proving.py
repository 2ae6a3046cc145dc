"""`reprove`, `pass`, `loop` and `minimize`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Option, Typer

from premsel.cli import options as o
from premsel.cli import output

if TYPE_CHECKING:
    from premsel.kb.passes import PassSummary

app = Typer()

FromScratch = Annotated[
    bool, Option("--from-scratch", help="Ignore ATP proofs that were imported or shared.")
]
KeepTrivial = Annotated[
    bool, Option("--keep-trivial", help="Keep $true and repeated statements in slices.")
]
Shrink = Annotated[bool, Option(help="Prove again from a new proof's premises, until none goes.")]


def print_passes(summaries: Sequence["PassSummary"], style: o.Format) -> None:
    from premsel.kb.passes import PassSummary

    output.print_table(["pass", *PassSummary._fields[1:]], summaries, style)


@app.command()
def reprove(
    selection: Annotated[
        str, Option("--from", metavar="human|explicit|fixpoint|all", help="The premises to give.")
    ] = "human",
    provers: o.Provers = None,
    seconds: o.Seconds = 1.0,
    compare: Annotated[
        bool, Option("--all", help="Every prover on every theorem, afresh.")
    ] = False,
    every: o.Every = 1,
    theorems: o.Theorems = None,
    keep_trivial: KeepTrivial = False,
    shrink: Shrink = True,
    jobs: o.Jobs = None,
    memory: o.Memory = o.DEFAULT_MEMORY,
    scheduler: o.Scheduler = None,
    style: o.Output = o.Format.table,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Prove theorems from their human dependencies.

    Example: premsel reprove --prover cvc5 --seconds 2 --every 10
    """
    from premsel import Database

    with output.progress() as progress:
        summary = Database(db, library, jobs, scheduler, progress).reprove(
            selection,
            provers=provers or (),
            seconds=seconds,
            compare=compare,
            keep_trivial=keep_trivial,
            shrink=shrink,
            every=every,
            theorems=theorems,
            memory=memory,
        )
    print_passes([summary], style)


@app.command("pass")
def pass_(
    rankers: o.Rankers = None,
    provers: o.Provers = None,
    premises: Annotated[
        str | None, Option(metavar="N,N", help="Sizes of slices. Default: 128,32.")
    ] = None,
    seconds: Annotated[
        float | None,
        Option(metavar="S", help="CPU seconds an attempt (1), or a theorem with --portfolio (10)."),
    ] = None,
    portfolio: Annotated[
        str | None, Option(metavar="NAME|FILE", help="A schedule of attempts; try `default`.")
    ] = None,
    compare: Annotated[
        bool, Option("--all", help="Every method on every theorem, afresh.")
    ] = False,
    learn_from: o.LearnFrom = o.Source.both,
    as_of: o.AsOf = None,
    from_scratch: FromScratch = False,
    every: o.Every = 1,
    theorems: o.Theorems = None,
    keep_trivial: KeepTrivial = False,
    shrink: Shrink = True,
    jobs: o.Jobs = None,
    memory: o.Memory = o.DEFAULT_MEMORY,
    scheduler: o.Scheduler = None,
    style: o.Output = o.Format.table,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Try the unproved theorems on learned advice.

    Example: premsel pass --portfolio default --seconds 10
    """
    from premsel import Database

    with output.progress() as progress:
        summary = Database(db, library, jobs, scheduler, progress).run_pass(
            rankers=rankers or (),
            premises=() if premises is None else o.numbers(premises, "--premises"),
            provers=provers or (),
            seconds=seconds,
            portfolio=portfolio,
            compare=compare,
            keep_trivial=keep_trivial,
            shrink=shrink,
            every=every,
            theorems=theorems,
            learn_from=learn_from.value,
            as_of=as_of,
            from_scratch=from_scratch,
            memory=memory,
        )
    print_passes([summary], style)


@app.command()
def loop(
    schedule: Annotated[
        str, Option(metavar="NAME|FILE", help="quick, mizar40, or TOML.")
    ] = "quick",
    max_passes: Annotated[
        int | None, Option(min=1, metavar="N", help="Stop after so many.")
    ] = None,
    learn_from: o.LearnFrom = o.Source.both,
    as_of: o.AsOf = None,
    from_scratch: FromScratch = False,
    every: o.Every = 1,
    theorems: o.Theorems = None,
    jobs: o.Jobs = None,
    memory: o.Memory = o.DEFAULT_MEMORY,
    scheduler: o.Scheduler = None,
    style: o.Output = o.Format.table,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Re-prove, then prove and learn until a pass gains nothing.

    Example: premsel loop --every 10 --max-passes 4
    """
    from premsel import Database

    with output.progress() as progress:
        summaries = Database(db, library, jobs, scheduler, progress).loop(
            schedule,
            max_passes=max_passes,
            every=every,
            theorems=theorems,
            learn_from=learn_from.value,
            as_of=as_of,
            from_scratch=from_scratch,
            memory=memory,
        )
    print_passes(summaries, style)


@app.command()
def minimize(
    source: Annotated[o.Source, Option("--from", help="Whose proofs to shrink.")] = o.Source.both,
    provers: o.Provers = None,
    checker: Annotated[
        str | None,
        Option(metavar="COMMAND", help="Exit 0 accepts. Gets {problem} in TPTP, or {deps}."),
    ] = None,
    ranker: Annotated[str, Option(metavar="SPEC", help="What it ranks worst goes first.")] = "knn",
    seconds: o.Seconds = 1.0,
    learn_from: o.LearnFrom = o.Source.both,
    as_of: o.AsOf = None,
    every: o.Every = 1,
    theorems: o.Theorems = None,
    jobs: o.Jobs = None,
    memory: o.Memory = o.DEFAULT_MEMORY,
    scheduler: o.Scheduler = None,
    style: o.Output = o.Format.table,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Shrink stored dependencies until no premise can go.

    Example: premsel minimize --from human --checker './verify.sh {deps}'
    """
    from premsel import Database

    with output.progress() as progress:
        table = Database(db, library, jobs, scheduler, progress).minimize(
            source.value,
            provers=provers or (),
            checker=checker,
            ranker=ranker,
            seconds=seconds,
            every=every,
            theorems=theorems,
            learn_from=learn_from.value,
            as_of=as_of,
            memory=memory,
        )
    output.print_table(table.columns, table.rows, style)
