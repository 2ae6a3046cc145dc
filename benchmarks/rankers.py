"""Recall, CPU time and peak memory of rankers on one library, each in a process of its own.

    python -m benchmarks.rankers mizar40.duckdb --against atp [SPEC...]

The time is for fitting and ranking 1,024 premises for every proved theorem, training included: the
database is copied first, so no trees are cached. `--speed-up` instead times ranking by the clock,
on one core and on all.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from premsel.kb.store import Store
from premsel.rankers import fit

SNOW = "nb(balanced=false, common=100000, idf_power=0, length=0, own_weight=0, prior=1, recency=0)"
SPECS = (
    *("gbdt", "knn", "nb", SNOW),
    *("mor", "lsi", "geo", "geo(recursive=true)", "sine"),
    "comb(knn, mor)",
    *("comb(knn, nb, sine, mean=harmonic, weights=4:2:1)", "boost(knn, nb, weights=3:1)"),
)


def evaluation(db: Path, spec: str, against: str, every: int) -> str:
    command = [sys.executable, "-m", "premsel.cli", "evaluate", "--db", str(db), "--ranker", spec]
    command += [
        "--against",
        against,
        "--every",
        str(every),
        "--at",
        "32,50,100",
        "--format",
        "json",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        text = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"evaluating {spec} failed")
    rows = json.loads(text)
    recalls = " / ".join(f"{row['recall']:.4f}" for row in rows)
    return f"{recalls} | {rows[0]['seconds']:.1f} s | {usage.ru_maxrss / 2**20:.2f} GiB"


def speed_up(db: Path, spec: str, against: str, every: int) -> str:
    snapshot, cores = Store(db).snapshot(), os.sched_getaffinity(0)
    model = fit(spec, snapshot, against)
    goals = snapshot.goals(np.unique(snapshot.standing(against).theorems)[::every])
    seconds = []
    for allowed in [{min(cores)}, cores] * 3:
        os.sched_setaffinity(0, allowed)
        began = time.perf_counter()
        model.rank(goals, 128)
        seconds.append(time.perf_counter() - began)
    one, many = min(seconds[::2]), min(seconds[1::2])
    return f"{one:.2f} s on one core | {many:.2f} s on {len(cores)} | {one / many:.2f} times"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("db", type=Path)
    parser.add_argument("specs", nargs="*", default=SPECS)
    parser.add_argument("--against", choices=("human", "atp"), required=True)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--speed-up", action="store_true")
    options = parser.parse_intermixed_args()
    run = speed_up if options.speed_up else evaluation
    with TemporaryDirectory() as folder:
        db = Path(shutil.copy(options.db, folder))
        for spec in options.specs:
            print(f"| `{spec}` | {run(db, spec, options.against, options.every)} |", flush=True)


if __name__ == "__main__":
    main()
