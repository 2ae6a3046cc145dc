"""No lost work: real processes, killed, interrupted, starved of disk and locked out."""

import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import duckdb
import psutil
import pytest

from premsel.kb import journal
from premsel.kb.errors import BusyError
from premsel.kb.locking import locked
from premsel.kb.results import Result
from premsel.kb.running import running_pass
from premsel.kb.store import Store
from tests.provers.stand_ins import eventually, running, stand_ins

THEOREMS = 12
ONCE_EACH = "SELECT count(*), count(DISTINCT theorem), max(pass) FROM attempts"


@pytest.fixture
def command(premsel, write, tmp_path, monkeypatch):
    """A pass whose prover answers for four theorems, and then waits for a file `go`."""
    premsel("import", write("a.p", "".join(f"fof(t{i}, lemma, p{i})." for i in range(THEOREMS))))
    (tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "scratch"))
    script = (
        f"echo >> {tmp_path}/calls; grep -q 'n_t[0-3], conjecture' $1 || "
        f"until [ -e {tmp_path}/go ]; do sleep 0.1; done; echo '% SZS status GaveUp'"
    )
    prover = stand_ins(write, waits=script)
    return [
        "pass",
        "--all",
        "--ranker",
        "all",
        "--premises",
        "0",
        "--prover",
        prover,
        "--seconds",
        "500",
    ]


