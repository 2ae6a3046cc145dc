"""The figure of recall against the number of premises."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from premsel.evaluation.drawing import shortened, styled
from premsel.kb.records import Evaluation

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_BANDS = 3  # curves; the intervals of more would hide each other
_COLOURS, _DASHES, _MARKERS = 8, ("-", "--", ":", "-."), "os^Dv<>P"


class Panel(NamedTuple):
    """Rankers that were scored against one kind of proof on the same theorems."""

    title: str
    curves: list[list[Evaluation]]  # the best first, each by rising cut-off


def panels_of(rows: Sequence[Evaluation]) -> list[Panel]:
    """Those with the most rankers come first."""
    groups = defaultdict[str, dict[str, list[Evaluation]]](dict)
    for row in sorted(rows, key=lambda row: row.n):
        source = "ATP" if row.against == "atp" else row.against
        chosen = f" ({row.selection})" if row.selection not in (None, "all") else ""
        title = f"the {source} proofs of {row.theorems:,} theorems{chosen}"
        groups[title].setdefault(_label(row), []).append(row)
    panels = [Panel(title, _best_first(list(curves.values()))) for title, curves in groups.items()]
    return sorted(panels, key=lambda panel: -len(panel.curves))


def _best_first(curves: list[list[Evaluation]]) -> list[list[Evaluation]]:
    """By their recall at the cut-offs that all have, if there are any."""
    common = set.intersection(*({point.n for point in curve} for curve in curves))
    return sorted(curves, key=lambda c: -fmean(p.recall for p in c if p.n in common or not common))


def recall_curves(panels: Sequence[Panel]) -> Figure:
    """One below the other, each with its legend beside it."""
    from matplotlib.figure import Figure

    heights = [max(3.4, 0.22 * len(panel.curves)) for panel in panels]
    with styled():
        figure = Figure(figsize=(7.6, sum(heights)), layout="constrained")
        grid = figure.subplots(len(panels), squeeze=False, height_ratios=heights)
        for (title, curves), [axes] in zip(panels, grid, strict=True):
            for at, points in enumerate(curves):
                n, label = [point.n for point in points], _plain(shortened(_label(points[0])))
                style = {"linestyle": _DASHES[at // _COLOURS % 4], "marker": _MARKERS[at % 8]}
                [line] = axes.plot(n, [point.recall for point in points], label=label, **style)
                if len(curves) <= _MOST_BANDS:
                    low, high = [p.recall_low for p in points], [p.recall_high for p in points]
                    axes.fill_between(n, low, high, color=line.get_color(), alpha=0.2, linewidth=0)
            axes.set_xscale("log", base=2)
            axes.xaxis.set_major_formatter("{x:.0f}")
            axes.minorticks_off()
            axes.set(xlabel="premises advised", ylabel="recall")
            axes.set_ylim(max(0.0, axes.get_ylim()[0]), min(1.01, axes.get_ylim()[1]))
            axes.set_title(_plain(title), loc="left", fontsize="medium")
            axes.legend(loc="upper left", bbox_to_anchor=(1.01, 1))
    return figure


def _plain(text: str) -> str:
    return text.replace("$", r"\$")  # else Matplotlib reads TeX


def _label(row: Evaluation) -> str:
    notes = [
        *([f"from {row.learn_from}"] if row.learn_from != row.against else []),
        *([f"as of pass {row.as_of}"] if row.as_of is not None else []),
        *([f"holding out {row.hold_out}"] if row.hold_out else []),
        *(["background first"] if row.background_first else []),
        *([f"content {row.content}"] if row.content else []),
        *([] if row.verified else ["unverified"]),
    ]
    return ", ".join([row.ranker, *notes])
