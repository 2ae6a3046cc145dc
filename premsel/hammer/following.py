"""A library whose models stay fitted, and follow the database as it grows."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from premsel.formats.tptp.reader import read_text
from premsel.hammer import hammer
from premsel.hammer.context import Question
from premsel.hammer.library import LoadedLibrary
from premsel.kb.errors import PremselError
from premsel.kb.loading import latest_revision
from premsel.kb.store import Store
from premsel.progress import SILENT, Progress

_POLL_SECONDS = 1.0
_REST = 10  # times as long as a refit took, so that a running pass does not keep it busy
_TRIAL = "fof(trial, conjecture, trial(constant))."


class WarmLibrary:
    def __init__(
        self,
        store: Store,
        library: str | None,
        rankers: Sequence[str],
        learn_from: str,
        as_of: int | None,
        memory: int,
    ) -> None:
        self.store, self.name, self.rankers = store, store.library(library), rankers
        self._as_of, self._refreshing = as_of, threading.Lock()
        self._stamp = store.path.stat().st_mtime_ns
        self.theory = self._warmed(
            LoadedLibrary(store.snapshot(self.name, as_of), learn_from, memory)
        )

    def refresh(self) -> None:
        """Requests go on with the old models until the new ones are ready."""
        with self._refreshing:
            stamp, old = self.store.path.stat().st_mtime_ns, self.theory
            with self.store.read() as connection:
                is_stale = (
                    self._as_of is None and latest_revision(connection) > old.snapshot.revision
                )
            if is_stale:
                snapshot = self.store.snapshot(self.name)
                self.theory = self._warmed(LoadedLibrary(snapshot, old.learn_from, old.memory))
            self._stamp = stamp

    @contextmanager
    def following(self, progress: Progress = SILENT) -> Iterator[None]:
        stop = threading.Event()
        follower = threading.Thread(target=self._follow, args=(stop, progress), name="follower")
        follower.start()
        try:
            yield
        finally:
            stop.set()
            follower.join()

    def _follow(self, stop: threading.Event, progress: Progress) -> None:
        pause = _POLL_SECONDS
        while not stop.wait(pause):
            began = time.monotonic()
            try:
                if self.store.path.stat().st_mtime_ns != self._stamp:
                    self.refresh()
            except (PremselError, OSError) as error:
                progress.warn(f"still serving revision {self.theory.snapshot.revision}: {error}")
            pause = max(_POLL_SECONDS, _REST * (time.monotonic() - began))

    def _warmed(self, theory: LoadedLibrary) -> LoadedLibrary:
        """One ranking trains or loads all that the next will need."""
        for spec in self.rankers:
            hammer.rank(theory, Question(read_text(_TRIAL, "trial"), "trial"), spec, 1)
        return theory
