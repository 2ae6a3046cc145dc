"""The routes that look things up."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Request

from premsel.hammer.browsing import Described, Graph, Stated, dependency_graph, describe
from premsel.kb import lookup
from premsel.kb.reports import report_table
from premsel.server.proving_routes import Hammering
from premsel.server.queueing import RequestQueue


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


def browsing_routes(hammering: Hammering, gate: RequestQueue) -> APIRouter:
    routes, warm = APIRouter(), hammering.warm

    @routes.get("/library")
    async def library() -> About:
        """What is served, and within what limits."""
        snapshot = warm.theory.snapshot
        return About(
            *(warm.name, snapshot.revision, len(snapshot), int(snapshot.is_theorem.sum())),
            rankers=list(warm.rankers),
            provers=sorted({step.prover.name for step in hammering.steps}),
            most_seconds=hammering.most_seconds,
            may_save=hammering.may_save,
        )

    @routes.get("/formulas")
    async def formulas(
        request: Request,
        q: Annotated[str, Query(max_length=300, description="Words to find.")] = "",
        limit: Annotated[int, Query(ge=1, le=500, description="At most so many.")] = 50,
    ) -> list[Stated]:
        """The formulas with every word in their name or statement."""
        found = await gate.run(
            request, lambda: lookup.search(warm.store, warm.name, q.split(), limit)
        )
        return [Stated(**row) for row in found]

    @routes.get("/formula")
    async def formula(request: Request, name: str) -> Described:
        """A formula, its human and ATP proofs, and the theorems that use it."""
        if described := await gate.run(request, lambda: describe(warm.store, warm.name, name)):
            return described
        raise HTTPException(404, f"library {warm.name!r} has no formula {name!r}")

    @routes.get("/graph")
    async def graph(
        request: Request,
        name: str,
        source: Annotated[Literal["human", "atp"], Query(description="human or atp.")] = "human",
        depth: Annotated[int, Query(ge=1, le=6, description="Levels of premises.")] = 3,
    ) -> Graph:
        """What a theorem rests on, along the smallest proofs."""
        await formula(request, name)  # refuses an unknown one
        asked = (name, source == "human", depth)
        return await gate.run(request, lambda: dependency_graph(warm.store, warm.name, *asked))

    @routes.get("/passes")
    async def passes(request: Request) -> list[dict[str, Any]]:
        """The rows of `premsel report passes`."""
        return list(await gate.run(request, lambda: report_table(warm.store, "passes", warm.name)))

    return routes
