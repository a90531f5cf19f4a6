"""The server's health, and who a visitor is to it."""

import secrets
from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from sqlalchemy import select

from clixhall.language import say
from clixhall.language.messages import languages
from clixhall.server.dependencies import Caller, Config, Db
from clixhall.server.errors import Refusal
from clixhall.server.gate import COOKIE_SECONDS, HOST_COOKIE
from clixhall.server.settings import Settings, is_loopback, network_address
from clixhall.store.tokens import digest

router = APIRouter(prefix="/api", tags=["site"])


class SiteInfo(BaseModel):
    shared: bool
    is_host: bool
    address: str | None
    """Where other devices reach this server, if they can."""
    languages: list[str]
    limits: dict[str, int]


class HostKey(BaseModel):
    key: str


@router.get("/health")
def health(database: Db) -> dict[str, str]:
    """200 once games can be served."""
    with database.read() as connection:
        connection.execute(select(1))
    return {"status": "ok"}


@router.get("/site")
def site(request: Request, settings: Config, visitor: Caller) -> SiteInfo:
    return SiteInfo(
        shared=settings.is_shared or not visitor.is_host,
        is_host=visitor.is_host,
        address=_address(request, settings),
        languages=list(languages()),
        limits=asdict(settings.limits),
    )


def _address(request: Request, settings: Settings) -> str | None:
    url = request.base_url
    if not is_loopback(url.hostname or ""):
        return str(url).rstrip("/")
    if is_loopback(settings.host):
        return f"https://{settings.sites[0]}" if settings.sites else None
    host = network_address() if settings.host in ("0.0.0.0", "::") else settings.host
    return str(url.replace(hostname=host)).rstrip("/")


@router.post("/host", status_code=204)
def become_host(body: HostKey, request: Request, response: Response) -> None:
    """Remember the host's key in this browser. A script sends it as `X-Host-Key` instead."""
    key = request.app.state.host_key
    if not secrets.compare_digest(digest(body.key.strip()), digest(key)):
        raise Refusal(403, say("That is not the host's key."))
    secure = request.url.scheme == "https"
    response.set_cookie(HOST_COOKIE, key, COOKIE_SECONDS, httponly=True, secure=secure, samesite="strict")


@router.delete("/host", status_code=204)
def stop_being_host(response: Response) -> None:
    response.delete_cookie(HOST_COOKIE)
