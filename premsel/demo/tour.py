"""The demo: import, prove without advice, with it and from human proofs, learn again, report."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from premsel import extras
from premsel.database import Database
from premsel.importing.library import DEMO_LIBRARY
from premsel.kb.errors import PremselError
from premsel.kb.running import PassSummary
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
    lists = {"human": folder / "human.deps", "explicit": folder / "explicit.deps"}
    progress.tell("The first run also compiles premsel's kernels, which takes some seconds.")
    size = database.import_files(folder / "library.p", **lists).size
    progress.tell(f"imported {size.formulas} formulas, {size.theorems} of them theorems")
    passes: list[tuple[str, PassSummary]] = []

    def record(given: str, summary: PassSummary) -> None:
        progress.tell(f"{given}: {summary}")
        passes.append((given, summary))

    quickly: dict[str, Any] = {"provers": ["cvc5"], "seconds": 0.1, "compare": True}
    record("no advice", database.reprove("all", every=2, **quickly))
    advised = database.run_pass(rankers=["knn"], premises=[16, 32, 64], every=2, **quickly)
    record("learned advice", advised)
    record("human dependencies", database.reprove("human", **quickly))
    again = database.run_pass(rankers=["knn"], premises=[40], provers=["z3", "cvc5"], seconds=0.1)
    record("learned again", again)
    database.evaluate(["knn"], against="human", at=[4, 8, 16, 32, 64])
    if lacking := extras.missing("report"):
        progress.tell(f"For a report with figures: pip install {' '.join(lacking)}")
    else:
        database.write_report(report)
        progress.tell(f"wrote the report {report}")
    return passes
