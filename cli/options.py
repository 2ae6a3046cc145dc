"""The options that several commands share, and the decorator that adds them to a command."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from premsel.cli.terminal import Format, Terminal
from premsel.kb.errors import PremselError
from premsel.limits import DEFAULT_MEMORY

DEFAULT_DB = Path("premsel.duckdb")
Source = Literal["human", "atp", "both"]


def flag(name: str, text: str) -> Any:
    return Option(name, help=text)


def file_option(text: str) -> Any:
    return Option(metavar="FILE", help=text)


def repeated(name: str, metavar: str, text: str) -> Any:
    return Option(name, metavar=metavar, help=f"{text} May be repeated.")


def numbers(text: str, option: str) -> list[int]:
    """A list such as `32,64`."""
    try:
        return [int(part) for part in text.split(",")]
    except ValueError:
        raise PremselError(f"{option} takes whole numbers, as in 32,64; not {text!r}") from None


def _sizes(text: str | None) -> list[int] | None:
    return None if text is None else numbers(text, "--premises")


def _shared(
    db: Annotated[
        Path, Option(envvar="PREMSEL_DB", metavar="FILE", help="The database.")
    ] = DEFAULT_DB,
    library: Annotated[
        str | None, Option(metavar="NAME", help="Needed if there are several.")
    ] = None,
    style: Annotated[Format, Option("--format", help="How to print the table.")] = "table",
    jobs: Annotated[
        int | None, Option(min=1, metavar="J", help="Provers at once. Default: one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Use this Dask cluster.")
    ] = None,
    memory: Annotated[
        int, Option(min=16, metavar="MIB", help="Memory for each prover.")
    ] = DEFAULT_MEMORY,
    every: Annotated[int, Option(min=1, metavar="K", help="Take theorems 0, K, 2K and so on.")] = 1,
    theorems: Annotated[Path | None, file_option("Take the theorems that this file names.")] = None,
    learn_from: Annotated[Source, Option(help="Which proofs rankers learn from.")] = "both",
    as_of: Annotated[
        int | None,
        Option(metavar="PASS", help="Use only the proofs that were known when this pass started."),
    ] = None,
    hold_out: Annotated[
        Path | None, file_option("Never learn from the proofs of the theorems that it names.")
    ] = None,
    background_first: Annotated[
        bool, flag("--background-first", "A control: rank as if all non-theorems came first.")
    ] = False,
    from_scratch: Annotated[
        bool, flag("--from-scratch", "Ignore imported and shared ATP results.")
    ] = False,
    ranker: Annotated[str | None, Option(metavar="SPEC", help="See `premsel rankers`.")] = None,
    rankers: Annotated[
        list[str] | None, repeated("--ranker", "SPEC", "See `premsel rankers`.")
    ] = None,
    provers: Annotated[
        list[str] | None, repeated("--prover", "SPEC", "Default: all that are installed.")
    ] = None,
    premises: Annotated[
        str | None, Option(metavar="N,N", callback=_sizes, help="Slice sizes. Default: 128,32.")
    ] = None,
    portfolio: Annotated[
        str | None,
        Option(metavar="NAME|FILE", help="A list of attempts to run, such as `default`."),
    ] = None,
    seconds: Annotated[float, Option(metavar="S", help="CPU seconds for each attempt.")] = 1.0,
    compare: Annotated[
        bool, flag("--all", "Run every method on every theorem, even if tried before.")
    ] = False,
    keep_trivial: Annotated[
        bool, flag("--keep-trivial", "Keep $true and repeats in slices.")
    ] = False,
    shrink: Annotated[bool, Option(help="Prove again from a new proof's premises.")] = True,
    certify: Annotated[
        bool, Option(help="Find a certificate for each proof, and check it.")
    ] = True,
    symbols: Annotated[
        Path | None, file_option("Lines of old:new, which overrule the inference.")
    ] = None,
) -> None:
    """Its parameters are the shared options. Each has the name of a keyword of `Database`."""


_SHARED = inspect.signature(_shared).parameters
SELECTING = ("every", "theorems")
LEARNING = ("learn_from", "as_of", "hold_out")
RUNNING = ("jobs", "memory", "scheduler")
PRINTING = ("style", "library")
_OF_THE_CALL = ("library", "jobs", "scheduler", "style")


class Call(Terminal):
    """One run of a command: its terminal, and the database that its options name."""

    def __init__(self, values: dict[str, Any]) -> None:
        from premsel.database import Database  # `--help` does not load it

        super().__init__(values.get("style", "table"))
        where = {name: values.get(name) for name in ("library", "jobs", "scheduler")}
        self.database = Database(values["db"] or DEFAULT_DB, progress=self, **where)

    @contextmanager
    def printing_to(self, path: Path | None) -> Iterator[None]:
        """With no path, to standard output as usual."""
        with ExitStack() as stack:
            if path:
                file = self.database.output_path(path).open("w", encoding="utf-8")
                stack.enter_context(redirect_stdout(stack.enter_context(file)))
            yield


def with_options(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Add these shared options and `--db` to a function of `(call, ..., **options)`.

    The options that say which database and how to print go into the `Call`. The others arrive in
    `options`, unless they were left out and have no default.
    """

    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        listed = list(inspect.signature(function).parameters.values())[1:]
        own = {each.name: each for each in listed if each.kind is not each.VAR_KEYWORD}
        parameters = [*own.values(), *(_SHARED[name] for name in (*names, "db") if name not in own)]

        @wraps(function)
        def command(**values: Any) -> None:
            shared = {name: values[name] for name in names if name not in _OF_THE_CALL}
            given = {name: value for name, value in shared.items() if value is not None}
            with closing(Call(values)) as call:
                function(call, **{name: values[name] for name in own}, **given)

        vars(command)["__signature__"] = inspect.Signature(parameters)
        command.__annotations__ = {each.name: each.annotation for each in parameters}
        return command

    return decorate
