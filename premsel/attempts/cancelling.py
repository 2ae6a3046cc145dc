"""One caller's tasks on a shared executor, which a deadline or another thread can cancel."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager

from premsel.attempts.executors import Executor
from premsel.provers.adapter import Prover
from premsel.provers.runner import Outcome, Task


class OutOfTimeError(Exception):
    """Raised where the user of a `DeadlineExecutor` waits or submits."""


class CancellableExecutor:
    """An executor. Closing it stops just its own tasks, and their futures raise CancelledError."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._lock = threading.RLock()
        self._open: dict[Future[Outcome], Future[Outcome]] = {}
        self._ended: type[Exception] | None = None

    def slots(self) -> int:
        return self._executor.slots()

    def version(self, prover: Prover) -> str | None:
        return self._executor.version(prover)

    def submit(self, task: Task) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        with self._lock:
            if self._ended:
                raise self._ended
            inner = self._open[future] = self._executor.submit(task)
        inner.add_done_callback(lambda _: self._deliver(future))
        return future

    def cancel(self, future: Future[Outcome]) -> None:
        if inner := self._open.pop(future, None):
            self._executor.cancel(inner)

    def close(self) -> None:
        self._end(CancelledError)

    def _end(self, error: type[Exception]) -> None:
        with self._lock:
            self._ended = error
        for future in reversed(list(self._open)):  # waiting ones first, or they would start
            if inner := self._open.pop(future, None):
                self._executor.cancel(inner)
                future.set_exception(error())

    def _deliver(self, future: Future[Outcome]) -> None:
        if inner := self._open.pop(future, None):
            try:
                future.set_result(inner.result())
            except Exception as error:
                future.set_exception(error)


class DeadlineExecutor(CancellableExecutor):
    """Ends with OutOfTimeError after some seconds by the clock."""

    def __init__(self, executor: Executor, seconds: float) -> None:
        super().__init__(executor)
        self._start_timer(seconds)

    def left(self) -> float:
        return max(0.0, self._deadline - time.monotonic())

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._timer.cancel()
        left = self.left()
        yield
        self._start_timer(left)

    def close(self) -> None:
        self._timer.cancel()
        super().close()

    def _start_timer(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self._timer = threading.Timer(seconds, self._end, [OutOfTimeError])
        self._timer.daemon = True
        self._timer.start()
