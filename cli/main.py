"""The `premsel` program."""

import gc
import os
import signal
import sys
import threading
from typing import Annotated

import typer

from premsel.cli import checking, hammer, importing, proving, ranking, reporting, sharing
from premsel.cli.terminal import Terminal
from premsel.kb.errors import PremselError

app = typer.Typer(
    name="premsel",
    help="Learn which premises theorems need, and prove them. Start with `premsel demo`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for group in (importing, ranking, proving, sharing, checking, hammer, reporting):
    app.add_typer(group.app)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"premsel {version('premsel')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as cleanly as on Ctrl-C
    gc.set_threshold(100_000, 100)  # a large library makes millions of tuples, none in a cycle
    try:
        app()
    except (PremselError, OSError, MemoryError) as error:
        Terminal().tell(f"premsel: {str(error) or 'out of memory'}")
        sys.exit(2)
    except SystemExit as end:
        if end.code == 130 and any(thread.name == "query" for thread in threading.enumerate()):
            sys.stdout.flush()
            os._exit(130)  # Python's own exit would wait for DuckDB to end that query
        raise
