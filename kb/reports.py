"""Reading the report's tables, which `kb/views/2_reports.sql` defines."""

import json
from collections.abc import Sequence
from typing import Any

from premsel.kb.errors import PremselError, unknown
from premsel.kb.query import query
from premsel.kb.sources import has_source
from premsel.kb.store import Store
from premsel.kb.table import Table

# The name of each table in `premsel report`, and its view.
VIEWS = {
    "contradictions": "contradiction_lists",
    "proofs": "proof_counts",
    "passes": "pass_results",
    "methods": "methods",
    "cover": "greedy_cover",
    "pairs": "best_pairs",
    "segments": "segments",
    "sizes": "problem_sizes",
    "articles": "articles",
    "shortenings": "shortenings",
}
PAIRED = ("compare", "differences")  # tables of two passes, which have no view


def check_passes(store: Store, library: str, passes: Sequence[int]) -> None:
    """Refuse a number that is no pass of this library."""
    if passes:
        known = query(store, "SELECT pass FROM passes WHERE library = ?", [library]).column("pass")
        for number in sorted(set(passes) - set(known)):
            raise PremselError(f"library {library!r} has no pass {number}")


def report_table(
    store: Store,
    name: str,
    library: str | None = None,
    passes: Sequence[int] = (),
    limit: int | None = None,
) -> Table:
    """One library's rows of a table, from these passes or from all."""
    if name not in VIEWS:
        raise unknown("table", name, [*VIEWS, *PAIRED])
    library = store.library(library)
    check_passes(store, library, passes)
    view = "shorter_proofs" if name == "shortenings" and has_source(store, library) else VIEWS[name]
    return query(
        store,
        f"SELECT * EXCLUDE (library) FROM {view}_in($1) WHERE library = $2 LIMIT $3",
        [list(passes) or None, library, limit],
    )


def described_passes(store: Store, library: str) -> list[dict[str, Any]]:
    """The rows of the table `passes`, each with its `settings` and whether it `is_finished`."""
    rows = list(report_table(store, "passes", library))
    listed = query(store, "SELECT pass, settings, finished_at IS NOT NULL FROM passes").rows
    more = {n: {"settings": json.loads(text), "is_finished": end} for n, text, end in listed}
    return [row | more[row["pass"]] for row in rows]
