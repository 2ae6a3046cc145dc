"""`import`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from premsel.cli import output
from premsel.cli.options import DEFAULT_DB, Db, Library

app = Typer()


def _file(text: str) -> Any:
    return Option(metavar="FILE", help=text)


def _folder(text: str) -> Any:
    return Option(metavar="DIR", help=text)


@app.command("import")
def import_(
    files: Annotated[
        list[Path] | None, Argument(help="TPTP files, plain or .gz, or a bundle's folder.")
    ] = None,
    order: Annotated[
        Path | None, _file("Library order, a name a line. Default: file order.")
    ] = None,
    theorems: Annotated[Path | None, _file("Default: by role, or having a proof.")] = None,
    human: Annotated[Path | None, _file("Human proofs, as theorem:premise premise ...")] = None,
    explicit: Annotated[Path | None, _file("The premises that human proofs cite by name.")] = None,
    atp: Annotated[Path | None, _file("ATP proofs, as theorem:premise premise ...")] = None,
    features: Annotated[Path | None, _file('Your features, as name:"f1", "f2".')] = None,
    proof_lines: Annotated[Path | None, _file("Human proofs' lengths, as theorem:lines.")] = None,
    problems: Annotated[Path | None, _folder("Problems whose axioms are dependencies.")] = None,
    chainy: Annotated[Path | None, _folder("Problems that hold all earlier formulas.")] = None,
    proofs: Annotated[Path | None, _folder("Provers' outputs, in TSTP.")] = None,
    guess_explicit: Annotated[
        bool, Option("--guess-explicit", help="Guess explicit references from Mizar names.")
    ] = False,
    empty_proofs: Annotated[
        bool, Option("--empty-proofs", help="Read a line `name:` as a proof from no premise.")
    ] = False,
    library: Library = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Make or extend a library, all or nothing.

    Example: premsel import formulas.p --order order.txt --human human.deps
    """
    from premsel import Database

    with output.progress() as progress:
        imported = Database(db, library, progress=progress).import_files(
            *files or (),
            order=order,
            theorems=theorems,
            human=human,
            explicit=explicit,
            atp=atp,
            features=features,
            proof_lines=proof_lines,
            problems=problems,
            chainy=chainy,
            proofs=proofs,
            guess_explicit=guess_explicit,
            empty_proofs=empty_proofs,
        )
    size = imported.size
    output.tell(
        f"library {imported.library} {'holds' if imported.changed else 'is unchanged, with'} "
        f"{size.formulas:,} formulas, {size.theorems:,} theorems, {size.human_proofs:,} human "
        f"proofs ({size.human_dependencies:,} dependencies) and {size.atp_proofs:,} ATP proofs"
    )
