"""Results go to disk at once, and to the database when it is free.

A pass appends lines to a segment file. About once a second a thread closes the segment, stores it
as one revision that bears the segment's name, and deletes it. After a crash at any point, whoever
opens the database next stores the segments whose names no revision bears.
"""

import json
import os
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from premsel.kb.attempts import add_results
from premsel.kb.errors import BusyError, PremselError
from premsel.kb.file import DatabaseFile
from premsel.kb.locking import locked
from premsel.kb.results import Result, from_published

_INTERVAL = 1.4  # seconds between writes; with the write itself, results show within two
# Journals beside databases of revisions 0001 to 0003 hold each result as a list of these.
_UNNAMED_FIELDS = (
    *("theorem", "step", "ranker", "slice", "given", "prover", "prover_version", "strategy"),
    *("time_limit", "status", "cpu_seconds", "ranking_seconds", "shrinking_seconds", "detail"),
    *("used", "by_checker", "known_proof", "verdict", "contradiction"),
)


class Journal:
    def __init__(self, store: DatabaseFile, uid: str) -> None:
        self._store, self._uid = store, uid
        self._lock = threading.Lock()
        self._segment: FileIO | None = None

    def add(self, results: Sequence[Result]) -> None:
        """Once this returns the results are safe, together; only then may they be reported."""
        entries = [{k: v for k, v in r._asdict().items() if v is not None} for r in results]
        line = memoryview(json.dumps(entries, separators=(",", ":")).encode() + b"\n")
        with self._lock:
            if self._segment is None:
                name = f"{self._uid}.{time.time_ns():020}-{secrets.token_hex(4)}.journal"
                self._segment = FileIO(self._store.folder / name, "x")
            while line:
                line = line[self._segment.write(line) :]

    def flush(self, timeout: float) -> None:
        with self._lock:
            segment, self._segment = self._segment, None
            paths = sorted(self._store.folder.glob(f"{self._uid}.*.journal"))
        if segment is not None:
            with segment:
                os.fsync(segment.fileno())
        for path in paths:
            _store_segment(self._store, path, timeout)


@contextmanager
def owning(store: DatabaseFile, uid: str, timeout: float) -> Iterator[Journal]:
    """A pass's journal has one owner at a time. Raises BusyError if it has another."""
    with locked(store.folder / f"{uid}.owner", timeout=timeout):
        yield Journal(store, uid)


@contextmanager
def flushing(journal: Journal, warn: Callable[[str], None]) -> Iterator[None]:
    """Keep the database up to date, whenever it can be written, while the block runs."""
    stop = threading.Event()

    def keep_flushing() -> None:
        failing = False
        while not stop.wait(_INTERVAL):
            try:
                journal.flush(timeout=0.5)
                failing = False
            except (PremselError, OSError) as error:
                if not (failing or isinstance(error, BusyError)):
                    warn(f"{error}; results wait in the journal")
                failing = True

    thread = threading.Thread(target=keep_flushing, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        with suppress(PremselError, OSError):
            journal.flush(timeout=0.5)


def recover(store: DatabaseFile) -> None:
    """Store what ended passes left. If that cannot be done now, reading should still work."""
    for uid in {path.name.partition(".")[0] for path in store.folder.glob("*.journal")}:
        with suppress(PremselError, OSError), owning(store, uid, timeout=0) as journal:
            journal.flush(timeout=1)


def _store_segment(store: DatabaseFile, path: Path, timeout: float) -> None:
    with store.write("results", token=path.name, timeout=timeout) as transaction:
        found = transaction.reading.execute(
            "SELECT library_id, pass_id, ? IN (SELECT token FROM premsel_private.revisions) "
            "FROM premsel_private.own_passes WHERE uid = ?",
            [path.name, path.name.partition(".")[0]],
        ).fetchall()
        if not found:
            return  # of a database that once had this name; it may be put back
        [(library_id, pass_id, is_stored)] = found
        if not is_stored:
            add_results(transaction, library_id, pass_id, list(_read_segment(path)))
    path.unlink()


def _read_segment(path: Path) -> Iterator[Result]:
    for line in path.read_bytes().splitlines():
        try:
            entries = json.loads(line)
        except ValueError:
            continue  # cut short by a crash or a full disk, so never reported
        for entry in entries:
            if isinstance(entry, list):
                yield from_published(dict(zip(_UNNAMED_FIELDS, entry, strict=False)))
            else:
                yield Result(**entry)
