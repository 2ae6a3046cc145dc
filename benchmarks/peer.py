"""premsel and CoqHammer's `predict`, side by side on the same features, proofs and theorems.

    python -m benchmarks.peer mizar40.duckdb --against atp

Each runs as a whole process on one core and writes the top 128 for every proved theorem. The peer
is slow, so it ranks a sample, and its time for all is extrapolated: a run for the last theorem
alone gives what it spends on reading and learning. Recall is measured on that sample for both.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from premsel.cli.terminal import Terminal
from premsel.evaluation.recall import measure
from premsel.formats.lists import list_line, spell
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Proofs, Snapshot
from premsel.kb.store import Store
from premsel.rankers import fit
from premsel.rankers.index import restricted
from premsel.rankers.learning import Kinds, labels_of
from premsel.rankers.parameters import parameters_of
from premsel.rankers.places import places_of
from premsel.rankers.registry import method

DEPTH, CUTS = 128, (32, 50, 100)
PEER_METHODS = {"knn": "knn", "nb": "nbayes"}
DEBIAN_PATH = "/usr/libexec/coq-hammer"


def cpu_seconds(command: list[str | Path], out: Path) -> float:
    """Of a whole process, held to one core."""
    core = {max(os.sched_getaffinity(0))}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with out.open("w") as file:
        subprocess.run(
            command,
            stdout=file,
            stderr=subprocess.DEVNULL,
            check=True,
            preexec_fn=lambda: os.sched_setaffinity(0, core),
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def write_inputs(snapshot: Snapshot, proofs: Proofs, kinds: Kinds, folder: Path) -> list[Path]:
    """The peer's features, proofs and order. It gets numbers for names, which it reads fastest."""
    features = restricted(snapshot.features, kinds.chosen(snapshot))
    quoted = (", ".join(f'"{feature}"' for feature in row.tolist()) for row in features)
    uses = labels_of(proofs, len(snapshot)).rows
    texts = {
        # The peer refuses a formula without features, such as $true: it gets one of its own.
        "features": (f"{at}:" + (row or f'"only{at}"') + "\n" for at, row in enumerate(quoted)),
        "proofs": (list_line(str(t), map(str, row)) for t, row in enumerate(uses) if len(row)),
        "order": (f"{position}\n" for position in range(len(snapshot))),
    }
    for name, lines in texts.items():
        (folder / name).write_text("".join(lines))
    return [folder / name for name in texts]


def recalls(path: Path, snapshot: Snapshot, proofs: Proofs) -> list[float]:
    places = places_of(fit(f"file(path={path})", snapshot), snapshot, proofs, DEPTH)
    return [round(recall, 4) for recall in measure(places, proofs, CUTS, DEPTH).recalls.mean(0)]


def run_peer(
    command: list[str | Path], snapshot: Snapshot, theorems: Ints, out: Path, depth: int = DEPTH
) -> float:
    """Leave its rankings, by name, in `out`."""
    listed = out.with_suffix(".theorems")
    listed.write_text("".join(f"{theorem}\n" for theorem in theorems))
    seconds = cpu_seconds([*command, "-n", str(depth), "-e", listed], out)
    rows = (line.replace(":", " ").split() for line in out.read_text().splitlines())
    named = ([snapshot.names[int(position)] for position in row] for row in rows)
    out.write_text("".join(list_line(row[0], row[1:]) for row in named))
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("db", type=Path)
    parser.add_argument("--against", choices=("human", "atp"), required=True)
    parser.add_argument("--knn-sample", type=int, default=3000, help="theorems for the peer's k-NN")
    parser.add_argument("--nb-sample", type=int, default=300, help="theorems for the peer's Bayes")
    parser.add_argument("--keep", type=Path, help="a folder to leave all rankings in")
    options = parser.parse_args()
    predict = shutil.which("predict", path=f"{DEBIAN_PATH}{os.pathsep}{os.environ['PATH']}")
    if predict is None:
        sys.exit("CoqHammer's predict is not installed; on Debian: apt install libcoq-hammer")
    snapshot = Store(options.db).snapshot()
    proofs = snapshot.standing(options.against)
    proofs = proofs.where(proofs.premises.lengths > 0)
    proved, rows = np.unique(proofs.theorems), []
    with TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        listed = folder / "theorems"
        listed.write_text("".join(f"{spell(snapshot.names[theorem])}\n" for theorem in proved))
        for ours, theirs in PEER_METHODS.items():
            kinds = Kinds(str(parameters_of(method(ours))["features"].default))
            peer: list[str | Path] = [
                predict,
                *write_inputs(snapshot, proofs, kinds, folder),
                "-p",
                theirs,
            ]
            size = max(2, min(getattr(options, f"{ours}_sample"), len(proved)))
            sample = proved[np.linspace(0, len(proved) - 1, size).astype(int)]
            peer_out, our_out = folder / f"peer-{ours}.txt", folder / f"premsel-{ours}.txt"
            fixed = run_peer(peer, snapshot, sample[-1:], peer_out)
            sampled = run_peer(peer, snapshot, sample, peer_out)
            peer_seconds = fixed + (sampled - fixed) * (len(proved) - 1) / (size - 1)
            command = [
                sys.executable,
                "-m",
                "premsel.cli",
                "rank",
                "--db",
                options.db,
                "--ranker",
                ours,
            ]
            command += ["--learn-from", options.against, "--theorems", listed, "-n", str(DEPTH)]
            cpu_seconds([*command, "--every", str(len(proved))], our_out)  # compiles, once
            seconds = cpu_seconds(command, our_out)
            scored = proofs.where(np.isin(proofs.theorems, sample))
            for name, out, time in [
                ("peer", peer_out, peer_seconds),
                ("premsel", our_out, seconds),
            ]:
                speed = [round(time, 1), round(peer_seconds / time, 1)]
                rows.append([f"{name} {ours}", *speed, size, *recalls(out, snapshot, scored)])
    columns = ["method", "cpu_seconds", "times_faster", "sample", *(f"recall@{n}" for n in CUTS)]
    Terminal().print_table(columns, rows)


if __name__ == "__main__":
    main()
