"""Store a small database of the newest revision, for `test_upgrade` to open in every release."""

import gzip
import tempfile
from pathlib import Path

from premsel import Database
from premsel.importing.library import Sources, import_library
from premsel.kb.upgrade import REVISIONS

STORED = Path(__file__).parent / "stored"
CONTENT = "fof(a, axiom, p(c)). fof(b, axiom, ![X]: (p(X) => q(X))). fof(t, lemma, q(c)). fof(u, lemma, r)."

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        path, formulas, human = (Path(name, file) for file in ("premsel.duckdb", "a.p", "a.deps"))
        formulas.write_text(CONTENT)
        human.write_text("t:a b")
        import_library(path, Sources([formulas], human=human))
        Database(path).run_pass(rankers=["knn"], provers=["z3"])
        STORED.mkdir(exist_ok=True)
        (STORED / f"{REVISIONS[-1]}.duckdb.gz").write_bytes(gzip.compress(path.read_bytes()))
