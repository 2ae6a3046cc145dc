"""Kill premsel at random moments of an import, a pass and a migration, and check what is left.

    python -m benchmarks.crashes [ROUNDS [SMALL_FOLDER]]

SMALL_FOLDER is on a file system of a few dozen MiB, which the last test fills up.
"""

import gzip
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.measuring import command, measure
from premsel import Database

ROOT = Path(__file__).parent.parent
DEMO = ROOT / "premsel" / "demo"
IMPORT = ("import", DEMO / "library.p", "--human", DEMO / "human.deps")
PASS = ("reprove", "--all", "--prover", "cvc5", "--seconds", "0.05", "--every", "3")
ATTEMPTS = "SELECT position, status FROM attempts a JOIN formulas f ON f.name = a.theorem"


def kill_within(seconds: float, scratch: Path, *arguments: object) -> bool:
    """Whether the command was still running when it was killed, with its process group."""
    process = subprocess.Popen(
        command(*arguments),
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    with suppress(subprocess.TimeoutExpired):
        process.wait(random.uniform(0.3, 1) * seconds)
        return False
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    deadline = time.monotonic() + 10
    while any(scratch.iterdir()) or any(
        (other.info["environ"] or {}).get("TMPDIR", "").startswith(str(scratch))
        for other in psutil.process_iter(["environ"])
    ):
        assert time.monotonic() < deadline, "a prover or a temporary file was left behind"
        time.sleep(0.05)
    return True


def resume_and_check(path: Path, expected: int) -> None:
    """What the journal held is what had been reported. It must be stored, and nothing twice."""
    lines = [
        line
        for segment in path.with_name(f"{path.name}.work").glob("*.journal")
        for line in segment.read_text().splitlines(keepends=True)
    ]
    reported = {(e[0], e[9]) for line in lines if line.endswith("\n") for e in json.loads(line)}
    stored = set(map(tuple, Database(path).sql(ATTEMPTS).rows))
    assert reported <= stored, "a reported result was lost"
    if not Database(path).sql("SELECT 1 FROM passes WHERE finished_at IS NOT NULL").rows:
        measure(*PASS, "--db", path)
    final = Database(path).sql(ATTEMPTS).rows
    assert stored <= set(map(tuple, final)), "a stored result changed"
    assert len(final) == expected, "a result is missing or stored twice"


def main(rounds: str = "50", small_folder: str | None = None) -> None:
    random.seed(0)
    oldest = gzip.decompress(min((ROOT / "tests" / "kb" / "stored").iterdir()).read_bytes())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (scratch := folder / "scratch").mkdir()
        imported, proved, old = (
            folder / f"{word}.duckdb" for word in ("imported", "proved", "old")
        )
        seconds = {"import": measure(*IMPORT, "--db", imported).wall}
        seconds["pass"] = measure(*PASS, "--db", shutil.copy(imported, proved)).wall
        old.write_bytes(oldest)
        seconds["migration"] = measure("sql", "SELECT 1", "--db", old).wall
        size, expected = len(Database(imported).snapshot()), len(Database(proved).sql(ATTEMPTS))
        killed = dict.fromkeys(seconds, 0)
        while sum(killed.values()) < int(rounds):
            kind = min(killed, key=killed.__getitem__)
            path = Path(tempfile.mkdtemp(dir=folder)) / "round.duckdb"
            if kind == "import":
                killed[kind] += kill_within(seconds[kind], scratch, *IMPORT, "--db", path)
                if path.exists():
                    assert len(Database(path).sql("SELECT 1 FROM formulas")) in (0, size)
                measure(*IMPORT, "--db", path)
            elif kind == "pass":
                shutil.copy(imported, path)
                killed[kind] += kill_within(seconds[kind], scratch, *PASS, "--db", path)
                resume_and_check(path, expected)
            else:
                path.write_bytes(oldest)
                killed[kind] += kill_within(seconds[kind], scratch, "sql", "SELECT 1", "--db", path)
                assert Database(path).sql(ATTEMPTS) == Database(old).sql(ATTEMPTS)
            assert not any(Database(path).check().values())
            assert not list(path.parent.glob("*/staging")) + list(path.parent.glob("*/*.journal"))
        print("killed, with nothing lost, repeated or left behind:", killed)
        if small_folder:
            fill_the_disk(Path(shutil.copy(imported, small_folder)), expected)


def fill_the_disk(path: Path, expected: int) -> None:
    process = subprocess.Popen(command(*PASS, "--db", path), stdout=subprocess.DEVNULL)
    while not any(path.parent.glob("*/*.journal")):
        time.sleep(0.01)
    filler = path.with_name("filler")
    with filler.open("wb", buffering=0) as stream:
        while process.poll() is None:
            with suppress(OSError):
                stream.write(bytes(1 << 20))
                continue
            time.sleep(0.01)
    assert process.returncode == 2, "the pass did not notice the full disk"
    filler.unlink()
    resume_and_check(path, expected)
    assert not any(Database(path).check().values())
    print("a full disk stopped the pass with a message, and it resumed with nothing lost")


if __name__ == "__main__":
    main(*sys.argv[1:])
