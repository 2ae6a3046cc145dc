"""`prove` and `serve`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option, Typer

from premsel.cli import options as o
from premsel.cli import output
from premsel.formats.tptp.names import printable

if TYPE_CHECKING:
    from premsel.hammer.answers import Answer, Ranking

app = Typer()

Portfolio = Annotated[
    str | None, Option(metavar="NAME|FILE", help="The schedule of attempts. Default: `default`.")
]


def _names(option: str, text: str) -> Any:
    return Option(option, metavar="NAME", help=f"{text} May be repeated.")


@app.command()
def prove(
    file: Annotated[Path, Argument(help="TPTP: conjectures, and any formulas of your own.")],
    seconds: Annotated[
        float, Option(metavar="S", help="By the clock, for each conjecture.")
    ] = 10.0,
    deps: Annotated[
        Path | None, Option(metavar="FILE", help="What your formulas were proved from.")
    ] = None,
    force: Annotated[list[str] | None, _names("--force", "A premise for every slice.")] = None,
    forbid: Annotated[list[str] | None, _names("--forbid", "A premise for no slice.")] = None,
    before: Annotated[
        str | None, Option(metavar="NAME", help="Use only what precedes this formula.")
    ] = None,
    save: Annotated[bool, Option("--save", help="Add what is proved to the library.")] = False,
    proof: Annotated[bool, Option("--proof", help="Print the prover's derivation.")] = False,
    minimize: Annotated[bool, Option(help="Drop premises that the proof can do without.")] = True,
    only_rank: Annotated[bool, Option("--rank", help="Print the ranking; run no prover.")] = False,
    n: Annotated[
        int | None,
        Option("-n", min=1, metavar="N", help="Ranked premises to show: 10, or 128 with --rank."),
    ] = None,
    portfolio: Portfolio = None,
    ranker: Annotated[str | None, Option(metavar="SPEC", help="For every attempt.")] = None,
    provers: Annotated[
        list[str] | None, Option("--prover", metavar="SPEC", help="These, and no portfolio.")
    ] = None,
    premises: Annotated[
        str | None, Option(metavar="N,N", help="These sizes of slices, and no portfolio.")
    ] = None,
    learn_from: o.LearnFrom = o.Source.both,
    as_of: o.AsOf = None,
    jobs: o.Jobs = None,
    memory: o.Memory = o.DEFAULT_MEMORY,
    style: o.Output = o.Format.table,
    library: o.Library = None,
    no_db: Annotated[
        bool, Option("--no-db", help="Select among the file's own axioms, as with no database.")
    ] = False,
    db: Annotated[
        Path | None, Option(envvar="PREMSEL_DB", metavar="FILE", help="The database.")
    ] = None,
) -> None:
    """Prove new conjectures from the library. Exits 1 if one stays unproved.

    Example: premsel prove goal.p --seconds 30 --save
    """
    from premsel.hammer.answers import szs_text
    from premsel.hammer.problems import Problem, prove_problem, rank_problem
    from premsel.kb.store import Store

    store = None if no_db or not (db or o.DEFAULT_DB.exists()) else Store(db or o.DEFAULT_DB)
    if store is None and not no_db:
        output.tell(f"there is no {o.DEFAULT_DB}: selecting among the file's own axioms")
    choices = (deps, force or (), forbid or (), before)
    problem = Problem(file, store, library, *choices, learn_from.value, as_of, memory)
    if only_rank:
        return _print_rankings(rank_problem(problem, ranker, n or 128), style)
    answers: list[Answer] = []
    for answer in prove_problem(
        problem,
        seconds=seconds,
        portfolio=portfolio,
        ranker=ranker,
        premises=o.numbers(premises, "--premises") if premises is not None else (),
        provers=provers or (),
        minimize=minimize,
        save=save,
        shown=n or 10,
        jobs=jobs,
        progress=output.Messages(),
    ):
        answers.append(answer)
        if answer.note:
            output.tell(f"warning: {answer.conjecture}: {answer.note}")
        if style is o.Format.table:
            print(printable(szs_text(answer, proof), keep="\t\n"), flush=True)
    if style is not o.Format.table:
        _print_answers(answers, style, proof)
    if save and any(answer.is_proved and not answer.saved_as for answer in answers):
        raise Exit(2)
    raise Exit(not all(answer.is_proved for answer in answers))


def _print_rankings(rankings: list["Ranking"], style: o.Format) -> None:
    from premsel.formats.lists import list_line

    if style is o.Format.table:
        for each in rankings:
            print(list_line(each.conjecture, (premise.name for premise in each.premises)), end="")
    else:
        rows = [
            (each.conjecture, place, premise.name, premise.statement)
            for each in rankings
            for place, premise in enumerate(each.premises, 1)
        ]
        output.print_table(["conjecture", "rank", "premise", "statement"], rows, style)


def _print_answers(answers: list["Answer"], style: o.Format, with_derivation: bool) -> None:
    from premsel.formats.lists import spell

    if style is o.Format.json:
        hidden = {} if with_derivation else {"derivation": None}
        output.print_json([asdict(answer) | hidden for answer in answers])
    else:
        rows = [
            (
                a.conjecture,
                a.status,
                " ".join(spell(p.name) for p in a.premises),
                a.prover,
                a.seconds,
            )
            for a in answers
        ]
        output.print_table(["conjecture", "status", "premises", "prover", "seconds"], rows, style)


@app.command()
def serve(
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any but loopback needs a token.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0: any free one.")] = 8417,
    token: Annotated[
        str | None, Option(envvar="PREMSEL_TOKEN", metavar="TEXT", help="Clients must send it.")
    ] = None,
    allowed: Annotated[list[str] | None, _names("--allow-host", "A name of this host.")] = None,
    rankers: o.Rankers = None,
    portfolio: Portfolio = None,
    max_seconds: Annotated[float, Option(metavar="S", help="Of proving, for a request.")] = 60.0,
    max_bytes: Annotated[int, Option(min=1, metavar="N", help="In a request.")] = 1 << 20,
    queue: Annotated[int, Option(min=0, metavar="N", help="Proofs that may wait.")] = 32,
    save: Annotated[bool, Option("--save", help="Let clients add what they prove.")] = False,
    learn_from: o.LearnFrom = o.Source.both,
    as_of: o.AsOf = None,
    jobs: o.Jobs = None,
    memory: o.Memory = o.DEFAULT_MEMORY,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Rank, prove and browse over HTTP, with a page for it.

    Example: premsel serve --port 8417
    """
    from premsel.extras import require
    from premsel.kb.store import Store

    require("service")
    from premsel.server import app as server

    service = server.Service(
        library=library,
        host=host,
        port=port,
        token=token,
        allowed_hosts=allowed or (),
        rankers=rankers or (),
        portfolio=portfolio,
        most_seconds=max_seconds,
        most_bytes=max_bytes,
        queue=queue,
        may_save=save,
        learn_from=learn_from.value,
        as_of=as_of,
        jobs=jobs,
        memory=memory,
    )
    with output.progress() as progress:
        server.serve(Store(db), service, progress)
