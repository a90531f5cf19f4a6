"""The single-page application: its files, and its one page for every other address."""

import html
import mimetypes
import os
from pathlib import Path

from fastapi.responses import FileResponse, HTMLResponse, Response
from starlette.requests import Request

from clixhall.language import say
from clixhall.server.errors import refuse, request_language

STATIC = Path(os.environ.get("CLIXHALL_STATIC") or Path(__file__).parent / "static")
PAGES_MISSING = say(
    "The web pages were not built, because Node.js was missing. Install Node.js 20.19 or later, then repeat "
    "the pip install."
)

mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, which browsers refuse


def pages_are_built() -> bool:
    return (STATIC / "index.html").is_file()


def page_or_file(request: Request) -> Response:
    """Answers whatever no route has claimed."""
    path = request.scope["path"].lstrip("/")
    if file := _static_file(path):
        lasting = "public, max-age=31536000, immutable" if path.startswith("assets/") else "no-cache"
        return FileResponse(file, headers={"Cache-Control": lasting})
    if request.method not in ("GET", "HEAD") or path.startswith(("api/", "assets/")):
        return refuse(request, 404, say("There is nothing at this address."))
    if not pages_are_built():
        sentence = html.escape(PAGES_MISSING.render(request_language(request)))
        return HTMLResponse(f"<!doctype html><title>Clixhall</title><p>{sentence}</p>", 503)
    return FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})


def _static_file(path: str) -> Path | None:
    try:
        file = (STATIC / path).resolve()
        return file if file.is_relative_to(STATIC.resolve()) and file.is_file() else None
    except OSError:  # a name too long for the file system
        return None
