"""`provers`, `check` and `problem`."""

from typing import Annotated

from typer import Argument, Exit, Option, Typer

from premsel.cli import options as o
from premsel.cli import output
from premsel.kb.errors import PremselError

app = Typer()


@app.command("provers")
def provers_(
    provers: o.Provers = None,
    scheduler: o.Scheduler = None,
    style: o.Output = o.Format.table,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Say which provers are installed and working. Exits 1 if one is broken.

    Example: premsel provers --prover mine.toml
    """
    from premsel.attempts.executors import open_executor
    from premsel.attempts.probing import Probe, probe
    from premsel.provers.registry import all_provers, find_provers

    chosen = [prover for spec in provers or () for prover in find_provers(spec)] or all_provers()
    with open_executor(None, scheduler) as executor:
        rows = probe(chosen, executor)
    output.print_table(Probe._fields, rows, style)
    raise Exit(any(row.state == "broken" for row in rows))


@app.command()
def check(
    replay: Annotated[
        bool, Option("--replay", help="Prove stored ATP proofs again, with another prover.")
    ] = False,
    of_pass: Annotated[
        int | None, Option("--pass", metavar="N", help="Replay only this pass's proofs.")
    ] = None,
    rankers: Annotated[
        list[str] | None, Option("--ranker", metavar="SPEC", help="Test this ranker for leaks.")
    ] = None,
    provers: o.Provers = None,
    seconds: o.Seconds = 5.0,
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
    """Audit the database, its proofs or a ranker. Exits 1 on a fault.

    Example: premsel check --replay --pass 3
    """
    from premsel import Database
    from premsel.rankers import find_leaks

    if not replay and (of_pass is not None or provers or theorems or every > 1):
        raise PremselError("--pass, --prover, --every and --theorems are for --replay")
    with output.progress() as progress:
        database = Database(db, library, jobs, scheduler, progress)
        faults = database.check()
        for spec in rankers or ():
            leaks = find_leaks(spec, database.snapshot(as_of), learn_from.value)
            faults[f"{spec} sees only the past"] = len(leaks)
            for leak in leaks:
                progress.warn(leak)
        rows = [(rule, "failed" if count else "ok", count) for rule, count in faults.items()]
        if replay:
            verdicts = database.replay(
                of_pass=of_pass,
                provers=provers or (),
                seconds=seconds,
                every=every,
                theorems=theorems,
                memory=memory,
            )
            for verdict, count in verdicts.items():
                rows.append(
                    (f"proofs {verdict}", "ok" if verdict == "confirmed" else "failed", count)
                )
            if not verdicts:
                rows.append(("proofs replayed", "nothing to check", 0))
        for row in database.sql("FROM contradiction_lists"):
            progress.warn(f"CONTRADICTORY, in library {row['library']}: {row['formulas']}")
    output.print_table(["check", "result", "count"], rows, style)
    raise Exit(any(result == "failed" for _, result, _ in rows))


@app.command()
def problem(
    attempt_id: Annotated[int, Argument(help="From the view `attempts`.")], db: o.Db = o.DEFAULT_DB
) -> None:
    """Print the exact problem that an attempt gave its prover.

    Example: premsel problem 17 > problem.p
    """
    from premsel.kb.store import Store
    from premsel.passes.problems import attempt_problem

    print(attempt_problem(Store(db), attempt_id), end="")
