"""A small process that runs one prover at a time, within limits, and leaves nothing behind.

It lives in a session of its own and reads jobs from a pipe. When that pipe closes, because
premsel ended or was killed, it ends the prover's process tree and removes its folder. The message
None does that for the running job alone. It keeps embedded provers loaded, and forks to run them.
"""

import ctypes
import importlib
import math
import os
import resource
import select
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple, NoReturn

from premsel.provers import processes

MAX_OUTPUT = 32 << 20  # bytes
_TICK = 0.1  # seconds between looks at the processes
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else lambda *_: 0


class Job(NamedTuple):
    argv: list[str]  # `{folder}` in an argument stands for the folder of `files`
    files: dict[str, str]
    seconds: float  # of CPU, for all its processes
    memory: int  # MiB resident, for all its processes
    embedded: str = ""  # a module whose `main(argv)` runs in place of a program
    directory: str = ""  # where it runs, if not in that folder


class Run(NamedTuple):
    output: bytes  # standard output and error
    stopped: str  # the limit that ended it: cpu, idle, memory or output; or cancelled, or none
    exit_code: int  # negative for a signal
    cpu_seconds: float


def serve() -> None:
    _prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # orphans stay ours, even in another session
    wake, waker = os.pipe()
    os.set_blocking(waker, False)
    signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.signal(signal.SIGTERM, _stop_reading)
    requests, replies = Connection(0), Connection(1)
    with suppress(EOFError, OSError):
        while True:
            if (message := requests.recv()) is None:  # its job has ended already
                continue
            try:
                run = _run(Job(*message), wake, requests)
            except (OSError, ImportError) as error:
                run = Run(str(error).encode(), "", 126, 0.0)
            replies.send(tuple(run))


def _stop_reading(*_: object) -> None:
    """Act as if the pipe had closed. An exception could cut the clean-up short."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)


@cache
def _loaded(embedded: str) -> Callable[[list[str]], None]:
    """Loading may take long and leaves nothing to clean up, so SIGTERM ends it at once."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        module = importlib.import_module(embedded)
        getattr(module, "before_forking", lambda: None)()
    finally:
        signal.signal(signal.SIGTERM, _stop_reading)
    main: Callable[[list[str]], None] = module.main
    return main


def _run(job: Job, wake: int, requests: Connection) -> Run:
    main = _loaded(job.embedded) if job.embedded else None
    with tempfile.TemporaryDirectory(prefix="premsel-") as folder:
        for name, text in job.files.items():
            Path(folder, name).write_text(text, "utf-8", "surrogateescape")
        source, sink = os.pipe()
        with open(source, "rb", buffering=0) as pipe:  # noqa: PTH123
            child = os.fork()
            if child == 0:
                _become(job, folder, sink, main)
            os.close(sink)
            output = bytearray()
            try:
                stopped = _watch(job, child, source, wake, output)
                if stopped == "cancelled":
                    requests.recv()  # raises EOFError if the pipe has closed
            finally:
                exit_code, seconds = processes.end(child)
            os.set_blocking(source, False)
            output += pipe.read() or b""
    if exit_code in (-signal.SIGPROF, -signal.SIGXCPU):
        stopped = "cpu"
    return Run(bytes(output), stopped, exit_code, seconds)


def _become(job: Job, folder: str, sink: int, main: Callable[[list[str]], None] | None) -> NoReturn:
    try:
        os.setsid()
        _prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)
        signal.set_wakeup_fd(-1)
        for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        for descriptor, target in enumerate((os.open(os.devnull, os.O_RDONLY), sink, sink)):
            os.dup2(target, descriptor)
        os.chdir(job.directory or folder)
        os.environ["TMPDIR"] = folder
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # a backstop, which forked workers inherit
            resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(job.seconds) + 2,) * 2)
        signal.setitimer(signal.ITIMER_PROF, job.seconds)  # exact, and it survives exec
        argv = [argument.replace("{folder}", folder) for argument in job.argv]
        if main is None:
            os.execvp(argv[0], argv)
        main(argv)
        os._exit(0)
    except BaseException as error:
        os.write(2, f"{type(error).__name__}: {error}\n".encode())
    finally:
        os._exit(126)


def _watch(job: Job, child: int, source: int, wake: int, output: bytearray) -> str:
    """Collect output until the child ends or passes a limit, and name that limit.

    The wall limit counts only the ticks in which no member could run. A prover that waits for a
    core on a crowded machine, or sits in a suspended laptop, is not hanging.
    """
    watched, idle, look = [0, wake, source], 0.0, time.monotonic() + _TICK
    usage = processes.Usage(0, 0)
    while os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
        ready = select.select(watched, [], [], max(0, look - time.monotonic()))[0]
        if 0 in ready:
            return "cancelled"
        if wake in ready:
            os.read(wake, 4096)
        if source in ready:
            if not (block := os.read(source, 1 << 16)):
                watched.remove(source)
            output += block
            if len(output) > MAX_OUTPUT:
                return "output"
        if time.monotonic() >= look:
            look = time.monotonic() + _TICK
            before, usage = usage, processes.usage()
            is_busy = usage.cpu_seconds > before.cpu_seconds + _TICK / 2
            idle += 0 if is_busy or processes.is_any_running() else _TICK
            if usage.resident > job.memory << 20:
                return "memory"
            if usage.cpu_seconds > job.seconds:
                return "cpu"
            if idle > job.seconds + 1:
                return "idle"
    return ""


if __name__ == "__main__":
    serve()
