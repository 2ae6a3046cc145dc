"""How many proofs are checked, and at what cost.

    python -m benchmarks.certificates DATA_FOLDER WORK_FOLDER published mptp2078 hol4

`published` certifies the published ATP proofs of mptp2078, checks them again, and gives 100 of the
derivations to E. The others run the default portfolio on a sample. What certifying costs is
measured by doing it again: `check --proofs` on the same proofs as claims, start-up included.
"""

import shutil
import sys
from pathlib import Path

from benchmarks.derivations import unconfirmed_steps
from benchmarks.measuring import import_arguments, measure
from benchmarks.proving import EVERY, HOL4_EVERY
from premsel import Database
from premsel.formats.lists import list_line

DERIVATIONS = 100


def imported(corpus: Path, path: Path) -> Database:
    path.unlink(missing_ok=True)
    shutil.rmtree(path.with_suffix(".work"), ignore_errors=True)
    measure(*import_arguments(corpus), "--db", path)
    return Database(path)


def published(data: Path, work: Path) -> None:
    database = imported(data / "mptp2078", work / "published.duckdb")
    cost = measure("check", "--proofs", "--db", database.path)
    verdicts = database.sql("SELECT verdict, count(*) FROM proofs WHERE NOT is_human GROUP BY 1")
    print(f"certifying: {verdicts.rows} in {cost.cpu:.0f} CPU seconds")
    names = database.sql("SELECT theorem FROM certificates ORDER BY proof_id").column("theorem")
    (listed := work / "checked.txt").write_text("\n".join(names))
    cost = measure("check", "--proofs", "--theorems", listed, "--db", database.path)
    print(f"checking again, as a whole process: {len(names) / cost.cpu:.0f} a CPU second")
    proofs = [database.proof(name) for name in names[:: len(names) // DERIVATIONS][:DERIVATIONS]]
    texts = [proof.tstp for proof in proofs if proof and proof.tstp]
    steps = sum(text.count("status(thm)") for text in texts)
    failed = sum(len(unconfirmed_steps(text)) for text in texts)
    print(f"E confirms {steps - failed} of {steps} steps, in {len(texts)} proofs")


def passes(corpus: Path, work: Path, every: int) -> None:
    database = imported(corpus, work / f"{corpus.name}-pass.duckdb")
    cost = measure(
        "pass", "--all", "--portfolio", "default", "--every", every, "--db", database.path
    )
    [counts] = database.sql("SELECT theorems, proved, checked FROM pass_results").rows
    print(f"{corpus.name}: theorems, proved, checked: {counts} in {cost.cpu:.0f} CPU seconds")
    found = database.sql("""
        SELECT theorem, list(premise) FROM dependencies
        WHERE proof_id IN (SELECT proof_id FROM attempts) GROUP BY theorem, proof_id
    """)
    (listed := work / "found.deps").write_text("".join(list_line(*row) for row in found.rows))
    (again := work / "again.duckdb").unlink(missing_ok=True)
    measure(*import_arguments(corpus), "--atp", listed, "--db", again)
    print(
        f"certifying them again: {measure('check', '--proofs', '--db', again).cpu:.1f} CPU seconds"
    )


def main(data: str, work: str, *runs: str) -> None:
    Path(work).mkdir(exist_ok=True)
    for run in runs:
        if run == "published":
            published(Path(data), Path(work))
        else:
            passes(Path(data, run), Path(work), HOL4_EVERY if run == "hol4" else EVERY)


if __name__ == "__main__":
    main(*sys.argv[1:])
