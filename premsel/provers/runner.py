"""Running one task: hand it to a supervisor, and read what came back."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from premsel.limits import DEFAULT_MEMORY
from premsel.provers.adapter import Claim, Prover
from premsel.provers.supervisor import Job, Run

_LIMITS = {
    "cpu": Claim("timeout"),
    "idle": Claim("timeout", detail="it hung without using the CPU"),
    "memory": Claim("out_of_memory"),
    "output": Claim("error", detail="it flooded its output"),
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


class Runner:
    """Runs tasks one after another, from one thread. Any thread may `interrupt`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._supervisor: subprocess.Popen[bytes] | None = None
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
        try:
            run = self._exchange(job)
        except OSError, EOFError, ValueError, pickle.UnpicklingError:
            self.close()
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
                self._supervisor.terminate()

    def resume(self) -> None:
        if self._interrupted:
            self.close()
            self._interrupted = False

    def close(self) -> None:
        with self._lock:
            supervisor, self._supervisor = self._supervisor, None
        if supervisor is not None:
            with suppress(OSError), supervisor:  # closes its pipes and waits
                pass

    def _exchange(self, job: Job) -> Run:
        with self._lock:
            if self._interrupted:
                raise EOFError
            if self._supervisor is None:
                command = [sys.executable, "-P", "-m", "premsel.provers.supervisor"]
                pipe = subprocess.PIPE
                self._supervisor = subprocess.Popen(
                    command, stdin=pipe, stdout=pipe, start_new_session=True
                )
            requests, replies = self._supervisor.stdin, self._supervisor.stdout
        assert requests is not None
        assert replies is not None
        pickle.dump(tuple(job), requests)
        requests.flush()
        return Run(*pickle.load(replies))
