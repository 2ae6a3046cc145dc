"""The look that the report's figures share, and turning one into an image."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from premsel.extras import require
from premsel.kb.errors import PremselError

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


# Told apart also by those who confuse red and green.
_COLOURS = ["#1f5fbf", "#e07b00", "#009e73", "#cc4f8f", "#56b4e9", "#7a52c7", "#a08a00", "#8c3b1b"]
_STYLE: dict[Any, Any] = {
    "axes.prop_cycle": f"cycler(color={_COLOURS})",
    "legend.frameon": False,
    "text.usetex": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "premsel",
    "font.size": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8a919c",
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e6e9ee",
    "lines.linewidth": 1.8,
    "lines.markersize": 4,
}


def styled() -> AbstractContextManager[None]:
    from matplotlib import rc_context

    return rc_context(_STYLE)


def plotted[Data](draw: Callable[[Data, Axes], None]) -> Callable[[Data], Figure | None]:
    """Give `draw` axes, and put a legend under them. If it draws nothing there is no figure."""

    def plot(data: Data) -> Figure | None:
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        with rc_context({"text.parse_math": False}):  # in a user's spec, `$` is only a dollar
            figure = Figure((6.4, 3.7))
            axes = figure.subplots()
            draw(data, axes)
            if not axes.has_data():
                return None
            longest = max(map(len, axes.get_legend_handles_labels()[1]))
            columns = 3 if longest <= 20 else 2 if longest <= 40 else 1
            axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.16), ncols=columns)
            return figure

    return plot


def figure_path(path: Path) -> Path:
    """Refuse, before any work, a file that no figure can be written to."""
    require("report")
    if path.suffix.lower() not in (".png", ".svg", ".pdf") or not path.parent.is_dir():
        raise PremselError(f"{path}: must end in .svg, .png or .pdf, in a folder that exists")
    return path


def image(figure: Figure, image_format: str) -> bytes:
    content = BytesIO()
    figure.savefig(content, format=image_format, dpi=150, bbox_inches="tight")
    return content.getvalue()


def shortened(label: str) -> str:
    return label if len(label) <= 48 else f"{label[:22]}…{label[-25:]}"
