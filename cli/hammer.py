"""`prove` and `serve`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option, Typer

from premsel.cli import options as o
from premsel.cli.options import Call
from premsel.extras import require
from premsel.kb.errors import PremselError

if TYPE_CHECKING:
    from premsel.assistants import Suggestion
    from premsel.hammer.answers import Answer, Ranking

app = Typer()

_SUGGESTIONS = {
    "filled": "{}",
    "environ": "add to environ: {}",
    "refused": "open; the verifier does not accept a proof {}",
    "conditional": "open; a further $d, which changes the theorem, would allow {}",
    "axioms": "it rests on {}",
    "open": "open; no proof was found {}",
}

_SEARCHING = ("portfolio", "provers", "premises", "certify")


@app.command()
@o.with_options("ranker", *_SEARCHING, *o.LEARNING, "jobs", "memory", *o.PRINTING)
def prove(
    call: Call,
    file: Annotated[
        Path,
        Argument(
            help="TPTP conjectures and your own formulas, - for those on standard input, "
            "or a draft: .miz or .mm."
        ),
    ],
    seconds: Annotated[float, Option(metavar="S", help="By the clock, for each conjecture.")] = 10,
    deps: Annotated[Path | None, o.file_option("What your formulas were proved from.")] = None,
    force: Annotated[list[str] | None, o.repeated("--force", "NAME", "Always give it.")] = None,
    forbid: Annotated[list[str] | None, o.repeated("--forbid", "NAME", "Never give it.")] = None,
    before: Annotated[str | None, Option(metavar="NAME", help="Use only what precedes it.")] = None,
    out: Annotated[
        Path | None, o.file_option("For a draft: write it with its gaps filled.")
    ] = None,
    save: Annotated[bool, o.flag("--save", "Add what is proved to the library.")] = False,
    proof: Annotated[bool, o.flag("--proof", "Print the proof, as `premsel proof` does.")] = False,
    tstp: Annotated[bool, o.flag("--tstp", "Print the proof as a TSTP derivation.")] = False,
    minimize: Annotated[bool, Option(help="Drop premises that the proof can do without.")] = True,
    only_rank: Annotated[bool, o.flag("--rank", "Print the ranking; run no prover.")] = False,
    n: Annotated[
        int | None,
        Option("-n", min=1, metavar="N", help="Ranked premises to show: 10, or 128 with --rank."),
    ] = None,
    no_db: Annotated[bool, o.flag("--no-db", "Select among the file's own axioms.")] = False,
    db: Annotated[
        Path | None, Option(envvar="PREMSEL_DB", metavar="FILE", help="The database.")
    ] = None,
    **options: Any,
) -> None:
    """Prove new conjectures from the library. Exits 1 if one stays unproved.

    It runs the default portfolio, or with --prover or --premises every combination of those.

    Example: premsel prove goal.p --seconds 30 --save
    """
    from premsel.assistants import DRAFTS, WHOLE_DRAFTS
    from premsel.hammer.answers import szs_text

    is_draft = file.suffix.lower() in DRAFTS | WHOLE_DRAFTS
    if (only_rank or proof or tstp) if is_draft else out:
        raise PremselError("--out is only for drafts, and --rank, --proof and --tstp only for TPTP")
    if not (no_db or db or o.DEFAULT_DB.exists()):
        if not is_draft:
            call.tell(f"there is no {o.DEFAULT_DB}: selecting among the file's own axioms")
        no_db = True
    options |= {"dependencies": deps, "force": force or (), "forbid": forbid or ()}
    options |= {"before": before, "no_db": no_db}
    if only_rank:
        options = {name: value for name, value in options.items() if name not in _SEARCHING}
        return _print_rankings(call, call.database.rank_conjectures(file, n=n or 128, **options))
    answers: list[Answer] = []
    options |= {"seconds": seconds, "minimize": minimize, "save": save, "shown": n or 10}
    if is_draft:
        suggestions = call.database.prove_draft(file, out, **options)
        _print_suggestions(call, file, suggestions)
        raise Exit(any(each.status in ("open", "refused", "conditional") for each in suggestions))
    for answer in call.database.prove_each(file, **options):
        answers.append(answer)
        if answer.note:
            call.warn(f"{answer.conjecture}: {answer.note}")
        if call.style == "table":
            call.print_text(szs_text(answer, proof, tstp))
    if call.style != "table":
        _print_answers(call, answers, proof or tstp)
    if save and any(answer.is_proved and not answer.saved_as for answer in answers):
        raise Exit(2)
    raise Exit(not all(answer.is_proved for answer in answers))


def _print_rankings(call: Call, rankings: list[Ranking]) -> None:
    from premsel.formats.lists import list_line

    if call.style == "table":
        for each in rankings:
            print(list_line(each.conjecture, (premise.name for premise in each.premises)), end="")
    else:
        rows = [
            (each.conjecture, place, premise.name, premise.statement)
            for each in rankings
            for place, premise in enumerate(each.premises, 1)
        ]
        call.print_table(["conjecture", "rank", "premise", "statement"], rows)


def _print_suggestions(call: Call, file: Path, suggestions: list[Suggestion]) -> None:
    if call.style != "table":
        return call.print_table(["line", "column", "status", "text"], suggestions)
    for line, column, status, text in suggestions:
        call.print_text(f"{file}:{line}:{column}: {_SUGGESTIONS[status].format(text)}".rstrip())
    if not suggestions:
        call.tell(f"{file} has no gap")
    return None


def _print_answers(call: Call, answers: list[Answer], with_proofs: bool) -> None:
    from premsel.formats.lists import spell

    if call.style == "json":
        hidden = {} if with_proofs else {"derivation": None, "proof": None}
        call.print_json([asdict(answer) | hidden for answer in answers])
    else:
        used = (" ".join(spell(premise.name) for premise in each.premises) for each in answers)
        rows = [
            (a.conjecture, a.status, next(used), a.prover, a.seconds, a.is_checked) for a in answers
        ]
        call.print_table(
            ["conjecture", "status", "premises", "prover", "seconds", "is_checked"], rows
        )


@app.command()
@o.with_options("rankers", "portfolio", *o.LEARNING, "jobs", "memory", "library")
def serve(
    call: Call,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any but loopback needs a token.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0: any free one.")] = 8417,
    token: Annotated[
        str | None, Option(envvar="PREMSEL_TOKEN", metavar="TEXT", help="Clients must send it.")
    ] = None,
    allowed: Annotated[
        list[str] | None, o.repeated("--allow-host", "NAME", "A name of this host.")
    ] = None,
    max_seconds: Annotated[float, Option(metavar="S", help="Of proving, for a request.")] = 60.0,
    max_bytes: Annotated[int, Option(min=1, metavar="N", help="In a request.")] = 1 << 20,
    queue: Annotated[int, Option(min=0, metavar="N", help="Proofs that may wait.")] = 32,
    save: Annotated[bool, o.flag("--save", "Let clients add what they prove.")] = False,
    **options: Any,
) -> None:
    """Rank, prove and browse over HTTP, with a page for it.

    Example: premsel serve --port 8417
    """
    require("service")
    from premsel.server.app import serve
    from premsel.server.settings import ServerSettings

    settings = ServerSettings(host, port, token, allowed or (), max_seconds, max_bytes, queue, save)
    serve(call.database, settings, **options)
