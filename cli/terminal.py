"""Data goes to standard output, and progress and messages to standard error."""

import csv
import json
import math
import re
import sys
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Literal

from premsel.kb.printing import printable
from premsel.kb.table import Table
from premsel.progress import Progress

Format = Literal["table", "csv", "json", "markdown", "latex"]

_RAW_IN_JSON = re.compile(r"[\x7f-\x9f]")  # the control characters that `json` does not escape
_FORMULA_START = re.compile(r"[=+\-@\t\r]").match


class Terminal(Progress):
    """Draws a progress bar if standard error is a terminal, until something is printed."""

    def __init__(self, style: Format = "table") -> None:
        self.style, self.draws_bar = style, sys.stderr.isatty()
        self._bar: Any = None

    def start(self, what: str, total: int | None = None) -> None:
        if self.draws_bar:
            self._bar = self._bar or _started_bar()
            for task in self._bar.task_ids:
                self._bar.remove_task(task)
            self._bar.add_task(printable(what), total=total, note="")

    def advance(self, steps: int = 1, note: str = "") -> None:
        for task in self._bar.task_ids if self._bar else ():
            self._bar.update(task, advance=steps, note=note)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None

    def tell(self, message: str) -> None:
        print(printable(message, keep="\n"), file=sys.stderr)

    def warn(self, message: str) -> None:
        self.tell(f"warning: {message}")

    def print_text(self, text: str) -> None:
        self.close()
        print(printable(text, keep="\t\n"), flush=True)

    def print_json(self, value: object) -> None:
        text = json.dumps(value, default=str, ensure_ascii=False)
        self.print_text(_RAW_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text))

    def print_table(self, columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
        self.close()
        if self.style == "json":
            values = (map(_json_value, row) for row in rows)
            self.print_json([dict(zip(columns, row, strict=True)) for row in values])
        elif self.style == "csv":
            writer = csv.writer(sys.stdout, lineterminator="\n")
            writer.writerows([_csv_cell(cell) for cell in row] for row in (columns, *rows))
        else:
            form = {"table": Table.to_text, "markdown": Table.to_markdown, "latex": Table.to_latex}
            print(form[self.style](Table(columns, rows)))


def _started_bar() -> Any:
    from rich import progress as bars
    from rich.console import Console

    bar = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.fields[note]}", markup=False),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=2,
    )
    bar.start()
    return bar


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
