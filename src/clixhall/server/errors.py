"""Every refusal is `{"detail": "one sentence"}`, in the request's language."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.requests import HTTPConnection

from clixhall.language import InputError, Message, about, say
from clixhall.language.messages import ENGLISH, languages
from clixhall.play.effort import OverworkError
from clixhall.store.database import StoreError
from clixhall.table.errors import NoSuchTableError, NotAllowedError, StaleError, UnknownKeyError

_STATUSES = {
    UnknownKeyError: 401,
    NotAllowedError: 403,
    NoSuchTableError: 404,
    StaleError: 409,
    StoreError: 503,
}


class Refusal(InputError):
    """An InputError with a status other than 422."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(message)
        self.status = status


def request_language(request: HTTPConnection) -> str:
    """`?lang=`, or else the first language of Accept-Language that has a catalogue."""
    wishes = [request.query_params.get("lang", ""), *request.headers.get("accept-language", "").split(",")]
    codes = (wish.strip()[:2].lower() for wish in wishes)
    return next((code for code in codes if code in languages()), ENGLISH)


def refuse(request: HTTPConnection, status: int, message: Message) -> JSONResponse:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}.get(status)
    return JSONResponse({"detail": message.render(request_language(request))}, status, headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(InputError)
    async def unusable(request: HTTPConnection, error: InputError) -> JSONResponse:
        status = error.status if isinstance(error, Refusal) else _STATUSES.get(type(error), 422)
        return refuse(request, status, error.message)

    @app.exception_handler(OverworkError)
    async def endless(request: HTTPConnection, error: OverworkError) -> JSONResponse:
        return refuse(request, 422, error.message)

    @app.exception_handler(RequestValidationError)
    async def misshapen(request: HTTPConnection, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return refuse(request, 422, say("The request's body is not JSON."))
        if isinstance(first.get("input"), bytes):
            return refuse(request, 422, say("Send the body with Content-Type: application/json."))
        where = ".".join(map(str, first["loc"][1:] or first["loc"]))[:100]
        return refuse(request, 422, about(where, f"{first['msg']}."))

    @app.exception_handler(400)
    async def unreadable(request: HTTPConnection, error: Exception) -> JSONResponse:
        """FastAPI's answer to whatever else stops its parser, such as a number of 5,000 digits."""
        return refuse(request, 422, say("The request's body is not JSON."))

    @app.exception_handler(Exception)
    async def fault(request: HTTPConnection, error: Exception) -> JSONResponse:
        return refuse(request, 500, say("The server has a fault; its log says where."))
