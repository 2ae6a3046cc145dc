"""How many proofs are checked, and at what cost.

    python -m benchmarks.certificates DATA_FOLDER WORK_FOLDER published mptp2078 hol4

`published` certifies the published ATP proofs of mptp2078, checks them again, and gives 100 of the
derivations to E. The others run the default portfolio on a sample, with certifying and without.
"""

import shutil
import sys
from pathlib import Path

from benchmarks.derivations import unconfirmed_steps
from benchmarks.measuring import import_arguments, measure
from benchmarks.proving import EVERY, HOL4_EVERY
from premsel import Database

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
    where = ("--every", every, "--db", database.path)
    measure("rank", "-n", 1, *where)  # trains, so that neither pass pays for that
    options = ("--all", "--portfolio", "default", *where)
    without = measure("pass", *options, "--no-certify")
    cost = measure("pass", *options, "--as-of", 1)
    results = database.sql("""
        SELECT pass, theorems, proved, checked, round(sum(shrinking_seconds), 1)
        FROM pass_results JOIN attempts USING (pass) GROUP BY ALL ORDER BY 1
    """)
    print(f"{corpus.name}: pass, theorems, proved, checked, shrinking_seconds: {results.rows}")
    print(f"CPU seconds: {without.cpu:.0f} without certifying, {cost.cpu:.0f} with")


def main(data: str, work: str, *runs: str) -> None:
    Path(work).mkdir(exist_ok=True)
    for run in runs:
        if run == "published":
            published(Path(data), Path(work))
        else:
            passes(Path(data, run), Path(work), HOL4_EVERY if run == "hol4" else EVERY)


if __name__ == "__main__":
    main(*sys.argv[1:])
