"""Tasks on a Dask cluster. Its workers need premsel and the provers, and nothing else."""

import threading
import time
from concurrent.futures import Future
from functools import partial

import distributed
from distributed import Client

from premsel.kb.errors import PremselError
from premsel.provers.adapter import Claim, Prover
from premsel.provers.runner import Outcome, Runner, Task

_CONNECT_SECONDS = 15
_RECOUNT_SECONDS = 5  # workers come and go
_worker_thread = threading.local()


def _run(task: Task) -> Outcome:
    if not hasattr(_worker_thread, "runner"):
        _worker_thread.runner = Runner()
    runner: Runner = _worker_thread.runner
    return runner.run(task)


def _version(prover: Prover) -> str | None:
    return prover.version()


class ClusterExecutor:
    """Dask runs the tasks of a dead worker again elsewhere, and gives each future one result."""

    def __init__(self, address: str) -> None:
        self._address = address
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise PremselError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        self._remote: dict[Future[Outcome], distributed.Future[Outcome]] = {}
        self._versions: dict[Prover, str | None] = {}
        self._slots, self._counted = 1, -float("inf")

    def slots(self) -> int:
        if time.monotonic() > self._counted + _RECOUNT_SECONDS:
            self._slots = max(1, sum(self._client.nthreads().values()))
            self._counted = time.monotonic()
        return self._slots

    def submit(self, task: Task) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        # As a closure: Dask would search a task's arguments for keys of other tasks.
        remote = self._remote[future] = self._client.submit(partial(_run, task), pure=False)
        remote.add_done_callback(partial(self._deliver, future))
        return future

    def cancel(self, future: Future[Outcome]) -> None:
        """Dask cannot stop a running task; that one ends at its time limit."""
        self._remote.pop(future, None)

    def version(self, prover: Prover) -> str | None:
        """Waits for a first worker, which a batch queue may take long to start."""
        if prover.is_own:  # it cannot run on a worker
            return None
        if prover not in self._versions:
            asked = self._client.submit(partial(_version, prover), pure=False)
            self._versions[prover] = asked.result()
        return self._versions[prover]

    def close(self) -> None:
        self._client.close()

    def _deliver(self, future: Future[Outcome], remote: distributed.Future[Outcome]) -> None:
        if self._remote.pop(future, None) is None:
            return
        try:
            future.set_result(remote.result())
        except distributed.KilledWorker:
            future.set_result(Outcome(Claim("error", detail="each worker that ran it died")))
        except BaseException as error:  # a lost scheduler cancels, which is no Exception
            future.set_exception(PremselError(f"the cluster at {self._address} failed: {error!r}"))
