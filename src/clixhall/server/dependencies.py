"""What a route can ask for, by annotating a parameter."""

import hmac
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from typing import Annotated, cast

from fastapi import Depends
from starlette.requests import HTTPConnection

from clixhall.language import say
from clixhall.server.errors import Refusal, request_language
from clixhall.server.settings import Settings
from clixhall.store.database import Database


@dataclass(frozen=True)
class Visitor:
    """Whoever sent a request: a browser with its cookie, or a script. There are no accounts."""

    id: str
    """The digest of their secret. Store it as the owner of what they make, and never send it out."""
    is_host: bool
    """They gave the host's key, or the server is one that only this computer can reach."""
    address: str = ""
    secret: str = field(default="", repr=False)

    def token_for(self, *purpose: object) -> str:
        """A token that only this visitor can make, and can make again, so that none need be stored."""
        code = hmac.digest(self.secret.encode(), repr(purpose).encode(), "sha256")
        return urlsafe_b64encode(code[:24]).decode()

    def may_change(self, owner: str | None) -> bool:
        return self.is_host or owner == self.id

    def must_own(self, owner: str | None) -> None:
        if not self.may_change(owner):
            raise Refusal(403, say("This belongs to someone else; make a copy of your own to change it."))


async def _database(request: HTTPConnection) -> Database:
    return cast(Database, request.app.state.database)


async def _settings(request: HTTPConnection) -> Settings:
    return cast(Settings, request.app.state.settings)


async def _language(request: HTTPConnection) -> str:
    return request_language(request)


async def _visitor(request: HTTPConnection) -> Visitor:
    return cast(Visitor, request.state.visitor)


async def _host(request: HTTPConnection) -> Visitor:
    if not (visitor := await _visitor(request)).is_host:
        raise Refusal(403, say("Only the host may do this; give the host's key first."))
    return visitor


async def bearer(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


Db = Annotated[Database, Depends(_database)]
Config = Annotated[Settings, Depends(_settings)]
Language = Annotated[str, Depends(_language)]
Caller = Annotated[Visitor, Depends(_visitor)]
Host = Annotated[Visitor, Depends(_host)]
Bearer = Annotated[str | None, Depends(bearer)]
