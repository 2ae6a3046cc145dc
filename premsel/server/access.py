"""What every request must pass before the service reads it.

A page on another site can make a browser send requests here, directly or by pointing its own name
at this address. The first shows in Origin and the second in Host.
"""

import asyncio
import hmac
import re
from dataclasses import dataclass
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from premsel.server.settings import ServerSettings

UPLOAD_SECONDS = 30
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d+)?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@dataclass
class AccessControl:
    app: ASGIApp
    settings: ServerSettings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        try:
            self._check(scope)
            unread = [{"type": "http.request", "body": await self._body(Request(scope, receive))}]
        except HTTPException as refusal:
            body = {"detail": refusal.detail}
            response = JSONResponse(body, refusal.status_code, refusal.headers)
            return await response(scope, receive, send)
        except ClientDisconnect:
            return None

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        return await self.app(scope, replay, send_with_headers)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name = (match[1] or match[2]) if (match := _HOST.fullmatch(host)) else ""
        known = (scope["server"][0], self.settings.host, *self.settings.allowed_hosts)
        if not (is_loopback(name) or name in map(str.lower, known)):
            raise HTTPException(403, f"the Host {name!r} is not this service; see --allow-host")
        origins = (f"http://{host}", f"https://{host}")
        if headers.get("origin", origins[0]).lower() not in origins:
            raise HTTPException(403, "requests from pages of another Origin are refused")
        if (token := self.settings.token) and scope["path"].startswith("/api/"):
            given = headers.get("authorization", "").encode("latin-1")
            if not hmac.compare_digest(given, f"Bearer {token}".encode()):
                cause = "send the token, as `Authorization: Bearer TOKEN`"
                raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})

    async def _body(self, request: Request) -> bytes:
        body = bytearray()
        try:
            async with asyncio.timeout(UPLOAD_SECONDS):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > (most := self.settings.max_bytes):
                        raise HTTPException(413, f"a request may have {most:,} bytes")
        except TimeoutError:
            raise HTTPException(408, f"a request must arrive within {UPLOAD_SECONDS} s") from None
        return bytes(body)
