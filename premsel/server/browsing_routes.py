"""The routes that look things up."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import BaseModel, Field

from premsel.database import Database
from premsel.formats.proofs import Proof
from premsel.hammer.resident import ResidentHammer
from premsel.kb.lookup import FormulaDetails, FormulaEntry
from premsel.server.layout import DrawnGraph, drawn
from premsel.server.queueing import RequestQueue
from premsel.server.settings import ServerSettings

Offset = Annotated[int, Query(ge=0, le=10**9, description="After so many.")]


class StatementsRequest(BaseModel):
    names: list[str] = Field(max_length=4096, description="Unknown ones are left out.")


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
    assistant: str | None
    contradictions: int


def browsing_routes(
    database: Database, hammer: ResidentHammer, settings: ServerSettings, queue: RequestQueue
) -> APIRouter:
    routes, assistant = APIRouter(), database.assistant()

    def unknown(name: str) -> HTTPException:
        return HTTPException(404, f"library {database.library!r} has no formula {name!r}")

    async def require(request: Request, name: str) -> None:
        if not await queue.run(request, lambda: database.formulas([name])):
            raise unknown(name)

    @routes.get("/library")
    async def library() -> About:
        """What is served, and within what limits."""
        snapshot = hammer.library.snapshot
        size = (snapshot.library, snapshot.revision, len(snapshot), int(snapshot.is_theorem.sum()))
        limits = hammer.rankers, hammer.provers, settings.max_seconds, settings.save
        return About(*size, *limits, assistant, len(snapshot.contradictions))

    @routes.get("/formulas")
    async def formulas(
        request: Request,
        response: Response,
        q: Annotated[str, Query(max_length=300, description="Words to find.")] = "",
        limit: Annotated[int, Query(ge=1, le=500, description="At most so many.")] = 50,
        offset: Offset = 0,
    ) -> list[FormulaEntry]:
        """The formulas with every word in their name or statement. `X-Total-Count` counts all."""
        found = await queue.run(request, lambda: database.search(q, limit, offset))
        response.headers["X-Total-Count"] = str(found.total)
        return list(found)

    @routes.post("/statements")
    async def statements(request: Request, asked: StatementsRequest) -> list[FormulaEntry]:
        """The formulas of these names, in library order."""
        return await queue.run(request, lambda: database.formulas(asked.names))

    @routes.get("/formula")
    async def formula(request: Request, name: str) -> FormulaDetails:
        """A formula, its human and ATP proofs, and the theorems that use it."""
        if described := await queue.run(request, lambda: database.formula(name)):
            return described
        raise unknown(name)

    @routes.get("/users")
    async def users(
        request: Request,
        name: str,
        limit: Annotated[int, Query(ge=1, le=5000, description="At most so many.")] = 100,
        offset: Offset = 0,
    ) -> list[str]:
        """The theorems that use a formula, in library order."""
        return await queue.run(request, lambda: database.users(name, limit, offset))

    @routes.get("/proof")
    async def proof(request: Request, name: str) -> Proof | None:
        """A theorem's best proof, as `premsel proof --format json` gives it."""
        await require(request, name)
        return await queue.run(request, lambda: database.proof(name))

    @routes.get("/graph")
    async def graph(
        request: Request,
        name: str,
        source: Annotated[Literal["human", "atp"], Query(description="human or atp.")] = "human",
        depth: Annotated[int, Query(ge=1, le=6, description="Levels of premises.")] = 3,
    ) -> DrawnGraph:
        """What a theorem rests on, along the smallest proofs, and a drawing of that."""
        await require(request, name)
        return await queue.run(request, lambda: drawn(database.graph(name, source, depth)))

    @routes.get("/passes")
    async def passes(request: Request) -> list[dict[str, Any]]:
        """The rows of `premsel report passes`, each with its `settings`."""
        return await queue.run(request, database.passes)

    @routes.get("/contradictions")
    async def contradictions(request: Request) -> list[dict[str, Any]]:
        """The sets of formulas that refute each other, each with the pass that found it."""
        return list(await queue.run(request, database.contradictions))

    return routes
