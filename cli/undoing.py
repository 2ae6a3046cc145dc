"""`withdraw` and `drop`."""

import sys
from typing import Annotated

from typer import Argument, Option, Typer, confirm

from premsel.cli import options as o
from premsel.cli import output
from premsel.kb.errors import PremselError

app = Typer()


@app.command()
def withdraw(
    proofs: Annotated[
        list[int] | None, Argument(metavar="[PROOF_ID]...", help="From the view `proofs`.")
    ] = None,
    of_pass: Annotated[
        int | None, Option("--pass", metavar="N", help="All that this pass found.")
    ] = None,
    library: o.Library = None,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Take proofs back, so that they no longer count and are not learned from.

    Example: premsel withdraw --pass 3
    """
    from premsel import Database

    output.tell(
        f"withdrew {Database(db, library).withdraw(proofs or (), of_pass=of_pass):,} proofs"
    )


@app.command()
def drop(
    library: Annotated[str, Argument(help="The library to remove.")],
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Remove a library with all its proofs, passes and attempts. This cannot be undone.

    Example: premsel drop v1 --yes
    """
    from premsel import Database

    database = Database(db, library)
    database.store.library(library)
    if not yes:
        if not sys.stdin.isatty():
            raise PremselError(f"add --yes to remove the library {library!r} without a question")
        confirm(f"Remove the library {library!r} and all its results?", abort=True, err=True)
    database.drop(library)
    output.tell(f"removed the library {library}")
