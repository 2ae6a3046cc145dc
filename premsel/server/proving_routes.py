"""The routes that rank and prove."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field

from premsel.attempts.cancelling import CancellableExecutor
from premsel.attempts.executors import Executor
from premsel.formats.lists import Entry
from premsel.formats.tptp.reader import read_text
from premsel.hammer import hammer
from premsel.hammer.answers import Answer, Ranking, Tried
from premsel.hammer.context import Question
from premsel.hammer.following import WarmLibrary
from premsel.kb.errors import BusyError, PremselError
from premsel.passes.plan import Step
from premsel.passes.plans import DEFAULT_BUDGET
from premsel.server.queueing import RequestQueue
from premsel.settings import MIN_SECONDS

MOST_CONJECTURES, MOST_PREMISES = 32, 4096


class Posed(BaseModel):
    model_config = ConfigDict(extra="forbid")

    problem: str = Field(description="TPTP: conjectures, and the article's formulas. No include.")
    dependencies: dict[str, list[str]] = Field({}, description="Of the article's formulas.")
    force: list[str] = Field([], description="Premises for every slice.")
    forbid: list[str] = Field([], description="Premises for no slice.")
    before: str | None = Field(None, description="Use only what precedes this formula.")
    ranker: str | None = Field(None, description="One of those that /api/library lists.")

    def question(self) -> Question:
        document = read_text(self.problem, "problem")
        if len(document.goals) > MOST_CONJECTURES:
            raise PremselError(f"a request may have {MOST_CONJECTURES} conjectures")
        lists = enumerate(self.dependencies.items(), 1)
        entries = [Entry(Path("dependencies"), number, *entry) for number, entry in lists]
        return Question(document, "problem", entries, self.force, self.forbid, self.before)


class ToRank(Posed):
    n: int = Field(128, ge=1, le=MOST_PREMISES, description="Premises for each conjecture.")


class ToProve(Posed):
    seconds: float | None = Field(
        None, ge=MIN_SECONDS, allow_inf_nan=False, description="For each conjecture. Default: 10."
    )
    minimize: bool = Field(True, description="Drop the premises that a proof can do without.")
    save: bool = Field(False, description="Keep what is proved. Needs `premsel serve --save`.")


@dataclass(frozen=True)
class Hammering:
    """What the operator chose. A request never names a prover, a file or a ranker of its own."""

    warm: WarmLibrary
    steps: Sequence[Step]
    executor: Executor
    most_seconds: float
    may_save: bool

    def rank(self, asked: ToRank) -> list[Ranking]:
        spec = self._ranker(asked) or self.warm.rankers[0]
        return hammer.rank(self.warm.theory, asked.question(), spec, asked.n)

    def prove(
        self, asked: ToProve, lease: CancellableExecutor, report: Callable[[Tried | Answer], None]
    ) -> list[Answer]:
        if asked.save and not self.may_save:
            raise HTTPException(403, "this service saves nothing; start it with --save")
        question, spec = asked.question(), self._ranker(asked)
        most = self.most_seconds / max(1, len(question.document.goals))
        if asked.seconds and asked.seconds > most:
            raise PremselError(
                f"a request may take {self.most_seconds:g} s for all its conjectures"
            )
        steps = hammer.with_ranker(self.steps, spec) if spec else self.steps
        effort = hammer.Effort(steps, asked.seconds or min(DEFAULT_BUDGET, most), asked.minimize)
        store, answers = self.warm.store if asked.save else None, []
        remember_in = self.warm.store if self.may_save else None
        for answer in hammer.prove(
            self.warm.theory, question, effort, lease, store, report, remember_in=remember_in
        ):
            if answer.saved_as:
                with suppress(BusyError):  # then it is learned a little later
                    self.warm.refresh()
            report(answer)
            answers.append(answer)
        return answers

    def _ranker(self, asked: Posed) -> str | None:
        if asked.ranker is not None and asked.ranker not in self.warm.rankers:
            raise PremselError(f"this service ranks with: {'; '.join(self.warm.rankers)}")
        return asked.ranker


def proving_routes(hammering: Hammering, quick: RequestQueue, slow: RequestQueue) -> APIRouter:
    routes = APIRouter()

    async def proving(
        asked: ToProve, request: Request, report: Callable[[Tried | Answer], Any]
    ) -> list[Answer]:
        lease = CancellableExecutor(hammering.executor)
        return await slow.run(request, lambda: hammering.prove(asked, lease, report), lease.close)

    @routes.post("/rank")
    async def rank(asked: ToRank, request: Request) -> list[Ranking]:
        """The best premises for each conjecture."""
        return await quick.run(request, lambda: hammering.rank(asked))

    @routes.post("/prove")
    async def prove(asked: ToProve, request: Request) -> list[Answer]:
        """An answer for each conjecture. Closing the connection stops the provers."""
        return await proving(asked, request, lambda _: None)

    @routes.post("/prove/stream", response_class=StreamingResponse)
    async def prove_stream(asked: ToProve, request: Request) -> StreamingResponse:
        """The same as lines of JSON, each with an `attempt`, an `answer` or an `error`."""
        events, loop = asyncio.Queue[Tried | Answer | None](), asyncio.get_running_loop()
        job = asyncio.ensure_future(
            proving(asked, request, lambda each: loop.call_soon_threadsafe(events.put_nowait, each))
        )
        # Asking for the exception marks it as seen, should the client have left.
        job.add_done_callback(lambda _: job.cancelled() or job.exception())
        job.add_done_callback(lambda _: events.put_nowait(None))
        if (first := await events.get()) is None:
            await job  # a refusal gets its own status code

        async def lines(event: Tried | Answer | None) -> AsyncIterator[str]:
            while event is not None:
                kind = "attempt" if isinstance(event, Tried) else "answer"
                yield json.dumps({kind: asdict(event)}) + "\n"
                event = await events.get()
            if error := job.exception():
                yield json.dumps({"error": str(error)}) + "\n"

        return StreamingResponse(lines(first), media_type="application/x-ndjson")

    return routes
