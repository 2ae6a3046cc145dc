"""The figure of recall against the number of premises."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from premsel.kb.records import Evaluation

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def recall_curves(rows: Sequence[Evaluation]) -> Figure:
    """A panel for each source of reference proofs; in it a curve a ranker, with its interval."""
    from matplotlib.figure import Figure

    panels: dict[str, dict[str, list[Evaluation]]] = {}
    for row in sorted(rows, key=lambda row: row.n):
        panels.setdefault(row.against, {}).setdefault(_label(row), []).append(row)
    figure = Figure(figsize=(6.4 * max(len(panels), 1), 4.4), layout="constrained")
    for number, (against, curves) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(1, len(panels), number)
        for label, points in curves.items():
            n = [point.n for point in points]
            [line] = axes.plot(n, [point.recall for point in points], marker=".", label=label)
            low, high = [p.recall_low for p in points], [p.recall_high for p in points]
            axes.fill_between(n, low, high, color=line.get_color(), alpha=0.2, linewidth=0)
        axes.set_xscale("log", base=2)
        axes.xaxis.set_major_formatter("{x:.0f}")
        axes.minorticks_off()
        source = "ATP" if against == "atp" else against
        axes.set(xlabel="premises advised", ylabel=f"recall of {source} proofs", ylim=(0, 1))
        axes.grid(alpha=0.3)
        axes.legend(loc="lower right")
    return figure


def _label(row: Evaluation) -> str:
    notes = [
        *([f"from {row.learn_from}"] if row.learn_from != row.against else []),
        *([f"as of pass {row.as_of}"] if row.as_of is not None else []),
        *([row.selection] if row.selection and row.selection != "all" else []),
        *([f"content {row.content}"] if row.content else []),
        *([] if row.verified else ["unverified"]),
    ]
    return ", ".join([row.ranker, *notes]).replace("$", r"\$")  # else Matplotlib reads TeX
