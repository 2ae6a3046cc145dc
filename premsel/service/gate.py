"""Admitting requests: a few run, a few more wait, and the rest are refused."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import Any, TypeVar

from fastapi import HTTPException, Request

Done = TypeVar("Done")
_CLIENT_LEFT = 499


class Gate:
    def __init__(self, running: int, waiting: int) -> None:
        self._pool = ThreadPoolExecutor(running, "request")
        self._places = BoundedSemaphore(running + waiting)

    async def run(
        self, request: Request, work: Callable[[], Done], stop: Callable[[], None] = lambda: None
    ) -> Done:
        """Do `work` in a thread. If the client leaves, it is dropped, or ended by `stop`."""
        if not self._places.acquire(blocking=False):
            raise HTTPException(503, "the queue is full; try again shortly", {"Retry-After": "5"})
        future = self._pool.submit(work)
        future.add_done_callback(lambda _: self._places.release())
        done, left = asyncio.wrap_future(future), asyncio.ensure_future(_departure(request))
        try:
            either: list[asyncio.Future[Any]] = [done, left]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if not done.done():
                raise HTTPException(_CLIENT_LEFT, "the client has left")
            return done.result()
        finally:
            left.cancel()
            done.cancel()
            stop()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
