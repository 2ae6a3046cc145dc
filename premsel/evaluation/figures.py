"""The papers' figures, drawn from the report's tables."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from premsel.evaluation.drawing import figure_path, image, plotted, shortened, styled
from premsel.evaluation.recall_curves import Panel, panels_of, recall_curves
from premsel.evaluation.remedies import Remedies
from premsel.extras import require
from premsel.kb.errors import PremselError, unknown
from premsel.kb.evaluations import latest_evaluations
from premsel.kb.reports import report_table
from premsel.kb.store import Store
from premsel.kb.table import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_LINES, _MOST_BARS, _MOST_PANELS = 8, 14, 2
_BASELINES = {"human": "--", "all": ":", "fixpoint": "-.", "explicit": (0, (6, 2, 1, 2, 1, 2))}


class MethodRun(NamedTuple):
    """A method's results on the theorems of the comparison, by segment."""

    facts: dict[str, Any]
    segments: Any
    theorems: Any
    proved: Any

    @property
    def is_baseline(self) -> bool:
        return self.facts["ranker"] in _BASELINES


@dataclass
class Results:
    """What figures are drawn from. Each table is read once."""

    store: Store
    library: str
    passes: Sequence[int] = ()
    known: dict[str, Table] = field(default_factory=dict)

    def table(self, name: str) -> Table:
        if name not in self.known:
            self.known[name] = report_table(self.store, name, self.library, self.passes)
        return self.known[name]

    @cached_property
    def recall_panels(self) -> list[Panel]:
        return panels_of(latest_evaluations(self.store, self.library))

    @cached_property
    def runs(self) -> list[MethodRun]:
        """Best first."""
        runs = []
        for _, group in groupby(self.table("segments"), itemgetter("method")):
            rows = list(group)
            columns = np.array([[row["segment"], row["theorems"], row["proved"]] for row in rows])
            runs.append(MethodRun(rows[0], *columns.T))
        return sorted(runs, key=lambda run: -run.proved.sum())

    @property
    def best_runs(self) -> list[MethodRun]:
        """The best of each ranker, then of each baseline."""
        best = [runs[0] for runs in _grouped(self.runs, "ranker", "variant")]
        learned = [run for run in best if not run.is_baseline][:_MOST_LINES]
        return learned + [run for run in best if run.is_baseline]


def _grouped(runs: Iterable[MethodRun], *facts: str) -> list[list[MethodRun]]:
    groups: dict[Any, list[MethodRun]] = {}
    for run in runs:
        groups.setdefault(itemgetter(*facts)(run.facts), []).append(run)
    return list(groups.values())


def _style(run: MethodRun) -> dict[str, Any]:
    if not run.is_baseline:
        return {"label": run.facts["method"]}
    dashes = _BASELINES[run.facts["ranker"]]
    return {"label": run.facts["method"], "color": "#444b55", "linestyle": dashes, "linewidth": 1.3}


def _recall(results: Results) -> Figure | None:
    panels = [p._replace(curves=p.curves[:_MOST_LINES]) for p in results.recall_panels]
    return recall_curves(panels[:_MOST_PANELS]) if panels else None


@plotted
def _premises(results: Results, axes: Axes) -> None:
    sliced = [run for run in results.runs if run.facts["slice"] and not run.is_baseline]
    curves = _grouped(sliced, "ranker", "variant", "prover", "strategy", "seconds")
    # SInE is the papers' baseline, so its best curve is drawn however weak it is.
    sine = [curve for curve in curves if curve[0].facts["ranker"].startswith("sine")][:1]
    shown = [curve for curve in curves if not (sine and curve is sine[0])]
    for curve in shown[: _MOST_LINES - len(sine)] + sine:
        points = sorted((run.facts["slice"], run.proved.sum()) for run in curve)
        best = curve[0].facts
        label = best["method"].replace(f" / {best['slice']} / ", " / ", 1)
        axes.plot(*zip(*points, strict=True), marker="o", label=label)
    if not sliced:
        return
    for run in results.best_runs:
        if run.is_baseline or not run.facts["slice"]:
            axes.axhline(run.proved.sum(), **_style(run))
    sizes = sorted({run.facts["slice"] for run in sliced})
    axes.set_xscale("log", base=2)
    axes.set_xticks(sizes, map(str, sizes))
    axes.minorticks_off()
    axes.yaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    axes.set(xlabel="premises given", ylabel=f"checked or claimed, of {sliced[0].theorems.sum():,}")
    axes.set_ylim(0, 1.08 * max(1, results.runs[0].proved.sum()))


@plotted
def _segments(results: Results, axes: Axes) -> None:
    for run in results.best_runs:
        counts = run.theorems.cumsum()
        axes.plot(counts, 100 * run.proved.cumsum() / counts, **_style(run))
    axes.set(xlabel="the first n theorems", ylabel="checked or claimed, %", ylim=(0, 103))


@plotted
def _quarters(results: Results, axes: Axes) -> None:
    for run in results.best_runs:
        quarters = (run.segments - 1) // 10
        theorems, proved = (np.bincount(quarters, of) for of in (run.theorems, run.proved))
        present = np.flatnonzero(theorems)
        axes.plot(present + 1, 100 * proved[present] / theorems[present], marker="o", **_style(run))
    axes.set_xticks([1, 2, 3, 4], ["first", "second", "third", "last"])
    axes.set(xlabel="quarter of the theorems", ylabel="checked or claimed, %", ylim=(0, 103))


