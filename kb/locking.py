"""Taking turns at a file, between threads and processes. A lock ends with its holder."""

import fcntl
import logging
import math
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from premsel.kb.errors import BusyError

_POLL_SECONDS = 0.005
_SILENT_SECONDS = 2.0  # of waiting, before the user is told why


@contextmanager
def locked(path: Path, *, shared: bool = False, timeout: float = math.inf) -> Iterator[None]:
    """Lock a file, which is made if need be. NFS wants it open for writing, unless it is shared."""
    deadline, silent_until = time.monotonic() + timeout, time.monotonic() + _SILENT_SECONDS
    mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    descriptor = os.open(path, (os.O_RDONLY if shared else os.O_RDWR) | os.O_CREAT, 0o666)
    try:
        while True:
            try:
                fcntl.flock(descriptor, mode | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    raise BusyError(f"{path} is held by another premsel") from None
                if time.monotonic() >= silent_until:
                    silent_until = math.inf
                    message = "waiting for another premsel command to finish with the database"
                    logging.getLogger("premsel").warning(message)
                time.sleep(_POLL_SECONDS)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def turn(folder: Path, *, shared: bool, timeout: float = math.inf) -> Iterator[None]:
    """Many readers or one writer. A second lock queues those who wait, so neither side starves."""
    with ExitStack() as held:
        with locked(folder / "queue", timeout=timeout):
            held.enter_context(locked(folder / "lock", shared=shared, timeout=timeout))
        yield


def may_queue(folder: Path) -> bool:
    """Whether this process can make or write the files that `turn` needs."""
    nearest = next(each for each in (folder / "queue", folder, *folder.parents) if each.exists())
    return os.access(nearest, os.W_OK)
