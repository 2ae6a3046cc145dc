"""The report as one HTML file that needs no other."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from premsel.evaluation.figures import PLOTS, Results, render
from premsel.evaluation.remedies import Remedies
from premsel.evaluation.report import OVERVIEW, SECTIONS, readable, report_tables
from premsel.extras import require
from premsel.kb.store import Store

_MOST_ROWS = 200


def write_report(store: Store, library: str | None, path: Path, passes: Sequence[int] = ()) -> None:
    """The tables and figures of one library, from these passes or from all."""
    require("report")
    from jinja2 import Environment, PackageLoader, StrictUndefined

    known = report_tables(store, library, passes, list(SECTIONS), _MOST_ROWS + 1)
    results = Results(store, store.library(library), passes, known)
    shown = [name for name in OVERVIEW if known[name].rows or SECTIONS[name].remedy]
    images = {name: b64encode(render(results, name) or b"").decode() for name in PLOTS}
    templates = Environment(
        loader=PackageLoader("premsel.evaluation"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("report.html").render(
        library=results.library,
        passes=passes,
        sections=SECTIONS,
        tables={name: readable(known[name]) for name in shown},
        most_rows=_MOST_ROWS,
        plots=PLOTS,
        images=images,
        captions={name: plot.caption(results) for name, plot in PLOTS.items() if images[name]},
        command=Remedies(store, results.library).command,
    )
    path.write_text(page, encoding="utf-8")
