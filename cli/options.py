"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from premsel.kb.errors import PremselError
from premsel.limits import DEFAULT_MEMORY as DEFAULT_MEMORY

DEFAULT_DB = Path("premsel.duckdb")


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


class Source(StrEnum):
    human = "human"
    atp = "atp"
    both = "both"


Db = Annotated[Path, Option("--db", envvar="PREMSEL_DB", metavar="FILE", help="The database.")]
Library = Annotated[
    str | None, Option("--library", metavar="NAME", help="Needed if the database holds several.")
]
Output = Annotated[Format, Option("--format", help="How to print the table.")]
LearnFrom = Annotated[Source, Option("--learn-from", help="Which proofs rankers learn from.")]
AsOf = Annotated[
    int | None, Option("--as-of", metavar="PASS", help="Learn only from what this pass did.")
]
Every = Annotated[
    int, Option("--every", min=1, metavar="K", help="Take theorems 0, K, 2K, ... in library order.")
]
Theorems = Annotated[
    Path | None,
    Option("--theorems", metavar="FILE", help="Take the theorems that this file names."),
]
Rankers = Annotated[
    list[str] | None,
    Option("--ranker", metavar="SPEC", help="See `premsel rankers`. May be repeated."),
]
Provers = Annotated[
    list[str] | None,
    Option("--prover", metavar="SPEC", help="May be repeated. Default: all that are installed."),
]
Seconds = Annotated[float, Option("--seconds", metavar="S", help="CPU seconds for each attempt.")]
Jobs = Annotated[
    int | None, Option("--jobs", min=1, metavar="J", help="Provers at once. Default: one a core.")
]
Memory = Annotated[int, Option("--memory", min=16, metavar="MIB", help="Memory for each prover.")]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Run provers on this Dask cluster.")
]


def numbers(text: str, option: str) -> list[int]:
    """A list such as `32,64`."""
    try:
        return [int(part) for part in text.split(",")]
    except ValueError:
        raise PremselError(f"{option} takes whole numbers, as in 32,64; not {text!r}") from None


def protect(db: Path, *outputs: Path | None) -> None:
    """Refuse to write an output file over the database."""
    for path in outputs:
        if path and path.exists() and db.exists() and path.samefile(db):
            raise PremselError(f"{path} is the database; name another file")
