"""Running one task: hand it to a supervisor, and read what came back."""

import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection, Pipe
from typing import NamedTuple

from premsel.limits import DEFAULT_MEMORY
from premsel.provers.adapter import Claim, Prover
from premsel.provers.supervisor import Job, Run

_MOST_RUNS = 3  # of a job that SIGTERM keeps ending
_LIMITS = {
    "cpu": Claim("timeout"),
    "idle": Claim("timeout", detail="it hung without using the CPU"),
    "memory": Claim("out_of_memory"),
    "output": Claim("error", detail="it flooded its output"),
    "cancelled": Claim("error", detail="it was cancelled"),
}


@dataclass(frozen=True)
class Task:
    """All that a worker needs: no database and no shared disk."""

    prover: Prover
    files: dict[str, str]
    seconds: float
    memory: int = DEFAULT_MEMORY
    keep_derivation: bool = False
    # What runs in place of a program, here and not on a cluster. It asks whether it is to stop.
    call: Callable[[Callable[[], bool]], Outcome] | None = None


class Outcome(NamedTuple):
    claim: Claim
    version: str = ""
    cpu_seconds: float = 0.0


class _Supervisor(NamedTuple):
    process: subprocess.Popen[bytes]
    requests: Connection
    replies: Connection


class Runner:
    """Runs tasks one after another, from one thread. Any thread may `interrupt`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._supervisor: _Supervisor | None = None
        self._interrupted = False

    def run(self, task: Task) -> Outcome:
        if task.call:
            return task.call(lambda: self._interrupted)
        prover = task.prover
        version = prover.version()
        if version is None:
            return Outcome(Claim("error", detail=f"not installed: {prover.install}"))
        argv = prover.command(task.seconds, task.memory)
        job = Job(argv, task.files, task.seconds, task.memory, prover.embedded, prover.directory)
        if (run := self._undisturbed(job)) is None:
            return Outcome(Claim("error", detail="its supervisor was stopped"), version)
        claim = prover.read(run)
        if run.stopped and claim.status != "proved":
            claim = _LIMITS[run.stopped]
        if not task.keep_derivation:
            claim = replace(claim, derivation="")
        return Outcome(claim, version, run.cpu_seconds)

    def interrupt(self) -> None:
        """End the running task, or the next one, until `resume`."""
        with self._lock:
            self._interrupted = True
            if self._supervisor is not None:
                with suppress(OSError):
                    self._supervisor.requests.send(None)

    def resume(self) -> None:
        self._interrupted = False

    def terminate(self) -> None:
        """End its supervisor too, which may be loading a prover and not reading."""
        if (supervisor := self._supervisor) is not None:
            supervisor.process.terminate()
        self.interrupt()

    def close(self) -> None:
        with self._lock:
            supervisor, self._supervisor = self._supervisor, None
        if supervisor is not None:
            supervisor.requests.close()
            supervisor.replies.close()
            supervisor.process.wait()

    def _undisturbed(self, job: Job) -> Run | None:
        """A batch system ends a job by signalling all its processes, in any order.

        A run that was ended like that says nothing, so it is begun again. If this process is next,
        the task is left to whoever resumes it.
        """
        run = None
        for _ in range(_MOST_RUNS):
            try:
                run = self._exchange(job)
            except OSError, EOFError:
                self.close()
            if self._interrupted or (run and run.exit_code != -signal.SIGTERM):
                break
        return run

    def _exchange(self, job: Job) -> Run:
        with self._lock:
            if self._interrupted:
                return Run(b"", "cancelled", 0, 0.0)
            supervisor = self._supervisor = self._supervisor or _started_supervisor()
            supervisor.requests.send(tuple(job))
        return Run(*supervisor.replies.recv())


def _started_supervisor() -> _Supervisor:
    (source, requests), (replies, sink) = Pipe(duplex=False), Pipe(duplex=False)
    command = [sys.executable, "-P", "-m", "premsel.provers.supervisor"]
    with source, sink:
        process = subprocess.Popen(
            command, stdin=source.fileno(), stdout=sink.fileno(), start_new_session=True
        )
    return _Supervisor(process, requests, replies)
