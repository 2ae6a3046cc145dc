"""All the descendants of this process: their usage, and their end."""

import os
import signal
import time
from contextlib import suppress
from typing import NamedTuple

import psutil


class Usage(NamedTuple):
    cpu_seconds: float
    resident: int  # bytes


def usage() -> Usage:
    seconds, resident = 0.0, 0
    for member in psutil.Process().children(recursive=True):
        with suppress(psutil.Error), member.oneshot():
            seconds += sum(member.cpu_times()[:4])  # its own, and those of its ended children
            resident += member.memory_info().rss
    return Usage(seconds, resident)


def is_any_running() -> bool:
    """Whether a thread of theirs has a core or waits for one."""
    for member in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            # Linux tells each thread's state as if it were a process.
            threads = [each.id for each in member.threads()] if psutil.LINUX else [member.pid]
            if any(psutil.Process(each).status() == psutil.STATUS_RUNNING for each in threads):
                return True
    return False


def end(child: int) -> tuple[int, float]:
    """Kill and reap them all. Returns the child's exit code, and everyone's CPU seconds."""
    for target in (-child, child):
        with suppress(ProcessLookupError, PermissionError):
            os.kill(target, signal.SIGKILL)
    _, status, used = os.wait4(child, 0)
    seconds = used.ru_utime + used.ru_stime
    with suppress(ChildProcessError):
        while True:
            reaped, _, used = os.wait4(-1, os.WNOHANG)
            if reaped:
                seconds += used.ru_utime + used.ru_stime
                continue
            for member in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    member.kill()
            time.sleep(0.002)
    return os.waitstatus_to_exitcode(status), seconds
