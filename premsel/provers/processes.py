"""All the descendants of this process, found through /proc: their usage, and their end."""

import os
import signal
import time
from contextlib import suppress
from typing import NamedTuple

_TICKS, _PAGE = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
_STATE, _PARENT, _TIMES, _THREADS, _RESIDENT = 0, 1, slice(11, 15), 17, 21  # fields after the name


class Usage(NamedTuple):
    cpu_seconds: float
    resident: int  # bytes
    is_running: bool


class ProcessTree:
    def __init__(self) -> None:
        self._unrelated: set[str] = set()  # so that a look reads only new processes and our own

    def usage(self) -> Usage:
        members = self._members()
        ticks = sum(int(count) for fields in members.values() for count in fields[_TIMES])
        pages = sum(int(fields[_RESIDENT]) for fields in members.values())
        return Usage(ticks / _TICKS, pages * _PAGE, any(map(_is_running, members.items())))

    def end(self, child: int) -> tuple[int, float]:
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
                self._unrelated.clear()
                for member in self._members():
                    with suppress(ProcessLookupError):
                        os.kill(int(member), signal.SIGKILL)
                time.sleep(0.002)
        return os.waitstatus_to_exitcode(status), seconds

    def _members(self) -> dict[str, list[str]]:
        alive = set(filter(str.isdigit, _entries("/proc")))
        self._unrelated &= alive
        unknown = {pid: fields for pid in alive - self._unrelated if (fields := _stat(pid))}
        members: dict[str, list[str]] = {}
        parents = {str(os.getpid())}
        while parents := {pid for pid, fields in unknown.items() if fields[_PARENT] in parents}:
            members |= {pid: unknown.pop(pid) for pid in parents}
        self._unrelated.update(unknown)
        return members


def _is_running(member: tuple[str, list[str]]) -> bool:
    pid, fields = member
    if fields[_STATE] == "R" or fields[_THREADS] == "1":
        return fields[_STATE] == "R"
    return any(_stat(f"{pid}/task/{task}")[:1] == ["R"] for task in _entries(f"/proc/{pid}/task"))


def _entries(folder: str) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 (names alone, many times a second)
    except OSError:
        return []


def _stat(pid: str) -> list[str]:
    try:
        with open(f"/proc/{pid}/stat", "rb", buffering=0) as stream:  # noqa: PTH123
            return stream.read(2048).rpartition(b")")[2].decode().split()
    except OSError:
        return []
