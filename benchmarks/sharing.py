"""What sharing carries from one real version of a library to another, and what that is worth.

    python -m benchmarks.sharing OLD_CORPUS NEW_CORPUS [PART...]

The old corpus is exported as a bundle, and shared into the new one, imported without any proof.
Parts, all by default: `recall`, `saving`, `replay` and `repair`.
"""

import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.measuring import import_arguments, measure
from premsel import Database
from premsel.evaluation import recall
from premsel.formats.lists import spell
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot
from premsel.rankers import fit
from premsel.rankers.places import places_of

CUTS = (32, 100)
SAMPLE = 40  # theorems that are proved again without sharing


def count(database: Database, query: str) -> list[tuple[object, ...]]:
    return [tuple(row) for row in database.sql(query).rows]


def shared_theorems(database: Database) -> list[str]:
    snapshot = database.snapshot()
    return [snapshot.names[at] for at in np.unique(snapshot.standing("atp").theorems)]


def score(learner: Snapshot, published: Snapshot, theorems: Ints) -> list[float]:
    """The recall of k-NN on these theorems' published ATP proofs."""
    proofs = published.standing("atp")
    proofs = proofs.where(np.isin(proofs.theorems, theorems) & (proofs.premises.lengths > 0))
    places = places_of(fit("knn", learner, "both"), learner, proofs, max(CUTS), lambda _: None)
    recalls = recall.measure(places, proofs, CUTS, max(CUTS)).recalls
    return [len(recalls), *recalls.mean(axis=0).round(3).tolist()]


def report_recall(fresh: Database, shared: Database, published: Database) -> None:
    reference, reached = published.snapshot(), shared.snapshot().standing("atp").theorems
    spans = {"all": np.arange(len(reference)), "those with a shared proof": reached}
    for span, theorems in spans.items():
        for name, database in (("without", fresh), ("with", shared)):
            figures = score(database.snapshot(), reference, theorems)
            print(f"recall {name} sharing, on {span}: theorems, {CUTS} = {figures}")


def report_saving(fresh: Database, shared: Database, folder: Path) -> None:
    names = shared_theorems(shared)
    sample = folder / "sample.txt"
    sample.write_text("".join(f"{spell(name)}\n" for name in names[:: len(names) // SAMPLE]))
    summary = fresh.run_pass(rankers=["knn"], provers=["cvc5", "e"], seconds=1, theorems=sample)
    [(seconds,)] = fresh.sql("SELECT sum(cpu_seconds + shrinking_seconds) FROM attempts").rows
    print(
        f"without sharing: {summary.proved} of {summary.theorems} proved in {seconds:.0f} prover "
        f"seconds, so {seconds / summary.theorems * len(names):.0f} for all {len(names)}"
    )


def report_repair(old: Path, shared: Database, folder: Path) -> None:
    """With ATP proofs alone as hints; the human ones would also try theorems never proved."""
    lists = ("--atp", old / "atp.deps", "--db", folder / "hints.duckdb")
    measure(*import_arguments(old)[:6], *lists)
    measure("export", folder / "hints", *lists[2:])
    options = ("--repair", "--prover", "cvc5", "--seconds", 0.5, "--db", shared.path)
    print("repair:", measure("share", folder / "hints", "main", *options))
    tried = "SELECT count(DISTINCT theorem) FROM attempts WHERE ranker = 'repair'"
    print(f"tried: {count(shared, tried)}; theorems now proved: {len(shared_theorems(shared))}")


def main(old: str, new: str, *parts: str) -> None:
    parts = parts or ("recall", "saving", "replay", "repair")
    with tempfile.TemporaryDirectory() as name:
        folder, corpus = Path(name), Path(new)
        source, fresh, shared, published = (Database(folder / f"{n}.duckdb") for n in "abcd")
        measure(*import_arguments(Path(old)), "--db", source.path)
        print("export:", measure("export", folder / "bundle", "--db", source.path))
        measure(*import_arguments(corpus)[:6], "--db", fresh.path)  # formulas, order and theorems
        for copy in (shared, published):
            shutil.copy(fresh.path, copy.path)
        measure("import", "--atp", corpus / "atp.deps", "--db", published.path)
        sharing = ("share", folder / "bundle", "main", "--db", shared.path)
        print("share:", measure(*sharing))
        by_kind = "SELECT is_human, count(DISTINCT theorem) FROM proofs GROUP BY ALL ORDER BY ALL"
        unpublished = set(shared_theorems(shared)) - set(shared_theorems(published))
        print(f"theorems by is_human: {count(shared, by_kind)}; not published: {len(unpublished)}")
        if "recall" in parts:
            report_recall(fresh, shared, published)
        if "saving" in parts:
            report_saving(fresh, shared, folder)
        if "replay" in parts:
            provers = ("--prover", "e", "--prover", "z3", "--seconds", 0.5)
            print("replay:", measure("check", "--replay", *provers, "--db", shared.path))
            print(
                count(shared, "SELECT verdict, count(*) FROM proofs WHERE NOT is_human GROUP BY 1")
            )
        if "repair" in parts:
            report_repair(Path(old), shared, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
