"""What premsel itself costs while provers run.

    python -m benchmarks.overhead MPTP2078_FOLDER [ATTEMPTS [DASK_ADDRESS]]

First a stand-in prover that gives up at once, on slices of about 128 premises; then cvc5 with one
second an attempt, for the share of CPU time that provers get.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.measuring import command, import_arguments, measure, stand_in
from premsel import Database


def watched(*arguments: object) -> tuple[float, float, list[float]]:
    """The coordinator's CPU seconds, those of all its processes, and its MiB each second."""
    process = psutil.Popen(command(*arguments), stdout=subprocess.DEVNULL)
    sizes = []
    while process.status() != psutil.STATUS_ZOMBIE:
        sizes.append(process.memory_info().rss / 2**20)
        time.sleep(1)
    times = process.cpu_times()
    process.wait()
    own = times.user + times.system
    return own, own + times.children_user + times.children_system, sizes


def main(corpus: str, attempts: str = "100000", scheduler: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as name:
        database = Database(Path(name) / "overhead.duckdb")
        where = ["--db", database.path, *(["--scheduler", scheduler] if scheduler else [])]
        measure(*import_arguments(Path(corpus)), *where[:2])
        theorems = int(database.snapshot().is_theorem.sum())
        count = -(-int(attempts) // theorems)
        slices = ",".join(str(128 - count // 2 + step) for step in range(count))
        prover = stand_in(Path(name), "echo", "% SZS status GaveUp")
        options = ("--all", "--ranker", "knn", "--premises", slices, "--prover", prover)
        own, whole, sizes = watched("pass", *options, *where)
        totals = (
            "SELECT count(*), sum(cpu_seconds + shrinking_seconds) FROM attempts WHERE pass = ?"
        )
        [(made, provers)] = database.sql(totals, [1]).rows
        print(f"{made} attempts: the coordinator took {1000 * own / made:.2f} ms each")
        print(
            "MiB by tenths of the run:", [round(sizes[len(sizes) * n // 10]) for n in range(1, 10)]
        )
        if scheduler:
            return
        print(f"with its supervisors, {1000 * (whole - provers) / made:.2f} ms each")
        real = ("--ranker", "knn", "--premises", 128, "--prover", "cvc5", "--seconds", 1)
        _, whole, _ = watched("pass", "--all", *real, "--every", 6, *where)
        [(made, provers)] = database.sql(totals, [2]).rows
        print(f"{made} real attempts: provers had {provers / whole:.1%} of {whole:.0f} CPU seconds")


if __name__ == "__main__":
    main(*sys.argv[1:])
