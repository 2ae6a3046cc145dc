"""GRUNGE's theorems proved from TH1, from TF1 and from its authors' first-order encoding.

    python -m benchmarks.dialects FOLDER RESULTS [EVERY [FIRST]]

FOLDER holds `th1_bushy`, `tf1_bushy` and `fof_bushy`. Each problem gets `prove --no-db` on one
core. The same command resumes from the file RESULTS.
"""

import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from premsel import Database

DIALECTS, SECONDS = ("fof", "tf1", "th1"), 5


def result(path: Path) -> dict[str, str | float]:
    [answer] = Database(jobs=1).prove(path, no_db=True, seconds=SECONDS, minimize=False)
    outcome = "checked" if answer.is_checked else answer.status
    return {"path": str(path), "outcome": outcome, "seconds": answer.seconds}


def main(folder: str, results: str, every: str = "60", first: str = "0") -> None:
    samples = [
        sorted(Path(folder, f"{dialect}_bushy").glob("*.p"))[int(first) :: int(every)]
        for dialect in DIALECTS
    ]
    with Path(results).open("a+", buffering=1) as file, ProcessPoolExecutor() as pool:
        file.seek(0)
        outcomes = {row["path"]: row["outcome"] for row in map(json.loads, file)}
        paths = [path for each in zip(*samples, strict=True) for path in each]
        for row in pool.map(result, [path for path in paths if str(path) not in outcomes]):
            print(json.dumps(row), file=file)
            outcomes[row["path"]] = row["outcome"]
    for dialect, sample in zip(DIALECTS, samples, strict=True):
        print(dialect, len(sample), dict(Counter(outcomes[str(path)] for path in sample)))


if __name__ == "__main__":
    main(*sys.argv[1:])
