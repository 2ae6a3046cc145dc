"""The hammer's delays on one database: python -m benchmarks.service --db mizar40.duckdb

The conjectures are the statements of evenly spaced theorems, posed anew after the whole library.
"""

import argparse
import re
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path

import httpx
import numpy as np
import psutil

from benchmarks.measuring import command, measure
from premsel.kb.store import Store
from premsel.rankers import DEFAULT_RANKER

COLD_RUNS, CONJECTURES, ARTICLES, CLIENTS = 5, 200, 5, 50


def provers_under(command: psutil.Process) -> int:
    """A command's children are supervisors, and theirs are provers."""
    count = 0
    for process in command.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            count += process.ppid() != command.pid
    return count


def first_prover_after(db: Path, problem: Path) -> float:
    began = time.monotonic()
    with psutil.Popen(command("prove", problem, "--db", db), stdout=subprocess.DEVNULL) as process:
        while not provers_under(process):
            if process.poll() is not None:
                raise SystemExit("premsel prove ended before a prover was seen")
            time.sleep(0.025)
        seconds = time.monotonic() - began
        process.terminate()
    return seconds


@contextmanager
def serving(db: Path, *options: str) -> Iterator[tuple[psutil.Process, httpx.Client]]:
    argv = command("serve", "--port", 0, "--db", db, *options)
    with psutil.Popen(argv, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(found[0] for line in process.stderr if (found := re.search("http.*", line)))
            with httpx.Client(base_url=url, timeout=None, trust_env=False) as client:
                yield process, client
        finally:
            process.terminate()


def first_uses(db: Path, problem: Path) -> None:
    """With no trees cached, as after an import. Each time is the median of COLD_RUNS."""

    def prove(copy: Path, *options: str) -> float:
        return measure("prove", problem, "--db", copy, *options).wall

    def serve(copy: Path, *options: str) -> float:
        began = time.monotonic()
        with serving(copy, *options) as (_, client):
            client.post("/api/rank", json={"problem": problem.read_text()}).raise_for_status()
            return time.monotonic() - began

    for use, jobs in product((prove, serve), ("1", "8")):
        seconds = np.empty((COLD_RUNS, 2))
        for run, is_quick in product(range(COLD_RUNS), (0, 1)):
            with tempfile.TemporaryDirectory() as folder:
                options = ("--jobs", jobs, *["--ranker", "knn"] * is_quick)
                seconds[run, is_quick] = use(Path(shutil.copy(db, folder)), *options)
        default, quick = np.median(seconds, axis=0)
        print(f"first {use.__name__}, {jobs} jobs: {default:.2f} s, with knn {quick:.2f} s")


def ranking_delays(client: httpx.Client, problems: list[str], ranker: str) -> str:
    delays = []
    for problem in problems:
        began = time.perf_counter()
        client.post("/api/rank", json={"problem": problem, "ranker": ranker}).raise_for_status()
        delays.append(1000 * (time.perf_counter() - began))
    return "median {:.1f} ms, p95 {:.1f} ms".format(*np.percentile(delays, [50, 95]))


def crowd(client: httpx.Client, problems: list[str]) -> Counter[str]:
    def ask(problem: str) -> str:
        response = client.post("/api/prove", json={"problem": problem, "minimize": False})
        return str(response.json()[0]["status"] if response.is_success else response.status_code)

    with ThreadPoolExecutor(len(problems)) as pool:
        return Counter(pool.map(ask, problems))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", type=Path, required=True)
    db = parser.parse_args().db
    snapshot = Store(db).snapshot(features=False)
    theorems = np.flatnonzero(snapshot.is_theorem)
    chosen = theorems[np.linspace(0, len(theorems) - 1, CONJECTURES).astype(int)]
    problems = [f"fof(new, conjecture, {snapshot.statements[at]}).\n" for at in chosen]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "new.p").write_text(problems[-1])
        first_uses(db, path)
        delays = sorted(first_prover_after(db, path) for _ in range(COLD_RUNS))
    print(f"cold prove, to the first prover: {', '.join(f'{delay:.2f}' for delay in delays)} s")
    began = time.monotonic()
    with serving(db) as (process, client):
        print(f"service ready after {time.monotonic() - began:.1f} s")
        for ranker in ("knn", DEFAULT_RANKER):
            print(f"{ranker}: {ranking_delays(client, problems, ranker)}")
            articles = [
                f"fof(lemma, lemma, {snapshot.statements[at]}).\n{problems[-1]}"
                for at in chosen[:ARTICLES]
            ]
            print(f"{ranker}, each with a new article: {ranking_delays(client, articles, ranker)}")
        began = time.monotonic()
        answers = crowd(client, problems[:: CONJECTURES // CLIENTS])
        print(f"{CLIENTS} clients at once: {dict(answers)} in {time.monotonic() - began:.1f} s")
        left = provers_under(process)
        print(f"provers left: {left}; memory: {process.memory_info().rss >> 20} MiB")


if __name__ == "__main__":
    main()