@contextmanager
def started(*arguments, module="premsel.cli", **options):
    """With Ctrl-C heard, though a shell's background job hands it down as ignored."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen([sys.executable, "-m", module, *arguments], **options)
    signal.signal(signal.SIGINT, inherited)
    with process:
        try:
            yield process
        finally:
            process.kill()


def calls():
    return len(Path("calls").read_text()) if Path("calls").exists() else 0


def nothing_lingers(tmp_path):
    eventually(lambda: not running(str(tmp_path / "scratch")))
    return not list((tmp_path / "scratch").glob("premsel-*"))


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM])
def test_a_stopped_pass_leaves_nothing_running_and_resumes(premsel, command, tmp_path, stop):
    with started(*command, "--jobs", "2", stderr=subprocess.PIPE, text=True) as process:
        eventually(lambda: premsel.sql(ONCE_EACH) == [(4, 4, 1)])  # SQL answers during a pass
        assert "is running" in premsel(*command, code=2).err
        process.send_signal(stop)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert nothing_lingers(tmp_path)
    Path("go").touch()
    assert "resuming pass 1" in premsel(*command).err
    assert premsel.sql(ONCE_EACH) == [(THEOREMS, THEOREMS, 1)]
    assert calls() <= THEOREMS + 2


def test_a_pass_keeps_proving_while_a_notebook_holds_the_file(premsel, command):
    def connect():
        try:
            return duckdb.connect("premsel.duckdb")
        except duckdb.IOException:
            return None

    with started(*command, "--jobs", "2") as process:
        eventually(calls)
        with eventually(connect) as notebook:
            Path("go").touch()
            eventually(lambda: calls() == THEOREMS)
            assert notebook.sql(ONCE_EACH).fetchone()[0] <= 4
        assert process.wait(120) == 0
    assert premsel.sql(ONCE_EACH) == [(THEOREMS, THEOREMS, 1)]


def test_a_full_disk_stops_a_pass_with_a_message_and_loses_nothing(premsel, command):
    with started(*command, "--jobs", "2", stderr=subprocess.PIPE, text=True) as process:
        eventually(lambda: premsel.sql(ONCE_EACH) == [(4, 4, 1)])
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (600, 600))
        Path("go").touch()
        message = process.communicate(timeout=60)[1]
    assert process.returncode == 2
    assert "Traceback" not in message
    assert 4 < premsel.sql(ONCE_EACH)[0][0] < THEOREMS
    premsel(*command)
    assert premsel.sql(ONCE_EACH) == [(THEOREMS, THEOREMS, 1)]


def test_a_journal_is_stored_once_even_if_it_outlives_its_commit(premsel, command, monkeypatch):
    store = Store("premsel.duckdb")
    monkeypatch.setattr(journal, "_INTERVAL", 1000)
    with running_pass(store, "main", "learned", "{}", print) as (_, log):
        log.add([Result(1, [0], "z3", "1", "default", 1.0, "proved", 0.1, used=[0], step=0)])
        [segment] = store.folder.glob("*.journal")
        content = segment.read_bytes()
    segment.write_bytes(content + content[:-9])
    assert premsel.sql(ONCE_EACH) == [(1, 1, 1)]
    assert not segment.exists()


def test_a_cluster_records_each_attempt_once_though_a_worker_dies(premsel, command, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])
    address, elsewhere = f"tcp://127.0.0.1:{port}", tmp_path / "scratch"
    quiet = {"module": "dask", "cwd": elsewhere, "stderr": subprocess.DEVNULL}
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    worker = ("worker", address, "--nthreads", "1", "--no-nanny", *local)
    with (
        started("scheduler", "--port", port, *local, **quiet),
        started(*worker, **quiet) as doomed,
        started(*worker, **quiet),
        started(*command, "--scheduler", address) as process,
    ):
        eventually(
            lambda: (
                len([p for p in running(f"{tmp_path}/go") if p.info["name"] == "sh"]) >= 2
                and calls() >= 4
            )
        )
        os.kill(doomed.pid, signal.SIGKILL)
        Path("go").touch()
        assert process.wait(120) == 0
    assert premsel.sql(ONCE_EACH) == [(THEOREMS, THEOREMS, 1)]
    assert premsel.sql("SELECT DISTINCT status FROM attempts") == [("gave_up",)]
    assert nothing_lingers(tmp_path)


@pytest.mark.parametrize("spare", [0, 300_000])
def test_after_a_full_disk_the_file_and_its_folder_hold_every_result(premsel, command, spare):
    with started(*command, "--jobs", "2", stderr=subprocess.DEVNULL) as process:
        eventually(lambda: premsel.sql(ONCE_EACH) == [(4, 4, 1)])
        # The log stays small enough to be written, but the file's later blocks cannot be.
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (100_000 + spare,) * 2)
        Path("go").touch()
        assert process.wait(120) == 2
    assert Path("premsel.duckdb.wal").exists()
    shutil.copy("premsel.duckdb", "moved.duckdb")
    shutil.copytree("premsel.duckdb.work", "moved.duckdb.work")
    everything = [(THEOREMS, THEOREMS, 1)]
    assert premsel.sql(ONCE_EACH, "--db", "moved.duckdb") == premsel.sql(ONCE_EACH) == everything
    assert not Path("premsel.duckdb.wal").exists()


def test_a_new_database_does_not_take_over_the_log_of_a_moved_one(premsel, write):
    write("premsel.duckdb.wal", "changes")
    assert "moved or deleted" in premsel("import", write("a.p", "fof(a, axiom, p)."), code=2).err


@pytest.mark.parametrize(
    ("query", "stop"),
    [
        (
            "SELECT sum(levenshtein(repeat(a::TEXT, 20000), repeat('x', 20000))) FROM range(9999) t(a)",
            signal.SIGINT,
        ),
        ("SELECT count(*) FROM range(1000000000000) t(a) WHERE a % 7 = 3", signal.SIGTERM),
    ],
)
def test_a_long_query_stops_quietly_and_a_waiting_command_says_why(command, write, query, stop):
    def is_reading():
        try:
            with locked(Path("premsel.duckdb.work/lock"), timeout=0):
                return False
        except BusyError:
            return psutil.Process(reader.pid).cpu_times().user > 1

    piped = {"stderr": subprocess.PIPE, "text": True}
    with started("sql", query, **piped) as reader:
        eventually(is_reading)
        with started("import", write("b.p", "fof(b, axiom, q)."), **piped) as writer:
            assert "waiting for another premsel" in writer.stderr.readline()
            reader.send_signal(stop)
            assert (reader.communicate(timeout=60)[1], reader.returncode) == ("", 130)
            assert writer.wait(120) == 0


def test_an_export_that_was_killed_does_not_block_the_next(premsel, command, write):
    write(
        "stall.py",
        "import time\nclass Stall:\n    def fit(self, snapshot):\n        time.sleep(600)",
    )
    Path("out").mkdir()
    options = ("--layout", "--problems", "advised", "--ranker", "stall:Stall")
    with started("export", "out", *options):
        eventually(lambda: list(Path("out").glob(".export-*/advised")))
        assert "another premsel" in premsel("export", "out", code=2).err
    premsel("export", "out")
    assert not list(Path().rglob(".export-*"))
    premsel("import", "out", "--db", "again.duckdb")
