"""Importing from the page."""

import asyncio
import json
import logging
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from clixhall.language import InputError, Message, say
from clixhall.library.files import storable
from clixhall.library.importing import import_sources
from clixhall.library.sources import MAX_FILES, uploaded_sources
from clixhall.server.dependencies import Db, Host, Language
from clixhall.server.errors import Refusal
from clixhall.store.database import Database

router = APIRouter(prefix="/api", tags=["library"])
UPLOADS = ("/api/imports",)

Line = dict[str, object]
log = logging.getLogger(__name__)


def _import(database: Database, uploads: list[UploadFile], send: Callable[[Line], None]) -> Line:
    skipped: list[Message] = []
    with TemporaryDirectory() as folder, ExitStack() as opened:
        files = {}
        for number, upload in enumerate(uploads):
            name = storable(upload.filename or str(number))
            files[name] = Path(folder, str(number))
            with upload.file, files[name].open("wb") as copy:
                shutil.copyfileobj(upload.file, copy)
        sources = uploaded_sources(files, opened, skipped)
        name = next(iter(files)).partition("/")[0]
        report = import_sources(
            database, sources, name, skipped, lambda done, total: send({"done": done, "total": total})
        )
    return {"report": vars(report)}


def _not_kept(error: OSError) -> Message:
    return say("The upload cannot be kept: {reason}.", reason=error.strerror or "")


def _outcome(database: Database, uploads: list[UploadFile], send: Callable[[Line], None]) -> None:
    """The reply has begun by now, so a failure must be told in its last line."""
    try:
        send(_import(database, uploads, send))
    except InputError as error:
        send({"error": error.message})
    except OSError as error:
        send({"error": _not_kept(error)})
    except Exception:
        log.exception("an import failed")
        send({"error": say("The server has a fault; its log says where.")})


@router.post("/imports", response_class=StreamingResponse)
async def import_files(request: Request, database: Db, _: Host, language: Language) -> StreamingResponse:
    """Takes a multipart form of `files`: zips, or files named by their paths within a folder.

    The reply is one JSON object a line: `{done, total}` as files are read, and last `{report}`, with the keys
    of `clixhall import --json`, or `{error}`. An import goes on if the page is closed.
    """
    try:
        form = await request.form(max_files=MAX_FILES)
    except HTTPException as error:
        raise InputError(say("The upload cannot be read: {reason}", reason=error.detail)) from None
    except OSError as error:
        raise Refusal(503, _not_kept(error)) from None
    uploads = [each for each in form.getlist("files") if isinstance(each, UploadFile)]
    if not uploads:
        raise InputError(say("Choose a zip, a folder or some files to import."))
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[Line]()

    def send(line: Line) -> None:
        loop.call_soon_threadsafe(lines.put_nowait, line)

    async def reply() -> AsyncIterator[str]:
        line: Line = {"done": 0}
        while "done" in line:
            line = await lines.get()
            yield json.dumps(line, default=lambda message: message.render(language)) + "\n"

    loop.run_in_executor(None, _outcome, database, uploads, send)
    unbuffered = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    return StreamingResponse(reply(), media_type="application/x-ndjson", headers=unbuffered)
