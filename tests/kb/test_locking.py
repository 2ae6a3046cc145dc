"""File systems that are stricter than a local disk."""

import errno
import fcntl
import os
import shutil
from pathlib import Path


def test_locks_work_where_an_exclusive_one_needs_a_writable_file(premsel, write, monkeypatch):
    """As on NFS."""
    flock, exclusive = fcntl.flock, []

    def strict(file, mode):
        if mode & fcntl.LOCK_EX:
            exclusive.append(file)
            if fcntl.fcntl(file, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
                raise OSError(errno.EBADF, "Bad file descriptor")
        flock(file, mode)

    monkeypatch.setattr(fcntl, "flock", strict)
    premsel("import", write("a.p", "fof(a, axiom, p). fof(b, theorem, p | q)."))
    assert premsel.json("pass", "--ranker", "knn", "--prover", "z3")[0]["proved"] == 1
    premsel("export", "bundle")
    assert exclusive


def test_a_read_only_database_is_queried_though_its_lock_files_are_gone(
    premsel, write, monkeypatch
):
    premsel("import", write("a.p", "fof(a, axiom, p)."))
    shutil.rmtree(folder := Path("premsel.duckdb.work"))
    folder.mkdir()
    monkeypatch.setattr(os, "access", lambda path, mode: not mode & os.W_OK)
    assert premsel.sql("SELECT name FROM formulas") == [("a",)]
    assert not list(folder.iterdir())
