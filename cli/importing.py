"""`demo`, `import` and `drop`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer, confirm

from premsel.cli import options as o
from premsel.cli.options import Call
from premsel.kb.errors import PremselError

app = Typer()


def _folder(text: str) -> Any:
    return Option(metavar="DIR", help=text)


@app.command()
@o.with_options("style")
def demo(
    call: Call,
    html: Annotated[Path | None, o.file_option("The report. Default: beside the database.")] = None,
) -> None:
    """Run the whole job on a bundled library.

    Example: premsel demo --db demo.duckdb
    """
    from premsel.demo.tour import QUERIES, run_demo

    db = Path(call.database.path)
    passes = run_demo(db, html or db.with_name(f"{db.stem}-report.html"), call)
    rows = [
        (s.number, given, s.theorems, s.proved, s.gained, s.total, s.checked) for given, s in passes
    ]
    call.print_table(["pass", "premises", "theorems", "proved", "gained", "total", "checked"], rows)
    where = "" if db == o.DEFAULT_DB else f" --db {shlex.quote(str(db))}"
    call.tell("\nQueries to try:")
    for query in QUERIES:
        call.tell(f'  premsel sql{where} "{query}"')


@app.command("import")
@o.with_options("library", "jobs")
def import_(
    call: Call,
    files: Annotated[
        list[Path] | None, Argument(help="TPTP files, plain or .gz; a Metamath .mm; or a bundle.")
    ] = None,
    mizar: Annotated[Path | None, _folder("A Mizar installation: $MIZFILES.")] = None,
    until: Annotated[
        str | None, Option(metavar="ARTICLE", help="The last article of --mizar to import.")
    ] = None,
    verifier: Annotated[
        bool, Option(help="Have Mizar's verifier, if installed, add lemmas and uses of schemes.")
    ] = True,
    order: Annotated[Path | None, o.file_option("A name a line. Default: file order.")] = None,
    theorems: Annotated[Path | None, o.file_option("Default: by role, or having a proof.")] = None,
    human: Annotated[Path | None, o.file_option("Human proofs, as theorem:premise ...")] = None,
    explicit: Annotated[Path | None, o.file_option("The premises that they cite by name.")] = None,
    atp: Annotated[Path | None, o.file_option("ATP proofs, as theorem:premise ...")] = None,
    features: Annotated[Path | None, o.file_option('Your features, as name:"f1", "f2".')] = None,
    proof_lines: Annotated[Path | None, o.file_option("Proof lengths, as theorem:lines.")] = None,
    problems: Annotated[Path | None, _folder("Problems whose axioms are dependencies.")] = None,
    chainy: Annotated[Path | None, _folder("Problems that hold all earlier formulas.")] = None,
    dialect: Annotated[
        str | None,
        Option(metavar="NAME", help="Of those problems, if there are several: th1, fof, +2 ..."),
    ] = None,
    proofs: Annotated[Path | None, _folder("Provers' outputs, in TSTP.")] = None,
    guess_explicit: Annotated[
        bool, o.flag("--guess-explicit", "Guess explicit references from Mizar names.")
    ] = False,
    empty_proofs: Annotated[
        bool, o.flag("--empty-proofs", "Read a line `name:` as a proof from no premise.")
    ] = False,
) -> None:
    """Make or extend a library, all or nothing.

    Example: premsel import formulas.p --order order.txt --human human.deps
    """
    imported = call.database.import_files(
        *files or (),
        mizar=mizar,
        until=until,
        verifier=verifier,
        order=order,
        theorems=theorems,
        human=human,
        explicit=explicit,
        atp=atp,
        features=features,
        proof_lines=proof_lines,
        problems=problems,
        chainy=chainy,
        dialect=dialect,
        proofs=proofs,
        guess_explicit=guess_explicit,
        empty_proofs=empty_proofs,
    )
    size = imported.size
    call.tell(
        f"library {imported.library} {'holds' if imported.changed else 'is unchanged, with'} "
        f"{size.formulas:,} formulas, {size.theorems:,} theorems, {size.human_proofs:,} human "
        f"proofs ({size.human_dependencies:,} dependencies) and {size.atp_proofs:,} ATP proofs, "
        f"{size.checked_proofs:,} of them checked"
    )


@app.command()
@o.with_options()
def drop(
    call: Call,
    library: Annotated[str, Argument(help="The library to remove.")],
    yes: Annotated[bool, o.flag("--yes", "Do not ask.")] = False,
) -> None:
    """Remove a library with all its proofs, passes and attempts. This cannot be undone.

    Example: premsel drop v1 --yes
    """
    if not yes:
        call.database.store.library(library)  # refuses an unknown one before the question
        if not sys.stdin.isatty():
            raise PremselError(f"add --yes to remove the library {library!r} without a question")
        confirm(f"Remove the library {library!r} and all its results?", abort=True, err=True)
    call.database.drop(library)
    call.tell(f"removed the library {library}")
