"""`provers`, `check`, `lint`, `proof`, `problem` and `withdraw`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal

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
    proofs: Annotated[
        bool, o.flag("--proofs", "Certify stored ATP proofs, and check certificates again.")
    ] = False,
    replay: Annotated[
        bool, o.flag("--replay", "Prove unchecked ATP proofs again, with another prover.")
    ] = False,
    of_pass: Annotated[
        int | None, Option("--pass", metavar="N", help="Take only this pass's proofs.")
    ] = None,
    rankers: Annotated[
        list[str] | None, o.repeated("--ranker", "SPEC", "Test that it sees only the past.")
    ] = None,
    seconds: Annotated[float, Option(metavar="S", help="CPU seconds for each replay.")] = 5.0,
    **options: Any,
) -> None:
    """Audit the database, its proofs or a ranker. Exits 1 on a fault.

    Example: premsel check --proofs --pass 3
    """
    is_narrowed = options["every"] > 1 or "theorems" in options or of_pass is not None
    if is_narrowed and not (replay or proofs):
        raise PremselError("--pass, --every and --theorems are for --replay or --proofs")
    provers = options.pop("provers", ())
    if provers and not replay:
        raise PremselError("--prover is for --replay")
    learning = {name: options.pop(name) for name in o.LEARNING if name in options}
    faults = call.database.check(rankers or (), **learning)
    rows = [(rule, "failed" if count else "ok", count) for rule, count in faults.items()]
    if proofs:
        counts = call.database.check_proofs(of_pass=of_pass, **options)
        # With --replay, the claims that are left are counted by what comes of that.
        left_out = ["unchecked"] * replay
        rows += _proof_rows({k: n for k, n in counts.items() if k not in left_out}, "checked")
    if replay:
        counts = call.database.replay(of_pass=of_pass, provers=provers, seconds=seconds, **options)
        rows += _proof_rows(counts, "replayed")
    for row in call.database.sql("FROM contradiction_lists"):
        call.warn(f"CONTRADICTORY, in library {row['library']}: {row['formulas']}")
    call.print_table(["check", "result", "count"], rows)
    raise Exit(any(result == "failed" for _, result, _ in rows))


@app.command()
@o.with_options(*o.LEARNING, *o.SELECTING, *o.PRINTING)
def lint(
    call: Call,
    since: Annotated[
        str | None,
        Option(metavar="OLD", help="Only what has changed since this library or bundle."),
    ] = None,
    kinds: Annotated[list[str] | None, o.repeated("--kind", "KIND", "Only these findings.")] = None,
    accept: Annotated[Path | None, o.file_option("Findings to pass over, as formula:kind.")] = None,
    save_accepted: Annotated[
        Path | None, o.file_option("Accept all the findings, and write that list.")
    ] = None,
    proofs: Annotated[bool, o.flag("--proof", "Print each finding's checked proof.")] = False,
    **options: Any,
) -> None:
    """Find duplicates, easy consequences, needless hypotheses and contradictions. Exits 1 on any.

    Example: premsel lint --since v1 --accept accepted.txt
    """
    found = call.database.lint(
        since=since, kinds=kinds or (), accept=accept, save_accepted=save_accepted, **options
    )
    if proofs and call.style != "table":
        rows = [(*each[:3], each.proof and each.proof.text()) for each in found]
        call.print_table([*found.columns, "proof"], rows)
    else:
        call.print_table(found.columns, found.rows)
        for each in found if proofs else ():
            if each.proof:
                call.print_text(f"\n{each.kind} {each.formula}: {each.detail}\n{each.proof.text()}")
    raise Exit(bool(found))


def _proof_rows(counts: dict[str, int], what: str) -> list[tuple[str, str, int]]:
    results = dict.fromkeys(("checked", "confirmed"), "ok")
    rows = [(f"proofs {name}", results.get(name, "failed"), n) for name, n in counts.items()]
    return rows or [(f"proofs {what}", "nothing to check", 0)]


@app.command()
@o.with_options("library")
def proof(
    call: Call,
    theorem: Annotated[str, Argument(help="Its name.")],
    form: Annotated[
        Literal["text", "tstp", "json", "native"],
        Option("--format", help="`native` is the library's own language: for TPTP, `tstp`."),
    ] = "text",
) -> None:
    """Print a theorem's best proof. Exits 1 unless that is a checked one.

    Example: premsel proof sets__union_subset --format tstp
    """
    if (found := call.database.proof(theorem)) is None:
        call.tell(f"{theorem} has no proof")
        raise Exit(1)
    if form == "json":
        call.print_json(asdict(found))
    elif form == "native" and found.native:
        call.print_text(found.native)
    else:
        call.print_text(found.text() if form == "text" else found.szs_text())
    if not found.is_checked:
        remedy = "reprove" if found.is_human else "check --proofs"
        call.tell(f"{theorem} has no checked proof; `premsel {remedy}` looks for one")
        raise Exit(1)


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
