"""Running a command as a process of its own, and what that cost."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float  # with the children that it waited for
    peak_mib: float


def command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "premsel.cli", *map(str, arguments)]


def measure(*arguments: object) -> Cost:
    """Run `premsel` with these arguments, which must succeed or find no proof."""
    started = time.monotonic()
    process = subprocess.Popen(command(*arguments), stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise SystemExit(f"failed: premsel {' '.join(map(str, arguments))}")
    return Cost(time.monotonic() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)


def import_arguments(corpus: Path) -> list[object]:
    """For a folder with `formulas.p` or `formulas.p.gz`, and whichever lists it has."""
    lists = {
        "order": "order.txt",
        "theorems": "theorems.txt",
        "human": "human.deps",
        "atp": "atp.deps",
    }
    present = [
        (f"--{key}", corpus / name) for key, name in lists.items() if (corpus / name).exists()
    ]
    return ["import", next(corpus.glob("formulas.p*")), *(x for pair in present for x in pair)]


def stand_in(folder: Path, *argv: str) -> Path:
    """A TOML file for a prover that runs this command."""
    path = folder / "stand-in.toml"
    words = ", ".join(f"'{word}'" for word in (*argv, "{problem}"))
    path.write_text(f"[[prover]]\nname = 'stand-in'\ncommand = [{words}]\n")
    return path


def imported(corpus: Path, work: Path) -> Path:
    """The database of a corpus in the work folder. It is made if it is not there."""
    path = work / f"{corpus.name}.duckdb"
    if not path.exists():
        measure(*import_arguments(corpus), "--db", path)
    return path
