"""The demo: import, prove without advice, with it and from human proofs, learn again, report."""

from importlib.resources import files
from pathlib import Path

from kb.errors import PremselError
from kb.passes import PassSummary
from premsel import extras
from premsel.database import Database
from premsel.importing.library import DEMO_LIBRARY, Sources, import_library
from premsel.progress import Progress

QUERIES = (
    "SELECT pass, ranker, status, count(*) AS attempts FROM attempts GROUP BY ALL ORDER BY ALL",
    "SELECT premise, count(*) AS uses FROM dependencies GROUP BY ALL ORDER BY uses DESC LIMIT 5",
    "SELECT source, round(avg(size), 1) AS premises FROM proofs GROUP BY ALL",
)


def run_demo(path: Path, report: Path, progress: Progress) -> list[tuple[str, PassSummary]]:
    """Each pass, with what it was given. It uses just the provers that come with premsel."""
    database = Database(path, DEMO_LIBRARY, progress=progress)
    if path.exists() and set(database.store.libraries()) - {DEMO_LIBRARY}:
        raise PremselError(f"{path} holds your own library; give the demo another --db")
    folder = Path(str(files("premsel.demo")))
    sources = Sources(
        [folder / "library.p"], human=folder / "human.deps", explicit=folder / "explicit.deps"
    )
    progress.tell("The first run also compiles premsel's kernels, which takes some seconds.")
    size = import_library(path, sources, DEMO_LIBRARY, progress).size
    progress.tell(f"imported {size.formulas} formulas, {size.theorems} of them theorems")
    passes: list[tuple[str, PassSummary]] = []

    def record(given: str, summary: PassSummary) -> None:
        progress.tell(f"{given}: {summary}")
        passes.append((given, summary))

    quickly = {"provers": ["cvc5"], "seconds": 0.1, "compare": True}
    record("no advice", database.reprove("all", **quickly))
    record("learned advice", database.run_pass(rankers=["knn"], premises=[16, 32, 64], **quickly))
    record("human dependencies", database.reprove("human", **quickly))
    both = ["cvc5", "z3"]
    again = database.run_pass(rankers=["knn"], premises=[24], provers=both, seconds=0.15)
    record("learned again", again)
    database.evaluate(["knn"], against="human", at=[4, 8, 16, 32, 64])
    if lacking := extras.missing("report"):
        progress.tell(f"For a report with figures: pip install {' '.join(lacking)}")
    else:
        from premsel.evaluation.html import write_report

        write_report(database.store, DEMO_LIBRARY, report)
        progress.tell(f"wrote the report {report}")
    return passes
