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
    """Lock a file, which is made if need be, or a folder."""
    deadline, silent_until = time.monotonic() + timeout, time.monotonic() + _SILENT_SECONDS
    mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    descriptor = os.open(path, os.O_RDONLY | (0 if path.is_dir() else os.O_CREAT), 0o666)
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