@plotted
def _growth(results: Results, axes: Axes) -> None:
    table = results.table("passes")
    if not table.rows:
        return
    numbers = table.column("pass")
    axes.bar(numbers, table.column("gained"), 0.5, color="#b9cdea", label="gained by the pass")
    foreign = [name for name in ("imported", "shared") if any(table.column(name))]
    for name in ["found", *foreign, *(["total"] if foreign else [])]:
        label = "found here" if name == "found" else name
        axes.plot(numbers, table.column(name), marker="o", label=label)
    axes.plot(numbers, table.column("total_checked"), "k:", marker=".", label="checked")
    for axis in (axes.xaxis, axes.yaxis):
        axis.get_major_locator().set_params(integer=True, min_n_ticks=1)  # type: ignore[call-arg]
    axes.set(xlabel="pass", ylabel="theorems with an ATP proof")


@plotted
def _cover(results: Results, axes: Axes) -> None:
    rows = list(results.table("cover"))
    rows = [row for row in rows if row["family"] == rows[0]["family"]][:_MOST_BARS]
    if not rows:
        return
    places, before = range(len(rows)), [row["total"] - row["gained"] for row in rows]
    axes.barh(places, before, 0.65, color="#b9cdea", label="by the methods above")
    added = axes.barh(places, [row["gained"] for row in rows], 0.65, before, label="added")
    axes.bar_label(added, [f"{row['total']:,}" for row in rows], padding=3)
    axes.set_yticks(places, [shortened(row["method"]) for row in rows])
    axes.set(xlabel=f"theorems checked or claimed, of {rows[0]['theorems']:,} tried", xmargin=0.1)
    axes.set_ylim(max(len(rows), 4) - 0.5, -0.5)
    axes.grid(False, axis="y")


def _of_recall(results: Results) -> str:
    panels = results.recall_panels
    described = [
        f"{panel.title}, from {min(len(panel.curves), _MOST_LINES)} of {len(panel.curves)} rankers"
        if len(panel.curves) > _MOST_LINES
        else panel.title
        for panel in panels[:_MOST_PANELS]
    ]
    rest = f" {len(panels) - _MOST_PANELS} more sets of theorems are in the view `evaluations`." * (
        len(panels) > _MOST_PANELS
    )
    return (
        "The mean share of a known proof's premises that are among those advised, for "
        f"{'; and for '.join(described)}. The best rankers come first, and a band is a 95% "
        f"interval.{rest}"
    )


def _compared(what: str) -> Callable[[Results], str]:
    def caption(results: Results) -> str:
        return (
            f"{what} Every method tried the same {results.runs[0].theorems.sum():,} theorems, or "
            "those of them with a human proof if it needs one. Checked proofs and claims both "
            "count."
        )

    return caption


def _of_growth(results: Results) -> str:
    last = list(results.table("passes"))[-1]
    return (
        "The theorems of the whole library that had an ATP proof after each pass: in the end "
        f"{last['total']:,}, of which {last['total_checked']:,} have a checked one."
    )


def _of_cover(results: Results) -> str:
    return (
        "Each method adds the most theorems to those above it, of the "
        f"{results.table('cover').column('theorems')[0]:,} that any of them tried. Checked "
        "proofs and claims both count."
    )


class Plot(NamedTuple):
    title: str
    remedy: str  # what gives it something to show; see `remedies`
    draw: Callable[[Results], Figure | None]
    caption: Callable[[Results], str]  # only if there is something to draw


PLOTS = {
    "recall": Plot("Recall", "evaluate", _recall, _of_recall),
    "premises": Plot(
        "Theorems proved, by number of premises",
        "compare",
        _premises,
        _compared("The best combinations of ranker and prover, at each size of slice."),
    ),
    "segments": Plot(
        "Initial segments of the library",
        "compare",
        _segments,
        _compared("The share proved of the first n theorems, by the best method of each ranker."),
    ),
    "quarters": Plot(
        "Quarters of the library",
        "compare",
        _quarters,
        _compared("The share proved in each quarter, by the best method of each ranker."),
    ),
    "growth": Plot("Growth by pass", "loop", _growth, _of_growth),
    "cover": Plot("Greedy cover", "compare", _cover, _of_cover),
}


def render(results: Results, name: str, image_format: str = "svg") -> bytes | None:
    """A figure as an image; None if the database holds nothing for it."""
    if name not in PLOTS:
        raise unknown("figure", name, PLOTS)
    require("report")
    with styled():
        figure = PLOTS[name].draw(results)
        return None if figure is None else image(figure, image_format)


def write_figure(
    store: Store, library: str | None, name: str, path: Path, passes: Sequence[int] = ()
) -> None:
    """Save one figure, in the format that the file's name ends in."""
    image_format = figure_path(path).suffix.lower()[1:]
    content = render(Results(store, store.library(library), passes), name, image_format)
    if content is None:
        remedy = Remedies(store, store.library(library)).command(PLOTS[name].remedy)
        raise PremselError(f"nothing to draw yet; run `{remedy}`")
    path.write_bytes(content)
