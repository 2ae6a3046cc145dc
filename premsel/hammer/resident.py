"""A hammer that stays loaded: its models are fitted once, and again when the database grows."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from premsel.attempts.cancelling import CancellableExecutor
from premsel.attempts.executors import Executor
from premsel.attempts.portfolios import with_ranker
from premsel.attempts.probing import LoadedProvers
from premsel.formats.lists import Names
from premsel.formats.tptp.reader import parse_document
from premsel.hammer import hammer
from premsel.hammer.answers import Answer, Ranking
from premsel.hammer.context import Question
from premsel.hammer.library import LoadedLibrary
from premsel.hammer.pasted import FilledDraft, fill_pasted
from premsel.kb.errors import BusyError, PremselError
from premsel.kb.loading import latest_revision
from premsel.kb.portfolios import own_portfolio
from premsel.kb.store import Store
from premsel.limits import DEFAULT_MEMORY
from premsel.passes.scope import Scope
from premsel.progress import Progress
from premsel.rankers import canonical

_POLL_SECONDS = 1.0
_REST = 10  # times as long as a refit took, so that a running pass does not keep it busy
_TRIAL = "fof(trial, conjecture, trial(constant))."


class ResidentHammer:
    """Any number of threads may ask at once. The first of `rankers` replaces the portfolio's."""

    def __init__(
        self,
        store: Store,
        library: str,
        executor: Executor,
        *,
        portfolio: str | None = None,
        rankers: Sequence[str] = (),
        learn_from: str = "both",
        as_of: int | None = None,
        hold_out: Names | None = None,
        memory: int = DEFAULT_MEMORY,
    ) -> None:
        self._store, self._executor, self._as_of = store, executor, as_of
        own = own_portfolio(store, library, as_of)
        self._steps = hammer.conjecture_steps(executor, own, portfolio, next(iter(rankers), None))
        specs = [*(step.source.ranker for step in self._steps), *map(canonical, rankers)]
        self.rankers = list(dict.fromkeys(filter(None, [*specs, hammer.QUICK_RANKER])))
        self.provers = sorted({step.prover.name for step in self._steps})
        self.jobs, self._refreshing = executor.slots(), threading.Lock()
        self._modified, self._loaded = store.path.stat().st_mtime_ns, LoadedProvers()
        snapshot = Scope(hold_out=hold_out).applied_to(store.snapshot(library, as_of))
        # The other rankers load in the background, or when they are first needed.
        with self._loaded.loading([step.prover for step in self._steps], executor):
            self.library = _fitted(LoadedLibrary(snapshot, learn_from, memory), self.rankers[:1])

    def rank(self, question: Question, ranker: str | None, n: int) -> list[Ranking]:
        return hammer.rank(self.library, question, self._checked(ranker) or self.rankers[0], n)

    def cancellable(self) -> CancellableExecutor:
        """For `prove`. Closing it stops that call's provers."""
        return CancellableExecutor(self._executor)

    def prove(
        self,
        question: Question,
        executor: Executor,
        ranker: str | None,
        may_write: bool,
        **options: Any,
    ) -> Iterator[Answer]:
        """`options` are those of `Hammer`."""
        steps = with_ranker(self._steps, spec) if (spec := self._checked(ranker)) else self._steps
        store = self._store if may_write else None
        prover = hammer.Hammer(executor, steps, store, loaded=self._loaded, **options)
        for answer in prover.prove(self.library, question):
            if answer.saved_as and not answer.was_known:
                with suppress(BusyError):  # then it is learned a little later
                    self.refresh()
            yield answer

    def fill(self, text: str, executor: Executor, seconds: float, most: float) -> FilledDraft:
        """The gaps of a draft, with `seconds` for each and `most` for all."""
        prover = hammer.Hammer(executor, self._steps, seconds=seconds, loaded=self._loaded)
        return fill_pasted(text, self._store, self.library, prover, most)

    def refresh(self) -> None:
        """Requests go on with the old models until the new ones are ready."""
        with self._refreshing:
            modified, old = self._store.path.stat().st_mtime_ns, self.library
            with self._store.read() as connection:
                is_stale = latest_revision(connection) > old.snapshot.revision
            if is_stale and self._as_of is None:
                snapshot = self._store.snapshot(old.snapshot.library)
                snapshot = replace(snapshot, held_out=old.snapshot.held_out)
                new = LoadedLibrary(snapshot, old.learn_from, old.memory)
                self.library = _fitted(new, self.rankers)
            self._modified = modified

    @contextmanager
    def following(self, progress: Progress) -> Iterator[None]:
        """Train, and refresh whenever the database changes, while the block runs."""
        stop = threading.Event()
        follower = threading.Thread(target=self._follow, args=(stop, progress), name="follower")
        follower.start()
        # Training cannot be interrupted, and nothing is lost if the process ends during it.
        threading.Thread(target=self._train, args=(stop,), name="trainer", daemon=True).start()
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
                if self._store.path.stat().st_mtime_ns != self._modified:
                    self.refresh()
            except (PremselError, OSError) as error:
                progress.warn(f"still serving revision {self.library.snapshot.revision}: {error}")
            pause = max(_POLL_SECONDS, _REST * (time.monotonic() - began))

    def _train(self, stop: threading.Event) -> None:
        """A goal inside the library waits for its trees, and later conjectures find them ready."""
        trained = None
        while not stop.wait(_POLL_SECONDS):
            if (library := self.library) is not trained and len(library.snapshot):
                trained = _fitted(library, self.rankers[::-1], before=library.snapshot.names[-1])

    def _checked(self, ranker: str | None) -> str | None:
        if ranker is not None and ranker not in self.rankers:
            raise PremselError(f"this service ranks with: {'; '.join(self.rankers)}")
        return ranker


def _fitted(
    library: LoadedLibrary, specs: Sequence[str], before: str | None = None
) -> LoadedLibrary:
    """One ranking loads all that the next will need."""
    question = Question(parse_document(_TRIAL, "trial"), "trial", before=before)
    for spec in specs:
        hammer.rank(library, question, spec, 1)
    return library
