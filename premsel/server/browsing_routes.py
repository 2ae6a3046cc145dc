"""The routes that look things up."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Request

from premsel.database import Database
from premsel.hammer.resident import ResidentHammer
from premsel.kb.lookup import DependencyGraph, FormulaDetails, FormulaEntry
from premsel.server.queueing import RequestQueue
from premsel.server.settings import ServerSettings


@dataclass(frozen=True)
class About:
    library: str
    revision: int
    formulas: int
    theorems: int
    rankers: list[str]
    provers: list[str]
    most_seconds: float
    may_save: bool


def browsing_routes(
    database: Database, hammer: ResidentHammer, settings: ServerSettings, queue: RequestQueue
) -> APIRouter:
    routes = APIRouter()

    @routes.get("/library")
    async def library() -> About:
        """What is served, and within what limits."""
        snapshot = hammer.library.snapshot
        size = (snapshot.library, snapshot.revision, len(snapshot), int(snapshot.is_theorem.sum()))
        return About(*size, hammer.rankers, hammer.provers, settings.max_seconds, settings.save)

    @routes.get("/formulas")
    async def formulas(
        request: Request,
        q: Annotated[str, Query(max_length=300, description="Words to find.")] = "",
        limit: Annotated[int, Query(ge=1, le=500, description="At most so many.")] = 50,
    ) -> list[FormulaEntry]:
        """The formulas with every word in their name or statement."""
        return await queue.run(request, lambda: database.search(q, limit))

    @routes.get("/formula")
    async def formula(request: Request, name: str) -> FormulaDetails:
        """A formula, its human and ATP proofs, and the theorems that use it."""
        if described := await queue.run(request, lambda: database.formula(name)):
            return described
        raise HTTPException(404, f"library {database.library!r} has no formula {name!r}")

    @routes.get("/graph")
    async def graph(
        request: Request,
        name: str,
        source: Annotated[Literal["human", "atp"], Query(description="human or atp.")] = "human",
        depth: Annotated[int, Query(ge=1, le=6, description="Levels of premises.")] = 3,
    ) -> DependencyGraph:
        """What a theorem rests on, along the smallest proofs."""
        await formula(request, name)  # refuses an unknown one
        return await queue.run(request, lambda: database.graph(name, source, depth))

    @routes.get("/passes")
    async def passes(request: Request) -> list[dict[str, Any]]:
        """The rows of `premsel report passes`."""
        return list(await queue.run(request, lambda: database.report("passes")))

    return routes
