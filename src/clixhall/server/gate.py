"""What every request passes first: who sent it, from where, how often and how large."""

import logging
import secrets
import socket
import time
from collections.abc import Collection
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clixhall.language import InputError, say
from clixhall.library.files import decoded
from clixhall.play.effort import allowing
from clixhall.server.bodies import check_json, too_large, unstorable
from clixhall.server.dependencies import Visitor
from clixhall.server.errors import Refusal, refuse, request_language
from clixhall.server.rates import RateLimit
from clixhall.server.settings import Settings, host_name, is_loopback
from clixhall.store.tokens import digest, new_token

VISITOR_COOKIE = "clixhall_visitor"
HOST_COOKIE = "clixhall_host"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
SHORTEST_SECRET = 16

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_PROXY_HEADERS = ("x-forwarded-for", "forwarded", "x-real-ip")

log = logging.getLogger("clixhall.requests")


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings, host_key: str, uploads: Collection[str]) -> None:
        self.app = app
        self.settings = settings
        self.host_digest = digest(host_key)
        self.uploads = tuple(uploads)
        self.rate = RateLimit(settings.limits.requests_per_minute)
        machine = socket.gethostname().lower()
        self.names = {*settings.sites, settings.host, machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        secret = request.headers.get("x-visitor") or request.cookies.get(VISITOR_COOKIE, "")
        is_new = len(secret) < SHORTEST_SECRET
        if is_new:
            secret = new_token()
        address = request.client.host if request.client else ""
        request.state.visitor = visitor = Visitor(digest(secret), self._is_host(request), address, secret)
        if scope["type"] == "http":
            # A page renews the cookie, so that it lasts for as long as its owner keeps coming.
            renew = is_new or not scope["path"].startswith(("/api/", "/assets/"))
            send = _finishing(send, request, secret if renew and "x-visitor" not in request.headers else None)
        try:
            self._admit(request, visitor)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await self._checked_body(Request(scope, receive), visitor)
        except ClientDisconnect:
            pass
        except InputError as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                status = error.status if isinstance(error, Refusal) else 422
                await refuse(request, status, error.message)(scope, receive, send)
        else:
            with allowing(self.settings.limits.rule_seconds):
                await self.app(scope, receive, send)

    def _is_host(self, request: HTTPConnection) -> bool:
        if not self._is_shared(request):
            return True
        key = request.headers.get("x-host-key") or request.cookies.get(HOST_COOKIE, "")
        return secrets.compare_digest(digest(key), self.host_digest)

    def _is_shared(self, request: HTTPConnection) -> bool:
        """A proxy shares the server even if its host forgot to say so."""
        return self.settings.is_shared or any(name in request.headers for name in _PROXY_HEADERS)

    def _admit(self, request: HTTPConnection, visitor: Visitor) -> None:
        host = request.headers.get("host", "").lower()
        if not self._answers_to(name := host_name(host)):
            raise Refusal(
                400, say("This server does not go by “{name}”; start it with --site {name}.", name=name[:100])
            )
        origin = request.headers.get("origin", "").lower()
        if origin and origin.partition("://")[2] != host and host_name(origin) not in self.settings.sites:
            raise Refusal(403, say("Pages of other sites may not use this server."))
        if self._is_shared(request) and not self.rate.allows(visitor.address):
            raise Refusal(429, say("Too many requests came from your address; wait a moment."))
        if "\0" in request.scope["path"] or b"%00" in request.scope["query_string"]:
            raise unstorable()

    def _answers_to(self, name: str) -> bool:
        """Any other name could be a stranger's, pointed at this address to get round the Origin check."""
        if is_loopback(name):
            return True
        try:
            ip_address(name)
        except ValueError:
            return self.settings.is_shared and name in self.names
        return self.settings.is_shared

    async def _checked_body(self, request: Request, visitor: Visitor) -> Receive:
        limits = self.settings.limits
        kind = request.headers.get("content-type", "json").lower()
        limit = limits.body_bytes
        if is_upload := request.scope["path"].startswith(self.uploads):
            is_archive = visitor.is_host and "json" not in kind
            limit = limits.host_upload_bytes if is_archive else limits.upload_bytes
        stated = request.headers.get("content-length", "")
        if stated.isdecimal() and int(stated) > limit:
            raise too_large(limit)
        if is_upload or "json" not in kind:  # an upload gets the checks of a file
            return _counted(request, limit)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large(limit)
        text = decoded(bytes(body)).encode()  # what is checked must be what is parsed
        check_json(text, limits.nesting)
        waiting: list[Message] = [{"type": "http.request", "body": text}]

        async def again() -> Message:
            return waiting.pop() if waiting else await request.receive()

        return again


def _counted(request: Request, limit: int) -> Receive:
    """Lets a file stream through, and stops it at the limit."""
    size = 0

    async def receive() -> Message:
        nonlocal size
        message = await request.receive()
        size += len(message.get("body", b""))
        if size > limit:  # FastAPI passes on only this kind of error from reading a body
            raise HTTPException(413, too_large(limit).message.render(request_language(request)))
        return message

    return receive


def _finishing(send: Send, request: HTTPConnection, cookie: str | None) -> Send:
    """Adds our headers to a response and logs it. A query or a header could hold a token, so neither is."""
    began = time.perf_counter()

    async def finish(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(SAFETY_HEADERS)
            headers.setdefault("Cache-Control", "no-store")
            if cookie and "public" not in headers["Cache-Control"]:
                secure = "; Secure" if request.scope["scheme"] == "https" else ""
                terms = f"Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
                headers.append("Set-Cookie", f"{VISITOR_COOKIE}={cookie}; {terms}")
            facts = {
                "method": request.scope["method"],
                "path": request.scope["path"],
                "status": message["status"],
                "ms": round((time.perf_counter() - began) * 1000, 1),
            }
            log.info("request", extra={"facts": facts})
        await send(message)

    return finish
