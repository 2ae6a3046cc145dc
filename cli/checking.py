"""`provers`, `check`, `problem` and `withdraw`."""

from typing import Annotated, Any

from typer import Argument, Exit, Option, Typer

from premsel.cli import options as o
from premsel.cli.options import Call
from premsel.kb.errors import PremselError

app = Typer()


@app.command()
@o.with_options("provers", "scheduler", "style")
def provers(call: Call, **options: Any) -> None:
    """Say which provers are installed and working. Exits 1 if one is broken.

    Example: premsel provers --prover mine.toml
    """
    table = call.database.provers(options.get("provers", ()))
    call.print_table(table.columns, table.rows)
    raise Exit("broken" in table.column("state"))


@app.command()
@o.with_options("provers", *o.LEARNING, *o.SELECTING, *o.RUNNING, *o.PRINTING)
def check(
    call: Call,
    replay: Annotated[
        bool, o.flag("--replay", "Prove stored ATP proofs again, with another prover.")
    ] = False,
    of_pass: Annotated[
        int | None, Option("--pass", metavar="N", help="Replay only this pass's proofs.")
    ] = None,
    rankers: Annotated[
        list[str] | None, o.repeated("--ranker", "SPEC", "Test that it sees only the past.")
    ] = None,
    seconds: Annotated[float, Option(metavar="S", help="CPU seconds for each attempt.")] = 5.0,
    **options: Any,
) -> None:
    """Audit the database, its proofs or a ranker. Exits 1 on a fault.

    Example: premsel check --replay --pass 3
    """
    narrowed = options["every"] > 1 or options.keys() & {"provers", "theorems"}
    if (narrowed or of_pass is not None) and not replay:
        raise PremselError("--pass, --prover, --every and --theorems are for --replay")
    learning = {name: options.pop(name) for name in o.LEARNING if name in options}
    faults = call.database.check(rankers or (), **learning)
    rows = [(rule, "failed" if count else "ok", count) for rule, count in faults.items()]
    if replay:
        verdicts = call.database.replay(of_pass=of_pass, seconds=seconds, **options)
        for verdict, count in verdicts.items():
            rows.append((f"proofs {verdict}", "ok" if verdict == "confirmed" else "failed", count))
        if not verdicts:
            rows.append(("proofs replayed", "nothing to check", 0))
    for row in call.database.sql("FROM contradiction_lists"):
        call.warn(f"CONTRADICTORY, in library {row['library']}: {row['formulas']}")
    call.print_table(["check", "result", "count"], rows)
    raise Exit(any(result == "failed" for _, result, _ in rows))


@app.command()
@o.with_options()
def problem(
    call: Call, attempt_id: Annotated[int, Argument(help="From the view `attempts`.")]
) -> None:
    """Print the exact problem that an attempt gave its prover.

    Example: premsel problem 17 > problem.p
    """
    call.print_text(call.database.problem(attempt_id).removesuffix("\n"))


@app.command()
@o.with_options("library")
def withdraw(
    call: Call,
    proofs: Annotated[
        list[int] | None, Argument(metavar="[PROOF_ID]...", help="From the view `proofs`.")
    ] = None,
    of_pass: Annotated[int | None, Option("--pass", metavar="N", help="All that it found.")] = None,
) -> None:
    """Take proofs back, so that they no longer count and are not learned from.

    Example: premsel withdraw --pass 3
    """
    call.tell(f"withdrew {call.database.withdraw(proofs or (), of_pass=of_pass):,} proofs")
