"""Admitting requests: a few run, a few more wait, and the rest are refused."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import Any

from fastapi import HTTPException, Request


class RequestQueue:
    def __init__(self, running: int, waiting: int) -> None:
        self._pool = ThreadPoolExecutor(running, "request")
        self._places = BoundedSemaphore(running + waiting)
        self.stopping = asyncio.Event()

    async def run[Done](
        self, request: Request, work: Callable[[], Done], stop: Callable[[], None] = lambda: None
    ) -> Done:
        """Do `work` in a thread. If the client leaves, it is dropped, or ended by `stop`."""
        if not self._places.acquire(blocking=False):
            raise HTTPException(503, "the queue is full; try again shortly", {"Retry-After": "5"})
        future = self._pool.submit(work)
        future.add_done_callback(lambda _: self._places.release())
        done, left = asyncio.wrap_future(future), asyncio.ensure_future(_departure(request))
        ends: list[asyncio.Future[Any]] = [done, left, asyncio.ensure_future(self.stopping.wait())]
        try:
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            if not done.done():
                raise HTTPException(503, "the service is stopping")  # or else nobody is listening
            return done.result()
        finally:
            for end in ends:
                end.cancel()
            stop()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
