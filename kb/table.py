"""Rows under column names, in the forms that notebooks and papers take."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from importlib import import_module
from typing import Any

from premsel.kb.errors import PremselError
from premsel.kb.printing import printable

_SHOWN_ROWS = 60  # in a notebook
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|&~$!#@]")
_LATEX = {mark: f"\\{mark}" for mark in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",  # at the start of a row, these two would belong to the line break before it
    "*": "{*}",
}


class Tabular:
    """For a class that has `columns` and `rows`."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]

    def column(self, name: str) -> list[Any]:
        at = self.columns.index(name)
        return [row[at] for row in self.rows]

    def select(self, *names: str) -> Table:
        """Just these columns."""
        return Table(names, list(zip(*map(self.column, names), strict=True)))

    def to_pandas(self) -> Any:
        return _imported("pandas").DataFrame(list(self.rows), columns=list(self.columns))

    def to_arrow(self) -> Any:
        return _imported("pyarrow").table({name: self.column(name) for name in self.columns})

    def to_markdown(self) -> str:
        def line(cells: Iterable[str]) -> str:
            return f"| {' | '.join(cells)} |"

        lines = [line(map(markdown_text, row)) for row in self.cells()]
        lines.insert(1, line("--:" if right else "---" for right in self.is_numeric()))
        return "\n".join(lines)

    def to_latex(self) -> str:
        """It needs the package `booktabs`."""
        escapes = str.maketrans(_LATEX)
        head, *body = (
            " & ".join(c.translate(escapes) for c in row) + r" \\" for row in self.cells()
        )
        aligned = "".join("r" if right else "l" for right in self.is_numeric())
        opening = [rf"\begin{{tabular}}{{{aligned}}}", r"\toprule", head, r"\midrule"]
        return "\n".join([*opening, *body, r"\bottomrule", r"\end{tabular}"])

    def to_text(self) -> str:
        cells = self.cells()
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        aligns = [str.rjust if right else str.ljust for right in self.is_numeric()]
        padded = (zip(aligns, row, widths, strict=True) for row in cells)
        return "\n".join("  ".join(f(cell, n) for f, cell, n in row).rstrip() for row in padded)

    def cells(self) -> list[list[str]]:
        """The column names and then the rows, as they are shown."""
        return [[_shown(cell) for cell in row] for row in (self.columns, *self.rows)]

    def is_numeric(self) -> list[bool]:
        first = self.rows[:100]
        return [any(_is_number(row[at]) for row in first) for at in range(len(self.columns))]

    def _repr_html_(self) -> str:
        head, *body = Table(self.columns, self.rows[:_SHOWN_ROWS]).cells()
        aligns = ["right" if right else "left" for right in self.is_numeric()]

        def line(tag: str, row: list[str]) -> str:
            cells = zip(aligns, map(html.escape, row), strict=True)
            return "".join(
                ["<tr>", *(f'<{tag} style="text-align:{a}">{c}</{tag}>' for a, c in cells), "</tr>"]
            )

        rest = len(self.rows) - len(body)
        rows = "".join(line("td", row) for row in body)
        table = f"<table><thead>{line('th', head)}</thead><tbody>{rows}</tbody></table>"
        return table + (f"<p>and {rest:,} more rows</p>" if rest else "")


@dataclass(frozen=True)
class Table(Tabular):
    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """Each row, by column name."""
        return (dict(zip(self.columns, row, strict=True)) for row in self.rows)

    def __str__(self) -> str:
        return self.to_text()


class Records[Row](Tabular, list[Row]):
    """A list whose items have the columns as attributes. It is a table too."""

    def __init__(self, columns: Sequence[str], items: Iterable[Row]) -> None:
        super().__init__(items)
        self.columns = columns

    @property
    def rows(self) -> list[tuple[Any, ...]]:  # type: ignore[override]
        return [tuple(getattr(item, name) for name in self.columns) for item in self]


def markdown_text(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", text)


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | float | Decimal) and not isinstance(cell, bool)


def _shown(cell: Any) -> str:
    if isinstance(cell, float):
        cell = round(cell, 4) if abs(cell) >= 1e-3 else float(f"{cell:.2g}")
    return "" if cell is None else printable(str(cell))


def _imported(package: str) -> Any:
    try:
        return import_module(package)
    except ImportError:
        raise PremselError(f"this needs the extra `notebook`: pip install {package}") from None
