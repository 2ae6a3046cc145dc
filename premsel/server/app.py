"""The HTTP service: its parts put together, and its socket."""

import asyncio
import socket
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from importlib.metadata import version
from typing import Any

import uvicorn
from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from uvicorn.protocols.http.h11_impl import H11Protocol

from premsel.database import Database
from premsel.kb.errors import BusyError, PremselError
from premsel.server import access
from premsel.server.browsing_routes import browsing_routes
from premsel.server.proving_routes import proving_routes
from premsel.server.queueing import RequestQueue
from premsel.server.settings import ServerSettings
from premsel.settings import checked_seconds

_SHORTEST_TOKEN = 16
_TOKEN = (
    "If the service was started with a token, every request under /api needs the header "
    "`Authorization: Bearer TOKEN`. Without it the status is 401."
)
_QUICK_THREADS, _QUICK_QUEUE = 4, 4  # times the queue of proofs: these take milliseconds


def serve(database: Database, settings: ServerSettings, **options: Any) -> None:
    """Until Ctrl-C. `options` are those of `Database.open_hammer`."""
    with listening(database, settings, **options) as (server, listener):
        server.run([listener])


@contextmanager
def listening(
    database: Database, settings: ServerSettings, **options: Any
) -> Iterator[tuple[uvicorn.Server, socket.socket]]:
    """A server that is ready to run on its socket. No prover outlives the block."""
    host, token = settings.host, settings.token
    if not (token or access.is_loopback(host)):
        raise PremselError(f"others can reach {host!r}, so set PREMSEL_TOKEN or --token")
    if token and not (len(token) >= _SHORTEST_TOKEN and token.isascii()):
        raise PremselError(f"a token needs {_SHORTEST_TOKEN} or more ASCII characters")
    checked_seconds(settings.max_seconds)
    with (
        _listener(settings) as listener,
        database.open_hammer(**options) as hammer,
        closing(RequestQueue(_QUICK_THREADS, _QUICK_QUEUE * settings.queue)) as quick,
        closing(RequestQueue(hammer.jobs, settings.queue)) as slow,
    ):
        database = replace(database, library=hammer.library.snapshot.library)
        routes = (
            proving_routes(hammer, settings, quick, slow),
            browsing_routes(database, hammer, settings, quick),
        )
        config = uvicorn.Config(
            access.AccessControl(_application(routes), settings),
            http=_Connection,
            log_level="warning",
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=5,
        )
        address = f"{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        database.progress.tell(f"serving {database.library} at http://{address}/")
        yield _Server(config, (quick, slow)), listener


class _Server(uvicorn.Server):
    """When it stops, it refuses the requests under way instead of waiting for their provers."""

    def __init__(self, config: uvicorn.Config, queues: Sequence[RequestQueue]) -> None:
        super().__init__(config)
        self._queues = queues

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for queue in self._queues:
            queue.stopping.set()
        await super().shutdown(sockets)


class _Connection(H11Protocol):
    """Drops a client that is slow to send its headers, for which uvicorn has no limit."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()

    def on_response_complete(self) -> None:
        self._await_request()
        super().on_response_complete()

    def _await_request(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(access.UPLOAD_SECONDS, self._drop_unless_serving)

    def _drop_unless_serving(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()


def _listener(settings: ServerSettings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=512)
    except OSError as error:
        where = f"{settings.host}, port {settings.port}"
        raise PremselError(f"cannot listen on {where}: {error.strerror}") from None
    # Connections inherit this. Without it a reply's body waits 40 ms for the headers' receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _application(routers: Sequence[APIRouter]) -> FastAPI:
    # FastAPI's own documentation pages load their code from a CDN; the page has a tab instead.
    app = FastAPI(
        title="premsel",
        version=version("premsel"),
        description=_TOKEN,
        docs_url=None,
        redoc_url=None,
    )
    for router in routers:
        app.include_router(router, prefix="/api")

    @app.get("/docs", include_in_schema=False)
    async def docs() -> RedirectResponse:
        return RedirectResponse("./#api")

    @app.get("/api/{_:path}", include_in_schema=False)
    async def no_route() -> JSONResponse:
        return JSONResponse({"detail": "there is no such route; see /docs"}, 404)

    @app.exception_handler(PremselError)
    async def refused(_: Request, error: PremselError) -> JSONResponse:
        status = 503 if isinstance(error, BusyError) else 400
        return JSONResponse({"detail": str(error).encode(errors="replace").decode()}, status)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        return JSONResponse({"detail": f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"}, 422)

    app.mount("/", StaticFiles(packages=[("premsel.server", "page")], html=True))
    return app
