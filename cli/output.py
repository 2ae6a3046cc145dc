"""Data to standard output; progress and messages to standard error."""

import csv
import json
import math
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from premsel.cli.options import Format
from premsel.formats.tptp.names import printable
from premsel.progress import Progress

_RAW_IN_JSON = re.compile(r"[\x7f-\x9f]")  # the control characters that `json` does not escape
_FORMULA_START = re.compile(r"[=+\-@\t\r]").match


def print_table(columns: Sequence[str], rows: Sequence[Sequence[Any]], style: Format) -> None:
    if style is Format.json:
        objects = [dict(zip(columns, map(_json_value, row), strict=True)) for row in rows]
        print_json(objects)
    elif style is Format.csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerows([_csv_cell(cell) for cell in row] for row in (columns, *rows))
    else:
        cells = [[_shown(cell) for cell in row] for row in (columns, *rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        aligns = [
            str.rjust if any(_is_number(row[at]) for row in rows[:100]) else str.ljust
            for at in range(len(columns))
        ]
        for row in cells:
            padded = zip(aligns, row, widths, strict=True)
            print("  ".join(align(cell, width) for align, cell, width in padded).rstrip())


def print_json(value: object) -> None:
    text = json.dumps(value, default=str, ensure_ascii=False)
    print(_RAW_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def tell(message: str) -> None:
    print(printable(message, keep="\n"), file=sys.stderr)


@contextmanager
def progress() -> Iterator[Progress]:
    """A bar on a terminal. In a log, just the messages."""
    if not sys.stderr.isatty():
        yield Messages()
        return
    from rich import progress as bars
    from rich.console import Console

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.fields[note]}", markup=False),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=2,
    ) as display:
        yield _Bar(display)


class Messages(Progress):
    def tell(self, message: str) -> None:
        tell(message)

    def warn(self, message: str) -> None:
        tell(f"warning: {message}")


class _Bar(Messages):
    def __init__(self, display: Any) -> None:
        self._display = display
        self._task = display.add_task("", total=None, note="")

    def start(self, what: str, total: int | None = None) -> None:
        self._display.remove_task(self._task)
        self._task = self._display.add_task(printable(what), total=total, note="")

    def advance(self, steps: int = 1, note: str = "") -> None:
        self._display.update(self._task, advance=steps, note=note)


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | float | Decimal) and not isinstance(cell, bool)


def _shown(cell: Any) -> str:
    if isinstance(cell, float) and abs(cell) >= 1e-3:
        cell = round(cell, 4)
    return "" if cell is None else printable(str(cell))


def _csv_cell(cell: Any) -> Any:
    """A spreadsheet would run text that starts like a formula; an apostrophe keeps it text."""
    if not isinstance(cell, str):
        return cell
    cell = f"'{cell}" if _FORMULA_START(cell) else cell
    return printable(cell, keep="\t\n") if sys.stdout.isatty() else cell


def _json_value(cell: Any) -> Any:
    if isinstance(cell, list):
        return [_json_value(item) for item in cell]
    if isinstance(cell, float | Decimal):
        return float(cell) if math.isfinite(cell) else None
    return cell
