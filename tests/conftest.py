"""Fixtures for all tests: real databases, and the command line run in this process."""

import gc
import json
import os
import re
import shutil
import sys
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

import duckdb
import pytest
import typer.main
from hypothesis import HealthCheck, settings

from premsel.cli.main import main
from premsel.importing.library import Sources, import_library
from premsel.kb import engine, file, upgrade
from premsel.kb.store import Store
from premsel.provers import runner

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
DEMO = ROOT / "premsel" / "demo"
_EXACT_OPENING = re.compile(r"sys\.executable|multiprocessing|\bexport\b")
_PROCESS_WATCHERS = re.compile(r"\brunning\(|Runner|distributed")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(100_000)
# Tests' databases are tiny, so DuckDB's threads and compression would only cost time. Commands that
# run as processes of their own keep the real settings.
engine._WRITING |= {"threads": 1, "force_compression": "uncompressed"}
engine._RESTRICTED |= {"threads": 1}
typer.main.get_command = cache(typer.main.get_command)
# For the processes that start from here: waiting threads sleep, and freed memory is used again.
os.environ |= {"OMP_WAIT_POLICY": "passive", "OPENBLAS_NUM_THREADS": "1"}
os.environ |= {"MALLOC_TRIM_THRESHOLD_": str(1 << 28), "MALLOC_MMAP_THRESHOLD_": str(1 << 25)}
os.environ["GLIBC_TUNABLES"] = "glibc.malloc.hugetlb=1"  # Z3 then starts in half the time


def pytest_addoption(parser):
    parser.addoption("--browse", type=os.path.abspath, help="a database for the page's tests")


@pytest.fixture(autouse=True)
def _own_folder_and_environment(tmp_path, monkeypatch):
    """Each test runs in its own folder, where the default database is."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name == "TPTP" or name.startswith("PREMSEL_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session", autouse=True)
def _migrate_once(tmp_path_factory):
    """Hundreds of tests make a database. Each gets a copy of one that the migrations have made."""
    migrate, empty = upgrade._migrate, tmp_path_factory.mktemp("empty") / "empty.duckdb"
    migrate(empty)
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(
            upgrade,
            "_migrate",
            lambda path: migrate(path) if path.exists() else shutil.copy(empty, path),
        )
        yield


@pytest.fixture(autouse=True)
def _keep_databases_open(request, monkeypatch):
    """Opening a database takes 30 ms, and would be a quarter of all tests' time.

    So its reads and writes share one instance of DuckDB, which is closed when a test opens the file
    itself. The tests of `kb`, and those that export or start processes, open it as a command does.
    """
    kept, lock, connect = {}, threading.RLock(), duckdb.connect

    def close():
        while kept:
            kept.popitem()[1].close()

    def instance(path):
        with lock:
            if path not in kept:
                kept[path] = engine._writing_engine(path).connect()
            return kept[path].connection.driver_connection

    @contextmanager
    def reading(path, _timeout):
        with lock:
            connection = instance(path).duplicate()
        with connection:
            yield connection

    def writing(path, timeout):
        instance(path)
        return engine.writing(path, timeout)

    def connect_alone(*given, **options):
        if "config" not in options:  # a test's own connection
            close()
        return connect(*given, **options)

    is_exact = request.path.parent.name == "kb" or _EXACT_OPENING.search(request.path.read_text())
    if not is_exact:
        monkeypatch.setattr(file, "reading", reading)
        monkeypatch.setattr(file, "writing", writing)
        monkeypatch.setattr(duckdb, "connect", connect_alone)
    yield
    close()


@pytest.fixture(scope="session")
def _idle_supervisors():
    idle = defaultdict(list)  # by the `PATH` that they started with
    yield idle
    for supervisor in chain(*idle.values()):
        supervisor.process.kill()
        supervisor.process.wait()


@pytest.fixture(autouse=True)
def _keep_provers_loaded(request, monkeypatch, _idle_supervisors):
    """Starting a supervisor and loading a solver takes longer than most tests' proofs.

    So supervisors are used again, except where a test may look at processes.
    """
    start, close = runner._started_supervisor, runner.Runner.close

    def started():
        with suppress(IndexError):
            return _idle_supervisors[os.environ["PATH"]].pop()
        return start()

    def keep(self):
        if self._supervisor and self._supervisor.process.poll() is None and self._interrupted:
            _idle_supervisors[os.environ["PATH"]].append(self._supervisor)
            self._supervisor = None
        close(self)

    if not _PROCESS_WATCHERS.search(request.path.read_text()):
        monkeypatch.setattr(runner, "_started_supervisor", started)
        monkeypatch.setattr(runner.Runner, "terminate", runner.Runner.interrupt)
        monkeypatch.setattr(runner.Runner, "close", keep)


@pytest.fixture(scope="session")
def shared():
    """The public corpora, which are not part of the project."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public corpora are not in ../shared/data")
    return folder


@dataclass
class Ended:
    code: int
    out: str
    err: str


class Premsel:
    """`premsel("sql", "SELECT 1")` runs a command and checks its exit code."""

    def __init__(self, capture, monkeypatch):
        self._capture, self._monkeypatch = capture, monkeypatch

    def __call__(self, *arguments, code=0):
        self._capture.readouterr()
        self._monkeypatch.setattr(sys, "argv", ["premsel", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        ended = Ended(exit_.value.code or 0, *self._capture.readouterr())
        assert ended.code == code, ended
        return ended

    def json(self, *arguments, code=0):
        return json.loads(self(*arguments, "--format", "json", code=code).out)

    def sql(self, query, *arguments):
        """The rows of a query, as tuples."""
        return [tuple(row.values()) for row in self.json("sql", query, *arguments)]


@pytest.fixture
def premsel(capsys, monkeypatch):
    return Premsel(capsys, monkeypatch)


@pytest.fixture
def write(tmp_path):
    """`write("a.p", text)` makes a file in the test's folder."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def _demo_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "demo.duckdb"
    lists = {"human": DEMO / "human.deps", "explicit": DEMO / "explicit.deps"}
    import_library(path, Sources([DEMO / "library.p"], **lists), "demo")
    return path


@pytest.fixture
def demo(_demo_file, tmp_path):
    """The bundled library, freshly imported, as the test's default database."""
    return Store(shutil.copy(_demo_file, tmp_path / "premsel.duckdb"))
