"""Where tasks run, and the loop that submits them.

A search is a generator: it yields a task, is sent the outcome, and decides what to try next. So
portfolios, minimising and replaying are sequential code, and run side by side on any executor.
"""

import threading
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from queue import SimpleQueue
from typing import Protocol

from premsel.extras import require
from premsel.kb.errors import PremselError
from premsel.provers.adapter import Prover
from premsel.provers.own import METAMATH
from premsel.provers.registry import default_provers, find_provers
from premsel.provers.runner import Outcome, Runner, Task
from premsel.rankers.threads import cores

type Search[Found] = Generator[Task, Outcome, Found]


class Executor(Protocol):
    def slots(self) -> int:
        """How many tasks run at once."""

    def submit(self, task: Task) -> Future[Outcome]: ...

    def cancel(self, future: Future[Outcome]) -> None:
        """Drop a waiting task, or stop a running one."""

    def version(self, prover: Prover) -> str | None:
        """The prover's version where tasks run; None if it is not installed there."""

    def close(self) -> None: ...


class LocalExecutor:
    """Threads that each wait on a prover. Any number of threads may share one."""

    def __init__(self, jobs: int | None = None, has_own_search: bool = False) -> None:
        self._jobs, self._has_own_search = jobs or cores(), has_own_search
        self._pool = ThreadPoolExecutor(self._jobs, "prover")
        self._idle = [Runner() for _ in range(self._jobs)]
        self._running: dict[Future[Outcome], Runner] = {}
        self._lock = threading.Lock()

    def slots(self) -> int:
        return self._jobs

    def submit(self, task: Task) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        self._pool.submit(self._run, task, future)
        return future

    def cancel(self, future: Future[Outcome]) -> None:
        with self._lock:
            if runner := self._running.get(future):
                runner.interrupt()
        future.cancel()

    def version(self, prover: Prover) -> str | None:
        return prover.version() if self._has_own_search or not prover.is_own else None

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            for runner in (*self._idle, *self._running.values()):
                runner.terminate()
        self._pool.shutdown()
        for runner in self._idle:
            runner.close()

    def _run(self, task: Task, future: Future[Outcome]) -> None:
        with self._lock:
            if not future.set_running_or_notify_cancel():
                return
            runner = self._running[future] = self._idle.pop()
        try:
            future.set_result(runner.run(task))
        except Exception as error:
            future.set_exception(error)
        finally:
            with self._lock:
                del self._running[future]
            runner.resume()
            self._idle.append(runner)


def open_executor(
    jobs: int | None = None, scheduler: str | None = None, has_own_search: bool = False
) -> closing[Executor]:
    """This machine's cores, or the Dask cluster whose scheduler is at that address."""
    if scheduler is None:
        return closing(LocalExecutor(jobs, has_own_search))
    if has_own_search:
        raise PremselError(
            "a Metamath library's proofs are made on this machine; leave out --scheduler"
        )
    require("cluster")
    from premsel.attempts.cluster import ClusterExecutor

    return closing(ClusterExecutor(scheduler))


def choose_provers(specs: Sequence[str], executor: Executor) -> list[Prover]:
    """The provers named, which must be installed; with none named, all that are.

    On a Metamath library, that is just its own search.
    """
    if not specs and executor.version(METAMATH):
        return [METAMATH]
    if not specs:
        return [prover for prover in default_provers() if executor.version(prover)]
    provers = list(dict.fromkeys(prover for spec in specs for prover in find_provers(spec)))
    for prover in provers:
        if executor.version(prover) is None:
            raise PremselError(f"the prover {prover.name} is not installed: {prover.install}")
    return provers


def drive[Found](executor: Executor, searches: Iterable[Search[Found]]) -> Generator[Found]:
    """Run searches side by side, and yield what each found as it ends.

    Twice as many are open as there are slots, so that a free core never waits for its next task.
    Closing this generator stops the tasks that are under way.
    """
    waiting = iter(searches)
    open_: dict[Future[Outcome], Search[Found]] = {}
    finished: SimpleQueue[Future[Outcome]] = SimpleQueue()
    try:
        while True:
            search = next(waiting, None) if len(open_) < 2 * executor.slots() else None
            if search is None and not open_:
                return
            outcome = None
            if search is None:
                future = finished.get()
                search, outcome = open_.pop(future), future.result()
            try:
                task = next(search) if outcome is None else search.send(outcome)
            except StopIteration as stop:
                yield stop.value
                continue
            future = executor.submit(task)
            open_[future] = search
            future.add_done_callback(finished.put)
    finally:
        for future in reversed(open_):
            executor.cancel(future)
