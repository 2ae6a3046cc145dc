"""The HTTP service: its parts put together, and its socket."""

import asyncio
import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from uvicorn.protocols.http.h11_impl import H11Protocol

from premsel import rankers
from premsel.attempts.executors import open_executor
from premsel.hammer import hammer
from premsel.hammer.following import WarmLibrary
from premsel.kb.errors import BusyError, PremselError
from premsel.kb.store import Store
from premsel.limits import DEFAULT_MEMORY
from premsel.progress import SILENT, Progress
from premsel.server import access as guard
from premsel.server.access import AccessControl, is_loopback
from premsel.server.browsing_routes import browsing_routes
from premsel.server.proving_routes import Hammering, proving_routes
from premsel.server.queueing import RequestQueue
from premsel.settings import checked_seconds

_SHORTEST_TOKEN = 16
_QUICK_THREADS, _QUICK_QUEUE = 4, 4  # times the queue of proofs: these take milliseconds


@dataclass(frozen=True)
class Service:
    """The settings of `premsel serve`."""

    library: str | None = None
    host: str = "127.0.0.1"
    port: int = 8417  # 0 for any that is free
    token: str | None = None
    allowed_hosts: Sequence[str] = ()
    rankers: Sequence[str] = ()  # the first replaces the portfolio's
    portfolio: str | None = None
    most_seconds: float = 60.0
    most_bytes: int = 1 << 20
    queue: int = 32
    may_save: bool = False
    learn_from: str = "both"
    as_of: int | None = None
    jobs: int | None = None
    memory: int = DEFAULT_MEMORY


def serve(store: Store, service: Service, progress: Progress = SILENT) -> None:
    """Until Ctrl-C."""
    with listening(store, service, progress) as (server, listener):
        server.run([listener])


@contextmanager
def listening(
    store: Store, service: Service, progress: Progress = SILENT
) -> Iterator[tuple[uvicorn.Server, socket.socket]]:
    """A server that is ready to run on its socket. No prover outlives the block."""
    if not (service.token or is_loopback(service.host)):
        raise PremselError(f"others can reach {service.host!r}, so set PREMSEL_TOKEN or --token")
    if service.token and not (len(service.token) >= _SHORTEST_TOKEN and service.token.isascii()):
        raise PremselError(f"a token needs {_SHORTEST_TOKEN} or more ASCII characters")
    checked_seconds(service.most_seconds)
    with ExitStack() as stack:
        listener = stack.enter_context(_listener(service))
        executor = stack.enter_context(open_executor(service.jobs))
        steps = hammer.choose_steps(executor, service.portfolio, next(iter(service.rankers), None))
        specs = [step.ranker for step in steps if step.ranker != "all"]
        specs += [*map(rankers.canonical, service.rankers), hammer.QUICK_RANKER]
        progress.tell("learning; a ranker that has not yet been trained here takes longer")
        learning = (service.learn_from, service.as_of, service.memory)
        warm = WarmLibrary(store, service.library, list(dict.fromkeys(specs)), *learning)
        stack.enter_context(warm.following(progress))
        quick = stack.enter_context(
            closing(RequestQueue(_QUICK_THREADS, _QUICK_QUEUE * service.queue))
        )
        slow = stack.enter_context(closing(RequestQueue(executor.slots(), service.queue)))
        hammering = Hammering(warm, steps, executor, service.most_seconds, service.may_save)
        hosts = frozenset(host.lower() for host in (service.host, *service.allowed_hosts))
        app = AccessControl(
            _application(hammering, quick, slow), hosts, service.token, service.most_bytes
        )
        config = uvicorn.Config(
            app,
            http=_Connection,
            log_level="warning",
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=5,
        )
        host = f"[{service.host}]" if ":" in service.host else service.host
        progress.tell(f"serving {warm.name} at http://{host}:{listener.getsockname()[1]}/")
        yield _Server(config, (quick, slow)), listener


class _Server(uvicorn.Server):
    """When it stops, it refuses the requests under way instead of waiting for their provers."""

    def __init__(self, config: uvicorn.Config, gates: Sequence[RequestQueue]) -> None:
        super().__init__(config)
        self._gates = gates

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for gate in self._gates:
            gate.stopping.set()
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
        self._deadline = self.loop.call_later(guard.UPLOAD_SECONDS, self._drop_unless_serving)

    def _drop_unless_serving(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()


def _listener(service: Service) -> socket.socket:
    family = socket.AF_INET6 if ":" in service.host else socket.AF_INET
    try:
        listener = socket.create_server((service.host, service.port), family=family, backlog=512)
    except OSError as error:
        where = f"{service.host}, port {service.port}"
        raise PremselError(f"cannot listen on {where}: {error.strerror}") from None
    # Connections inherit this. Without it a reply's body waits 40 ms for the headers' receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _application(hammering: Hammering, quick: RequestQueue, slow: RequestQueue) -> FastAPI:
    # FastAPI's own documentation pages load their code from a CDN; the page has a tab instead.
    app = FastAPI(title="premsel", version=version("premsel"), docs_url=None, redoc_url=None)
    app.include_router(proving_routes(hammering, quick, slow), prefix="/api")
    app.include_router(browsing_routes(hammering, quick), prefix="/api")

    @app.get("/docs", include_in_schema=False)
    async def docs() -> RedirectResponse:
        return RedirectResponse("./#api")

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
