"""The routes that rank and prove."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field

from premsel.formats.lists import Entry
from premsel.formats.tptp.reader import parse_document
from premsel.hammer.answers import Answer, AttemptReport, Ranking
from premsel.hammer.context import Question
from premsel.hammer.hammer import Hammer
from premsel.hammer.pasted import FilledDraft
from premsel.hammer.resident import ResidentHammer
from premsel.kb.errors import PremselError
from premsel.server.queueing import RequestQueue
from premsel.server.settings import ServerSettings
from premsel.settings import MIN_SECONDS

MOST_CONJECTURES, MOST_PREMISES = 32, 4096


class ConjectureRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    problem: str = Field(description="TPTP: conjectures, and the article's formulas. No include.")
    dependencies: dict[str, list[str]] = Field({}, description="Of the article's formulas.")
    force: list[str] = Field([], description="Premises for every slice.")
    forbid: list[str] = Field([], description="Premises for no slice.")
    before: str | None = Field(None, description="Use only what precedes this formula.")
    ranker: str | None = Field(None, description="One of those that /api/library lists.")

    def question(self) -> Question:
        document = parse_document(self.problem, "problem")
        if len(document.goals) > MOST_CONJECTURES:
            raise PremselError(f"a request may have {MOST_CONJECTURES} conjectures")
        lists = enumerate(self.dependencies.items(), 1)
        entries = [Entry(Path("dependencies"), number, *entry) for number, entry in lists]
        return Question(document, "problem", entries, self.force, self.forbid, self.before)


class RankRequest(ConjectureRequest):
    n: int = Field(128, ge=1, le=MOST_PREMISES, description="Premises for each conjecture.")


class ProveRequest(ConjectureRequest):
    seconds: float | None = Field(
        None, ge=MIN_SECONDS, allow_inf_nan=False, description="For each conjecture. Default: 10."
    )
    minimize: bool = Field(True, description="Drop the premises that a proof can do without.")
    save: bool = Field(False, description="Keep what is proved. Needs `premsel serve --save`.")


class DraftRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(description="A Mizar article, or Metamath with `?` for proofs. No include.")
    seconds: float = Field(10, ge=MIN_SECONDS, allow_inf_nan=False, description="For each gap.")


def proving_routes(
    hammer: ResidentHammer, settings: ServerSettings, quick: RequestQueue, slow: RequestQueue
) -> APIRouter:
    """A request never names a prover, a file or a ranker that the operator did not choose."""
    routes = APIRouter()

    async def proving(
        asked: ProveRequest, request: Request, report: Callable[[AttemptReport | Answer], Any]
    ) -> list[Answer]:
        if asked.save and not settings.save:
            raise HTTPException(403, "this service saves nothing; start it with --save")
        executor = hammer.cancellable()

        def work() -> list[Answer]:
            question, answers = asked.question(), []
            most = settings.max_seconds / max(1, len(question.document.goals))
            if asked.seconds and asked.seconds > most:
                limit = f"{settings.max_seconds:g} s"
                raise PremselError(f"a request may take {limit} for all its conjectures")
            for answer in hammer.prove(
                *(question, executor, asked.ranker, settings.save),
                seconds=asked.seconds or min(Hammer.seconds, most),
                minimize=asked.minimize,
                save=asked.save,
                report=report,
            ):
                report(answer)
                answers.append(answer)
            return answers

        return await slow.run(request, work, executor.close)

    @routes.post("/rank")
    async def rank(asked: RankRequest, request: Request) -> list[Ranking]:
        """The best premises for each conjecture."""
        ranker, n = asked.ranker, asked.n
        return await quick.run(request, lambda: hammer.rank(asked.question(), ranker, n))

    @routes.post("/prove")
    async def prove(asked: ProveRequest, request: Request) -> list[Answer]:
        """An answer for each conjecture. Closing the connection stops the provers."""
        return await proving(asked, request, lambda _: None)

    @routes.post("/draft")
    async def draft(asked: DraftRequest, request: Request) -> FilledDraft:
        """The draft with its gaps filled, as far as its proof assistant accepts that."""
        executor, text = hammer.cancellable(), asked.text.encode(errors="replace").decode()
        work = partial(hammer.fill, text, executor, asked.seconds, settings.max_seconds)
        return await slow.run(request, work, executor.close)

    @routes.post("/prove/stream", response_class=StreamingResponse)
    async def prove_stream(asked: ProveRequest, request: Request) -> StreamingResponse:
        """The same as lines of JSON, each with an `attempt`, an `answer` or an `error`."""
        events, loop = asyncio.Queue[AttemptReport | Answer | None](), asyncio.get_running_loop()
        job = asyncio.ensure_future(
            proving(asked, request, lambda each: loop.call_soon_threadsafe(events.put_nowait, each))
        )
        # Asking for the exception marks it as seen, should the client have left.
        job.add_done_callback(lambda _: job.cancelled() or job.exception())
        job.add_done_callback(lambda _: events.put_nowait(None))
        if (first := await events.get()) is None:
            await job  # a refusal gets its own status code

        async def lines(event: AttemptReport | Answer | None) -> AsyncIterator[str]:
            while event is not None:
                kind = "attempt" if isinstance(event, AttemptReport) else "answer"
                yield json.dumps({kind: asdict(event)}) + "\n"
                event = await events.get()
            if error := job.exception():
                yield json.dumps({"error": str(error)}) + "\n"

        return StreamingResponse(lines(first), media_type="application/x-ndjson")

    return routes
