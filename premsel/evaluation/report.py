"""What the report's tables are called and what they say."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from premsel.kb.reports import report_table
from premsel.kb.store import Store
from premsel.kb.table import Table


class Section(NamedTuple):
    title: str
    note: str
    remedy: str  # what fills an empty table, if there should be anything; see `remedies`


SECTIONS = {
    "contradictions": Section(
        "Contradictions",
        "These formulas refute each other. No ATP proof that contains such a set counts.",
        "",
    ),
    "proofs": Section(
        "Proofs",
        "Theorems with a standing proof of each origin. Found proofs come from passes run here. "
        "In every table, the columns that say so count checked proofs, and the others claims too.",
        "theorems",
    ),
    "passes": Section(
        "Passes",
        "Gained theorems had no ATP proof before. Found, imported, shared and their union, the "
        "total, count the library's theorems at the end of each pass.",
        "loop",
    ),
    "methods": Section(
        "Methods",
        "A theorem that k methods of a family prove adds 1/k to the sum-SOTAC of each. Only "
        "a comparison gives every method every theorem.",
        "compare",
    ),
    "cover": Section(
        "Greedy cover", "Each method adds the most theorems to those above it.", "compare"
    ),
    "pairs": Section(
        "Best pairs", "The two methods that together prove most: of all, and by ranker.", "compare"
    ),
    "segments": Section(
        "Segments",
        "Theorems proved in each fortieth of the comparison with the best method.",
        "compare",
    ),
    "sizes": Section(
        "Problem sizes",
        "Premises of a problem without learned advice, and what re-proving achieved from them.",
        "theorems",
    ),
    "articles": Section(
        "Articles",
        "Mean premises of each theorem's smallest proof, and theorems with an ATP proof.",
        "theorems",
    ),
    "shortenings": Section(
        "Shortenings",
        "Theorems whose smallest ATP proof has fewer premises than the human proof has lines or "
        "premises. In a Metamath library: those with a shorter proof on no further axiom.",
        "reprove",
    ),
}
OVERVIEW = [name for name in SECTIONS if name != "segments"]  # which only figures need
_LONG = ("articles", "shortenings")


def report_tables(
    store: Store, library: str | None, passes: Sequence[int], names: Sequence[str], rows: int
) -> dict[str, Table]:
    """Side by side. Those that grow with the library are cut to `rows`."""

    def read(name: str) -> Table:
        return report_table(store, name, library, passes, rows if name in _LONG else None)

    with ThreadPoolExecutor(2) as pool:
        return dict(zip(names, pool.map(read, names), strict=True))


def readable(table: Table) -> Table:
    """Without empty columns, and without the name of a method beside its parts."""
    named = [at for at, name in enumerate(table.columns) if name != "method"]
    kept = [at for at in named if any(row[at] is not None for row in table.rows)]
    return Table([table.columns[at] for at in kept], [[r[at] for at in kept] for r in table.rows])
